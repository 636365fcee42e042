import { inBox } from "../../floors/boxes";
import { THING_FIELDS } from "../../floors/file/schema";
import { sidesOf } from "../../floors/flood";
import { boxOf, ceilingAt, type Grid, gridOf, indexAt, ROCK } from "../../floors/grid";
import { memo } from "../../floors/memo";
import type { Box, Sheet } from "../../floors/model";
import { SQUARE_METRES } from "../../floors/plan/plan";

/** The air in each square, from `low` to `high`, in decimetres. Rock has none, but for windows and niches. */
export interface Air {
  readonly grid: Grid;
  readonly box: Box;
  readonly low: Uint16Array;
  readonly high: Uint16Array;
}

/** Where a square's west or north edge is, in metres. */
export const edge = (square: number): number => (square - 0.5) * SQUARE_METRES;

const WINDOW = { low: 10, high: 26 };
/** A fixture that takes a wall's place stands on a plinth too high to step on to. */
const NICHE = { low: 7, high: 39 };
const LEAST_OPENING = 6;

export const airOf: (sheet: Sheet) => Air = memo((sheet) => {
  const grid = gridOf(sheet);
  const { tiles } = grid;
  const low = new Uint16Array(tiles.length);
  const high = new Uint16Array(tiles.length);
  for (let index = 0; index < tiles.length; index++)
    if (tiles[index] !== ROCK) high[index] = 10 * ceilingAt(grid, index);
  const sides = sidesOf(grid);
  for (const { kind, x, y } of sheet.things) {
    const index = indexAt(grid, x, y);
    const opening = kind === "window" ? WINDOW : THING_FIELDS.has(kind) ? undefined : NICHE;
    if (!opening || tiles[index] !== ROCK || !inBox(boxOf(sheet), { x, y })) continue;
    const ceilings = sides.flatMap((side) => (tiles[index + side] ? high[index + side] : []));
    if (!ceilings.length) continue;
    high[index] = Math.min(opening.high, Math.min(...ceilings) - 1);
    low[index] = Math.min(opening.low, high[index] - LEAST_OPENING);
  }
  return { grid, box: boxOf(sheet), low, high };
});
