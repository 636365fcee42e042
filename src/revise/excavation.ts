import { loops } from "../checks/metrics/loops";
import { cellsOf, layCells, type Piece } from "../floors/area/piece";
import { reroute } from "../floors/area/reroute";
import { growBox } from "../floors/boxes";
import { paintSquares, putThings } from "../floors/edit-sheet";
import { copyGrid, type Grid, ROCK, ROOM } from "../floors/grid";
import { addTo } from "../floors/lists";
import type { Sheet, Thing } from "../floors/model";
import { type Link, type Room, roomsOf } from "../floors/rooms";
import { isBarrier } from "../floors/things";
import type { FloorView } from "./floor-view";
import { isEssential, rehouse, reseatInWalls, without } from "./housing";

export interface Ground {
  readonly tiles: number;
  readonly water: number;
  readonly heights: number;
}

/** A room that has been given other squares, and one of those. */
export type Relaid = readonly [room: Room, at: number];

/** Whether every room is still one room of its own, joined to just what it was. Both grids cover the same squares. */
export function keepsJoins(view: FloorView, grid: Grid, relaid?: Relaid): boolean {
  const now = roomsOf(grid);
  if (now.rooms.length !== view.rooms.length) return false;
  const origins = new Map<Room, number>();
  for (const room of view.rooms) {
    const heir = (at: number) => now.roomAt(at) !== undefined && (!relaid || now.roomAt(at) !== now.roomAt(relaid[1]));
    const heirs = room === relaid?.[0] ? [relaid[1]] : room.squares.filter(heir);
    const own = now.roomAt(heirs[heirs.length >> 1]);
    if (!own || origins.has(own) || (room !== relaid?.[0] && 2 * heirs.length < room.squares.length)) return false;
    origins.set(own, room.index);
  }
  const joins = (links: readonly Link[], originOf: (room: Room) => number | undefined) =>
    links
      .map(({ kind, rooms }) => `${kind} ${rooms.map(originOf).sort()}`)
      .sort()
      .join();
  return (
    joins(view.links, ({ index }) => index) === joins(now.links, (room) => origins.get(room)) &&
    loops({ grid }) >= loops(view)
  );
}

/** A sheet's squares in the frame of a view. */
export const gridLike = (view: FloorView, sheet: Sheet): Grid => copyGrid(sheet, growBox(view.grid, -1));

/** Changes to a floor's squares, tried out on a copy. `finish` finds new places for the things that they displace. */
export class Excavation {
  readonly grid: Grid;
  private readonly touched = new Set<number>();
  private readonly dropped = new Set<Thing>();
  private readonly moves = new Map<Thing, number>();

  constructor(readonly view: FloorView) {
    const { tiles, water, heights } = view.grid;
    this.grid = { ...view.grid, tiles: tiles.slice(), water: water.slice(), heights: heights.slice() };
  }

  groundAt(at: number): Ground {
    const { tiles, water, heights } = this.view.grid;
    return { tiles: tiles[at], water: water[at], heights: heights[at] };
  }

  open(at: number, ground: Ground): void {
    const { tiles, water, heights } = this.grid;
    tiles[at] = ground.tiles;
    water[at] = ground.water;
    heights[at] = ground.heights;
    this.touched.add(at);
  }

  fill(squares: Iterable<number>): void {
    for (const at of squares) this.open(at, { tiles: ROCK, water: 0, heights: 0 });
  }

  /** Fills whatever is open round some squares. */
  wallIn(squares: Iterable<number>, isSpared: (at: number) => boolean): void {
    for (const at of squares)
      for (const step of this.view.around)
        if (this.grid.tiles[at + step] !== ROCK && !isSpared(at + step)) this.fill([at + step]);
  }

  /** Fills a room and opens a piece in its place, with the piece's things. Gives the squares of that. */
  layRoom(room: Room, piece: Piece): Set<number> {
    this.fill(room.squares);
    const cells = new Map(cellsOf(piece).map((laid) => [this.view.indexOf(laid), laid.cell]));
    for (const [at, cell] of cells) {
      this.open(at, cell);
      for (const thing of cell.things) this.move(thing, at);
    }
    return new Set(cells.keys());
  }

  move(thing: Thing, to: number): void {
    this.moves.set(thing, to);
  }

  drop(things: readonly Thing[]): void {
    for (const thing of things) this.dropped.add(thing);
  }

  /** Fills each square of a room that a new wall has left touching another only at a corner. */
  mendCorners(kept: ReadonlySet<number> = new Set()): void {
    const { tiles } = this.grid;
    const { sides } = this.view;
    for (const wall of this.touched)
      for (let way = 0; way < 4 && !tiles[wall]; way++) {
        const one = wall + sides[way];
        const other = wall + sides[(way + 1) & 3];
        if (!tiles[one] || !tiles[other] || tiles[one + other - wall]) continue;
        this.fill([one, other].filter((at) => tiles[at] === ROOM && !kept.has(at)).slice(0, 1));
      }
  }

  /** Fills a link back from some of its squares for as far as it now leads nowhere. */
  prune(starts: readonly number[]): void {
    const { view, grid } = this;
    const isSpare = (at: number) => grid.tiles[at] > ROOM && !view.thingsIn([at]).some(isEssential);
    const waysFrom = (at: number) => view.sides.map((side) => at + side).filter((next) => grid.tiles[next] !== ROCK);
    for (const link of new Set(starts.map(view.partAt))) {
      const squares = [...(link?.squares ?? [])].filter((at) => grid.tiles[at] !== ROCK);
      // A maze is one link, so this stops at the second part that it reaches.
      const reached = new Set([link]);
      const leadsOn = (at: number) => waysFrom(at).some((next) => reached.add(view.partAt(next)).size > 2);
      if (!squares.some(leadsOn) && squares.every(isSpare)) this.fill(squares);
    }
    const ends = [...starts, ...starts.flatMap(waysFrom)];
    for (const at of ends) {
      if (!isSpare(at) || waysFrom(at).length > 1) continue;
      ends.push(...waysFrom(at));
      this.fill([at]);
    }
  }

  /** The rock to dig for a way between two sets of open squares that touches nothing else, unless it may cross halls. */
  wayBetween(
    from: Iterable<number>,
    to: Iterable<number>,
    limit: number,
    mayCross = false,
    barred: readonly number[] = [],
  ) {
    const { view, grid } = this;
    const things = view.sheet.things.filter((thing) => thing.kind !== "room" && !this.touched.has(view.indexOf(thing)));
    const occupied = new Set([...things.map(view.indexOf), ...barred]);
    const barriers = new Set(things.filter(isBarrier).map(view.indexOf));
    const edgeOf = (squares: Iterable<number>) =>
      [...squares].filter(
        (at) => grid.tiles[at] && !barriers.has(at) && view.sides.some((side) => grid.tiles[at + side] === ROCK),
      );
    const ends = { from: edgeOf(from), to: edgeOf(to) };
    if (!ends.from.length || !ends.to.length) return undefined;
    const way = reroute(grid, { ...ends, before: new Set(), occupied, barriers, limit, mayCross });
    return way && way.length > 2 ? way.slice(1, -1) : undefined;
  }

  /** What the rest of the floor loses to a room, at about 1 a square. A small room feels it more. */
  lostBeyond(room?: Room): number {
    const { view, grid } = this;
    let lost = 0;
    for (const at of this.touched) {
      const part = view.partAt(at);
      const isTaken = grid.tiles[at] !== view.grid.tiles[at] || part?.kind === "room";
      if (part && part !== room && isTaken)
        lost += part.kind === "room" ? 0.6 + 12 / part.squares.length : grid.tiles[at] === ROCK ? 1 : 0.1;
    }
    return lost;
  }

  /** The floor as dug. A thing goes to what is left of its room or hall. Nothing if one has no square to go to. */
  finish(relaid?: Relaid): Sheet | undefined {
    const { view, grid, moves } = this;
    const touched = [...this.touched];
    const cells = touched.map((at) => ({
      ...view.squareAt(at),
      cell: { tiles: grid.tiles[at], water: grid.water[at], heights: grid.heights[at], things: [], from: 0 },
    }));
    const filled = cells.filter(({ cell }) => cell.tiles === ROCK);
    const dug = layCells(paintSquares(view.sheet, filled, { tiles: ROCK, water: 0, heights: 0 }), cells);

    const now = roomsOf(grid);
    const isRelaid = (at: number) => !!relaid && now.roomAt(at) === now.roomAt(relaid[1]);
    const isHomeOf = (part: Room | Link) => (at: number) =>
      part === relaid?.[0] ? isRelaid(at) : grid.tiles[at] === view.grid.tiles[part.squares[0]] && !isRelaid(at);
    const displaced = new Map<Room | Link, Thing[]>();
    for (const thing of view.thingsIn(touched)) {
      const at = view.indexOf(thing);
      const part = view.partAt(at);
      // What stood in a hall may as well stand in the room that has grown over it.
      const stays = !part || isHomeOf(part)(at) || (part.kind !== "room" && isRelaid(at) && !isBarrier(thing));
      if (!stays && thing.kind !== "pin" && !moves.has(thing) && !this.dropped.has(thing))
        addTo(displaced, part, thing);
    }
    const moved = [...moves].flatMap(([thing, to]) =>
      this.dropped.has(thing) ? [] : { ...thing, ...view.squareAt(to) },
    );
    const rest = without(dug, [...this.dropped, ...moves.keys(), ...[...displaced.values()].flat()]);
    let sheet: Sheet | undefined = putThings(rest, moved);
    if (sheet.things.length < rest.things.length + moved.length) return undefined;
    for (const [part, things] of displaced) {
      const squares = part === relaid?.[0] ? (now.roomAt(relaid[1])?.squares ?? []) : part.squares;
      const home = [...squares].filter(isHomeOf(part)).map(view.squareAt);
      // A hall that is filled takes its doors and traps with it.
      const kept = part.kind === "room" ? things : things.filter(isEssential);
      sheet = sheet && rehouse(sheet, kept, home);
    }
    return sheet && reseatInWalls(view.sheet, sheet);
  }
}
