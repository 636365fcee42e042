import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planReport } from "../../../src/checks/report";
import { planOf, positionOf } from "../../../src/floors/plan/plan";
import { joinsAt, stackOf } from "../../../src/floors/plan/stack";
import { DEFAULT_PALETTE } from "../../../src/palette/default";
import { deepWorks, dungeonOf, sheetOf } from "../../support/dungeons";
import { sketch } from "../../support/sketch";

const EXITS = {
  M: { kind: "exit", lift: true },
  u: { kind: "exit", leads: "up" },
  d: { kind: "exit", leads: "down" },
};
const stacked = (stack, ...rows) => ({ ...dungeonOf(...rows.map((row) => sketch([row], EXITS))), stack });

test("the example stands where it should", () => {
  const plan = planOf(deepWorks());
  expect(plan.floors.map(({ elevation }) => elevation)).toEqual([0, 6, 16, 22]);
  expect(plan.floors.map(({ depth }) => depth)).toEqual([37.6, 31.6, 21.6, 15.6]);
  expect([plan.extent.width * 3, plan.extent.height * 3]).toEqual([171, 120]);
  expect(plan.lifts.map(({ seconds }) => seconds.toFixed(1))).toEqual(["4.0", "6.7", "4.0", "10.4"]);
  expect(positionOf(plan, plan.lifts[3].from)).toEqual([10, -15.6, -330]);
});

describe("the way on", () => {
  test.each([
    ["a lift before any exit", "down", "EMdXL", 4],
    ["then a marked exit", "down", "EdXM", 3],
    ["then the exit that leads down", "down", "EuXd", 3],
    ["or up, as the stack goes", "up", "EuXd", 1],
    ["then the only exit, before stairs", "down", "ESu", 2],
    ["then the first stairs paired with the next floor", "down", "ETS", 2],
  ])("is %s", (_, stack, row, x) => {
    expect(stackOf(stacked(stack, row, "ESX")).ends[0].wayOn.x).toBe(x);
  });

  test.each([
    ["two-ways-on", "down", ["ELL", "EX"]],
    ["two-ways-on", "down", ["EMMd", "EX"]],
    ["two-ways-on", "up", ["EL", "EXX"]],
    ["no-way-on", "down", ["ES", "EX", "ES"]],
    ["no-way-on", "up", ["EL", "EG"]],
    ["lift-to-nowhere", "down", ["EL", "EL"]],
    ["lift-to-nowhere", undefined, ["EL"]],
    ["no-entrance", "down", ["EL", "+G"]],
    [undefined, "down", ["EL", "EXX"]],
    [undefined, undefined, ["EXX"]],
    [undefined, "up", ["EG"]],
    [undefined, "up", ["EL"]],
  ])("gives the refusal %s for %s %j", (cause, stack, rows) => {
    expect(stackOf(stacked(stack, ...rows)).refusals.map((refusal) => refusal.cause)).toEqual(cause ? [cause] : []);
  });
});

test("stairs build no lift, and their partner is the entrance", () => {
  const plan = planOf(stacked("down", "E++S", "ES+G"));
  expect(plan.lifts).toEqual([]);
  expect(plan.floors[1]).toMatchObject({ offset: { x: 2, y: 0 }, elevation: -6 });
  expect(plan.stack.ends[1].entrance.kind).toBe("stairs");
  expect(joinsAt(plan.stack, { level: 2, x: 1, y: 0 })).toEqual([{ kind: "stairs", to: { level: 1, x: 3, y: 0 } }]);
});

test("a ramp leads from the ground to the entrance of a stack that goes down", () => {
  const plan = planOf({ ...stacked(undefined, "+EG"), placed: { entrance_at: [5, 2, 7], facing: "east" } });
  expect(plan.ramp).toEqual({ top: [5, 2, 7], foot: [23, -3.6, 7], facing: "east" });
  expect(positionOf(plan, { level: 1, x: 1, y: 0 })).toEqual(plan.ramp.foot);
});

test.each([
  ["..e.", 16],
  ["...e", 6],
])("rock is kept two squares to the side and no further: %s", (heights, elevation) => {
  const dungeon = { ...dungeonOf(sketch(["L+++"], {}, { heights: [heights] }), sketch(["E"])), stack: "up" };
  expect(planOf(dungeon).floors[1].elevation).toBe(elevation);
});

const square = fc.record({
  x: fc.nat(8),
  y: fc.nat(8),
  ceiling: fc.oneof(fc.constant(4), fc.integer({ min: 1, max: 35 })),
});
const floor = fc.record({
  squares: fc.uniqueArray(square, { minLength: 2, maxLength: 6, selector: ({ x, y }) => `${x} ${y}` }),
  origin: fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })),
});

function sheetFrom({ squares, origin }) {
  const rows = (blank, charOf) =>
    Array.from({ length: 9 }, (_, y) =>
      Array.from({ length: 9 }, (_, x) => {
        const open = squares.find((one) => one.x === x && one.y === y);
        return open ? charOf(open) : blank;
      }).join(""),
    );
  const things = ["entrance", "exit"].map((kind, at) => ({
    kind,
    x: squares[at].x + origin[0],
    y: squares[at].y + origin[1],
  }));
  return sheetOf(
    rows("#", () => "+"),
    things,
    { origin, heights: rows(".", ({ ceiling }) => ceiling.toString(36)) },
  );
}

test("no two floors of a stack come closer than the rules allow, or stand further apart than they must", () => {
  const property = fc.property(
    fc.array(floor, { minLength: 2, maxLength: 7 }),
    fc.constantFrom("up", "down"),
    (floors, stack) => {
      const plan = planOf({ ...dungeonOf(...floors.map(sheetFrom)), stack });
      const placed = floors.map(({ squares, origin }, index) => {
        const { offset, elevation } = plan.floors[index];
        return squares.map(({ x, y, ceiling }) => ({
          x: x + origin[0] + offset.x,
          y: y + origin[1] + offset.y,
          elevation,
          top: elevation + ceiling,
        }));
      });
      for (let next = 1; next < floors.length; next++) {
        const [exit, entrance] = [placed[next - 1][1], placed[next][0]];
        expect([entrance.x, entrance.y]).toEqual([exit.x, exit.y]);
        const slack = [(entrance.elevation - exit.elevation) * (stack === "up" ? 1 : -1) - 6];
        for (const earlier of placed.slice(0, next).flat()) {
          for (const own of placed[next]) {
            const [lower, upper] = stack === "up" ? [earlier, own] : [own, earlier];
            if (Math.abs(own.x - earlier.x) <= 2 && Math.abs(own.y - earlier.y) <= 2)
              slack.push(upper.elevation - lower.top - 2);
          }
        }
        expect(Math.min(...slack)).toBe(0);
      }
      expect(plan.ground).toBeCloseTo(Math.max(...placed.flat().map(({ top }) => top)) + 1.6);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 400 });
});

test("the report counts a wide door that the site key opens once", () => {
  const dungeon = { ...dungeonOf(sketch(["E+U+G", "#+U+#"])), site_key: { name: "Pass" } };
  expect(JSON.stringify(planReport(dungeon, DEFAULT_PALETTE))).toContain("opens 1 door: 1 on floor 1");
});
