import { regionsOf, sidesOf } from "../flood";
import { type Grid, indexAt, ROCK, ROOM } from "../grid";
import type { Square } from "../model";
import { roomsOf } from "../rooms";

/** What ties an area to the rest of its floor. Squares are indexes into the floor's grid. */
export interface Tether {
  /** The room or hall end, inside the area, that it leaves. */
  readonly from: readonly number[];
  /** The squares that serve only this tether, in order. They are dug up and laid again. */
  readonly tail: readonly number[];
  /** The room, junction or dead end that it must reach again. */
  readonly to: readonly number[];
}

/**
 * Follows a link one square wide away from where it starts. `end` is the square past the tail: one in a room, one
 * that `stopsAt`, or one where the link forks or widens.
 */
export function trace(
  grid: Grid,
  first: number,
  isStart: (index: number) => boolean,
  stopsAt: (index: number) => boolean,
): { tail: number[]; end: number | "dead end" } {
  const tail: number[] = [];
  const sides = sidesOf(grid);
  for (let at = first; ; ) {
    if (grid.tiles[at] === ROOM || stopsAt(at)) return { tail, end: at };
    const isBehind = (index: number) => (tail.length ? index === tail.at(-1) : isStart(index));
    const onward = sides.map((side) => at + side).filter((index) => grid.tiles[index] !== ROCK && !isBehind(index));
    if (onward.length > 1) return { tail, end: at };
    tail.push(at);
    if (!onward.length) return { tail, end: "dead end" };
    at = onward[0];
  }
}

export function tethersOf(grid: Grid, squares: readonly Square[]): Tether[] {
  const { tiles, width } = grid;
  const { partAt, roomAt } = roomsOf(grid);
  const sides = sidesOf(grid);
  const open = squares.map(({ x, y }) => indexAt(grid, x, y)).filter((index) => tiles[index] !== ROCK);
  const inside = new Uint8Array(tiles.length);
  for (const index of open) inside[index] = 1;

  // A room cut in two by the area's edge is not a link, and its halves are let go.
  const isTied = (within: number, without: number) =>
    inside[within] && tiles[within] && !inside[without] && tiles[without] && tiles[within] * tiles[without] !== ROOM;
  const contacts = new Uint8Array(tiles.length);
  for (const index of open) {
    for (const side of sides) if (isTied(index, index + side)) contacts[index + side] = tiles[index + side];
  }

  /** A link may meet a room at any wall, but a hall only where it did. */
  const widened = (ends: readonly number[]) => {
    const room = roomAt(ends[0]);
    return room ? [...room.squares].filter((index) => inside[index] === inside[ends[0]]) : ends;
  };

  const tethers: Tether[] = [];
  const traced = new Set<number>();
  const doorways = regionsOf({ width, ground: contacts });
  for (let region = 0; region < doorways.count; region++) {
    const doorway = [...doorways.squaresOf(region)];
    const touched = doorway.flatMap((at) => sides.map((side) => at + side).filter((index) => isTied(index, at)));
    for (const part of new Set(touched.map(partAt))) {
      if (traced.has(doorway[0])) break;
      const starts = touched.filter((index) => partAt(index) === part);
      const from = widened(starts);
      if (doorway.length > 1) {
        tethers.push({ from, tail: [], to: widened(doorway) });
        continue;
      }
      const { tail, end } = trace(
        grid,
        doorway[0],
        (index) => starts.includes(index),
        (index) => inside[index] === 1,
      );
      for (const index of tail) traced.add(index);
      if (end === "dead end") tethers.push({ from, tail: tail.slice(0, -1), to: tail.slice(-1) });
      else tethers.push({ from, tail, to: widened([end]) });
    }
  }
  return tethers;
}
