import { type Grid, ROCK, ROOM, tileAt } from "../../floors/grid";
import type { Box, Square, Thing } from "../../floors/model";
import { thingsIn } from "../../floors/things";
import { paintText } from "./lettering";
import type { Brush } from "./sprites";
import { pixelX, pixelY } from "./view";

/** How far from its label, in squares, a name may spread and may move. */
const REACH = 8;
const DRIFT = 3;

export function paintRoomNames(brush: Brush, grid: Grid, things: readonly Thing[], box: Box): void {
  const { view, ink } = brush;
  const near = { x: box.x - REACH, y: box.y - DRIFT, width: box.width + 2 * REACH, height: box.height + 2 * DRIFT };
  const shown = thingsIn(things, near);
  for (const label of shown) {
    if (label.kind !== "room" || !label.name) continue;
    const { x, y, width } = nameRow(grid, shown, label);
    // Under a wall, a name that wraps must grow downwards.
    const hangs =
      tileAt(grid, x, y - 1) !== ROOM && tileAt(grid, label.x, y + 1) === ROOM && tileAt(grid, label.x, y) === ROOM;
    const at = { x: pixelX(view, x + width / 2), y: pixelY(view, y + (hangs ? 0.16 : 0.5)) };
    paintText(brush, label.name, at, { size: 0.56, colour: ink.wall, room: Math.max(width, 3) - 0.2, hangs });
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
