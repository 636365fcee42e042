import { growBox, overlapOf } from "../../floors/boxes";
import { boxOf, copyGrid, gridOf } from "../../floors/grid";
import { type LockMarks, lockMarks } from "../../floors/lock-marks";
import type { Sheet } from "../../floors/model";
import type { Palette } from "../../palette/model";
import type { Ink } from "./ink";
import { paintOverview } from "./overview";
import { paintRoomNames } from "./room-names";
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
}

/** Under this many pixels a square, as the reader sees them, a large floor is shown as a bitmap. */
const OVERVIEW_SCALE = 8;
const MOST_INKED_FROM_AFAR = 64 * 96;
const LEAST_SYMBOL_SCALE = 4;
/** Doors and names are fitted to the squares up to this far away. */
const LOOKS_AROUND = 16;
const LEAST_NAME_SCALE = 7;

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
  const { ink, palette, surface = WEB_SURFACE } = style;
  const brush: Brush = { context, view, ink, surface };
  const inView = overlapOf(boxOf(sheet), visibleBox(view));
  const scale = view.scale / view.density;
  const isOverview = scale < OVERVIEW_SCALE && (scale < 2 || inView.width * inView.height > MOST_INKED_FROM_AFAR);
  context.save();
  context.imageSmoothingEnabled = false;
  if (isOverview) paintOverview(brush, gridOf(sheet));
  else {
    const visible = growBox(within, 2);
    const drawn = overlapOf(boxOf(sheet), visible);
    // Only the squares in and near the view are decoded, so a frame costs the same on any size of floor.
    const grid = copyGrid(sheet, growBox(drawn, LOOKS_AROUND));
    paintTerrain(brush, grid, drawn);
    if (palette && scale >= LEAST_SYMBOL_SCALE) {
      const marks = style.marks ?? lockMarks({ floors: [{ sheet }] });
      paintThings(brush, grid, sheet.things, visible, { palette, marks });
      if (scale >= LEAST_NAME_SCALE && !style.hidesNames) paintRoomNames(brush, grid, sheet.things, visible);
    }
  }
  context.restore();
}
