import fc from "fast-check";
import { expect, test } from "vitest";
import { BANDS, closeness } from "../../src/checks/bands";
import { scoreFloor } from "../../src/checks/metrics";
import { squaresIn } from "../../src/floors/boxes";
import { boxOf, gridOf, indexAt } from "../../src/floors/grid";
import { stackOf } from "../../src/floors/plan/stack";
import { roomsOf } from "../../src/floors/rooms";
import { deepWorks, dungeonOf } from "../support/dungeons";
import { sketch } from "../support/sketch";

const pack = (count, tier) => ({ kind: "pack", monsters: Array(count).fill("rat"), tier });
const LEGEND = { o: { kind: "window", on: "#" }, 1: pack(1, 1), 2: pack(2, 1), 3: pack(1, 3), k: { kind: "chest" } };
const scoreOf = (rows, fields) => scoreFloor(stackOf(dungeonOf(sketch(rows, LEGEND, fields))), 1);

test.each([
  ["loops", "a ring of hall", ["+++", "+#+", "+++"], 1],
  ["loops", "a pillar", ["...", ".#.", "..."], 0],
  ["loops", "rock between a room and its own hall", ["..++", "..#+", "..++"], 1],
  ["loops", "a ring closed by a crawl", ["+c+", "+#+", "+++"], 0],
  ["loops", "two rocks that meet at a corner", ["++++", "+#++", "++#+", "++++"], 1],
  ["loops", "two rings", ["+++++", "+#+#+", "+++++"], 2],
  ["dead_ends", "a row of rooms, the entrance's not counted", ["E.+..+..+.G"], 1 / 4],
  ["dead_ends", "a wide doorway", ["E.+..", "..+.."], 1 / 2],
  ["dead_ends", "two doorways to one hall", ["E.++..", "###+#.", "###+.."], 0],
  ["dead_ends", "a crawl, which is no doorway", ["E.+..c..+.."], 3 / 4],
  ["critical_path", "a row of rooms", ["..+E.+..+.G"], 3 / 4],
  ["critical_path", "the fewest rooms, not the fewest steps", ["E.+..+.G", "+######+", "++++++++"], 2 / 3],
  ["critical_path", "a short cut by crawl", ["E.+..+.G", "c######c", "cccccccc"], 1],
  ["critical_path", "a one-way door the wrong way", ["E.+..+.G", "+######+", "+++<++++"], 1],
  ["critical_path", "a goal in a nook", ["..+E.+..++X"], 2 / 3],
  ["critical_path", "a goal only past a crawl", ["E.c.G"], null],
  ["path_share", "a side room", ["..+E.++.G"], 6 / 9],
  ["landmarks", "one large room in four", ["..+..+..+...."], 1 / 4],
  ["goal_seen_early", "a door in the way", ["E+++D.G"], 5 / 6],
  ["goal_seen_early", "a window by the entrance", ["Eo.G", "+##D", "++++"], 0],
  ["size_variety", "rooms of 1 and 3", [".+..."], 1 / 2],
  ["hall_share", "a hall and a crawl", ["..+.c..."], 1 / 4],
  ["empty_stretch", "an odd gap", ["E+++++G"], 5],
  ["empty_stretch", "a gap between furnished rooms", ["E.++++.G"], 4],
  ["empty_stretch", "a bare room on the way", ["E.++..++.G"], 6],
  ["secrets", "a crawl with its panels, and a lone panel", ["..PccP..P..+.."], 2 / 4],
  ["lock_before_key", "a key on the way", ["Er+R+G"], 0],
  ["lock_before_key", "a key off the way", ["E+R+G", "+####", "r####"], 1],
  ["backtracking", "a key two steps off the way", ["E+R+G", "+####", "r####"], 2 / 8],
  ["backtracking", "a key behind another lock", ["b+E+RG", "##B###", "##r###"], 4 / 11],
  ["ways_out", "a row of rooms", ["..+..c.."], 4 / 3],
  ["content_shares", "a pack and a chest in two rooms", ["E.1+.k"], (0.15 + 0.15 + 0.25 + 0.2) / 4],
  ["difficulty_by_distance", "packs that grow", ["E+1+2+3G"], 1],
  ["difficulty_by_distance", "packs that shrink", ["E+3+2+1G"], -1],
])("%s of %s", (metric, _, rows, value) => {
  expect(scoreOf(rows).values[metric]).toEqual(value === null ? null : expect.closeTo(value, 9));
});

test("a tall room is a landmark", () => {
  expect(scoreOf(["..+.."], { heights: ["6...5"] }).values.landmarks).toBe(1 / 2);
});

test("contents and difficulty are not scored until there are packs", () => {
  const [bare, stocked] = [scoreOf(["E.+.G"]), scoreOf(["E.+1.G"])];
  expect([Object.keys(bare.values).length, bare.most]).toEqual([13, 88]);
  expect([Object.keys(stocked.values).length, stocked.most]).toEqual([15, 100]);
});

test("closeness is whole inside the band, and gone a band's width outside it", () => {
  expect([0, 1, 2, 4, 5, 9, null].map((value) => closeness(BANDS[0], value))).toEqual([0, 0.5, 1, 1, 0.5, 0, 0]);
});

test("the score is the sum of weight times closeness", () => {
  const { score, values } = scoreFloor(stackOf(deepWorks()), 1);
  expect(values).toMatchObject({ loops: 2, dead_ends: 8 / 15, critical_path: 4 / 15 });
  const points = BANDS.map((band) => band.weight * closeness(band, values[band.id] ?? null));
  expect(score).toBeCloseTo(points.reduce((sum, one) => sum + one));
});

/** Loops as the rule words it: flood each island of rock, and see what it touches. */
function loopsByFlooding(rows) {
  const sheet = sketch(rows);
  const { roomAt } = roomsOf(gridOf(sheet));
  const seen = new Set();
  let count = 0;
  for (const first of squaresIn(boxOf(sheet))) {
    const touched = new Set();
    const visit = ({ x, y }) => {
      const tile = rows[y]?.[x];
      if (!tile || tile === "+") touched.add(tile ? "hall" : "outside");
      else if (tile === ".") touched.add(roomAt(indexAt(gridOf(sheet), x, y)));
      else if (!seen.has(`${x} ${y}`)) {
        seen.add(`${x} ${y}`);
        squaresIn({ x: x - 1, y: y - 1, width: 3, height: 3 }).forEach(visit);
      }
    };
    if ("#c".includes(rows[first.y][first.x])) visit(first);
    if (!touched.has("outside") && (touched.size > 1 || touched.has("hall"))) count++;
  }
  return count;
}

test("loops are counted as a flood of the rock would count them", () => {
  const row = fc.string({ unit: fc.constantFrom(..."##.........++c"), minLength: 9, maxLength: 9 });
  const property = fc.property(fc.array(row, { minLength: 8, maxLength: 8 }), (rows) => {
    expect(scoreOf(rows).values.loops).toBe(loopsByFlooding(rows));
  });
  fc.assert(property, { seed: 5, numRuns: 400 });
});
