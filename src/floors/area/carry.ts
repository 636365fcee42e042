import { squaresIn } from "../boxes";
import { sidesOf } from "../flood";
import { CRAWL, type Grid, gridOf, HALL, indexAt, ROCK, ROOM, squareAt, tileAt } from "../grid";
import { InputError } from "../limits";
import { type Sheet, type Square, STEPS, squareKey, type Thing } from "../model";
import { roomsOf } from "../rooms";
import { thingsAt } from "../things";
import type { Area } from "./area";
import { isBarrier } from "./barriers";
import { tethersThrough } from "./displace";
import { cellsAt, cellsOf, digUp, type Laid, layCells, liftPiece, type Piece, thingsOf } from "./piece";
import { type LiftedLink, type Linked, rejoin } from "./rejoin";
import { type Tether, tethersOf } from "./tethers";
import { isThinWall, reseatWindows } from "./windows";

/** A floor with some links dug up. */
interface Site {
  readonly rest: Sheet;
  readonly links: readonly LiftedLink[];
}

/** An area taken off its floor along with its links. It can be set down any number of times. */
export interface Lifted extends Site {
  readonly piece: Piece;
  /** The grid that `links` and the piece's cells index. */
  readonly source: Grid;
}

export interface Landing extends Linked {
  /** Where the piece now runs into a room or hall that it was clear of. */
  readonly merges: readonly Square[];
  /** Windows that are left with nothing to look through. */
  readonly blind: readonly Thing[];
}

export function lift(sheet: Sheet, area: Area): Lifted {
  const source = gridOf(sheet);
  const piece = liftPiece(sheet, area);
  const cells = cellsOf(piece);
  const tethers = tethersOf(
    source,
    cells.map(({ cell }) => cell.from),
  );
  return { ...digUpLinks({ rest: digUp(sheet, cells), links: [] }, source, tethers), piece, source };
}

function digUpLinks({ rest, links }: Site, source: Grid, tethers: readonly Tether[]): Site {
  const dug = cellsAt(
    rest,
    tethers.flatMap(({ tail }) => tail.flatMap(({ squares }) => squares.map((at) => squareAt(source, at)))),
  );
  const left = [...dug];
  const more = tethers.map((tether): LiftedLink => {
    const { from, tail, to, width } = tether;
    const cells = left.splice(0, tail.length * width);
    const rungs = tail.map(({ heading }, step) => ({
      heading,
      cells: cells.slice(step * width, (step + 1) * width).map(({ cell }) => cell),
    }));
    const tiles = source.tiles[from[0]] === CRAWL || source.tiles[to[0]] === CRAWL ? CRAWL : HALL;
    const ground = { heading: 0, cells: Array(width).fill({ tiles, water: 0, heights: 0, things: [], from: 0 }) };
    return { ...tether, cells, rungs: rungs.length ? rungs : [ground] };
  });
  return { rest: digUp(rest, dug), links: [...links, ...more] };
}

/** The floor with the piece put down and its links routed to it. Refuses rather than lose a link, a door or a thing. */
export function setDown(lifted: Lifted, piece: Piece): Landing {
  const cells = cellsOf(piece);
  const { site, linked } = settle(lifted, cells);
  const isWindow = ({ kind }: Thing) => kind === "window";
  const stayed = lifted.rest.things.filter((thing) => isWindow(thing) && isThinWall(lifted.source, thing));
  const windows = [...thingsOf(cells).filter(isWindow), ...stayed];
  return { ...linked, merges: mergesOf(lifted, site, cells), ...reseatWindows(linked.sheet, windows) };
}

/** Tries what changes least first: halls in the way step aside, then those that a link would cross, and only then do any join. */
function settle(lifted: Lifted, cells: readonly Laid[]): { site: Site; linked: Linked } {
  const { source } = lifted;
  const attempt = (site: Site, mayCross: boolean) => {
    if (coveredBy(cells, site.rest)) return undefined;
    const sheet = layCells(site.rest, cells);
    const linked = site.links.length
      ? rejoin({ sheet, rest: gridOf(site.rest), piece: cells }, site.links, mayCross)
      : { sheet, crossings: [], narrowings: [] };
    return linked && { site, linked };
  };
  const cleared = (site: Site, squares: readonly number[]) => {
    const tethers = squares.length ? tethersThrough(gridOf(site.rest), squares) : [];
    return tethers.length ? digUpLinks(site, source, tethers) : site;
  };

  const roomy = lifted.links.length ? cleared(lifted, hallsInTheWay(lifted, cells)) : lifted;
  for (const site of new Set([roomy, lifted])) {
    const landed = attempt(site, false) ?? attempt(site, true);
    if (!landed) continue;
    const wider = cleared(
      site,
      landed.linked.crossings.map(({ x, y }) => indexAt(source, x, y)),
    );
    return (wider !== site && attempt(wider, false)) || landed;
  }
  const covered = coveredBy(cells, roomy.rest);
  if (covered)
    throw new InputError(`That would cover the ${covered.kind.replaceAll("_", " ")} at ${squareKey(covered)}.`);
  throw new InputError(
    "A link has no way there, or is too short to keep its doors and things. Leave more rock round it.",
  );
}

const AROUND = squaresIn({ x: -1, y: -1, width: 3, height: 3 });

/** The open squares of a floor that cells would cover or touch, if only at a corner. */
function touchedBy(cells: readonly Laid[], sheet: Sheet): number[] {
  const grid = gridOf(sheet);
  const touched = new Set<number>();
  for (const { x, y, cell } of cells) {
    for (const step of cell.tiles === ROCK ? [] : AROUND) {
      const index = indexAt(grid, x + step.x, y + step.y);
      if (grid.tiles[index] !== ROCK) touched.add(index);
    }
  }
  return [...touched];
}

/** A hall that the piece opened straight onto is not in its way. */
function hallsInTheWay({ rest, links }: Lifted, cells: readonly Laid[]): number[] {
  const grid = gridOf(rest);
  const halls = touchedBy(cells, rest).filter((index) => grid.tiles[index] !== ROOM);
  if (!halls.length) return [];
  const { partAt } = roomsOf(grid);
  const own = new Set(links.filter(({ tail }) => !tail.length).map(({ to }) => partAt(to[0])));
  return halls.filter((index) => !own.has(partAt(index)));
}

function mergesOf({ source, links, rest }: Lifted, site: Site, cells: readonly Laid[]): Square[] {
  const touched = touchedBy(cells, site.rest);
  if (!touched.length || !links.length) return [];
  const { partAt } = roomsOf(gridOf(rest));
  const beside = cells.flatMap(({ cell }) =>
    cell.tiles === ROCK ? [] : sidesOf(source).map((side) => cell.from + side),
  );
  const known = new Set(beside.map(partAt));
  return touched.filter((index) => !known.has(partAt(index))).map((index) => squareAt(source, index));
}

/** A thing that would be lost: one under another of its kind, or a door that a room would swallow. */
function coveredBy(cells: readonly Laid[], sheet: Sheet): Thing | undefined {
  const grid = gridOf(sheet);
  const twin = thingsOf(cells).find((thing) => thingsAt(sheet.things, thing).some(({ kind }) => kind === thing.kind));
  const overHalls = cells.filter(({ x, y, cell }) => cell.tiles === ROOM && tileAt(grid, x, y) > ROOM);
  return twin ?? overHalls.flatMap((square) => thingsAt(sheet.things, square)).find(isBarrier);
}

const NUDGES = [1, 2].flatMap((by) => Object.values(STEPS).map(({ x, y }) => ({ x: x * by, y: y * by })));

/** The piece where it is if it lands cleanly there, else a square or two away if that helps. */
export function nudged(lifted: Lifted, piece: Piece): Piece {
  let fitting: Piece | undefined;
  for (const candidate of [piece, ...NUDGES.map(({ x, y }) => ({ ...piece, x: piece.x + x, y: piece.y + y }))]) {
    try {
      const { crossings, merges, narrowings } = setDown(lifted, candidate);
      if (!crossings.length && !merges.length && !narrowings.length) return candidate;
      fitting ??= candidate;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return fitting ?? piece;
}

/** Deletes an area. A room takes with it the links that led only there, unless they hold more than doors. */
export function deleteArea({ rest, links }: Lifted, area: Area): Sheet {
  const isSpent = ({ cells }: LiftedLink) => area.isRoom && thingsOf(cells).every(isBarrier);
  return layCells(
    rest,
    links.filter((link) => !isSpent(link)).flatMap(({ cells }) => cells),
  );
}
