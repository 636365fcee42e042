import { expect, test } from "vitest";
import { NONE, regionsOf, stepsFrom, terrainOf } from "../../src/floors/flood";
import { gridOf, HALL, indexAt, squareAt } from "../../src/floors/grid";
import { boxOfPart, labelsOf, middleOf, roomsOf } from "../../src/floors/rooms";
import { sheetOf } from "../support/dungeons";

const grid = gridOf(sheetOf(["...++...", "...++#..", "...###..", "#+####c#", "#+++ccc#"], [], { origin: [-2, 5] }));

test("rooms and links are derived from the tiles, each knowing its neighbours", () => {
  const { rooms, links } = roomsOf(grid);
  expect(rooms.map(({ squares }) => squares.length)).toEqual([9, 7]);
  const indexes = (parts) => parts.map(({ index }) => index).sort();
  expect(links.map((link) => [link.kind, indexes(link.rooms), indexes(link.links)])).toEqual([
    ["hall", [0, 1], []],
    ["hall", [0], [2]],
    ["crawl", [1], [1]],
  ]);
  expect(boxOfPart(grid, rooms[1])).toEqual({ x: 3, y: 5, width: 3, height: 3 });
  expect(middleOf(grid, rooms[0])).toEqual({ x: -1, y: 6 });
});

test("a wide hall is one doorway, and a hall that comes back to a room is two", () => {
  expect(roomsOf(grid).rooms[0].doorways.map(({ squares }) => squares.length)).toEqual([2, 1]);
  const ear = gridOf(sheetOf(["..++", "..#+", "..++"]));
  expect(roomsOf(ear).rooms[0].doorways).toHaveLength(2);
});

test("a label names the room that it stands in, and none from a hall", () => {
  const things = [
    { kind: "room", x: 1, y: 5, name: "Hall" },
    { kind: "room", x: 4, y: 6, name: "East" },
  ];
  expect(labelsOf(grid, things).map((label) => label?.name)).toEqual([undefined, "East"]);
});

test("a flood counts steps, gives the way and can be used again", () => {
  const [start, end] = [indexAt(grid, -2, 5), indexAt(grid, 2, 9)];
  const flood = stepsFrom(terrainOf(grid), [start]);
  expect(flood.marks[end]).toBe(8);
  expect(flood.wayTo(end).map((index) => squareAt(grid, index))).toHaveLength(9);
  expect(flood.drain().marks.every((mark) => mark === NONE)).toBe(true);
  expect(flood.seed(end).spread(1).marks[start]).toBe(8);
  expect(regionsOf(terrainOf(grid, HALL)).count).toBe(2);
});
