import { sidesOf } from "../flood";
import { type Grid, ROCK } from "../grid";
import { route } from "../route";
import { FRESH_ROCK, type Rerouting, TURN_COST } from "./reroute";
import { leadOf, sliceOf } from "./slices";

/** The way of a block `width` squares across that touches nothing open between its ends, which are included. */
export function rerouteWide(grid: Grid, request: Rerouting, width: number): number[] | undefined {
  const { before, occupied, barriers, limit } = request;
  const { tiles } = grid;
  const sides = sidesOf(grid);
  const [from, to] = [new Set(request.from), new Set(request.to)];
  const liesOn = (ends: ReadonlySet<number>, block: number, heading: number) =>
    sliceOf(grid, block, heading, width).squares.every((index) => ends.has(index));
  /** The blocks whose leading side lies along an end's edge, facing out of it or into it. */
  const blocksAt = (ends: ReadonlySet<number>, outward: number) =>
    [...ends].flatMap((left) =>
      sides.flatMap((side, heading) => {
        const block = left - leadOf(grid, heading, width);
        return !ends.has(left + outward * side) && liesOn(ends, block, heading) ? [block] : [];
      }),
    );
  const [starts, stops] = [new Set(blocksAt(from, 1)), new Set(blocksAt(to, -1))];
  const isRock = (index: number) => tiles[index] === ROCK;

  const cost = (block: number, previous: number) => {
    const step = block - previous;
    const heading = sides.indexOf(step);
    if (starts.has(previous) && !liesOn(from, previous, heading)) return Infinity;
    if (stops.has(block)) return liesOn(to, block, heading) ? 1 : Infinity;
    const { squares } = sliceOf(grid, block, heading, width);
    const rightward = sides[(heading + 1) & 3];
    const flanked = [squares[0] - rightward, ...squares, squares[width - 1] + rightward];
    const isClear =
      flanked.every(isRock) &&
      !squares.some((index) => occupied.has(index)) &&
      (starts.has(previous) || squares.every((index) => isRock(index - step) && !barriers.has(index - step))) &&
      (flanked.every((index) => isRock(index + step)) || liesOn(to, block + step, heading));
    return isClear ? (squares.every((index) => before.has(index)) ? 1 : FRESH_ROCK) : Infinity;
  };
  // The router's own care for corners is for a way one square wide, so it is shown nothing but rock.
  const rock = { ...grid, tiles: new Uint8Array(tiles.length) };
  return stops.size ? route(rock, { from: [...starts], to: [...stops], cost, turnCost: TURN_COST, limit }) : undefined;
}
