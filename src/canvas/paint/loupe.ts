import { growBox } from "../../floors/boxes";
import type { Box, Square } from "../../floors/model";
import { paintText } from "./lettering";
import type { Overlay } from "./overlay";
import type { Brush } from "./sprites";
import { pixelX, pixelY, type View } from "./view";

/** In CSS pixels. */
const SQUARE = 22;
const SQUARES_ACROSS = 5;
const SQUARES_DOWN = 3;
const CLEARANCE = 48;
const CAPTION = 24;
const TOP_BAR = 64;

/** A window above the finger that shows the squares under it, and the stroke's size. Gives the pixels it covers. */
export function paintLoupe(brush: Brush, finger: Square, target: Square, label: string | undefined, map: Overlay): Box {
  const { context, view, ink } = brush;
  const { density } = view;
  const scale = Math.round(SQUARE * density);
  const [width, height] = [SQUARES_ACROSS * scale, SQUARES_DOWN * scale];
  const caption = label ? Math.round(CAPTION * density) : 0;
  const [x, y, clearance] = [pixelX(view, finger.x + 0.5), pixelY(view, finger.y), CLEARANCE * density];
  const above = y - clearance - height;
  const fitsAbove = above - caption > TOP_BAR * density;
  const beside = x > view.width / 2 ? x - clearance - width : x + clearance;
  const left = Math.round(Math.min(Math.max(fitsAbove ? x - width / 2 : beside, 8), view.width - width - 8));
  const top = Math.round(fitsAbove ? above : TOP_BAR * density + caption);
  const close: View = {
    x: target.x - (SQUARES_ACROSS >> 1),
    y: target.y - (SQUARES_DOWN >> 1),
    scale,
    width,
    height,
    density,
  };

  context.save();
  const edge = Math.round(2 * density);
  const frame = growBox({ x: left, y: top - caption, width, height: height + caption }, edge);
  // A band of bare paper and a coloured frame keep the window from passing for a room.
  const mount = growBox(frame, 2 * edge);
  for (const [box, colour] of [
    [mount, ink.rock],
    [frame, ink.accent],
  ] as const) {
    context.fillStyle = colour;
    context.fillRect(box.x, box.y, box.width, box.height);
  }
  context.translate(left, top);
  context.fillStyle = ink.rock;
  context.fillRect(0, 0, width, height);
  if (label) {
    const at = { x: width >> 1, y: -((caption + edge) >> 1) };
    paintText(brush, { lines: [label], size: 0.68 * scale, colour: ink.rock }, at);
  }
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  map({ ...brush, view: close });
  context.restore();
  return mount;
}
