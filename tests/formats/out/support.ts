import { createCanvas, loadImage } from "@napi-rs/canvas";
import { NODE_SURFACE } from "../../../src/cli/surface";
import { exportDungeon } from "../../../src/formats/out/export";
import { DEFAULT_PALETTE } from "../../../src/palette/default";

export const exported = (dungeon, format, choices = {}) =>
  exportDungeon({ dungeon, palette: DEFAULT_PALETTE, format, ...choices }, async () => NODE_SURFACE);

export const textOf = (file) => new TextDecoder().decode(file.bytes);

export const jsonOf = async (...request) => JSON.parse(textOf((await exported(...request)).files[0]));

/** A PNG as another decoder reads it. `colourAt` gives `#rrggbb`. */
export async function decoded(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const data = Buffer.from(context.getImageData(0, 0, width, height).data);
  const colourAt = (x, y) => `#${data.toString("hex", (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
  return { width, height, data, colourAt };
}

export const at = (kind, x, y, fields = {}) => ({ kind, x, y, ...fields });

export const HOSTILE = `</style><script>alert("x")</script> \\ ../.. & 'é' 地下`;
