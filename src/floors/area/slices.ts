import { sidesOf } from "../flood";
import type { Grid } from "../grid";

/**
 * A link is followed, and routed, as a square block as wide as it is that slides a square at a time. A slice is what
 * one step brings under the block. Blocks are named by their top left square, and headings are places in `COMPASS`.
 */
export interface Slice {
  /** From left to right. */
  readonly squares: readonly number[];
  readonly heading: number;
}

export const opposite = (heading: number): number => (heading + 2) & 3;

/** From a block to the left end of its leading side. */
export const leadOf = ({ width: row }: Grid, heading: number, width: number): number =>
  (width - 1) * [0, 1, row + 1, row][heading];

/** The leading side of a block. */
export function sliceOf(grid: Grid, block: number, heading: number, width: number): Slice {
  const [left, rightward] = [block + leadOf(grid, heading, width), sidesOf(grid)[(heading + 1) & 3]];
  const squares: number[] = [];
  for (let lane = 0; lane < width; lane++) squares.push(left + lane * rightward);
  return { squares, heading };
}

/** What each step of a block's way brings under it. The last is the link's far end, and no part of it. */
export const slicesAlong = (grid: Grid, way: readonly number[], width: number): Slice[] =>
  way.slice(1).map((block, step) => sliceOf(grid, block, sidesOf(grid).indexOf(block - way[step]), width));
