import { growBox } from "../../floors/boxes";
import { copyGrid, type Grid, ROCK, ROOM, tileAt } from "../../floors/grid";
import type { Box, Sheet, Square, Thing } from "../../floors/model";
import { thingsIn } from "../../floors/things";
import { paintText } from "./lettering";
import type { Brush } from "./sprites";
import { pixelX, pixelY } from "./view";

/** How far from its label, in squares, a name may spread and may move. */
const REACH = 8;
const DRIFT = 3;

const labelsNear = (things: readonly Thing[], { x, y, width, height }: Box): Thing[] =>
  thingsIn(things, { x: x - REACH, y: y - DRIFT, width: width + 2 * REACH, height: height + 2 * DRIFT }).filter(
    ({ kind, name }) => kind === "room" && name,
  );

/** The rows where a name was or now is, for each name that a change inside `box` has moved. */
export function namesThatMoved(before: Sheet, after: Sheet, box: Box): Box[] {
  const [was, is] = [before, after].map((sheet) => {
    const grid = copyGrid({ ...sheet, water: undefined, heights: undefined }, growBox(box, 2 * REACH));
    const rows = labelsNear(sheet.things, box).map(
      (label) => [label.name, nameRow(grid, sheet.things, label)] as const,
    );
    return new Map(rows.map(([name, row]) => [`${row.x} ${row.y} ${row.width} ${name}`, row]));
  });
  return [...was, ...is].flatMap(([key, row]) => (was.has(key) && is.has(key) ? [] : growBox(row, 1)));
}

export function paintRoomNames(brush: Brush, grid: Grid, things: readonly Thing[], box: Box): void {
  const { view, ink } = brush;
  for (const label of labelsNear(things, box)) {
    const { x, y, width } = nameRow(grid, things, label);
    // Under a wall, a name that wraps must grow downwards.
    const hangs =
      tileAt(grid, x, y - 1) !== ROOM && tileAt(grid, label.x, y + 1) === ROOM && tileAt(grid, label.x, y) === ROOM;
    const at = { x: pixelX(view, x + width / 2), y: pixelY(view, y + (hangs ? 0.16 : 0.5)) };
    paintText(brush, label.name ?? "", at, { size: 0.56, colour: ink.wall, room: Math.max(width, 3) - 0.2, hangs });
  }
}

/** The squares that a label's name is written across: its own row, or one close by that is wider or emptier. */
export function nameRow(grid: Grid, things: readonly Thing[], { x, y }: Square): Box {
  const rowAt = (row: number) => {
    let [left, right] = [x, x + 1];
    while (x - left < REACH && tileAt(grid, left - 1, row) === ROOM) left--;
    while (right - x <= REACH && tileAt(grid, right, row) === ROOM) right++;
    const box = { x: left, y: row, width: right - left, height: 1 };
    const inTheWay = thingsIn(things, box).filter(({ kind }) => kind !== "room");
    return {
      box,
      isTaken: inTheWay.length > 0 && box.width < 6,
      cost: 6 * inTheWay.length + Math.abs(row - y) - 2 * Math.min(box.width, 5),
    };
  };
  let best = rowAt(y);
  for (const step of [1, -1]) {
    for (let row = y + step; Math.abs(row - y) <= DRIFT && tileAt(grid, x, row) === ROOM; row += step) {
      const other = rowAt(row);
      if (other.cost < best.cost) best = other;
    }
  }
  // In a small room with something in every row, the name goes on the north wall.
  let top = y;
  while (y - top <= DRIFT && tileAt(grid, x, top - 1) === ROOM) top--;
  const isCrowded = best.isTaken && y - top <= DRIFT && tileAt(grid, x, top - 1) === ROCK;
  return isCrowded ? { ...rowAt(top).box, y: top - 1 } : best.box;
}
