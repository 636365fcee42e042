import { expect, test } from "vitest";
import { Gestures } from "../../src/canvas/gestures";

/** Plays `[event, finger, x, time]` steps, and gives what they meant. */
function meaningOf(...steps) {
  const calls = [];
  const record =
    (name) =>
    (...args) =>
      calls.push([name, ...args.filter((arg) => typeof arg !== "object")].join(" "));
  const gestures = new Gestures(new Proxy({}, { get: (_target, name) => record(name) }));
  for (const [event, id, x, time = 0] of steps) gestures[event]({ id, x, y: 0, time, isTouch: true, pans: false });
  return calls;
}

test("a finger that trembles has still tapped", () => {
  expect(meaningOf(["down", 1, 0], ["move", 1, 5], ["up", 1, 5])).toEqual(["strokeStart true", "strokeEnd true"]);
});

test("a second finger cancels the stroke, and the one left behind does not draw", () => {
  expect(
    meaningOf(
      ["down", 1, 0],
      ["move", 1, 50],
      ["down", 2, 100],
      ["move", 2, 150],
      ["up", 2],
      ["move", 1, 80],
      ["up", 1],
    ),
  ).toEqual([
    "strokeStart true",
    "strokeMove",
    "strokeCancel",
    "moveView 1",
    "moveView 2",
    "moveView 1",
    "viewSettled",
  ]);
});

test("two fingers tap only if they lift soon", () => {
  const held = (time) => meaningOf(["down", 1, 0], ["down", 2, 60], ["up", 1, 0, time], ["up", 2, 60, time]).at(-1);
  expect(held(100)).toBe("manyFingerTap 2");
  expect(held(900)).toBe("strokeCancel");
});

test("a touch that the system takes draws nothing", () => {
  expect(meaningOf(["down", 1, 0], ["move", 1, 50], ["cancel", 1], ["up", 1]).slice(2)).toEqual([
    "strokeCancel",
    "viewSettled",
  ]);
});

test("two fingers that move together pan without zooming, though each reports in turn", () => {
  const moves = [
    ["move", 1, 30, 1],
    ["move", 2, 92, 1],
    ["move", 1, 60, 2],
    ["move", 2, 119, 2],
  ];
  const calls = meaningOf(["down", 1, 0], ["down", 2, 60], ...moves, ["up", 1], ["up", 2]);
  expect(calls.filter((call) => call.startsWith("moveView"))).toEqual(Array(4).fill("moveView 1"));
});

test("when one finger is cancelled, another that lands beside the one still down does not draw", () => {
  const steps = [
    ["down", 1, 0],
    ["down", 2, 100],
    ["cancel", 2],
    ["down", 3, 100],
    ["move", 3, 105],
    ["up", 3],
    ["up", 1],
  ];
  expect(meaningOf(...steps)).toEqual(["strokeStart true", "strokeCancel", "moveView 1", "viewSettled"]);
});
