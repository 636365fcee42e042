import { type Paint, paintSquares, removeThings } from "../../floors/edit-sheet";
import { DRY, gridOf, indexAt, ROCK, ROOM, squareAt, tileAt } from "../../floors/grid";
import { carveCrawl, carveHall } from "../../floors/links";
import type { Sheet, Square, Thing } from "../../floors/model";
import { roomsOf } from "../../floors/rooms";
import { thingsAt } from "../../floors/things";
import type { Effect } from "./shapes";
import { withLeaves } from "./siting";
import type { ToolHost } from "./tool";

/** A tap goes to whatever stands on the square; on nothing, it does `otherwise`. */
const offeringTaps = (effect: Effect, otherwise: NonNullable<Effect["tap"]>): Effect => ({
  ...effect,
  tap: (host, square) => host.offerTap(square) || otherwise(host, square),
});

const applyTo = (effect: Effect) => (host: ToolHost, square: Square) =>
  host.edit(effect.name, (sheet) => effect.apply(sheet, [square]));

const room: Effect = {
  name: "Draw room",
  addsUp: true,
  apply: (sheet, squares) => paintSquares(sheet, squares, { tiles: ROOM }),
};
const hall: Effect = { name: "Draw hall", apply: carveHall };
const crawl: Effect = { name: "Draw crawl", apply: carveCrawl };

export const DRAGGED_ROOM = offeringTaps(room, (host) => host.say("Drag from corner to corner to draw a room"));
export const BRUSHED_ROOM = offeringTaps(room, applyTo(room));
export const HALL_EFFECT = offeringTaps(hall, applyTo(hall));
export const CRAWL_EFFECT = offeringTaps(crawl, applyTo(crawl));

/** Paints the open squares under a stroke. A tap fills the whole room or link. */
export function coating(name: string, paint: () => Paint): Effect {
  const apply = (sheet: Sheet, squares: readonly Square[]) => {
    const grid = gridOf(sheet);
    const open = squares.filter(({ x, y }) => tileAt(grid, x, y) !== ROCK);
    return paintSquares(sheet, open, paint());
  };
  return {
    name,
    apply,
    tap(host, { x, y }) {
      const grid = gridOf(host.sheet());
      const part = roomsOf(grid).partAt(indexAt(grid, x, y));
      const squares = Array.from(part?.squares ?? [], (at) => squareAt(grid, at));
      if (part) host.edit(name, (sheet) => apply(sheet, squares));
      else host.say("Tap a room or a hall, or brush over one");
    },
  };
}

const thingsOn = (sheet: Sheet, squares: readonly Square[]) =>
  squares.flatMap((square) => thingsAt(sheet.things, square));

function without(sheet: Sheet, things: readonly Thing[]): Sheet {
  const gone = new Set(things);
  return gone.size ? removeThings(sheet, (thing) => gone.has(thing)) : sheet;
}

/** Half of a wide door would be no door, so its leaves go together. */
export const ERASE_THINGS: Effect = {
  name: "Erase things",
  apply: (sheet, squares) =>
    without(
      sheet,
      thingsOn(sheet, squares).flatMap((thing) => withLeaves(sheet, thing)),
    ),
};

export const ERASE: Effect = {
  name: "Erase",
  addsUp: true,
  apply: (sheet, squares) =>
    paintSquares(without(sheet, thingsOn(sheet, squares)), squares, { tiles: ROCK, water: DRY, heights: 0 }),
  // A tap takes what stands on a square before it takes the square.
  tap: (host, square) => applyTo(thingsAt(host.sheet().things, square).length ? ERASE_THINGS : ERASE)(host, square),
};
