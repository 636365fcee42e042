import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyGrid, gridOf, indexAt } from "../../src/floors/grid";
import { route } from "../../src/floors/route";
import { sheetOf } from "../support/dungeons";

const rock = (width, height) => emptyGrid({ x: 0, y: 0, width, height });
const bends = (path) =>
  path.filter((at, step) => step > 1 && at - path[step - 1] !== path[step - 1] - path[step - 2]).length;

function cornerOpenings({ tiles, width }) {
  const isOpen = (at) => tiles[at] > 0;
  return [...tiles.keys()].filter(
    (at) =>
      isOpen(at) === isOpen(at + width + 1) && isOpen(at + 1) === isOpen(at + width) && isOpen(at) !== isOpen(at + 1),
  );
}

test("bends once across open rock, even on the largest floor", () => {
  const grid = rock(512, 512);
  let costed = 0;
  const path = route(grid, { from: [indexAt(grid, 0, 0)], to: [indexAt(grid, 511, 511)], cost: () => ++costed && 1 });
  expect([path.length, bends(path)]).toEqual([1023, 1]);
  expect(costed).toBeLessThan(20 * path.length);
});

test("takes the nearest of several ends, and goes round what costs more", () => {
  const grid = rock(9, 3);
  const at = (x, y) => indexAt(grid, x, y);
  const path = route(grid, {
    from: [at(0, 1)],
    to: [at(8, 1), at(4, 1)],
    cost: (index) => (index === at(2, 1) ? 50 : 1),
  });
  expect(path.at(-1)).toBe(at(4, 1));
  expect(path).not.toContain(at(2, 1));
});

test("gives nothing when the way is barred or costs over the limit", () => {
  const grid = rock(9, 1);
  const ends = { from: [indexAt(grid, 0, 0)], to: [indexAt(grid, 8, 0)] };
  expect(route(grid, { ...ends, cost: (at) => (at === indexAt(grid, 4, 0) ? Infinity : 1) })).toBeUndefined();
  expect(route(grid, { ...ends, cost: () => 1, limit: 7 })).toBeUndefined();
  expect(route(grid, { ...ends, cost: () => 1, limit: 8 })).toHaveLength(9);
});

test("will not bend at the corner of a room", () => {
  const grid = gridOf(sheetOf(["####", "####", "##..", "##.."]));
  const at = (x, y) => indexAt(grid, x, y);
  const allowed = [at(0, 1), at(1, 1), at(1, 0)];
  expect(
    route(grid, { from: [at(0, 1)], to: [at(1, 0)], cost: (index) => (allowed.includes(index) ? 1 : Infinity) }),
  ).toBeUndefined();
});

test("never leaves a corner-only opening, whatever the costs", () => {
  const squares = fc.array(fc.constantFrom(1, 1, 1, 3, 9, Infinity, 0), { minLength: 100, maxLength: 100 });
  let found = 0;
  fc.assert(
    fc.property(squares, (costs) => {
      const grid = rock(8, 8);
      for (const at of costs.keys())
        if (!costs[at] && at > 10 && at < 89 && at % 10 > 0 && at % 10 < 9) grid.tiles[at] = 1;
      const before = cornerOpenings(grid);
      const path = route(grid, { from: [11], to: [88], cost: (at) => costs[at] || 1 }) ?? [];
      found += Number(path.length > 0);
      for (const at of path) grid.tiles[at] = 2;
      expect(before).toEqual(expect.arrayContaining(cornerOpenings(grid)));
    }),
    { seed: 4, numRuns: 400 },
  );
  expect(found).toBeGreaterThan(200);
});
