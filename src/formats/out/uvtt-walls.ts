import type { Point } from "../../canvas/paint/view";
import { sidesOf } from "../../floors/flood";
import { type Grid, squareAt } from "../../floors/grid";

/** The corner at which the wall on each side of a square starts, going clockwise round the square. */
const STARTS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

function startOf(grid: Grid, at: number, side: number): Point {
  const { x, y } = squareAt(grid, at);
  return { x: x + STARTS[side][0], y: y + STARTS[side][1] };
}

/** The two ends of one side of a square. Sides are in the order of `COMPASS`. */
export const edgeOf = (grid: Grid, at: number, side: number): Point[] => [
  startOf(grid, at, side),
  startOf(grid, at, (side + 1) % 4),
];

/** The outlines of the squares that are set in `open`, as closed loops with a point only where a wall turns. */
export function outlinesOf(grid: Grid, open: Uint8Array): Point[][] {
  const sides = sidesOf(grid);
  const traced = new Uint8Array(open.length);
  const loops: Point[][] = [];
  for (let first = 0; first < open.length; first++) {
    // Every loop has a stretch of north wall, so those are the only starts to try.
    if (!open[first] || open[first + sides[0]] || traced[first]) continue;
    const loop: Point[] = [];
    let [at, side] = [first, 0];
    do {
      if (side === 0) traced[at] = 1;
      const ahead = at + sides[(side + 1) % 4];
      const before = side;
      if (!open[ahead]) side = (side + 1) % 4;
      else if (!open[ahead + sides[side]]) at = ahead;
      else [at, side] = [ahead + sides[side], (side + 3) % 4];
      if (side !== before) loop.push(startOf(grid, at, side));
    } while (at !== first || side !== 0);
    loops.push([...loop, loop[0]]);
  }
  return loops;
}
