import { gridOf } from "../floors/grid";
import type { Sheet } from "../floors/model";

export function openSquaresIn(sheet: Sheet): number {
  const { tiles } = gridOf(sheet);
  let count = 0;
  for (let at = 0; at < tiles.length; at++) if (tiles[at]) count++;
  return count;
}
