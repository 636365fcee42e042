import { squaresIn } from "../floors/boxes";
import type { Square } from "../floors/model";
import { crispScale } from "./camera";
import type { View } from "./paint/view";

/** In a tile's own pixels. */
export const TILE_STEP = 320;
/** Tiles overlap by a pixel, or a hairline would show between them when they are stretched. */
export const TILE_SIDE = TILE_STEP + 1;
/** A moving map is painted a little soft, at about this many pixels to a CSS pixel. A pinch may halve the most. */
const DENSITY = 1.25;
const MOST_DENSITY = 1.5;

/** Tiles of one scale that cover a view. */
interface Tiling {
  /** How many times their scale has doubled since the movement began. */
  readonly level: number;
  readonly tiles: readonly (Square & { readonly view: View })[];
  /** Puts the tile at 0, 0 in its place on the screen, as a CSS transform. */
  readonly transform: string;
}

/** The tiles for `view`, in a movement that began at `start`. A place and level always mean the same picture. */
export function tilingOf(view: View, start: View): Tiling {
  const firstScale = (start.scale / start.density) * Math.min(DENSITY, start.density);
  const level = Math.floor(Math.log2(((view.scale / view.density) * MOST_DENSITY) / firstScale));
  const scale = crispScale(firstScale * 2 ** level, 1);
  const density = level ? 1 : (start.density * scale) / start.scale;
  // The first view is in the middle of as few tiles as can cover it.
  const origin = (at: number, pixels: number) => {
    const length = (pixels * scale) / start.scale;
    return Math.round(at * scale - (TILE_STEP - (length % TILE_STEP)) / 2) / scale;
  };
  const corner = { x: origin(start.x, start.width), y: origin(start.y, start.height) };
  const stretch = view.scale / scale;
  const [left, top] = [(corner.x - view.x) * view.scale, (corner.y - view.y) * view.scale];
  const tileAt = (pixel: number) => Math.floor(pixel / stretch / TILE_STEP);
  const [x, y] = [tileAt(-left), tileAt(-top)];
  const places = squaresIn({
    x,
    y,
    width: tileAt(view.width - left) - x + 1,
    height: tileAt(view.height - top) - y + 1,
  });
  const step = TILE_STEP / scale;
  return {
    level,
    tiles: places.map(({ x, y }) => ({
      x,
      y,
      view: { x: corner.x + x * step, y: corner.y + y * step, scale, width: TILE_SIDE, height: TILE_SIDE, density },
    })),
    transform: `translate(${left / view.density}px, ${top / view.density}px) scale(${stretch / view.density})`,
  };
}
