import { expect, test } from "vitest";
import { areaInBox } from "../../../src/floors/area/area";
import { lift, setDown } from "../../../src/floors/area/carry";
import { relay } from "../../../src/floors/area/relay";
import { doorSpanAt } from "../../../src/floors/doorways";
import { readDungeon } from "../../../src/floors/file/read";
import { writeDungeon } from "../../../src/floors/file/write";
import { regionsOf, sidesOf, terrainOf } from "../../../src/floors/flood";
import { CRAWL, gridOf, HALL, indexAt, ROCK, squareAt } from "../../../src/floors/grid";
import { InputError } from "../../../src/floors/limits";
import { roomsOf } from "../../../src/floors/rooms";
import { isBarrier, thingsAt } from "../../../src/floors/things";
import { dungeonOf } from "../../support/dungeons";
import { diceOf, draftedSheets, drawnSheet, exampleSheets, someMove } from "./moves";

/** Which named rooms are joined while the things that `isShut` bar the way. */
function joined(sheet, isShut) {
  const grid = gridOf(sheet);
  const terrain = terrainOf(grid);
  const at = ({ x, y }) => indexAt(grid, x, y);
  for (const thing of sheet.things.filter(isShut)) terrain.ground[at(thing)] = 0;
  const { regionAt } = regionsOf(terrain);
  const labels = sheet.things.filter(({ kind }) => kind === "room").sort((a, b) => (a.name < b.name ? -1 : 1));
  return labels.map((label) => labels.find((other) => regionAt[at(other)] === regionAt[at(label)]).name);
}

const squaresWhere = (sheet, holds) => {
  const grid = gridOf(sheet);
  return [...grid.tiles.keys()].filter((at) => grid.tiles[at] !== ROCK && holds(grid, at));
};

/** What must be the same wherever a room is put. */
function essence(sheet) {
  const grid = gridOf(sheet);
  const { rooms, links } = roomsOf(grid);
  const isBareMouth = ({ tiles }, at) =>
    tiles[at] === CRAWL &&
    sidesOf(grid).some((side) => tiles[at + side] % CRAWL) &&
    !thingsAt(sheet.things, squareAt(grid, at)).some(isBarrier);
  const meetsAtCorner = ({ tiles, width }, at) =>
    [-1, 1].some((by) => tiles[at + width + by] && !tiles[at + width] && !tiles[at + by]);
  const isLoose = (door) => doorSpanAt(sheet, door).some((square) => !thingsAt(sheet.things, square).some(isBarrier));
  // A crawl one square long has one panel, and gets a second if it grows.
  const contents = sheet.things.filter(({ kind, lock }) => kind !== "panel" || lock);
  return {
    contents: contents.map(({ x, y, facing, one_way, offset, ...rest }) => JSON.stringify(rest)).sort(),
    open: joined(sheet, () => false),
    locked: joined(sheet, ({ lock }) => lock?.type && true),
    secret: joined(sheet, ({ kind }) => kind === "panel"),
    shut: joined(sheet, isBarrier),
    doorways: rooms.flatMap(({ doorways }) => doorways.map(({ squares }) => squares.length)).sort(),
    bareMouths: squaresWhere(sheet, isBareMouth).length,
    corners: squaresWhere(sheet, meetsAtCorner).length,
    looseDoors: sheet.things.filter((thing) => thing.kind === "door" && isLoose(thing)).length,
    wetLinks: links.filter(({ squares }) => [...squares].some((at) => grid.water[at])).length,
  };
}

function landingOf(lifted, piece) {
  try {
    return setDown(lifted, piece);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const SEEDS = [1, 2, 3, 4];
const MOVES = 120;

test.each([
  ["cycles", () => draftedSheets("cycles", SEEDS), 0.9],
  ["halls", () => draftedSheets("halls", SEEDS), 0.9],
  // A maze leaves no rock for halls to step aside into.
  ["maze", () => draftedSheets("maze", SEEDS), 0.35],
  ["drawn", () => [1, 2, 3, 4, 5, 6, 7, 8].map(drawnSheet), 0.9],
  ["example", exampleSheets, 0.95],
])("on %s floors, a room moved, turned or resized changes nothing else, or says so", (_, sheetsOf, leastClean) => {
  const roll = diceOf(6);
  const sheets = sheetsOf().map((sheet) => ({ sheet, before: essence(sheet) }));
  let clean = 0;
  for (let move = 0; move < MOVES; move++) {
    const { sheet, before } = sheets[move % sheets.length];
    const { lifted, piece } = someMove(sheet, roll, move % 3 ? 3 : 12);
    const landing = landingOf(lifted, piece);
    if (!landing) continue;
    const after = essence(landing.sheet);
    expect(after.open).toEqual(before.open);
    expect(readDungeon(writeDungeon(dungeonOf(landing.sheet))).floors[0].sheet).toEqual(landing.sheet);
    if (landing.merges.length + landing.crossings.length + landing.narrowings.length) continue;
    expect(after).toEqual(before);
    clean++;
  }
  expect(clean / MOVES).toBeGreaterThan(leastClean);
});

test("a pool between two doors outlasts a hall that is left no room for it", () => {
  const rung = (water, ...things) => ({ heading: 1, cells: [{ tiles: HALL, water, heights: 0, things, from: 0 }] });
  const old = [rung(0, { kind: "door" }), rung(2), rung(0, { kind: "door" })];
  const laid = relay(old, { headings: [1, 1, 1], crossed: new Set() });
  expect(laid.map(([{ water, things }]) => [water, things.length])).toEqual([
    [0, 1],
    [2, 1],
  ]);
});

test("a box of any size, moved anywhere, is refused or keeps every thing but the doors that it swallows", () => {
  const roll = diceOf(9);
  const sheets = [drawnSheet(1), drawnSheet(2), ...draftedSheets("cycles", [1]), ...draftedSheets("maze", [1])];
  const kept = ({ things }) => things.filter((thing) => !isBarrier(thing)).length;
  const locks = ({ things }) => new Set(things.map(({ lock }) => JSON.stringify(lock)));
  let landed = 0;
  for (let move = 0; move < MOVES; move++) {
    const sheet = sheets[move % sheets.length];
    const area = areaInBox(sheet, { x: roll(-2, 20), y: roll(-2, 20), width: roll(1, 18), height: roll(1, 18) });
    if (!area) continue;
    const lifted = lift(sheet, area);
    const { x, y, rows } = lifted.piece;
    const moved = landingOf(lifted, { rows, x: x + roll(-6, 6), y: y + roll(-6, 6) })?.sheet;
    if (!moved) continue;
    expect([kept(moved), locks(moved)]).toEqual([kept(sheet), locks(sheet)]);
    expect(readDungeon(writeDungeon(dungeonOf(moved))).floors[0].sheet).toEqual(moved);
    landed++;
  }
  expect(landed).toBeGreaterThan(MOVES / 2);
});
