import fc from "fast-check";
import { expect, test } from "vitest";
import { editSheet, insertFloor } from "../../src/floors/edit-dungeon";
import { writeDungeon } from "../../src/floors/file/write";
import { indexAt } from "../../src/floors/grid";
import { offersOf } from "../../src/preview/play/offers";
import { CONTROLS, Session } from "../../src/preview/play/session";
import { isGated } from "../../src/preview/play/walk";
import { isOpen, worldOf } from "../../src/preview/play/world";
import { deepWorks, dungeonOf, sheetOf } from "../support/dungeons";
import { at } from "./support";

const open = (dungeon, saved?, from?) => Session.open(worldOf(dungeon), saved, from);

function inMidRide(dungeon) {
  const session = open(dungeon, undefined, { level: 2, x: 3, y: 6 });
  session.press({ type: "ride", lift: 1 });
  session.advance(2);
  return session;
}

test("the clock stops in a menu", () => {
  const session = inMidRide(deepWorks());
  session.pause(true);
  session.advance(60);
  expect(session.walk).toMatchObject({
    seconds: 2,
    lifts: [
      [0, 0],
      [3, 1],
      [0, 0],
      [0, 0],
    ],
  });
  session.pause(false);
  session.advance(60);
  expect(session.walk.at).toEqual({ level: 3, x: 22, y: 12 });
  expect(session.isRunning).toBe(false);
});

test("a walk resumes in mid-ride", () => {
  const before = inMidRide(deepWorks());
  const after = open(deepWorks(), before.save());
  expect(after.walk).toEqual(before.walk);
  expect(after.explored.on(2)).toEqual(before.explored.on(2));
});

test("adding a floor below keeps the ride, the keys and the map", () => {
  const before = open(deepWorks(), undefined, { level: 1, x: 15, y: 32 });
  before.goTo({ level: 2, x: 3, y: 6 });
  before.press({ type: "ride", lift: 1 });
  before.advance(2);
  const cellar = { sheet: sheetOf(["..."], [at(0, "entrance"), at(2, "lift")], { uid: "cellar" }) };
  const after = open(insertFloor(deepWorks(), 1, cellar), before.save());
  expect(after.walk).toMatchObject({ at: { level: 3, x: 3, y: 6 }, riding: 2, used: new Set(["2 15 32 key"]) });
  expect(after.explored.on(2)).toEqual(before.explored.on(1));
  after.advance(60);
  expect(after.walk.at).toEqual({ level: 4, x: 22, y: 12 });
});

test("the map survives a sheet that grows, and a party left in rock goes to the entrance", () => {
  const dungeon = dungeonOf(sheetOf(["...."], [at(0, "entrance")]));
  const saved = open(dungeon, undefined, { level: 1, x: 3, y: 0 }).save();
  const grown = editSheet(dungeon, 1, (sheet) => ({ ...sheet, origin: [-3, 0], tiles: [".##.#.#"] }));
  const { walk, explored, world } = open(grown, saved);
  const seen = (x) => explored.on(1)[indexAt(world.stack.layouts[0].grid, x, 0)];
  expect([walk.at.x, seen(2), seen(-3)]).toEqual([0, 1, 0]);
});

test("a save that is damaged starts a fresh walk, and solid rock gives none", () => {
  const saved = inMidRide(deepWorks()).save();
  for (const text of ["", "null", saved.slice(0, -9), saved.replace('"facing":"', '"facing":"x')]) {
    expect(open(deepWorks(), text).walk.at).toEqual({ level: 1, x: 4, y: 31 });
  }
  expect(open(dungeonOf(sheetOf([])))).toBeUndefined();
});

test("a press during a step follows it, and a held control repeats up to the wall", () => {
  const session = open(deepWorks());
  session.press("forward");
  session.press("turn right");
  session.advance(9);
  expect(session.walk).toMatchObject({ at: { x: 4, y: 30 }, facing: "east" });
  session.hold("forward");
  session.press("forward");
  session.advance(9);
  expect(session.walk.at).toMatchObject({ x: 7, y: 30 });
  expect(session.isRunning).toBe(false);
});

test("a shown solution, played or skipped, reports the same and leaves the user's walk alone", () => {
  const [played, skipped] = [inMidRide(deepWorks()), inMidRide(deepWorks())];
  const saved = played.save();
  for (const session of [played, skipped]) session.startShow();
  while (played.isRunning) played.advance(0.3);
  skipped.skipShow();
  expect(played.scene.report).toEqual({ ...skipped.scene.report, seconds: expect.closeTo(skipped.walk.seconds) });
  expect(played.scene.report).toMatchObject({ finished: true, rides: 4 });
  expect(played.save()).toBe(saved);
  played.endShow("back");
  expect(played.walk.riding).toBe(1);
});

test("random play never leaves the floor, spoils a save or changes the dungeon", () => {
  const dungeon = deepWorks();
  const file = writeDungeon(dungeon);
  const world = worldOf(dungeon);
  const starts = fc.constantFrom(...world.shafts.flatMap(({ stops }) => stops));
  const inputs = fc.array(fc.tuple(fc.nat(8), fc.double({ min: 0, max: 5, noNaN: true })), {
    minLength: 20,
    maxLength: 40,
  });
  fc.assert(
    fc.property(starts, inputs, (start, moves) => {
      let session = Session.open(world, undefined, start);
      for (const [choice, seconds] of moves) {
        session.press(CONTROLS[choice] ?? offersOf(world, session.walk)[0]?.move ?? "forward");
        session.advance(seconds);
        const { walk } = session;
        expect(isOpen(world, walk.at) && isGated(world, walk, walk.at) === (walk.riding !== undefined)).toBe(true);
        session = Session.open(world, session.save());
        expect(session.walk).toEqual({ ...walk, motion: undefined });
      }
    }),
    { seed: 9, numRuns: 25 },
  );
  expect(writeDungeon(dungeon)).toBe(file);
});
