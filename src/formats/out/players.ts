import { boxAround, growBox } from "../../floors/boxes";
import { THING_FIELDS } from "../../floors/file/schema";
import { Flood, NONE, regionsOf, sidesOf, type Terrain, terrainOf } from "../../floors/flood";
import {
  CRAWL,
  emptyGrid,
  type Grid,
  gridOf,
  HALL,
  indexAt,
  LAYERS,
  ROCK,
  ROOM,
  rowsOf,
  squareAt,
  tileAt,
} from "../../floors/grid";
import { memo } from "../../floors/memo";
import { type Dungeon, EMPTY_SHEET, type Place, type Sheet, STEPS, sheetAt, type Thing } from "../../floors/model";
import { stackOf } from "../../floors/plan/stack";
import { isSecretWay } from "../../floors/things";
import { kindOf, knowsKind } from "../../palette/lookup";
import type { Palette } from "../../palette/model";
import { openSquaresIn } from "../open-squares";
import type { Job } from "./job";

/** The squares that pass for rock, by index: each under a panel or a cracked wall. */
export function disguisedSquares(sheet: Sheet): Set<number> {
  const grid = gridOf(sheet);
  const { tiles } = grid;
  return new Set(
    sheet.things.filter(isSecretWay).flatMap(({ x, y }) => {
      const at = indexAt(grid, x, y);
      if (tiles[at] === ROCK) return [];
      // Filling in a room's own square would leave a bump in its wall, so the mouth of the passage is filled instead.
      const beside = (tile: number) => sidesOf(grid).flatMap((side) => (tiles[at + side] === tile ? at + side : []));
      return (tiles[at] === ROOM && [beside(CRAWL), beside(HALL)].find((mouths) => mouths.length)) || at;
    }),
  );
}

/** Where the party can go without finding anything: no crawls, panels or cracked walls. */
function plainTerrain(sheet: Sheet): Terrain {
  const terrain = terrainOf(gridOf(sheet), ROOM, HALL);
  for (const at of disguisedSquares(sheet)) terrain.ground[at] = 0;
  return terrain;
}

/** For each floor, a flood over what the party sees of it by plain ways, locked doors included. */
export const plainSight: (dungeon: Dungeon) => readonly Flood[] = memo((dungeon) => {
  const { layouts, joins, ends } = stackOf(dungeon);
  const floods = dungeon.floors.map(({ sheet }) => new Flood(plainTerrain(sheet)));
  const indexOf = ({ level, x, y }: Place) => indexAt(layouts[level - 1].grid, x, y);
  const sees = (place: Place) => floods[place.level - 1].marks[indexOf(place)] !== NONE;
  const arrive = (place: Place) => {
    const flood = floods[place.level - 1];
    return flood.size < flood.seed(indexOf(place)).spread(0).size;
  };
  floods.forEach((flood, index) => {
    if (flood.size) return;
    // No plain way leads to this floor, so what its stairs reach on the floors before it stays secret.
    const level = index + 1;
    const start = ends[index].entrance ?? joins.find(({ to }) => to.level === level)?.to;
    if (!start || !arrive({ level, x: start.x, y: start.y })) flood.seed(inLargestPart(flood.terrain)).spread(0);
    const onward = joins.filter(({ from }) => from.level >= level);
    for (let grew = true; grew; ) {
      grew = false;
      for (const { from, to } of onward) if (sees(from) !== sees(to) && arrive(sees(from) ? to : from)) grew = true;
    }
  });
  return floods;
});

function inLargestPart(terrain: Terrain): number {
  const { count, squaresOf } = regionsOf(terrain);
  let largest: ArrayLike<number> = [];
  for (let region = 0; region < count; region++) {
    if (squaresOf(region).length > largest.length) largest = squaresOf(region);
  }
  return largest[0] ?? 0;
}

/** The format's own kinds that stand in plain view, and the fields of each that show. */
const IN_VIEW = new Map([
  ["entrance", ["facing"]],
  ["exit", []],
  ["lift", []],
  ["stairs", []],
  ["door", ["style"]],
  ["window", []],
  ["room", ["light"]],
]);
const FIXTURE_IN_VIEW = ["facing", "offset", "lit"];
const SECRETIVE = /(^|[^a-z])(trap|secret|hidden|key|clue|ambush)/i;

/** The things that anyone walking past would see, with no more of each than shows. Names, locks and texts all go. */
export function thingsInView(things: readonly Thing[], palette: Palette): Thing[] {
  const isPlainFixture = (thing: Thing) => {
    if (THING_FIELDS.has(thing.kind) || !knowsKind(palette, thing.kind) || thing.hidden || thing.secret) return false;
    const { id, name, group } = kindOf(palette, thing.kind);
    return !SECRETIVE.test(`${id} ${name} ${group}`);
  };
  return things.flatMap((thing) => {
    const fields = IN_VIEW.get(thing.kind) ?? (isPlainFixture(thing) ? FIXTURE_IN_VIEW : undefined);
    const shown = Object.fromEntries(
      (fields ?? []).filter((field) => field in thing).map((field) => [field, thing[field]]),
    );
    return fields ? { kind: thing.kind, x: thing.x, y: thing.y, ...shown } : [];
  });
}

/**
 * A floor rebuilt from only what the players can see, and cropped to it. Since the rest is not there to be painted,
 * neither hatching, gaps in walls nor the picture's size can hint at it.
 */
export function playersSheet(dungeon: Dungeon, level: number, palette: Palette): Sheet {
  const { sheet } = dungeon.floors[level - 1];
  const { order, size } = plainSight(dungeon)[level - 1];
  const whole = gridOf(sheet);
  const seen = order.subarray(0, size);
  const box = boxAround(Array.from(seen, (at) => squareAt(whole, at)));
  if (!box) return EMPTY_SHEET;
  const grid = emptyGrid(growBox(box, 1));
  for (const at of seen) {
    const { x, y } = squareAt(whole, at);
    for (const layer of LAYERS) grid[layer][indexAt(grid, x, y)] = whole[layer][at];
  }
  const things = thingsInView(sheet.things, palette).filter((thing) => belongs(thing, whole, grid));
  return { ...rowsOf(grid), things };
}

/** A thing in a wall stays if what it faces is seen, and a window only if both its sides are. */
function belongs({ kind, x, y }: Thing, whole: Grid, seen: Grid): boolean {
  const isSeen = (dx: number, dy: number) => tileAt(seen, x + dx, y + dy) !== ROCK;
  if (tileAt(whole, x, y) !== ROCK) return isSeen(0, 0);
  if (kind === "window") return (isSeen(-1, 0) && isSeen(1, 0)) || (isSeen(0, -1) && isSeen(0, 1));
  return !THING_FIELDS.has(kind) && Object.values(STEPS).some((step) => isSeen(step.x, step.y));
}

export function playersLosses({ dungeon, levels }: Pick<Job, "dungeon" | "levels">): string[] {
  const unseen = levels.flatMap((level) => {
    const count = openSquaresIn(sheetAt(dungeon, level)) - plainSight(dungeon)[level - 1].size;
    return count ? `${count} on floor ${level}` : [];
  });
  return [
    "Left out for players: secret doors, traps, locks, keys, switches, chests, notes, creatures, goals and room names.",
    ...(unseen.length ? [`Squares shown as rock, since no plain way leads to them: ${unseen.join(", ")}.`] : []),
  ];
}
