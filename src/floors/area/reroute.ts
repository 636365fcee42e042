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

const [START, END, BESIDE_END, OLD_WAY, OCCUPIED, BARRIER] = [1, 2, 4, 8, 16, 32];

/** A way, ends included, that touches nothing open on its way: so it joins just what it joined, and passes no lock. */
export function reroute(grid: Grid, request: Rerouting): number[] | undefined {
  const { from, to, before, occupied, barriers, limit, mayCross } = request;
  const { tiles } = grid;
  const sides = sidesOf(grid);
  // A search asks these of every square many times over, which sets are too slow for.
  const marks = new Uint8Array(tiles.length);
  const mark = (squares: Iterable<number>, flag: number) => {
    for (const index of squares) marks[index] |= flag;
  };
  mark(from, START);
  mark(to, END);
  mark(
    to.flatMap((index) => sides.map((side) => index + side)),
    BESIDE_END,
  );
  mark(before, OLD_WAY);
  mark(occupied, OCCUPIED);
  mark(barriers, BARRIER);
  const isSideways = (door: number, other: number) => marks[door] & BARRIER && tiles[2 * door - other] === ROCK;
  const isCrossable = (index: number) =>
    mayCross && tiles[index] === HALL && !(marks[index] & (OCCUPIED | START | END));
  const veersAtCrossing = (index: number, previous: number) => {
    const across = Math.abs(index - previous) === 1 ? grid.width : 1;
    return isCrossable(previous + across) || isCrossable(previous - across);
  };

  const cost = (index: number, previous: number) => {
    if (isSideways(previous, index)) return Infinity;
    if (marks[index] & END) return isSideways(index, previous) ? Infinity : marks[index] & OCCUPIED ? 4 : 1;
    const isFirst = marks[previous] & START;
    if (marks[index] & OCCUPIED || (!isFirst && marks[previous] & BESIDE_END)) return Infinity;
    if (tiles[index] !== ROCK) return isCrossable(index) && tiles[previous] === ROCK ? CROSSING_COST : Infinity;
    if (mayCross && tiles[previous] === ROCK && veersAtCrossing(index, previous)) return Infinity;
    let openings = 0;
    for (const side of sides) {
      const beside = index + side;
      if (beside === previous || tiles[beside] === ROCK) continue;
      const isAhead = beside - index === index - previous;
      if (!(marks[beside] & END || (isAhead && isCrossable(beside))) || ++openings > 1) return Infinity;
      // A link of one square has only that square for its door, which cannot hang on a bend.
      if (isFirst && !isAhead) return Infinity;
    }
    return (marks[index] & OLD_WAY ? 1 : FRESH_ROCK) + (marks[previous] & OCCUPIED ? 3 : 0);
  };
  return route(grid, { from, to, cost, turnCost: TURN_COST, limit });
}
