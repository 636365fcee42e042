import { sidesOf } from "../flood";
import { type Grid, ROCK, ROOM } from "../grid";
import { type Link, roomsOf } from "../rooms";
import { opposite } from "./slices";
import { type Tether, tethersOf, withWholeRooms } from "./tethers";
import { type Trace, trace } from "./trace";

/** The stretches of link that run through some squares, and so must be dug up to clear them. None if that would not. */
export function tethersThrough(grid: Grid, squares: readonly number[]): Tether[] {
  const { tiles } = grid;
  const sides = sidesOf(grid);
  const isLink = (index: number) => tiles[index] > ROOM;
  const isWide = (index: number) =>
    sides.some((side, at) => [side, sides[(at + 1) & 3], side + sides[(at + 1) & 3]].every((by) => isLink(index + by)));
  const waysFrom = (index: number) => [0, 1, 2, 3].filter((heading) => tiles[index + sides[heading]] !== ROCK);
  const taken = new Set<number>();
  const tethers: Tether[] = [];
  const take = (tether: Tether) => {
    for (const { squares } of tether.tail) for (const index of squares) taken.add(index);
    tethers.push(tether);
  };
  const isUntaken = ({ tail }: Pick<Trace, "tail">) => tail.every(({ squares }) => !taken.has(squares[0]));

  const links = squares.filter(isLink);
  for (const tether of wideTethers(grid, links.filter(isWide))) if (isUntaken(tether)) take(tether);
  // Junctions go first. Two of a junction's ways become one stretch, and the others join that again.
  const narrow = links.filter((index) => !isWide(index)).sort((a, b) => waysFrom(b).length - waysFrom(a).length);
  for (const index of narrow) {
    if (taken.has(index)) continue;
    const legs = waysFrom(index)
      .filter((heading) => !taken.has(index + sides[heading]))
      .map((heading) => trace(grid, { squares: [index + sides[heading]], heading }, [index], (at) => at === index));
    const isLoop = legs.some(({ end }, at) => legs.findIndex((leg) => leg.end.squares[0] === end.squares[0]) < at);
    if (legs.length < 2 || isLoop) continue;
    const [back, on, ...branches] = legs;
    const behind = back.tail.map(({ squares, heading }) => ({ squares, heading: opposite(heading) })).reverse();
    const middle = { squares: [index], heading: (on.tail[0] ?? on.end).heading };
    take(
      withWholeRooms(grid, {
        from: back.end.squares,
        tail: [...behind, middle, ...on.tail],
        to: on.end.squares,
        width: 1,
      }),
    );
    for (const { tail, end } of branches)
      take(withWholeRooms(grid, { from: [index], tail, to: end.squares, width: 1 }));
  }
  // Nothing is gained if some of it, such as the tip of a dead end, would still be in the way.
  return links.every((index) => taken.has(index)) ? tethers : [];
}

/** A wide hall is known by its doorways, so it is followed from the rooms that it serves. */
function wideTethers(grid: Grid, squares: readonly number[]): Tether[] {
  const { partAt } = roomsOf(grid);
  const rooms = new Set(squares.flatMap((index) => (partAt(index) as Link).rooms));
  const wanted = new Set(squares);
  return [...rooms]
    .filter(({ doorways }) => doorways.some((doorway) => doorway.squares.length > 1))
    .flatMap((room) => tethersOf(grid, room.squares))
    .filter(({ tail }) => tail.some((slice) => slice.squares.some((index) => wanted.has(index))));
}
