import { sidesOf } from "../flood";
import { type Grid, HALL, ROCK } from "../grid";
import { route } from "../route";

export interface Rerouting {
  readonly from: readonly number[];
  readonly to: readonly number[];
  /** The squares where the link ran before, which it takes again where they still serve. */
  readonly before: ReadonlySet<number>;
  readonly occupied: ReadonlySet<number>;
  readonly barriers: ReadonlySet<number>;
  readonly limit: number;
  /** It may cut straight across a hall. */
  readonly mayCross: boolean;
}

/** What a step costs, where one along the old way costs 1. */
export const FRESH_ROCK = 1.25;
export const TURN_COST = 2;
const CROSSING_COST = 16;

/** A way, ends included, that touches nothing open on its way: so it joins just what it joined, and passes no lock. */
export function reroute(grid: Grid, request: Rerouting): number[] | undefined {
  const { from, to, before, occupied, barriers, limit, mayCross } = request;
  const { tiles } = grid;
  const sides = sidesOf(grid);
  const [starts, ends] = [new Set(from), new Set(to)];
  const touchesEnd = (index: number) => sides.some((side) => ends.has(index + side));
  const isSideways = (door: number, other: number) => barriers.has(door) && tiles[2 * door - other] === ROCK;
  const isCrossable = (index: number) =>
    mayCross && tiles[index] === HALL && !occupied.has(index) && !starts.has(index) && !ends.has(index);
  const veersAtCrossing = (index: number, previous: number) =>
    sides.some((side) => isCrossable(previous + side) && Math.abs(side) !== Math.abs(index - previous));

  const cost = (index: number, previous: number) => {
    if (isSideways(previous, index)) return Infinity;
    if (ends.has(index)) return isSideways(index, previous) ? Infinity : occupied.has(index) ? 4 : 1;
    const isFirst = starts.has(previous);
    if (occupied.has(index) || (!isFirst && touchesEnd(previous))) return Infinity;
    if (tiles[index] !== ROCK) return isCrossable(index) && tiles[previous] === ROCK ? CROSSING_COST : Infinity;
    if (mayCross && tiles[previous] === ROCK && veersAtCrossing(index, previous)) return Infinity;
    let openings = 0;
    for (const side of sides) {
      const beside = index + side;
      if (beside === previous || tiles[beside] === ROCK) continue;
      const isAhead = beside - index === index - previous;
      if (!(ends.has(beside) || (isAhead && isCrossable(beside))) || ++openings > 1) return Infinity;
      // A link of one square has only that square for its door, which cannot hang on a bend.
      if (isFirst && !isAhead) return Infinity;
    }
    return (before.has(index) ? 1 : FRESH_ROCK) + (occupied.has(previous) ? 3 : 0);
  };
  return route(grid, { from, to, cost, turnCost: TURN_COST, limit });
}
