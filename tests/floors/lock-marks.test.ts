import { expect, test } from "vitest";
import { badgeOf, freshLock, lockMarks } from "../../src/floors/lock-marks";
import { dungeonOf, sheetOf } from "../support/dungeons";

const door = (x, lock) => ({ kind: "door", x, y: 0, lock });

test("a lock and its opener share a mark across floors", () => {
  const doors = [door(0, { type: "key", name: "red" }), door(1, { type: "code", code: "4711" })];
  const openers = [
    { kind: "key", x: 0, y: 0, opens: ["red"] },
    { kind: "note", x: 1, y: 0, text: "47110, or 4711?" },
  ];
  const marks = lockMarks(dungeonOf(sheetOf([], doors), sheetOf([], openers)));
  expect(openers.map((thing) => badgeOf(thing, marks))).toEqual(doors.map((thing) => badgeOf(thing, marks)));
  expect(badgeOf(doors[0], marks).mark.letter).toBe("R");
});

test("no two locks share a letter, and a fresh name is unused", () => {
  const doors = [];
  for (let x = 0; x < 60; x++) doors.push(door(x, freshLock(dungeonOf(sheetOf([], doors)), "key", { x, y: 0 })));
  const marks = lockMarks(dungeonOf(sheetOf([], doors)));
  expect(new Set([...marks.values()].map(({ letter }) => letter)).size).toBe(60);
});
