import { describe, expect, test } from "vitest";
import { changedSquares } from "../../src/floors/changes";
import { editSheet } from "../../src/floors/edit-dungeon";
import { putThings } from "../../src/floors/edit-sheet";
import { readDungeon } from "../../src/floors/file/read";
import { writeDungeon } from "../../src/floors/file/write";
import { uidsOf } from "../../src/floors/uids";
import { Random } from "../../src/generate/random";
import { checkDungeon, draftDungeon } from "../../src/index";
import { DEFAULT_PALETTE as palette } from "../../src/palette/default";
import { applyOperations } from "../../src/revise/revise";
import { donjonMap, imported, watabouMap } from "../formats/samples";
import { dungeonOf, sheetOf } from "../support/dungeons";
import { caseFor, draftsOfEveryStyle, harmsOf, isDone, survey, TRIALS } from "./trials";

const room = (name, more = {}) => ({ is: "room", name, ...more });
const revise = (dungeon, operations, settings = {}) =>
  applyOperations(dungeon, 1, [operations].flat(), { palette, seed: 1, ...settings });
const roomIn = (dungeon, name) => survey(dungeon).rooms.find((one) => one.name === name);
const label = (name, x, y) => ({ kind: "room", name, x, y });

/** Five rooms wall to wall, with no uids, as an older file has them. */
const house = readDungeon(
  writeDungeon(
    dungeonOf(
      sheetOf(
        [
          "...#....#...",
          "...+....+...",
          "...#....#...",
          "#+###+######",
          "...#...#####",
          "...#...#####",
          "...#...#####",
        ],
        [
          label("Porch", 0, 0),
          { kind: "entrance", x: 1, y: 0 },
          label("Hall", 5, 0),
          label("Vault", 10, 0),
          { kind: "door", x: 8, y: 1, lock: { type: "key", name: "red" } },
          { kind: "goal", x: 11, y: 2 },
          label("Cell 1", 0, 5),
          { kind: "note", x: 0, y: 6, text: "Mine" },
          label("Cell 2", 5, 5),
          { kind: "key", x: 6, y: 6, name: "Red Key", opens: ["red"] },
        ],
      ),
    ),
  ),
);

describe("on a small house", () => {
  test("a room grows into free rock, and nothing else changes", () => {
    const { dungeon, changes } = revise(house, { verb: "resize", where: room("vault"), way: "bigger" });
    expect(roomIn(dungeon, "Vault")).toMatchObject({ x: 9, width: 5, height: 5 });
    expect(changedSquares(house.floors[0].sheet, dungeon.floors[0].sheet).filter(({ x }) => x < 9)).toEqual([]);
    expect(uidsOf(dungeon).flat().toSorted()).toEqual(uidsOf(house).flat().toSorted());
    expect(changes[0]).toBe("Changes the Vault from 3 by 3 to 5 by 5.");
    expect(dungeon.floors[0].sheet.revision).toBe(1);
  });

  test("a room that grows towards a side keeps its other walls, and one moved away ends further off", () => {
    const grown = revise(house, { verb: "resize", where: room("vault"), way: "longer", side: "east", squares: 2 });
    expect(roomIn(grown.dungeon, "Vault")).toMatchObject({ x: 9, y: 0, width: 5, height: 3 });
    const moved = revise(house, { verb: "move", where: room("vault"), near: room("porch"), isAway: true });
    const { x, y } = roomIn(moved.dungeon, "Vault");
    expect(x + Math.abs(y)).toBeGreaterThan(10);
  });

  test("a neighbour gives way only if it must, and is named", () => {
    const { dungeon, changes } = revise(house, { verb: "resize", where: room("hall"), width: 5 });
    expect(roomIn(dungeon, "Hall").width).toBe(5);
    expect(changes[1]).toMatch(/^Changes the (Porch|Vault) from 3 by 3 to 2 by 3\.$/);
    expect(checkDungeon(dungeon).ok).toBe(true);
  });

  test("removing a room rejoins its neighbours, and rehomes its key", () => {
    const through = revise(house, { verb: "remove", where: room("hall") });
    expect(checkDungeon(through.dungeon).ok).toBe(true);
    expect(roomIn(through.dungeon, "Vault").isLocked).toBe(true);
    const { dungeon, changes } = revise(house, { verb: "remove", where: room("cell 2") });
    expect(changes).toContain("Moves “Red Key” to the Hall.");
    expect(roomIn(dungeon, "Hall").things.find(({ kind }) => kind === "key").uid).toBe(uidsOf(house)[0].at(-1));
  });

  test("a lock that goes takes its key with it, and a lock that changes gets another opener in the same place", () => {
    expect(revise(house, { verb: "unlock", where: room("vault") }).changes).toEqual([
      "Unlocks the door by the Vault.",
      "Removes “Red Key”.",
    ]);
    const { dungeon } = revise(house, { verb: "lock", where: { is: "selection" }, code: "4711" });
    expect(roomIn(dungeon, "Cell 2").things.map(({ kind, text }) => text ?? kind)).toEqual([
      "room",
      "The code is 4711.",
    ]);
    expect(checkDungeon(dungeon).ok).toBe(true);
  });

  test("a way round a lock opens only from behind it", () => {
    const { dungeon } = revise(house, { verb: "join", where: room("cell 2"), to: room("vault") });
    expect(dungeon.floors[0].sheet.things.filter(({ one_way }) => one_way)).toHaveLength(1);
    expect([checkDungeon(dungeon).ok, roomIn(dungeon, "Vault").isLocked]).toEqual([true, true]);
  });

  test("a second way between two rooms is said to be one", () => {
    const { changes } = revise(house, { verb: "join", where: room("porch"), to: room("hall"), secret: true });
    expect(changes.at(-1)).toBe("They were joined already, so this is a second way.");
  });

  test("one change that would break a rule stops them all", () => {
    const result = revise(house, [
      { verb: "water", where: room("hall"), water: "deep" },
      { verb: "move_key", where: room("vault"), to: room("vault") },
    ]);
    expect(result.dungeon).toBe(house);
    expect(result.refusal).toEqual({
      operation: 1,
      reason: expect.stringMatching(/^“Red Key” cannot go there without breaking a rule\. /),
    });
  });

  test("a room that was just added or named is the one that later operations mean", () => {
    const flood = { verb: "water", where: room("cell"), water: "shallow" };
    const named = revise(house, [{ verb: "rename", where: room("hall"), name: "Cell" }, flood]);
    const added = revise(house, [{ verb: "add", where: room("hall"), room: { name: "Cell" } }, flood]);
    for (const { dungeon } of [named, added])
      expect(survey(dungeon).rooms.flatMap(({ name, isWet }) => (isWet ? name : []))).toEqual(["Cell"]);
  });

  test("a name that fits several rooms asks which, and one that fits none says so", () => {
    const flood = (where, settings?) => revise(house, { verb: "water", where, water: "shallow" }, settings);
    const { question, dungeon } = flood(room("cell"));
    expect([dungeon, question.options.map((option) => option.label)]).toEqual([house, ["Cell 1", "Cell 2"]]);
    expect(flood(room("cell"), { answers: { cell: question.options[1].at } }).changes).toEqual([
      "Floods Cell 2 ankle deep.",
    ]);
    expect(flood(room("cell"), { selection: [{ x: 0, y: 4 }] }).changes).toEqual(["Floods Cell 1 ankle deep."]);
    expect(flood(room("cell", { side: "east" })).changes).toEqual(["Floods Cell 2 ankle deep."]);
    expect(flood(room("cells", { all: true })).changes).toEqual(["Floods Cell 1 and Cell 2 ankle deep."]);
    expect(flood(room("kennel")).refusal.reason).toBe("Floor 1 has no “kennel”.");
  });

  test("a room is still meant after it has been renamed or moved", () => {
    const where = { is: "selection" };
    const operations = [
      { verb: "rename", where, name: "Hoard" },
      { verb: "move", where, side: "east", squares: 4 },
      { verb: "water", where, water: "shallow" },
    ];
    expect(roomIn(revise(house, operations, { selection: [{ x: 10, y: 1 }] }).dungeon, "Hoard")).toMatchObject({
      x: 13,
      isWet: true,
    });
    expect(revise(house, operations).refusal.reason).toMatch(/^Nothing is selected/);
  });

  test("a new name brings no text that was not asked for", () => {
    const { dungeon, changes } = revise(house, { verb: "rename", where: room("hall"), name: "Library" });
    expect([changes, roomIn(dungeon, "Library").label.text]).toEqual([["Renames the Hall to “Library”."], undefined]);
  });

  test("“it” is the room that was last revised, unless the change is one for a floor", () => {
    const where = { is: "selection" };
    const { dungeon, subject } = revise(house, { verb: "water", where: room("vault"), water: "deep" });
    expect(revise(dungeon, { verb: "water", where, water: "dry" }, { previous: subject }).operations[0].where).toEqual(
      room("Vault"),
    );
    expect(
      revise(dungeon, { verb: "difficulty", where, way: "harder" }, { previous: subject }).operations[0].where.is,
    ).toBe("floor");
  });

  test("a fixture with odd fields of a game's own is carried along", () => {
    const odd = { kind: "idol", x: 10, y: 1, name: 7, opens: 3, facing: "up", monsters: 1, items: 2, lock: "x" };
    const dungeon = editSheet(house, 1, (sheet) => putThings(sheet, [odd, { ...odd, x: 4 }]));
    const { question } = revise(dungeon, { verb: "remove", where: room("idol") });
    expect(question.options.map((option) => option.label)).toEqual(["Idol in the Hall", "Idol in the Vault"]);
    const grown = revise(dungeon, { verb: "resize", where: room("vault"), way: "bigger" }).dungeon;
    expect(roomIn(grown, "Vault").things).toContainEqual(expect.objectContaining({ name: 7, opens: 3, facing: "up" }));
  });

  test("stairs with no floor to go to are an exit that leads that way, and a second such is the first one moved", () => {
    const { dungeon } = revise(house, { verb: "stairs", where: room("porch"), way: "down" });
    const moved = revise(dungeon, { verb: "stairs", where: room("hall"), way: "down" }).dungeon;
    expect(roomIn(dungeon, "Porch").things).toContainEqual(expect.objectContaining({ kind: "exit", leads: "down" }));
    expect([survey(moved).count("exit"), roomIn(moved, "Hall").things.some(({ leads }) => leads)]).toEqual([1, true]);
  });

  test("to say where the key of an open room is locks it", () => {
    const { dungeon } = revise(house, { verb: "move_key", where: room("cell 1"), to: room("hall") });
    expect(roomIn(dungeon, "Cell 1").isLocked).toBe(true);
    expect(roomIn(dungeon, "Hall").things.map(({ kind }) => kind)).toContain("key");
  });

  test("a hall is hidden, or given a thing, and its rooms are not", () => {
    const where = { is: "hall", from: room("hall"), to: room("cell 2") };
    const thingAt = (operation) =>
      revise(house, operation).dungeon.floors[0].sheet.things.find(({ x, y }) => x === 5 && y === 3);
    expect(thingAt({ verb: "hide", where, secret: true }).kind).toBe("panel");
    expect(thingAt({ verb: "put", where, content: { kind: "note", text: "Mind" } }).text).toBe("Mind");
  });

  test("each seed gives one result, and the next seed another", () => {
    const study = { verb: "add", where: room("porch"), room: { name: "Study" } };
    const [first, again, second] = [1, 1, 2].map((seed) => writeDungeon(revise(house, study, { seed }).dungeon));
    expect([again === first, second === first]).toEqual([true, false]);
  });
});

test("an operation can be about another floor, and no third floor changes", () => {
  const { dungeon } = draftDungeon("three tiny floors");
  const result = revise(dungeon, { verb: "water", where: { is: "floor" }, level: 2, water: "shallow" });
  expect(result.levels).toEqual([2]);
  expect(result.dungeon.floors.filter((floor) => !dungeon.floors.includes(floor))).toHaveLength(1);
  expect(result.changes[0]).toMatch(/^Floor 2: Floods /);
  expect(revise(dungeon, { verb: "remove", where: room("hall"), level: 4 }).refusal.reason).toMatch(/no floor 4/);
});

test("halls with no space to be widened do not hold up the others", () => {
  for (const { dungeon } of draftsOfEveryStyle(1)) {
    const revision = revise(dungeon, { verb: "resize", where: { is: "hall", to: { is: "floor" } }, way: "wider" });
    const [before, after] = [dungeon, revision.dungeon].map((one) => survey(one).grid.tiles.filter(Boolean).length);
    expect([after > before, harmsOf(dungeon, revision)]).toEqual([true, []]);
  }
});

test("stairs join a floor to the one that lies that way, and lead round no lock", () => {
  const { dungeon } = draftDungeon("three floors, three locks on each floor");
  for (const [way, levels] of [
    ["down", [2, 3]],
    ["up", [1, 2]],
  ]) {
    const result = revise(dungeon, { verb: "stairs", where: { is: "floor" }, level: 2, way });
    const ends = result.dungeon.floors.flatMap(({ sheet }, at) =>
      sheet.things.flatMap(({ kind }) => (kind === "stairs" ? at + 1 : [])),
    );
    expect([result.levels, ends, checkDungeon(result.dungeon).ok]).toEqual([levels, levels, true]);
  }
});

test("the hall to a room is not its secret crawl, though that is the shorter way", () => {
  const rows = ["...cc...", "...##...", "...##...", "#+####+#", "#+####+#", "#++++++#"];
  const panels = [3, 4].map((x) => ({ kind: "panel", x, y: 0 }));
  const things = [{ kind: "entrance", x: 0, y: 0 }, label("Vault", 6, 1), { kind: "goal", x: 7, y: 0 }, ...panels];
  const where = { is: "hall", to: room("vault") };
  const { changes } = revise(dungeonOf(sheetOf(rows, things)), { verb: "resize", where, way: "wider" });
  expect(changes[0]).toMatch(/^Digs \d+ squares of passage/);
});

test("a room whose doors are at its corners is made round, with its ways in dug afresh", () => {
  const rows = ["#####+#####", "...+...+...", "...#...#...", "...#...#...", "####...####", "####...####"];
  const things = [{ kind: "entrance", x: 5, y: 0 }, label("Nave", 5, 3), { kind: "goal", x: 9, y: 2 }];
  const { dungeon } = revise(dungeonOf(sheetOf(rows, things)), {
    verb: "reshape",
    where: room("nave"),
    shape: "round",
  });
  const nave = roomIn(dungeon, "Nave");
  expect([nave.label.walls, nave.part.links.length, checkDungeon(dungeon).ok]).toEqual(["round", 3, true]);
});

const ends = (x, y) => [
  { kind: "entrance", x: 0, y: 0 },
  { kind: "goal", x, y },
];

test("a crawl of one square that a move lengthens gets a second panel, with a uid of its own", () => {
  const rows = ["...+...", "...#...", "...c..."];
  const before = dungeonOf(sheetOf(rows, [...ends(6, 0), { kind: "panel", x: 3, y: 2 }]));
  const result = revise(before, { verb: "move", where: room("room 2"), side: "north" });
  expect([result.refusal, harmsOf(before, result), survey(result.dungeon).count("panel")]).toEqual([undefined, [], 2]);
});

test("a room with no name is told of by the number that it was asked for by", () => {
  const before = dungeonOf(sheetOf(["...+...", "...#...", "...#..."], ends(6, 0)));
  const study = { name: "Study", side: "north", secret: true };
  const { changes } = revise(before, { verb: "add", where: room("room 1"), room: study });
  expect(changes).toContain("Joins the Study to Room 1.");
  expect(changes).toContainEqual(expect.stringMatching(/^Digs \d+ squares? of secret passage\.$/));
  expect(changes).toContain("Then renumbers 2 unnamed rooms.");
});

test("a room that has to open off a hall says so", () => {
  const rows = ["+++++++", "+#####+", "+#...#+", "++...#+", "+#...#+", "+#####+", "+++++++"];
  const before = dungeonOf(sheetOf(rows, [...ends(3, 3), label("Keep", 2, 2)]));
  const { dungeon, changes } = revise(before, {
    verb: "add",
    where: room("keep"),
    room: { name: "Den", secret: true },
  });
  expect(roomIn(dungeon, "Den").isHidden).toBe(true);
  expect(changes.at(-1)).toBe("The Den opens off a hall of the Keep, which has no space for a way of its own.");
});

test("a floor that is all hall can be given a room", () => {
  const before = dungeonOf(sheetOf(["++++++"], ends(5, 0)));
  const result = revise(before, { verb: "add", where: { is: "floor" }, room: { name: "Den", secret: true } });
  expect([roomIn(result.dungeon, "Den").isHidden, harmsOf(before, result)]).toEqual([true, []]);
});

test("to unlock a room that lies behind another's lock names that lock", () => {
  const { dungeon } = revise(house, { verb: "add", where: room("vault"), room: { name: "Den" } });
  const unlock = (name) => revise(dungeon, { verb: "unlock", where: room(name) }).changes;
  expect(unlock("den")).toEqual(["The Den has no lock of its own. The lock in the way is that of the Vault."]);
  expect(unlock("porch")).toEqual(["The Porch has no lock of its own."]);
});

test("every join is told, whatever halls it crosses", () => {
  const { dungeon } = draftDungeon("a crypt of 15 rooms", { seed: 1 });
  const [first, ...others] = survey(dungeon).rooms;
  const where = { is: "square", at: first.middle };
  const made = others
    .map((other) => ({ other, ...revise(dungeon, { verb: "join", where, to: { is: "square", at: other.middle } }) }))
    .filter(({ levels }) => levels.length);
  expect(made.length).toBeGreaterThan(5);
  for (const { other, changes } of made)
    expect(changes.filter((line) => line.startsWith("Joins")).join()).toMatch(other.name.replace(/^the /i, ""));
});

/** Nine rooms wall to wall. The outer ones are a ring, and the middle one opens only to the south. */
const nineRooms = () => {
  const [solid, pierced] = ["....#....#....", "....+....+...."];
  const band = (row) => [solid, row, solid, solid];
  const tiles = [...band(pierced), "#+##########+#", ...band(solid), "#+####+#####+#", ...band(pierced)];
  return dungeonOf(
    sheetOf(tiles, [label("Court", 6, 6), label("Tower", 0, 0), label("Gate", 6, 0), { kind: "entrance", x: 7, y: 0 }]),
  );
};

test("where no rock is free, a way runs in the walls, and the rooms that give up squares are named", () => {
  const before = nineRooms();
  const result = revise(before, { verb: "join", where: room("court"), to: room("tower") });
  const after = survey(result.dungeon);
  const [court, tower] = ["Court", "Tower"].map((name) => after.rooms.find((one) => one.name === name));
  expect([after.rooms.length, court.area, tower.area, after.joined(court, tower)]).toEqual([9, 16, 16, true]);
  expect(result.changes.join(" ")).toMatch(/from (the Gate|Room 4)/);
  expect(harmsOf(before, result)).toEqual([]);
});

test("a part that is redone has new rooms with text, and no crawl that its edge cut is left open", () => {
  for (const { name, dungeon: before } of draftsOfEveryStyle(102))
    for (const side of ["east", "south"]) {
      const { dungeon, changes } = revise(before, { verb: "redo", where: { is: "side", side } });
      expect(changes.join(" "), name).not.toMatch(/No new plan fits|Renames/);
      expect(survey(dungeon).rooms.filter(({ label }) => !label.text)).toEqual([]);
    }
});

// REVISE_SEEDS=20 runs every trial on every floor, for that many seeds.
const SEEDS = Number(process.env.REVISE_SEEDS ?? 0);

test("changes made one after another, on drafts of every style and imported maps, do no harm", {
  timeout: 3_600_000,
}, async () => {
  const maps = await Promise.all([watabouMap(), donjonMap()].map(imported));
  const kinds = Object.keys(TRIALS);
  let [tried, done] = [0, 0];
  for (let seed = 1; seed <= Math.max(1, SEEDS); seed++) {
    const random = new Random(seed);
    for (let { dungeon } of [...draftsOfEveryStyle(seed), ...maps])
      for (const kind of random.shuffled(kinds).slice(0, SEEDS ? undefined : 8)) {
        const picked = caseFor(TRIALS[kind], dungeon, random);
        if (!picked) continue;
        const result = revise(dungeon, TRIALS[kind].operation(picked), { seed: random.between(1, 3) });
        expect(
          harmsOf(dungeon, result),
          `seed ${seed}, ${kind} of ${picked.a.name}: ${result.changes.join(" ")}`,
        ).toEqual([]);
        tried++;
        done += Number(isDone(TRIALS[kind], picked, result.dungeon));
        dungeon = result.dungeon;
      }
  }
  expect(done / tried).toBeGreaterThan(0.85);
});
