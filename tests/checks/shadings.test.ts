import { expect, test } from "vitest";
import { depthShading, zoneShading } from "../../src/checks/shadings";
import { stackOf } from "../../src/floors/plan/stack";
import { dungeonOf } from "../support/dungeons";
import { sketch } from "../support/sketch";

/** The one row of a sheet, without the ring. */
const rowOf = ({ shades }) => [...shades.slice(shades.length / 3 + 1, (2 * shades.length) / 3 - 1)];

test("a zone belongs to the last lock on the way to it, and each floor starts plain", () => {
  const stack = stackOf(dungeonOf(sketch(["ErR+B+L"]), sketch(["E+C+"])));
  const names = (level) => {
    const shading = zoneShading(stack, level);
    return rowOf(shading).map((shade) => (shade ? (shading.locks[shade - 1].lock.name ?? "code") : ""));
  };
  expect(names(1)).toEqual(["", "", "red", "red", "blue", "blue", "blue"]);
  expect(names(2)).toEqual(["", "", "code", "code"]);
});

test("depth is the walk from the entrance over the longest, and nothing where no walk goes", () => {
  const shading = depthShading(stackOf(dungeonOf(sketch(["E+.++#."]))), 1);
  expect(rowOf(shading)).toEqual([1, 2, 4, 6, 8, 0, 0]);
  expect(shading.rooms).toEqual([{ x: 2, y: 0, value: 50 }]);
});
