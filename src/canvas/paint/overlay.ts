import type { Box, Square } from "../../floors/model";
import type { Brush } from "./sprites";
import { pixelRect } from "./view";

/** Something painted with the map, in canvas pixels: see `pixelX`, `pixelY` and `pixelRect`. */
export type Overlay = (brush: Brush) => void;

export function outlineBox({ context, view }: Brush, box: Box, colour: string, width = 2): void {
  const [x, y, across, down] = pixelRect(view, box);
  const line = Math.round(width * view.density);
  context.fillStyle = colour;
  context.fillRect(x - line, y - line, across + 2 * line, line);
  context.fillRect(x - line, y + down, across + 2 * line, line);
  context.fillRect(x - line, y, line, down);
  context.fillRect(x + across, y, line, down);
}

export function fillSquares({ context, view }: Brush, squares: Iterable<Square>, colour: string): void {
  context.fillStyle = colour;
  for (const { x, y } of squares) context.fillRect(...pixelRect(view, { x, y, width: 1, height: 1 }));
}
