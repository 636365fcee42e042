import { sidesOf } from "../flood";
import { type Grid, ROCK, ROOM } from "../grid";
import { leadOf, type Slice, sliceOf } from "./slices";

export interface Trace {
  /** The slices that serve nothing but this link. */
  readonly tail: readonly Slice[];
  /** The slice past them: in a room, where the link forks or changes width, or the last of a dead end. */
  readonly end: Slice;
  readonly isDeadEnd: boolean;
}

/** Follows a link away from the squares that it leaves, for as long as it keeps its width and nothing opens off it. */
export function trace(grid: Grid, first: Slice, start: readonly number[], stopsAt: (index: number) => boolean): Trace {
  const { tiles } = grid;
  const sides = sidesOf(grid);
  const width = first.squares.length;
  const slices: Slice[] = [];
  const stepAt = new Map(start.map((index) => [index, -1]));
  const isAhead = (index: number) => tiles[index] !== ROCK && !stepAt.has(index);
  const isEnd = ({ squares }: Slice) => squares.some((index) => tiles[index] === ROOM || stopsAt(index));
  let block = first.squares[0] - leadOf(grid, first.heading, width);
  for (let slice: Slice | undefined = first; slice; ) {
    for (const index of slice.squares) stepAt.set(index, slices.length);
    slices.push(slice);
    if (isEnd(slice)) break;
    const headings: number[] = (slices.length < width ? [0] : [0, 1, 3]).map(
      (turn) => (slices[slices.length - 1].heading + turn) & 3,
    );
    slice = headings
      .map((heading) => sliceOf(grid, block + sides[heading], heading, width))
      .find(({ squares }) => squares.every(isAhead));
    if (slice) block += sides[slice.heading];
  }

  // The tail ends at the last slice before which nothing touches anything but the slices next to it.
  let [length, furthest] = [0, 0];
  for (const [step, { squares }] of slices.entries()) {
    if (furthest <= step) length = step;
    const touched = squares
      .flatMap((index) => sides.map((side) => index + side))
      .filter((index) => tiles[index] !== ROCK);
    furthest = Math.max(furthest, ...touched.map((index) => stepAt.get(index) ?? Infinity));
    if (furthest > step + width) break;
  }
  const end = slices[length];
  return { tail: slices.slice(0, length), end, isDeadEnd: furthest === length && !isEnd(end) };
}
