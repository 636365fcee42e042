import { expect, test } from "vitest";
import { nearestDoorSpan } from "../../src/floors/doorways";
import { carveCrawl, carveHall, routeLink } from "../../src/floors/links";
import { sheetOf } from "../support/dungeons";

const linked = (carve, tiles, [fromX, fromY], [toX, toY]) =>
  carve(sheetOf(tiles), routeLink(sheetOf(tiles), { x: fromX, y: fromY }, { x: toX, y: toY }));

test("a sloping drag between facing rooms gives a straight hall", () => {
  expect(linked(carveHall, ["...###...", "...###...", "...###..."], [1, 0], [7, 2]).tiles).toEqual([
    "...###...",
    "...+++...",
    "...###...",
  ]);
});

test("a hall goes round a room that is in the way, without touching it", () => {
  const tiles = ["..###..###..", "..###..###..", "..########..", "..########.."];
  expect(linked(carveHall, tiles, [0, 0], [11, 0]).tiles).toEqual([...tiles.slice(0, 3), "..++++++++.."]);
});

test("a hall that must bend meets each room abreast of the finger", () => {
  const tiles = [...Array(3).fill("...#####"), "########", "########", ...Array(2).fill("#####...")];
  expect(linked(carveHall, tiles, [0, 1], [6, 5]).tiles.slice(1, 5)).toEqual([
    "...++++#",
    "...###+#",
    "######+#",
    "######+#",
  ]);
});

test("a crawl gets a panel at each end", () => {
  const sheet = linked(carveCrawl, ["..###.."], [0, 0], [6, 0]);
  expect(sheet.tiles).toEqual(["..ccc.."]);
  expect(sheet.things).toEqual([
    { kind: "panel", x: 2, y: 0 },
    { kind: "panel", x: 4, y: 0 },
  ]);
});

test("a door snaps to the doorway from the room or the rock, but can stand mid-hall", () => {
  const sheet = sheetOf(["...#####...", "...+++++...", "...#####..."]);
  expect(nearestDoorSpan(sheet, { x: 2.2, y: 0.6 })).toEqual([{ x: 3, y: 1 }]);
  expect(nearestDoorSpan(sheet, { x: 6.9, y: 2.4 })).toEqual([{ x: 7, y: 1 }]);
  expect(nearestDoorSpan(sheet, { x: 5.5, y: 1.5 })).toEqual([{ x: 5, y: 1 }]);
  expect(nearestDoorSpan(sheet, { x: 0.5, y: 1.5 })).toEqual([]);
});

test("a door spans a wide hall", () => {
  const sheet = sheetOf(["...###...", "...+++...", "...+++...", "...###..."]);
  expect(nearestDoorSpan(sheet, { x: 3.5, y: 1.5 })).toEqual([
    { x: 3, y: 1 },
    { x: 3, y: 2 },
  ]);
});
