import { expect, test } from "vitest";
import { paintSquares, putThings } from "../../src/floors/edit-sheet";
import { DRY, gridOf, HALL, ROCK, rowsOf } from "../../src/floors/grid";
import { thingId } from "../../src/floors/things";
import { deepWorks, sheetOf } from "../support/dungeons";

const chest = { kind: "chest", x: 1, y: 0 };
const pool = sheetOf([".."], [chest], { water: [".~"] });

test("growing left and up moves the origin and no thing", () => {
  expect(paintSquares(pool, [{ x: -2, y: -1 }], { tiles: HALL })).toEqual({
    origin: [-2, -1],
    tiles: ["+###", "##.."],
    water: ["....", "...~"],
    things: [chest],
  });
});

test("a stroke that changes nothing gives the same sheet", () => {
  expect(paintSquares(pool, [{ x: 9, y: 9 }], { tiles: ROCK, water: DRY })).toBe(pool);
});

test("a layer that becomes blank is left out", () => {
  expect(paintSquares(pool, [chest], { water: DRY }).water).toBeUndefined();
});

test("growing past the limit is refused", () => {
  expect(paintSquares(pool, [{ x: 511, y: 0 }], { tiles: HALL }).tiles[0]).toHaveLength(512);
  expect(() => paintSquares(pool, [{ x: 512, y: 0 }], { tiles: HALL })).toThrow(/513 by 1.*512 by 512/);
});

test("things stay sorted, and a new one replaces its kind on its square", () => {
  const added = [
    { kind: "key", x: 1, y: 0 },
    { ...chest, tier: 2 },
    { kind: "pin", x: 5, y: -1 },
  ];
  expect(putThings(pool, added).things).toEqual([added[2], added[1], added[0]]);
});

test("a grid gives back the rows it came from", () => {
  const { sheet } = deepWorks().floors[0];
  expect(rowsOf(gridOf(sheet))).toEqual({ tiles: sheet.tiles, water: sheet.water, heights: sheet.heights });
});

test("ids name the floor from the second on, and spell a minus", () => {
  expect(thingId("keep", 1, chest)).toBe("keep_chest_1_0");
  expect(thingId("keep", 3, { kind: "door", x: -4, y: 2 })).toBe("keep_f3_door_n4_2");
});
