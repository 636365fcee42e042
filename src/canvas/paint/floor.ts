import { gridOf } from "../../floors/grid";
import { type LockMarks, lockMarks } from "../../floors/lock-marks";
import type { Sheet } from "../../floors/model";
import type { Palette } from "../../palette/model";
import type { Ink } from "./ink";
import { paintOverview } from "./overview";
import { paintRoomNames } from "./room-names";
import { insideRing } from "./runs";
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
}

/** Under this many pixels a square, as the reader sees them, a large floor is shown as a bitmap. */
const OVERVIEW_SCALE = 8;
const MOST_INKED_FROM_AFAR = 64 * 96;
const LEAST_SYMBOL_SCALE = 4;
const LEAST_NAME_SCALE = 7;

/** The one painter. It leaves the rock clear, so fill the canvas with `ink.rock` first or let that show through. */
export function paintFloor(context: Context, sheet: Sheet, view: View, style: FloorStyle): void {
  const { ink, palette, surface = WEB_SURFACE } = style;
  const brush: Brush = { context, view, ink, surface };
  const grid = gridOf(sheet);
  const visible = visibleBox(view, 2);
  const drawn = insideRing(grid, visible);
  const scale = view.scale / view.density;
  const isOverview = scale < OVERVIEW_SCALE && (scale < 2 || drawn.width * drawn.height > MOST_INKED_FROM_AFAR);
  context.save();
  context.imageSmoothingEnabled = false;
  if (isOverview) paintOverview(brush, grid);
  else {
    paintTerrain(brush, grid, drawn);
    if (palette && scale >= LEAST_SYMBOL_SCALE) {
      const marks = style.marks ?? lockMarks({ floors: [{ sheet }] });
      if (scale >= LEAST_NAME_SCALE) paintRoomNames(brush, grid, sheet.things, visible);
      paintThings(brush, grid, sheet.things, visible, { palette, marks });
    }
  }
  context.restore();
}
