import { areaOfRoom } from "../../../src/floors/area/area";
import { lift } from "../../../src/floors/area/carry";
import { cellsOf, flipPiece, rotatePiece } from "../../../src/floors/area/piece";
import { resizePiece } from "../../../src/floors/area/stretch";
import { growBox, squaresIn } from "../../../src/floors/boxes";
import { paintSquares, putThings } from "../../../src/floors/edit-sheet";
import { gridOf, HALL, ROOM, tileAt } from "../../../src/floors/grid";
import { EMPTY_SHEET } from "../../../src/floors/model";
import { drafted } from "../../generate/oracle";
import { deepWorks } from "../../support/dungeons";

export const diceOf = (seed) => {
  let state = seed + 1;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + ((state >> 4) % (high - low + 1));
  };
};

/** Nine rooms as someone might draw them, with halls one to three squares wide, doors across them, water and side halls. */
export function drawnSheet(seed) {
  const roll = diceOf(seed);
  let sheet = EMPTY_SHEET;
  const paint = (box, layers) => {
    sheet = paintSquares(sheet, squaresIn(box), layers);
  };
  const cells = squaresIn({ x: 0, y: 0, width: 3, height: 3 }).map(({ x, y }) => ({ x: 15 * x, y: 15 * y }));
  for (const { x, y } of cells) {
    for (const isEast of [true, false]) {
      if ((isEast ? x : y) === 30 || (!isEast && x && roll(0, 1))) continue;
      const width = roll(1, 3);
      const part = (along, length, across = 1, wide = width) =>
        isEast
          ? { x: x + along, y: y + across, width: length, height: wide }
          : { x: x + across, y: y + along, width: wide, height: length };
      paint(part(0, 15), { tiles: HALL });
      if (!roll(0, 3)) paint(part(9, 3), { water: 1 });
      if (isEast && width === 1 && y) paint(part(10, 1, -4, 5), { tiles: HALL });
      const lock = roll(0, 1) ? { lock: { type: "key", name: `key ${x} ${y}` } } : {};
      const doors = roll(0, 3) ? squaresIn(part(roll(0, 1) ? 7 : 14, 1)) : [];
      sheet = putThings(
        sheet,
        doors.map((square) => ({ kind: "door", ...square, ...lock })),
      );
    }
  }
  for (const corner of cells) {
    paint({ ...corner, width: roll(5, 7), height: roll(5, 7) }, { tiles: ROOM });
    sheet = putThings(sheet, [{ kind: "room", x: corner.x + 2, y: corner.y + 2, name: `${corner.x} ${corner.y}` }]);
  }
  return sheet;
}

export const draftedSheets = (style, seeds) => seeds.map((seed) => drafted({ style }, seed).dungeon.floors[0].sheet);

export const exampleSheets = () => deepWorks().floors.map(({ sheet }) => sheet);

const directions = () => ["facing", "one_way"];

/** A room of the sheet, moved up to `reach` squares and perhaps reshaped, to somewhere clear of the other rooms. */
export function someMove(sheet, roll, reach) {
  const labels = sheet.things.filter(({ kind }) => kind === "room");
  for (;;) {
    const lifted = lift(sheet, areaOfRoom(sheet, labels[roll(0, labels.length - 1)]));
    const { x, y, rows } = lifted.piece;
    const moved = { rows, x: x + roll(-reach, reach), y: y + roll(-reach, reach) };
    const piece = [
      () => moved,
      () => moved,
      () => rotatePiece(moved, directions),
      () => flipPiece(moved, roll(0, 1) ? "east-west" : "north-south", directions),
      () =>
        resizePiece(moved, rows[0].length + roll(-1, 3), rows.length + roll(-1, 3), { right: false, bottom: false }),
    ][roll(0, 4)]();
    const grid = gridOf(lifted.rest);
    const around = cellsOf(piece).flatMap(({ x, y }) => squaresIn(growBox({ x, y, width: 1, height: 1 }, 1)));
    if (around.every(({ x, y }) => tileAt(grid, x, y) !== ROOM)) return { lifted, piece };
  }
}
