import fc from "fast-check";
import { expect, test } from "vitest";
import { draft } from "../../src/generate/draft";
import { DEFAULT_PALETTE } from "../../src/palette/default";
import { startWalk } from "../../src/preview/play/arrive";
import { isAtEnd, playToEnd, showOf } from "../../src/preview/play/show";
import { isGround, samePlace, worldOf } from "../../src/preview/play/world";
import { smallDungeon } from "../floors/walk/brute-force";
import { deepWorks } from "../support/dungeons";

/** Plays the solution, and checks that the party stood on just the squares of its route, in order. */
function replay(dungeon) {
  const world = worldOf(dungeon);
  const start = showOf(world);
  const stood = [start.route[0]];
  const end = playToEnd(world, startWalk(world, start.route[0]), start, ({ at }) => {
    if (!samePlace(at, stood.at(-1))) stood.push(at);
  });
  expect(stood).toEqual(start.route);
  expect(isAtEnd(end.show)).toBe(true);
  return { ...end, isOut: isGround(world, end.walk.at.level) };
}

test("deep_works is walked from the vat room to the open air with 4 rides", () => {
  const { walk, show, isOut } = replay(deepWorks());
  expect([show.route[0], show.complete, isOut, walk.rides]).toEqual([{ level: 1, x: 4, y: 31 }, true, true, 4]);
  expect(walk.squares).toBe(show.route.length - 1 - 4);
});

test("whatever route the checker finds in a random dungeon can be walked", () => {
  fc.assert(
    fc.property(smallDungeon, (dungeon) => {
      fc.pre(showOf(worldOf(dungeon)) !== undefined);
      replay(dungeon);
    }),
    { seed: 4, numRuns: 600 },
  );
});

test("200 generated dungeons, up and down, are walked to their ends", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const recipe = {
      stack: seed % 2 ? "up" : "down",
      floors: seed % 7 ? 2 : 3,
      style: ["cycles", "halls", "cycles", "maze", "cycles"][seed % 5],
      joined_by: seed % 3 ? "lifts" : "stairs",
      rooms: 4,
    };
    const { show, walk, isOut } = replay(draft({ recipe, seed, palette: DEFAULT_PALETTE }).dungeon);
    expect([show.complete, isOut], `seed ${seed}`).toEqual([true, recipe.stack === "up"]);
    expect(walk.at.level).toBe(recipe.floors + Number(isOut));
  }
});
