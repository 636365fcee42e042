import { gridOf } from "../grid";
import type { Sheet, Thing } from "../model";
import type { Lifted } from "./carry";
import type { Cell, Piece } from "./piece";

export const ONE_A_FLOOR = ["entrance", "lift", "goal"];

/** A copy that can be set down on `sheet`. It leaves out the entrance, lift, goal and paired stairs that are there already. */
export function liftCopy(sheet: Sheet, { x, y, rows }: Piece): Lifted {
  const isTwin = (a: Thing, b: Thing) =>
    a.kind === b.kind && (a.kind !== "stairs" || (a.pair !== undefined && a.pair === b.pair));
  const singles = sheet.things.filter(({ kind }) => kind === "stairs" || ONE_A_FLOOR.includes(kind));
  const copied = (cell: Cell | undefined) =>
    cell?.things.length
      ? { ...cell, things: cell.things.filter((thing) => !singles.some((single) => isTwin(single, thing))) }
      : cell;
  return { rest: sheet, piece: { x, y, rows: rows.map((row) => row.map(copied)) }, links: [], source: gridOf(sheet) };
}
