import { gridOf, ROOM, tileAt } from "../../../floors/grid";
import type { Sheet, Square, Thing } from "../../../floors/model";
import { thingsAt } from "../../../floors/things";
import { sheetInView, useDocument } from "../../state/document";
import type { Feature } from "../feature";
import { inspect } from "./inspected";

/** A room's name is written across its whole row, so a tap anywhere along that row means its label. */
function labelAcross(sheet: Sheet, { x, y }: Square): Thing | undefined {
  const isRoom = (column: number) => tileAt(gridOf(sheet), column, y) === ROOM;
  let [left, right] = [x, x];
  while (isRoom(left)) left--;
  while (isRoom(right)) right++;
  return sheet.things.find((thing) => thing.kind === "room" && thing.y === y && thing.x > left && thing.x < right);
}

function handle(square: Square): boolean {
  const sheet = sheetInView();
  const things = thingsAt(sheet.things, square);
  const thing = things.find(({ kind }) => kind !== "room") ?? things[0] ?? labelAcross(sheet, square);
  if (thing) inspect(useDocument.getState().level, thing);
  return thing !== undefined;
}

export default { taps: [{ order: 20, handle }] } satisfies Feature;
