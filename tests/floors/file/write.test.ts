import fc from "fast-check";
import { expect, test } from "vitest";
import { editSheet, moveFloor, removeFloor } from "../../../src/floors/edit-dungeon";
import { paintSquares } from "../../../src/floors/edit-sheet";
import { readDungeon } from "../../../src/floors/file/read";
import { dungeonFileName, writeDungeon } from "../../../src/floors/file/write";
import { ROOM } from "../../../src/floors/grid";
import { deepWorks } from "../../support/dungeons";

test("unknown fields survive at every level, whatever they are called", () => {
  const key = fc.oneof(
    fc.constantFrom("__proto__", "constructor", "toString", "0"),
    fc.string().map((name) => `my ${name}`),
  );
  const value = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 2 },
      fc.string({ unit: "binary" }),
      fc.integer(),
      fc.constant(null),
      fc.array(tie("any")),
      fc.dictionary(key, tie("any")),
    ),
  })).any;
  fc.assert(
    fc.property(key, value, (name, content) => {
      const own = { [name]: content };
      const things = [
        { kind: "door", x: 0, y: 0, lock: { type: "key", ...own }, ...own },
        { kind: name, x: 1, y: 0, lock: content, ...own },
      ];
      const sheet = { tiles: [".."], things, draft: own, ...own };
      const floors = [{ level: 2, sheet, ...own }];
      const text = JSON.stringify({ format: 1, id: "a", name: "A", placed: own, sheet, floors, ...own });
      expect(JSON.stringify(JSON.parse(writeDungeon(readDungeon(text)))).length).toBe(text.length);
      expect(
        Object.getOwnPropertyDescriptor(JSON.parse(writeDungeon(readDungeon(text))).sheet.things[0].lock, name),
      ).toBeDefined();
      expect(writeDungeon(readDungeon(writeDungeon(readDungeon(text))))).toBe(writeDungeon(readDungeon(text)));
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("one painted square changes one line", () => {
  const painted = editSheet(deepWorks(), 2, (sheet) => paintSquares(sheet, [{ x: 1, y: 1 }], { tiles: ROOM }));
  const [before, after] = [deepWorks(), painted].map((dungeon) => writeDungeon(dungeon).split("\n"));
  expect(after.filter((line, at) => line !== before[at])).toEqual(['          "#.######################",']);
});

test("a floor moved to the top of the file keeps its name", () => {
  const moved = readDungeon(writeDungeon(moveFloor(deepWorks(), 3, 1)));
  expect(moved.name).toBe("Deep Works");
  expect(moved.floors[0].name).toBe("Deep Works 3: Archive");
  expect(moved.floors.map((floor) => floor.sheet.uid)).toEqual(["level-3", "level-1", "level-2", "level-4"]);
});

test("an id cannot steer the file's name out of its folder", () => {
  expect(dungeonFileName({ id: "../a\\b: 龍" })).toBe("_a_b_龍.dungeon.json");
});

test("a floor added where a deleted one was is not given the uid of another", () => {
  const shorter = removeFloor(deepWorks(), 1);
  const drafted = { ...shorter, floors: [...shorter.floors, { sheet: { tiles: [], things: [] } }] };
  expect(readDungeon(writeDungeon(moveFloor(drafted, 4, 1))).floors).toHaveLength(4);
});
