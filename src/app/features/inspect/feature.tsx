import { nameRow } from "../../../canvas/paint/room-names";
import { inBox } from "../../../floors/boxes";
import { gridOf } from "../../../floors/grid";
import type { Sheet, Square, Thing } from "../../../floors/model";
import { thingsAt } from "../../../floors/things";
import { sheetInView, useDocument } from "../../state/document";
import type { Feature } from "../feature";
import { closeInspector, inspect } from "./inspected";

/** A tap anywhere on a room's written name means its label. */
const labelAcross = (sheet: Sheet, square: Square): Thing | undefined =>
  sheet.things.find((thing) => thing.kind === "room" && inBox(nameRow(gridOf(sheet), sheet.things, thing), square));

function handle(square: Square): boolean {
  const sheet = sheetInView();
  const things = thingsAt(sheet.things, square);
  const thing = things.find(({ kind }) => kind !== "room") ?? things[0] ?? labelAcross(sheet, square);
  if (thing) inspect(useDocument.getState().level, thing);
  return thing !== undefined || closeInspector();
}

export default { taps: [{ order: 20, handle }] } satisfies Feature;
