import fc from "fast-check";
import { expect, test } from "vitest";
import {
  edit,
  editFloor,
  openDungeon,
  sheetInView,
  showFloor,
  takeOutsideChange,
  useDocument,
} from "../../src/app/state/document";
import { retrace } from "../../src/app/state/retrace";
import { aimAt, Stroking } from "../../src/canvas/stroking";
import { doorTool } from "../../src/canvas/tools/door";
import { BRUSHED_ROOM, CRAWL_EFFECT, coating, ERASE, HALL_EFFECT } from "../../src/canvas/tools/effects";
import { byRoute } from "../../src/canvas/tools/link";
import { byBrush, byEllipse, byRectangle } from "../../src/canvas/tools/shapes";
import { editSheet, insertFloor, moveFloor } from "../../src/floors/edit-dungeon";
import { putThings } from "../../src/floors/edit-sheet";
import { readDungeon } from "../../src/floors/file/read";
import { writeDungeon } from "../../src/floors/file/write";
import { deepWorks } from "../support/dungeons";

const dungeon = () => useDocument.getState().dungeon;
const unnumbered = (value) => writeDungeon(value).replace(/ *"revision": \d+,\n/g, "");
const addPin = (x) => (sheet) => putThings(sheet, [{ kind: "pin", x, y: 0 }]);
const pins = () => sheetInView().things.flatMap(({ kind, x }) => (kind === "pin" ? x : []));

const TOOLS = [
  byRectangle(BRUSHED_ROOM),
  byEllipse(BRUSHED_ROOM),
  byRoute(HALL_EFFECT),
  byRoute(CRAWL_EFFECT),
  byBrush(CRAWL_EFFECT),
  byBrush(ERASE),
  byBrush(coating("Water", () => ({ water: 2 }))),
  byBrush(coating("Ceiling", () => ({ heights: 14 }))),
  doorTool("door"),
  doorTool("door", "code"),
  doorTool("panel"),
];

test("any run of strokes, undo and redo reads back equal, and undoes to where it began", () => {
  let asked;
  const host = {
    dungeon,
    sheet: sheetInView,
    edit: editFloor,
    offerTap: () => false,
    say() {},
    ask: (_line, tool) => {
      asked = tool;
    },
  };
  const point = fc.record({ x: fc.integer({ min: -6, max: 30 }), y: fc.integer({ min: -6, max: 30 }) });
  const stroke = fc
    .tuple(fc.constantFrom(...TOOLS), fc.array(point, { minLength: 1, maxLength: 3 }))
    .map(([tool, points]) => () => {
      const stroking = new Stroking(asked ?? tool, host, aimAt(points[0]));
      asked = undefined;
      for (const at of points) stroking.moveTo(aimAt(at));
      stroking.finish(points.length === 1);
    });
  const other = fc.constantFrom(
    () => retrace("undo"),
    () => retrace("redo"),
    () => showFloor(3),
    () => edit("Move floor", (before) => moveFloor(before, 1, 2)),
    () =>
      edit("Add floor", (before) =>
        insertFloor(before, before.floors.length + 1, { sheet: { tiles: [], things: [] } }),
      ),
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(stroke, stroke, other), { minLength: 10, maxLength: 25 }), (actions) => {
      asked = undefined;
      openDungeon(deepWorks());
      for (const act of actions) {
        act();
        expect(readDungeon(writeDungeon(dungeon()))).toEqual(dungeon());
      }
      const last = unnumbered(dungeon());
      let steps = 0;
      while (retrace("undo")) steps++;
      expect(unnumbered(dungeon())).toBe(unnumbered(deepWorks()));
      while (steps--) retrace("redo");
      expect(unnumbered(dungeon())).toBe(last);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("every change raises the revision of the floor that it touches, undo too", () => {
  const revisions = () => dungeon().floors.map((floor) => floor.sheet.revision);
  openDungeon(deepWorks());
  editFloor("Pin", addPin(1));
  editFloor("Pin", addPin(1), { level: 2 });
  expect(revisions()).toEqual([2, 2, 1, 1]);
  retrace("undo");
  retrace("undo");
  expect(revisions()).toEqual([3, 3, 1, 1]);
  expect(useDocument.getState().level).toBe(1);
});

test("undo leaves a change that came from elsewhere", () => {
  openDungeon(deepWorks());
  editFloor("Pin", addPin(1));
  takeOutsideChange(editSheet(dungeon(), 1, addPin(2)));
  retrace("undo");
  expect(pins()).toEqual([2]);
  retrace("redo");
  expect(pins()).toEqual([1, 2]);
});

test("typing is one undo step", () => {
  openDungeon(deepWorks());
  for (const name of ["K", "Ke", "Keep"]) edit("Rename", (before) => ({ ...before, name }), { joinKey: "name" });
  retrace("undo");
  expect(dungeon().name).toBe("Deep Works");
});
