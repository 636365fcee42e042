import { growBox, inBox } from "../../floors/boxes";
import type { Box, Square } from "../../floors/model";
import { paintText } from "./lettering";
import type { Overlay } from "./overlay";
import type { Brush } from "./sprites";
import type { Point, View } from "./view";

const SQUARES_ACROSS = 5;
const SQUARES_DOWN = 3;
/** In CSS pixels. */
const SQUARE = 22;
const CAPTION = 24;
const EDGE = 2;
/** How far it reaches beyond its place. */
export const LOUPE_MOUNT = 2 * EDGE;
const INSET = 12;
const CLEARANCE = 64;

/**
 * Where the loupe goes, in CSS pixels: a top corner of the clear area, away from the finger. There it hides none of the
 * stroke, and the map under it need not be painted again on every frame.
 */
export function placeLoupe(clear: Box, finger: Point, hasCaption: boolean): Box {
  const [width, height] = [SQUARES_ACROSS * SQUARE, SQUARES_DOWN * SQUARE + (hasCaption ? CAPTION : 0)];
  const left = growBox({ x: clear.x + INSET, y: clear.y + INSET, width, height }, EDGE);
  return inBox(growBox(left, CLEARANCE), finger) ? { ...left, x: clear.x + clear.width - INSET - width - EDGE } : left;
}

/** A window that shows the squares under the finger, and the stroke's size. Gives the canvas pixels that it covers. */
export function paintLoupe(brush: Brush, place: Box, target: Square, label: string | undefined, map: Overlay): Box {
  const { context, view, ink } = brush;
  const { density } = view;
  const [left, top, scale, edge] = [place.x, place.y, SQUARE, EDGE].map((length) => Math.round(length * density));
  const caption = label ? Math.round(CAPTION * density) : 0;
  const [width, height] = [SQUARES_ACROSS * scale, SQUARES_DOWN * scale];
  const corner = { x: target.x - (SQUARES_ACROSS >> 1), y: target.y - (SQUARES_DOWN >> 1) };
  const close: View = { ...corner, scale, width, height, density };
  const frame = { x: left, y: top, width: width + 2 * edge, height: height + caption + 2 * edge };
  // A band of bare paper and a coloured frame keep the window from passing for a room.
  const mount = growBox(frame, Math.round(LOUPE_MOUNT * density));
  const fill = ({ x, y, width, height }: Box, colour: string) => {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  };
  context.save();
  fill(mount, ink.rock);
  fill(frame, ink.accent);
  context.translate(left + edge, top + edge + caption);
  const middle = { x: width >> 1, y: -((caption + edge) >> 1) };
  if (label) paintText(brush, { lines: [label], size: 0.68 * scale, colour: ink.rock }, middle);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  fill({ ...close, x: 0, y: 0 }, ink.rock);
  map({ ...brush, view: close });
  context.restore();
  return mount;
}
