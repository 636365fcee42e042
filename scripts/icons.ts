import { readFileSync, writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";

// The drawing keeps inside the middle 80%, so the same picture serves as a maskable icon.
const icon = await loadImage(readFileSync("public/icon.svg"));
for (const size of [180, 192, 512]) {
  const canvas = createCanvas(size, size);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(icon, 0, 0, size, size);
  writeFileSync(`public/icon-${size}.png`, canvas.toBuffer("image/png"));
}
