import { growBox, overlapOf } from "../../floors/boxes";
import { boxOf, copyGrid } from "../../floors/grid";
import { type LockMarks, lockMarks } from "../../floors/lock-marks";
import type { Box, Sheet } from "../../floors/model";
import { thingsIn } from "../../floors/things";
import type { Palette } from "../../palette/model";
import { paintHeights } from "./ceilings";
import type { Ink } from "./ink";
import { isTooFarToInk, paintOverview } from "./overview";
import { covers, namesNear, paintRoomNames } from "./room-names";
import type { Brush } from "./sprites";
import { type Context, type Surface, WEB_SURFACE } from "./surface";
import { paintTerrain } from "./terrain";
import { paintThings } from "./things";
import { type View, visibleBox } from "./view";

export interface FloorStyle {
  readonly ink: Ink;
  /** Without one, only the squares are painted. */
  readonly palette?: Palette;
  /** Pass the dungeon's, so that a lock and a key on different floors match. */
  readonly marks?: LockMarks;
  readonly surface?: Surface;
  readonly hidesNames?: boolean;
  /** The sheet that names are fitted to, if not the one painted. They hold still under a stroke. */
  readonly lettered?: Sheet;
}

/** Under this many pixels a square, as the reader sees them, things are left out. */
const LEAST_SYMBOL_SCALE = 4;
/** Doors and heights are fitted to the squares up to this far away. */
const LOOKS_AROUND = 10;

/**
 * The one painter. It leaves the rock clear, so fill the canvas with `ink.rock` first or let that show through.
 * Squares far outside `within` are passed over.
 */
export function paintFloor(
  context: Context,
  sheet: Sheet,
  view: View,
  style: FloorStyle,
  within = visibleBox(view),
): void {
  const { ink, surface = WEB_SURFACE } = style;
  const brush: Brush = { context, view, ink, surface };
  context.save();
  context.imageSmoothingEnabled = false;
  if (isTooFarToInk(sheet, view)) paintOverview(brush, sheet, within);
  else inkFloor(brush, sheet, style, within);
  context.restore();
}

function inkFloor(
  brush: Brush,
  sheet: Sheet,
  { palette, marks, hidesNames, lettered = sheet }: FloorStyle,
  within: Box,
): void {
  const { view } = brush;
  const drawn = overlapOf(boxOf(sheet), growBox(within, 1));
  // Only the squares in and near the view are decoded, so a frame costs the same on any size of floor.
  const grid = copyGrid(sheet, growBox(drawn, LOOKS_AROUND));
  paintTerrain(brush, grid, drawn);
  if (!palette || view.scale < LEAST_SYMBOL_SCALE * view.density) return;
  const style = { palette, marks: marks ?? lockMarks({ floors: [{ sheet }] }) };
  paintThings(brush, grid, sheet.things, within, style);
  if (hidesNames) return;
  const names = namesNear(brush, lettered, growBox(within, 1));
  paintRoomNames(brush, grid, names, within);
  const isTaken = (box: Box) =>
    thingsIn(sheet.things, box).some(({ kind }) => kind !== "room") ||
    namesNear(brush, lettered, box).some((name) => covers(name, box));
  paintHeights(brush, grid, within, isTaken);
}
