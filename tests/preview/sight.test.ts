import { expect, test } from "vitest";
import { knownSheet } from "../../src/preview/play/known-sheet";
import { signsOf } from "../../src/preview/play/signs";
import { poseOf } from "../../src/preview/view/pose";
import { dungeonOf, sheetOf } from "../support/dungeons";
import { at, partyIn } from "./support";

const along = (row, things, facing = "east") =>
  partyIn(dungeonOf(sheetOf([row], [at(0, "entrance", { facing }), ...things])));

test.each(["east", "west", "north"])("facing %s, the eye never meets the roof of a crawl", (facing) => {
  const party = along(".c.", [], facing);
  const heights = [];
  for (let step = 0; step < 2; step++) {
    party.begin({ type: "step", heading: "east" });
    for (; party.walk.motion; party.wait(0.005)) {
      const [x, y] = poseOf(party.world, party.walk, false).eye;
      if (x > 1.5 && x < 4.5) heights.push(y);
    }
  }
  expect(heights.length).toBeGreaterThan(20);
  expect(Math.max(...heights)).toBeLessThan(0.9);
});

test("a tell is read before its trap is reached, but not through a door", () => {
  const party = along("++++", [at(1, "door"), at(3, "trap", { tell: "A thread." })]);
  const signs = () => signsOf(party.world, party.walk).map(({ text }) => text);
  expect(signs()).toEqual([]);
  party.choose("Open door");
  expect(signs()).toEqual(["A thread."]);
});

test("the party's map shows a panel as rock until it is found", () => {
  const party = along(".cc", [at(1, "panel")]);
  const known = () => knownSheet(party.world, party.walk, 1);
  expect([known().tiles, known().things.length]).toEqual([[".#c"], 1]);
  party.choose("Search the wall");
  expect([known().tiles, known().things.length]).toEqual([[".cc"], 2]);
});
