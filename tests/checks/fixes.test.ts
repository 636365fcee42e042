import fc from "fast-check";
import { expect, test } from "vitest";
import { bestOption } from "../../src/checks/best-fix";
import { checkDungeon } from "../../src/checks/check";
import { applyChanges } from "../../src/checks/fixes";
import { planJson } from "../../src/checks/plan-json";
import { planReport } from "../../src/checks/report";
import { readDungeon } from "../../src/floors/file/read";
import { THING_FIELDS } from "../../src/floors/file/schema";
import { writeDungeon } from "../../src/floors/file/write";
import { COMPASS } from "../../src/floors/model";
import { stackOf } from "../../src/floors/plan/stack";
import { solutionOf } from "../../src/floors/walk/solution";
import { DEFAULT_PALETTE } from "../../src/palette/default";
import { dungeonOf, sheetOf } from "../support/dungeons";
import { sketch } from "../support/sketch";

const flyer = DEFAULT_PALETTE.monsters.find(({ flying }) => flying).id;
const LEGEND = {
  t: { kind: "trap", type: "pit" },
  2: { kind: "door", lock: { type: "switch", name: "pump", needs: 2 } },
  "?": { kind: "door", lock: { type: "code" } },
  k: { kind: "chest", lock: { type: "key" } },
  m: { kind: "pack", monsters: [flyer] },
  M: { kind: "exit", lift: true },
  z: { kind: "chest", on: "#" },
};
const dungeonFrom = (...floors) => dungeonOf(...floors.map((rows) => sketch([rows].flat(), LEGEND)));
const problemsIn = (dungeon) => checkDungeon(dungeon, DEFAULT_PALETTE).floors.flatMap((floor) => floor.problems);
const fixesIn = (dungeon) => problemsIn(dungeon).flatMap(({ fixes = [] }) => fixes);
const mend = (dungeon, fix) => applyChanges(dungeon, bestOption(dungeon, fix, DEFAULT_PALETTE));

test.each([
  [["Mend the corner"], dungeonFrom(["EG#", "+#+", "+++"])],
  [["Mend the corner"], dungeonFrom(["E+#", "##+", "##G"])],
  [["Give it a tell"], dungeonFrom("EGt")],
  [["Place the key"], dungeonFrom(["E..##", "...RG"])],
  [["Place the key"], dungeonFrom("E+L", "ERG")],
  [["Place the key"], dungeonFrom("E+Gk")],
  [["Place the switches"], dungeonFrom("E++2+G")],
  [["Add a site key", "Place the key"], dungeonFrom("E+U+G")],
  [["Place a note with the code"], dungeonFrom("E+C+G")],
  [["Place a note with the code"], dungeonFrom("E+?+G")],
  [["Lock the whole door"], dungeonFrom(["Er+R+G", "##+D+#"])],
  [["Raise the room to 6 m"], dungeonFrom(["E.m", "..G"])],
  [["Remove it"], dungeonFrom("EGz")],
  [["Use the exit at (0, 0)", "Use the exit at (2, 0)"], dungeonFrom("XEX", "EG")],
  [["Use the exit at (0, 0)", "Use the exit at (2, 0)"], dungeonFrom("MEM", "EG")],
  [["Keep the lift at (0, 0)", "Keep the lift at (2, 0)"], dungeonFrom("LEL", "EG")],
  [["Make it an exit"], dungeonFrom("EL")],
  [["Remove them"], dungeonFrom("EGS")],
  [["Put the other end on floor 2", "Remove them"], dungeonFrom("E+SL", ["...", "GE."])],
  [["Put the other end on floor 1", "Remove them"], dungeonFrom("E++L", "GS+E")],
])("%j leaves no problem: %#", (labels, dungeon) => {
  const fixes = fixesIn(dungeon);
  expect(fixes.map(({ label }) => label)).toEqual(labels);
  for (const fix of fixes) expect(problemsIn(mend(dungeon, fix))).toEqual([]);
});

test("unpaired stairs on two floors are joined to each other", () => {
  const dungeon = dungeonFrom("EGS", "ETG");
  const join = fixesIn(dungeon).find(({ label }) => label === "Join the stairs on floor 2");
  expect(problemsIn(mend(dungeon, join))).toEqual([]);
  expect(mend(dungeon, join).floors[1].sheet.things).toHaveLength(3);
});

test("a corner is mended without opening a way round a lock", () => {
  const dungeon = dungeonFrom(["rE+R+G", "#+###+", "#++##+", "###+++"]);
  const mended = mend(dungeon, fixesIn(dungeon)[0]);
  expect(problemsIn(dungeon).map(({ rule }) => rule)).toEqual(["H5"]);
  expect(problemsIn(mended)).toEqual([]);
});

test("a key is not put where the party would be stranded", () => {
  const dungeon = dungeonFrom(["GR+E>+++"]);
  const rulesOf = (one) => problemsIn(one).map(({ rule }) => rule);
  const [key] = bestOption(dungeon, fixesIn(dungeon)[0], DEFAULT_PALETTE)[0].put;
  expect(rulesOf(mend(dungeon, fixesIn(dungeon)[0]))).toEqual(["H8"]);
  expect(key.x).toBe(2);
});

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const name = fc.constantFrom("red", "", "__proto__");
const thing = fc.record({
  kind: fc.constantFrom(...THING_FIELDS.keys(), "door", "door", "entrance", "constructor"),
  x: fc.integer({ min: -1, max: 5 }),
  y: fc.integer({ min: -1, max: 4 }),
  lock: maybe(
    fc.record({
      type: fc.constantFrom("key", "switch", "code"),
      name: maybe(name),
      code: maybe(fc.constantFrom("1", "x")),
      needs: maybe(fc.constant(2)),
    }),
  ),
  one_way: maybe(fc.constantFrom(...COMPASS)),
  opens: maybe(fc.array(name, { maxLength: 2 })),
  text: maybe(fc.constant("1")),
  pair: maybe(fc.constantFrom(1, "1", "b")),
});
const scribble = fc
  .tuple(
    fc.array(fc.string({ unit: fc.constantFrom(..."##..++c"), minLength: 5, maxLength: 5 }), { maxLength: 4 }),
    fc.uniqueArray(thing, { maxLength: 24, size: "max", selector: ({ kind, x, y }) => `${kind} ${x} ${y}` }),
  )
  .map(([tiles, things]) => sheetOf(tiles, things));

test("any scribble can be checked, planned and solved, and its fixes give a file that reads back", () => {
  const property = fc.property(
    fc.array(scribble, { minLength: 1, maxLength: 3 }),
    fc.constantFrom("up", "down"),
    (sheets, stack) => {
      const dungeon = { ...dungeonOf(...sheets), stack };
      const { floors } = checkDungeon(dungeon, DEFAULT_PALETTE);
      const said = JSON.stringify([
        floors.map(({ problems }) => problems.map(({ message }) => message)),
        planReport(dungeon, DEFAULT_PALETTE),
      ]);
      expect(said).not.toMatch(/undefined|NaN/);
      for (const { score, values } of floors)
        expect([score, ...Object.values(values)].filter((one) => one !== null && !Number.isFinite(one))).toEqual([]);
      planJson(dungeon, DEFAULT_PALETTE);
      solutionOf(stackOf(dungeon));
      for (const fix of fixesIn(dungeon)
        .filter(({ label }) => label !== "Remove it")
        .slice(0, 3))
        readDungeon(writeDungeon(mend(dungeon, fix)));
    },
  );
  fc.assert(property, { seed: 11, numRuns: 200 });
});
