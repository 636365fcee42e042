import { regionsOf, sidesOf } from "../flood";
import { type Grid, ROCK, ROOM } from "../grid";
import { roomsOf } from "../rooms";
import { leadOf, type Slice, sliceOf } from "./slices";
import { trace } from "./trace";

/** A stretch of link that can be dug up and laid again. Squares are indexes into the floor's grid. */
export interface Tether {
  /** The room, or the squares of a hall, that it leaves. */
  readonly from: readonly number[];
  readonly tail: readonly Slice[];
  /** The room, junction or dead end that it must reach again. */
  readonly to: readonly number[];
  readonly width: number;
  readonly isDeadEnd?: boolean;
}

/** An opening wider than this is one room's edge lying along a hall, and not a hall's width. */
const WIDEST = 6;

/** A link may meet a room at any wall, but a hall only where it did. One that loops back keeps both its doorways. */
export function withWholeRooms(grid: Grid, tether: Tether, sideOf: (index: number) => number = () => 0): Tether {
  const { roomAt } = roomsOf(grid);
  const [from, to] = [tether.from, tether.to].map((ends) => {
    const room = ends.every((index) => grid.tiles[index] === ROOM) && roomAt(ends[0]);
    return room ? [...room.squares].filter((index) => sideOf(index) === sideOf(ends[0])) : ends;
  });
  return from[0] === to[0] ? tether : { ...tether, from, to };
}

/** A doorway as the first slice of a link, if it is one straight line with `starts` all along one side. */
function sliceThrough(grid: Grid, doorway: readonly number[], starts: readonly number[]): Slice | undefined {
  const sides = sidesOf(grid);
  const width = doorway.length;
  const slices = sides.map((_, heading) => {
    const left = heading === 0 || heading === 1 ? Math.min(...doorway) : Math.max(...doorway);
    return sliceOf(grid, left - leadOf(grid, heading, width), heading, width);
  });
  return slices.find(({ squares, heading }) =>
    squares.every((index) => doorway.includes(index) && starts.includes(index - sides[heading])),
  );
}

/** What ties some squares to the rest of their floor. */
export function tethersOf(grid: Grid, squares: Iterable<number>): Tether[] {
  const { tiles, width } = grid;
  const { partAt } = roomsOf(grid);
  const sides = sidesOf(grid);
  const open = [...squares].filter((index) => tiles[index] !== ROCK);
  const inside = new Uint8Array(tiles.length);
  for (const index of open) inside[index] = 1;

  // A room cut in two by the area's edge is not a link, and its halves are let go.
  const isTied = (within: number, without: number) =>
    inside[within] && !inside[without] && tiles[without] && tiles[within] * tiles[without] !== ROOM;
  const contacts = new Uint8Array(tiles.length);
  for (const index of open) {
    for (const side of sides) if (isTied(index, index + side)) contacts[index + side] = tiles[index + side];
  }

  const tethers: Tether[] = [];
  const traced = new Set<number>();
  const doorways = regionsOf({ width, ground: contacts });
  for (let region = 0; region < doorways.count; region++) {
    const doorway = [...doorways.squaresOf(region)];
    const touched = doorway.flatMap((at) => sides.map((side) => at + side).filter((index) => isTied(index, at)));
    for (const part of new Set(touched.map(partAt))) {
      if (traced.has(doorway[0])) break;
      const from = touched.filter((index) => partAt(index) === part);
      const first = doorway.length <= WIDEST && sliceThrough(grid, doorway, from);
      if (!first) {
        tethers.push({ from, tail: [], to: doorway, width: 1 });
        continue;
      }
      const { tail, end, isDeadEnd } = trace(grid, first, from, (index) => inside[index] === 1);
      for (const index of tail.flatMap(({ squares }) => squares)) traced.add(index);
      tethers.push({ from, tail, to: end.squares, width: doorway.length, isDeadEnd });
    }
  }
  return tethers.map((tether) => withWholeRooms(grid, tether, (index) => inside[index]));
}
