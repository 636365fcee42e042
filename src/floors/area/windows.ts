import { growBox, squaresIn } from "../boxes";
import { putThings, removeThings } from "../edit-sheet";
import { type Grid, gridOf, ROCK, tileAt } from "../grid";
import type { Sheet, Square, Thing } from "../model";
import { thingsAt } from "../things";

/** How many squares a window may slide to find a wall again. */
const SLIDE = 3;

export function isThinWall(grid: Grid, { x, y }: Square): boolean {
  const isOpen = (across: number, down: number) => tileAt(grid, x + across, y + down) !== ROCK;
  return !isOpen(0, 0) && ((isOpen(-1, 0) && isOpen(1, 0)) || (isOpen(0, -1) && isOpen(0, 1)));
}

/** The squares within reach that a window could look through, nearest first. `at` is a position on the map. */
export function thinWallsNear(grid: Grid, at: Square, reach: number): Square[] {
  const distance = ({ x, y }: Square) => Math.hypot(x + 0.5 - at.x, y + 0.5 - at.y);
  return squaresIn(growBox({ x: Math.floor(at.x), y: Math.floor(at.y), width: 1, height: 1 }, reach))
    .filter((square) => isThinWall(grid, square))
    .sort((a, b) => distance(a) - distance(b));
}

/** Slides each of the windows that no longer looks through to a wall close by. `blind` are those that found none. */
export function reseatWindows(before: Sheet, windows: readonly Square[]): { sheet: Sheet; blind: Thing[] } {
  const grid = gridOf(before);
  const blind: Thing[] = [];
  let sheet = before;
  const panes = new Set(windows.flatMap((square) => thingsAt(before.things, square)));
  for (const pane of panes) {
    if (pane.kind !== "window" || isThinWall(grid, pane)) continue;
    const seat = thinWallsNear(grid, { x: pane.x + 0.5, y: pane.y + 0.5 }, SLIDE).find(
      (wall) => !thingsAt(sheet.things, wall).length,
    );
    if (seat)
      sheet = putThings(
        removeThings(sheet, (thing) => thing === pane),
        [{ ...pane, ...seat }],
      );
    else blind.push(pane);
  }
  return { sheet, blind };
}
