import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changedSquares } from "../../src/floors/changes";
import { editSheet, insertFloor, moveFloor, removeFloor } from "../../src/floors/edit-dungeon";
import { paintSquares, putThings, removeThings } from "../../src/floors/edit-sheet";
import { readDungeon } from "../../src/floors/file/read";
import { writeDungeon } from "../../src/floors/file/write";
import { mergeDungeons } from "../../src/sync/merge/merge";
import { deepWorks, dungeonOf, sheetOf } from "../support/dungeons";
import { edited, painted, placed, room, small, throughFile, tile } from "./support";

const clean = (base, ours, theirs) => {
  const { dungeon, conflicts } = mergeDungeons(base, ours, theirs);
  expect(conflicts).toEqual([]);
  expect(writeDungeon(mergeDungeons(base, theirs, ours).dungeon)).toBe(writeDungeon(dungeon));
  return throughFile(dungeon);
};
const clashes = (...versions) => mergeDungeons(...versions).conflicts.map((conflict) => conflict.message);
const withThings = (...things) => dungeonOf(room(8, things));
const thingsOf = (dungeon) => dungeon.floors[0].sheet.things;
const names = (dungeon) => dungeon.floors.map((floor) => floor.name);
const door = { kind: "door", x: 1, y: 1 };
const red = { type: "key", name: "red" };

describe("squares", () => {
  test("both sides reach N+1, and the merge is N+2", () => {
    const merged = clean(small(), painted(small(), 2, 2), painted(small(), 5, 2, 3));
    expect([tile(merged, 2, 2), tile(merged, 5, 2), merged.floors[0].sheet.revision]).toEqual([2, 3, 3]);
  });

  test("growing left and up does not shift the other side's paint", () => {
    const merged = clean(small(), painted(small(), -3, -2), painted(painted(small(), 2, 2), 11, 9));
    expect(merged.floors[0].sheet.origin).toEqual([-3, -2]);
    expect([tile(merged, -3, -2), tile(merged, 2, 2), tile(merged, 11, 9), tile(merged, -1, 0)]).toEqual([2, 2, 2, 0]);
  });

  test("layers of one square merge apart", () => {
    const flooded = edited(small(), (sheet) => paintSquares(sheet, [{ x: 2, y: 2 }], { water: 2 }));
    const merged = clean(small(), painted(small(), 2, 2), flooded);
    expect([merged.floors[0].sheet.tiles[2], merged.floors[0].sheet.water[2]]).toEqual(["..+.....", "..=....."]);
  });

  test("one square painted two ways is a conflict, and the rest merges whichever side is preferred", () => {
    const versions = [small(), painted(painted(small(), 2, 2), 0, 0), painted(painted(small(), 2, 2, 3), 7, 7)];
    const [mine, theirs] = [mergeDungeons(...versions), mergeDungeons(...versions, "theirs")];
    expect(mine.conflicts).toMatchObject([{ levels: { ours: 1, theirs: 1 }, squares: [{ x: 2, y: 2 }] }]);
    expect([mine, theirs].map(({ dungeon }) => [0, 2, 7].map((at) => tile(dungeon, at, at)))).toEqual([
      [2, 2, 2],
      [2, 3, 2],
    ]);
  });

  test("sides that would together pass the size limit conflict", () => {
    expect(clashes(small(), painted(small(), -400, 0), painted(small(), 400, 0))).toEqual([
      expect.stringContaining("over 512"),
    ]);
  });
});

describe("things", () => {
  test("different fields of one thing merge, but a lock is whole", () => {
    const merged = clean(withThings(door), withThings({ ...door, lock: red }), withThings({ ...door, style: "arch" }));
    expect(thingsOf(merged)).toEqual([{ ...door, lock: red, style: "arch" }]);
    const locks = [red, { ...red, name: "blue" }, { ...red, type: "switch" }];
    expect(clashes(...locks.map((lock) => withThings({ ...door, lock })))).toEqual([expect.stringContaining('"lock"')]);
  });

  test("an edit follows a thing that the other side moved", () => {
    const merged = clean(withThings(door), withThings({ ...door, x: 4 }), withThings({ ...door, lock: red }));
    expect(thingsOf(merged)).toEqual([{ ...door, x: 4, lock: red }]);
  });

  test.each([
    ["moved two ways", [{ ...door, x: 4 }], [{ ...door, x: 5 }], "Both sides moved"],
    ["moved two ways and edited", [{ ...door, x: 4, lock: red }], [{ ...door, x: 5 }], "Both sides moved"],
    ["deleted and edited", [], [{ ...door, lock: red }], "One side deleted"],
    ["deleted and moved", [], [{ ...door, x: 4 }], "One side deleted"],
    ["perhaps replaced, and edited", [2, 3].map((x) => ({ ...door, x })), [{ ...door, lock: red }], "or replaced"],
    ["placed twice", [door, { kind: "key", x: 0, y: 0 }], [door, { kind: "key", x: 0, y: 0, name: "a" }], "placed"],
  ])("a thing %s is a conflict", (_name, ours, theirs, message) => {
    const versions = [withThings(door), withThings(...ours), withThings(...theirs)];
    expect(clashes(...versions)).toEqual([expect.stringContaining(message)]);
    expect(thingsOf(mergeDungeons(...versions).dungeon)).toEqual(thingsOf(versions[1]));
    expect(thingsOf(mergeDungeons(...versions, "theirs").dungeon)).toEqual(expect.arrayContaining(theirs));
  });

  test("unknown fields and kinds survive, whatever their names", () => {
    const read = (top, thing) =>
      readDungeon(`{"id":"a","name":"A",${top}"sheet":{"tiles":["."],"things":[{${thing}"kind":"orb","x":0,"y":0}]}}`);
    const ours = read('"__proto__":{"a":1},', '"constructor":1,');
    const text = writeDungeon(clean(read("", ""), ours, read('"__proto__":{"b":2},', '"__proto__":2,')));
    expect(text).toContain('"__proto__": {"a":1,"b":2}');
    expect(text).toContain('{"kind":"orb","x":0,"y":0,"__proto__":2,"constructor":1}');
  });
});

describe("drafts", () => {
  const drafted = edited(painted(small(), 6, 6), (sheet) => ({ ...sheet, draft: { seed: 1, ideas: ["a"] } }));

  test("a draft is never blended with drawing, however far apart", () => {
    const versions = [small(), painted(small(), 0, 0), drafted];
    expect(clashes(...versions)).toEqual([expect.stringContaining("drafted")]);
    const [mine, theirs] = [mergeDungeons(...versions).dungeon, mergeDungeons(...versions, "theirs").dungeon];
    expect([tile(mine, 0, 0), tile(mine, 6, 6), mine.floors[0].sheet.draft]).toEqual([2, 1, undefined]);
    expect([tile(theirs, 0, 0), tile(theirs, 6, 6), theirs.floors[0].sheet.draft.seed]).toEqual([1, 2, 1]);
  });

  test("a refused draft leaves none of its wanderers behind", () => {
    const stocked = edited(drafted, (sheet) => ({ ...sheet, wanderers: { packs: 1 } }));
    expect(mergeDungeons(small(), painted(small(), 0, 0), stocked).dungeon.floors[0].sheet.wanderers).toBeUndefined();
  });

  test("a draft merges with a new description", () => {
    const described = edited(small(), (sheet) => ({ ...sheet, description: "wet" }));
    expect(clean(small(), described, drafted).floors[0].sheet).toMatchObject({
      description: "wet",
      draft: { seed: 1 },
    });
  });

  test("drawing on both sides of an old draft merges, even when an idea was pinned", () => {
    const pinned = edited(painted(drafted, 0, 0), (sheet) => ({ ...sheet, draft: { seed: 1, ideas: [] } }));
    expect(tile(clean(drafted, pinned, painted(drafted, 3, 3)), 3, 3)).toBe(2);
  });
});

describe("floors", () => {
  const base = { ...small(), floors: ["A", "B", "C"].map((name, index) => ({ name, sheet: room(4 + index) })) };
  const added = (name, uid?, level = 4) =>
    insertFloor(base, level, { name, sheet: sheetOf([name < "X" ? "." : "+"], [], { uid }) });

  test("an edit follows its floor through a reordering", () => {
    const merged = clean(base, moveFloor(base, 3, 1), painted(base, 1, 1, 2, 2));
    expect([names(merged), tile(merged, 1, 1, 3)]).toEqual([["C", "A", "B"], 2]);
  });

  test("and through a reordering or deletion in a text editor, which leaves no uid", () => {
    const bare = dungeonOf(room(4), room(5), room(6));
    const swapped = clean(bare, { ...bare, floors: bare.floors.toReversed() }, painted(bare, 1, 1, 2, 3));
    expect([tile(swapped, 1, 1, 1), tile(swapped, 1, 1, 3)]).toEqual([2, 1]);
    const cut = clean(bare, { ...bare, floors: bare.floors.toSpliced(1, 1) }, painted(bare, 1, 1, 2, 3));
    expect([cut.floors.length, tile(cut, 1, 1, 2)]).toEqual([2, 2]);
  });

  test("deleting a floor merges with a reordering, and conflicts with an edit of it", () => {
    expect(names(clean(base, removeFloor(base, 2), moveFloor(base, 3, 1)))).toEqual(["C", "A"]);
    const versions = [base, removeFloor(base, 2), painted(base, 1, 1, 2, 2)];
    expect(mergeDungeons(...versions).conflicts).toMatchObject([{ levels: { theirs: 2 }, squares: [{ x: 1, y: 1 }] }]);
    expect(names(mergeDungeons(...versions, "theirs").dungeon)).toEqual(["A", "B", "C"]);
  });

  test("floors that both sides add are both kept, unless only their level names them", () => {
    expect(names(clean(base, added("Y", "y"), added("D", "d")))).toEqual(["A", "B", "C", "D", "Y"]);
    expect(names(clean(base, added("Y", "y", 1), added("D", "d", 3)))).toEqual(["Y", "A", "B", "D", "C"]);
    expect(clashes(base, added("Y"), added("D"))).toEqual([expect.stringContaining("Both sides added")]);
  });

  test("two reorderings conflict, and so does deleting every floor between them", () => {
    expect(clashes(base, moveFloor(base, 3, 1), moveFloor(base, 1, 2))).toEqual([expect.stringContaining("reordered")]);
    const two = removeFloor(base, 3);
    expect(clashes(two, removeFloor(two, 1), removeFloor(two, 2))).toEqual([expect.stringContaining("no floors")]);
  });
});

test("merging backwards undoes one edit and leaves a later one", () => {
  const after = placed(painted(small(), 2, 2), { kind: "key", x: 3, y: 3 });
  const undone = clean(after, painted(after, 4, 2, 3), small());
  expect([tile(undone, 2, 2), tile(undone, 4, 2), thingsOf(undone)]).toEqual([1, 3, [door]]);
});

test("floors that only one side changed are shared, not copied", () => {
  const base = deepWorks();
  const [ours, theirs] = [painted(base, 1, 1), painted(base, 1, 1, 2, 2)];
  const { floors } = mergeDungeons(base, ours, theirs).dungeon;
  expect([ours.floors[0], theirs.floors[1], base.floors[2]].map((floor) => floors.indexOf(floor))).toEqual([0, 1, 2]);
});

test("random edits: the result is valid, symmetric, and holds every square that one side alone changed", () => {
  const at = fc.integer({ min: -3, max: 9 });
  const change = fc.tuple(fc.nat(4), at, at, fc.nat(2)).map(([kind, x, y, value]) => (sheet) => {
    if (kind === 0) return putThings(sheet, [{ kind: ["door", "key", "orb"][value], x, y, name: `${x % 2}` }]);
    if (kind === 1) return removeThings(sheet, (thing) => thing.x === x || thing.y === y);
    return paintSquares(sheet, [{ x, y }], kind === 2 ? { water: value } : { tiles: value });
  });
  const changes = fc.array(change, { maxLength: 12 });
  const apply = (dungeon, list) => list.reduce((result, next) => editSheet(result, 1, next), dungeon);
  const property = fc.property(changes, changes, changes, (first, left, right) => {
    const base = apply(small(), first);
    const [ours, theirs] = [apply(base, left), apply(base, right)];
    const { dungeon, conflicts } = mergeDungeons(base, ours, theirs);
    expect(writeDungeon(throughFile(dungeon))).toBe(writeDungeon(dungeon));
    expect(mergeDungeons(base, theirs, ours).conflicts.length).toBe(conflicts.length);
    if (!conflicts.length) clean(base, ours, theirs);
    for (const side of [ours, theirs]) {
      for (const { x, y } of changedSquares(base.floors[0].sheet, side.floors[0].sheet)) {
        expect(tile(dungeon, x, y)).toBe(tile(tile(ours, x, y) === tile(base, x, y) ? theirs : ours, x, y));
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
