import { boxAround, growBox } from "../boxes";
import { sidesOf } from "../flood";
import { boxOf, CRAWL, copyGrid, type Grid, gridOf, HALL, indexAt, ROCK, ROOM, squareAt, tileAt } from "../grid";
import { InputError } from "../limits";
import { type Box, type Sheet, type Square, STEPS, squareKey, type Thing } from "../model";
import { thingsAt } from "../things";
import type { Area } from "./area";
import { isBarrier } from "./barriers";
import { type Cell, cellsAt, cellsOf, digUp, type Laid, layCells, liftPiece, type Piece, thingsOf } from "./piece";
import { relay, type Way } from "./relay";
import { lanesBeside, reroute } from "./reroute";
import { type Tether, tethersOf } from "./tethers";
import { isThinWall, reseatWindows } from "./windows";

interface LiftedLink extends Tether {
  readonly cells: readonly Laid[];
  readonly way: Way;
  /** What it is laid with if it had no squares of its own. */
  readonly ground: Cell;
}

/** An area taken off its floor along with its links. It can be set down any number of times. */
export interface Lifted {
  /** The floor without it. */
  readonly rest: Sheet;
  readonly piece: Piece;
  readonly links: readonly LiftedLink[];
  /** The grid that `links` and the piece's cells index. */
  readonly source: Grid;
}

/** Rock kept round the floor for links to go by. */
const MARGIN = 4;

export function lift(sheet: Sheet, area: Area): Lifted {
  const source = gridOf(sheet);
  const piece = liftPiece(sheet, area);
  const tethers = tethersOf(source, area.squares);
  const tails = cellsAt(
    sheet,
    tethers.flatMap(({ tail }) => tail.map((index) => squareAt(source, index))),
  );
  const rest = digUp(sheet, [...cellsOf(piece), ...tails]);
  const links = tethers.map((tether): LiftedLink => {
    const { from, tail, to } = tether;
    const beside = (ends: readonly number[], index: number) =>
      ends.find((end) => sidesOf(source).includes(end - index)) as number;
    const way = tail.length ? [beside(from, tail[0]), ...tail, beside(to, tail[tail.length - 1])] : [];
    const tiles = source.tiles[from[0]] === CRAWL || source.tiles[to[0]] === CRAWL ? CRAWL : HALL;
    return {
      ...tether,
      cells: tails.splice(0, tail.length),
      way: way.map((index) => squareAt(source, index)),
      ground: { tiles, water: 0, heights: 0, things: [], from: 0 },
    };
  });
  return { rest, piece, links, source };
}

interface Linked {
  readonly sheet: Sheet;
  /** Where a link had no way but across another hall, which it now joins. */
  readonly crossings: readonly Square[];
}

export interface Landing extends Linked {
  /** Windows that are left with nothing to look through. */
  readonly blind: readonly Thing[];
}

interface LinkToLay extends LiftedLink {
  readonly ends: Record<"from" | "to", readonly Square[]>;
}

/** The floor with the piece put down and its links routed to it. Refuses rather than lose a link, a door or a thing. */
export function setDown(lifted: Lifted, piece: Piece): Landing {
  const cells = cellsOf(piece);
  refuseCovering(lifted.rest, cells);
  const { sheet, crossings } = layWithLinks(lifted, cells);
  const isWindow = ({ kind }: Thing) => kind === "window";
  const stayed = lifted.rest.things.filter((thing) => isWindow(thing) && isThinWall(lifted.source, thing));
  return { crossings, ...reseatWindows(sheet, [...thingsOf(cells).filter(isWindow), ...stayed]) };
}

function layWithLinks({ rest, links, source }: Lifted, cells: readonly Laid[]): Linked {
  const placed = layCells(rest, cells);
  if (!links.length) return { sheet: placed, crossings: [] };

  const movedTo = new Map<number, Square[]>();
  for (const laid of cells) if (!movedTo.get(laid.cell.from)?.push(laid)) movedTo.set(laid.cell.from, [laid]);
  const squaresNow = (index: number) => movedTo.get(index) ?? squareAt(source, index);
  let order = links.map((link): LinkToLay => {
    const from = link.from.flatMap((index) => movedTo.get(index) ?? []);
    return { ...link, ends: { from, to: link.to.flatMap(squaresNow) } };
  });

  // An early link may wall in a later one, so one that fails goes first in the next try. Crossing is the last resort.
  for (const mayCross of [false, false, false, true, true]) {
    const outcome = layLinks(placed, order, mayCross);
    if ("sheet" in outcome) return outcome;
    order = [outcome, ...order.filter((link) => link !== outcome)];
  }
  throw new InputError("A link has no way there. Leave more rock round it.");
}

const NUDGES = [1, 2].flatMap((by) => Object.values(STEPS).map(({ x, y }) => ({ x: x * by, y: y * by })));

/** The piece where it is if it can be set down there, else a square or two away if that helps. */
export function nudged(lifted: Lifted, piece: Piece): Piece {
  const fits = (candidate: Piece) => {
    try {
      return setDown(lifted, candidate);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return [piece, ...NUDGES.map(({ x, y }) => ({ ...piece, x: piece.x + x, y: piece.y + y }))].find(fits) ?? piece;
}

/** Gives back the first link that has no way, if there is one. */
function layLinks(sheet: Sheet, links: readonly LinkToLay[], mayCross: boolean): Linked | LinkToLay {
  const grid = copyGrid(sheet, growBox(boxOf(sheet), MARGIN));
  const indexOf = ({ x, y }: Square) => indexAt(grid, x, y);
  const occupied = new Set(sheet.things.map(indexOf));
  const barriers = new Set(sheet.things.filter(isBarrier).map(indexOf));
  const laid: Laid[] = [];
  const crossings = new Set<Square>();
  for (const link of links) {
    const { ends, cells } = link;
    const span = boxAround([...ends.from, ...ends.to]) as Box;
    const request = {
      from: ends.from.map(indexOf),
      to: ends.to.map(indexOf),
      before: new Set(cells.map(indexOf)),
      occupied,
      barriers,
      limit: 2 * (span.width + span.height + cells.length) + 60,
    };
    const find = (mayCross: boolean) => reroute(grid, { ...request, mayCross });
    const way = (find(false) ?? (mayCross ? find(true) : undefined))?.map((index) => squareAt(grid, index));
    if (!way) return link;
    for (const square of way.slice(1, -1)) if (grid.tiles[indexOf(square)] !== ROCK) crossings.add(square);
    const lanes = cells.length ? [] : lanesBeside(grid, way.map(indexOf), request);
    const widening = lanes.map((index) => ({ ...squareAt(grid, index), cell: link.ground }));
    for (const next of [...relay(cells, link.way, way, link.ground, crossings), ...widening]) {
      grid.tiles[indexOf(next)] = next.cell.tiles;
      if (next.cell.things.length) occupied.add(indexOf(next));
      laid.push(next);
    }
  }
  return { sheet: layCells(sheet, laid), crossings: [...crossings] };
}

function refuseCovering(sheet: Sheet, cells: readonly Laid[]): void {
  const refuse = (thing: Thing) => {
    throw new InputError(`That would cover the ${thing.kind.replaceAll("_", " ")} at ${squareKey(thing)}.`);
  };
  for (const thing of thingsOf(cells)) {
    if (thingsAt(sheet.things, thing).some((other) => other.kind === thing.kind)) refuse(thing);
  }
  const grid = gridOf(sheet);
  for (const laid of cells) {
    if (laid.cell.tiles !== ROOM || tileAt(grid, laid.x, laid.y) <= ROOM) continue;
    const swallowed = thingsAt(sheet.things, laid).find(isBarrier);
    if (swallowed) refuse(swallowed);
  }
}

/** Deletes an area. A room takes with it the links that led only there, unless they hold more than doors. */
export function deleteArea({ rest, links }: Lifted, area: Area): Sheet {
  const isSpent = ({ cells }: LiftedLink) => area.isRoom && thingsOf(cells).every(isBarrier);
  return layCells(
    rest,
    links.filter((link) => !isSpent(link)).flatMap(({ cells }) => cells),
  );
}

export const ONE_A_FLOOR = ["entrance", "lift", "goal"];

/** A copy that can be set down on `sheet`. It leaves out the entrance, lift, goal and paired stairs that are there already. */
export function liftCopy(sheet: Sheet, { x, y, rows }: Piece): Lifted {
  const isTwin = (a: Thing, b: Thing) =>
    a.kind === b.kind && (a.kind !== "stairs" || (a.pair !== undefined && a.pair === b.pair));
  const singles = sheet.things.filter(({ kind }) => kind === "stairs" || ONE_A_FLOOR.includes(kind));
  const copied = (cell: Cell | undefined) =>
    cell?.things.length
      ? { ...cell, things: cell.things.filter((thing) => !singles.some((single) => isTwin(single, thing))) }
      : cell;
  return { rest: sheet, piece: { x, y, rows: rows.map((row) => row.map(copied)) }, links: [], source: gridOf(sheet) };
}
