import type { Box } from "../../floors/model";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a canvas shows. `x` and `y` are the map position, in squares, of its top left corner. */
export interface View extends Point {
  /** Canvas pixels a square. */
  readonly scale: number;
  /** Canvas pixels. */
  readonly width: number;
  readonly height: number;
  /** Canvas pixels to a pixel as the reader sees it. It sets how much detail fits and how large names are. */
  readonly density: number;
}

// Whole pixels keep edges crisp and let the canvas skip anti-aliasing, which is most of a frame's cost.
export const pixelX = (view: View, x: number): number => Math.round(x * view.scale) - Math.round(view.x * view.scale);
export const pixelY = (view: View, y: number): number => Math.round(y * view.scale) - Math.round(view.y * view.scale);

/** A box of squares as the arguments of `fillRect`. */
export function pixelRect(view: View, { x, y, width, height }: Box): [number, number, number, number] {
  const left = pixelX(view, x);
  const top = pixelY(view, y);
  return [left, top, pixelX(view, x + width) - left, pixelY(view, y + height) - top];
}

export function pixelBox(view: View, box: Box): Box {
  const [x, y, width, height] = pixelRect(view, box);
  return { x, y, width, height };
}

/** The squares that show, and `margin` more on every side. */
export function visibleBox(view: View, margin = 0): Box {
  const x = Math.floor(view.x) - margin;
  const y = Math.floor(view.y) - margin;
  const width = Math.ceil(view.x + view.width / view.scale) + margin - x;
  const height = Math.ceil(view.y + view.height / view.scale) + margin - y;
  return { x, y, width, height };
}

/** A view of a canvas of that size with `box` in the middle, as large as fits. */
export function viewFitting(box: Box, width: number, height: number, density = 1): View {
  const scale = Math.min(width / box.width, height / box.height, 32 * density);
  const x = box.x + (box.width - width / scale) / 2;
  const y = box.y + (box.height - height / scale) / 2;
  return { x, y, scale, width, height, density };
}
