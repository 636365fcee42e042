import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { liftAfter, pressPanel, waitsAt } from "../../src/preview/play/lift";
import { shownAt } from "../../src/preview/play/walk";
import { dungeonOf, sheetOf } from "../support/dungeons";
import { at, partyIn } from "./support";

describe("the machine", () => {
  test("half the time is half the travel, and a stopped clock stops the car", () => {
    expect(liftAfter([0, 1], 6, 2)).toEqual([3, 1]);
    expect(liftAfter([6, -1], 6, 2)).toEqual([3, -1]);
    expect(liftAfter([3, 1], 6, 0)).toEqual([3, 1]);
    expect(liftAfter([0, 1], 6, 4)).toEqual([6, 0]);
    expect(liftAfter([6, 0], 6, 99)).toEqual([6, 0]);
  });

  test("where the car is does not depend on how time was cut into frames", () => {
    const frames = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 40 });
    fc.assert(
      fc.property(frames, (times) => {
        const total = times.reduce((sum, time) => sum + time, 0);
        const [travel] = times.reduce((lift, time) => liftAfter(lift, 15.6, time), [0, 1]);
        expect(travel).toBeCloseTo(Math.min(15.6, 1.5 * total), 9);
      }),
      { seed: 1 },
    );
  });

  test("a panel works within 2.2 m of its height and no further", () => {
    const press = (panel, from) => pressPanel([0, 0], 10, { panel, from, aliveInShaft: false });
    expect(press("car", 2.2)).toEqual([0, 1]);
    expect(press("car", 2.3)).toBe("out of reach");
    expect(press(1, 7.9)).toEqual([0, 1]);
    expect(press(1, 7.7)).toBe("out of reach");
    expect(press(0, 0)).toBe("already here");
  });

  test("both gates are solid from the moment the car is sent", () => {
    expect([waitsAt([0, 1], 0, 6), waitsAt([0, 1], 1, 6), waitsAt([6, 0], 1, 6)]).toEqual([false, false, true]);
    expect(pressPanel([2, 1], 6, { panel: 0, from: 0, aliveInShaft: false })).toBe("moving");
  });
});

const twoFloors = (stack, ...onArrival) => ({
  ...dungeonOf(
    sheetOf(["..."], [at(0, "entrance"), at(2, "lift")]),
    sheetOf(["..."], [at(0, "entrance"), at(2, "exit"), ...onArrival]),
  ),
  stack,
});

describe("in a walk", () => {
  test("stepping on the car does not send it; its panel does", () => {
    const party = partyIn(twoFloors("down"));
    party.step("east", 2);
    party.wait(60);
    expect(party.walk).toMatchObject({ at: { level: 1, x: 2 }, lifts: [[0, 0]] });
    party.choose("Ride down");
    expect(party.walk).toMatchObject({ at: { level: 2, x: 0 }, lifts: [[6, 0]], rides: 1 });
    party.choose("Ride up");
    expect(party.walk.at.level).toBe(1);
  });

  test("the party stays in the car, and the map changes floor 1 m from the stop", () => {
    const party = partyIn(twoFloors("up"), { level: 1, x: 2, y: 0 });
    party.begin(party.move("Ride up"));
    party.wait(3.3);
    expect(party.begin({ type: "step", heading: "west" }).say).toMatch(/gates are shut/);
    expect(shownAt(party.world, party.walk).level).toBe(1);
    party.wait(0.1);
    expect(shownAt(party.world, party.walk).level).toBe(2);
  });

  test("a gate stops the party until the car is called", () => {
    const party = partyIn(twoFloors("down"), { level: 2, x: 1, y: 0 });
    expect(party.step("west").say).toMatch(/gate is shut/);
    party.walk = { ...party.walk, facing: "west" };
    party.begin(party.move("Call lift"));
    party.wait(3.9);
    expect(party.begin({ type: "step", heading: "west" }).walk.at.x).toBe(1);
    party.wait();
    expect(party.step("west").walk.at.x).toBe(0);
  });

  test.each([at(0, "pack", { monsters: ["rat"] }), at(0, "npc", { name: "Ada" })])(
    "it refuses while a $kind is in the shaft",
    (alive) => {
      const party = partyIn(twoFloors("down", alive), { level: 1, x: 2, y: 0 });
      expect(party.choose("Ride down").say).toMatch(/something alive is in the shaft/);
      expect(party.walk.lifts).toEqual([[0, 0]]);
      party.choose("Clear the shaft");
      party.choose("Ride down");
      expect(party.walk.at.level).toBe(2);
      expect(party.labels().includes("Talk to Ada")).toBe(alive.kind === "npc");
    },
  );

  test("the top lift of an up stack comes out on ground that can be walked on", () => {
    const party = partyIn(twoFloors("up"), { level: 2, x: 2, y: 0 });
    party.choose("Ride up");
    expect(party.walk.seconds).toBeCloseTo(5.6 / 1.5);
    expect(party.step("north", 2).walk.at).toEqual({ level: 3, x: 0, y: -2 });
  });
});
