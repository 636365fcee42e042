import { paintScene, type Scene } from "./paint/scene";
import type { Context } from "./paint/surface";
import type { View } from "./paint/view";
import { TILE_SIDE, TILE_STEP, tilingOf } from "./tiling";

/** How many tiles are kept beyond those that show. */
const MOST_SPARE = 36;

type Tile = ImageBitmapRenderingContext & { readonly canvas: HTMLCanvasElement };

function newTile(): Tile {
  const canvas = Object.assign(document.createElement("canvas"), { width: TILE_SIDE, height: TILE_SIDE });
  return canvas.getContext("bitmaprenderer") as Tile;
}

/**
 * The map while it is panned, pinched or flown over: the browser slides finished tiles, and only one that comes into
 * view is painted. They are bitmaps because a browser may copy a whole 2D canvas on every frame in which it moves.
 */
export class Tiles {
  readonly element = Object.assign(document.createElement("div"), { className: "map-tiles" });
  private readonly easel = new OffscreenCanvas(TILE_SIDE, TILE_SIDE);
  /** The one that showed longest ago is first. */
  private readonly painted = new Map<string, Tile>();
  private readonly unused: Tile[] = [];
  private start?: View;
  private level?: number;

  /** Has every tile painted afresh. */
  forget(): void {
    this.unused.push(...this.painted.values());
    this.painted.clear();
    this.start = this.level = undefined;
  }

  /** Tiles serve the next movement too, if that starts at their scale. */
  rest(view: View): void {
    if (this.start && this.start.scale !== view.scale) this.forget();
  }

  show(view: View, scene: () => Scene): void {
    const { element, painted, easel } = this;
    this.start ??= view;
    const { level, tiles, transform } = tilingOf(view, this.start);
    if (level !== this.level) element.replaceChildren();
    this.level = level;
    for (const { x, y, view } of tiles) {
      const key = `${level} ${x} ${y}`;
      const tile = painted.get(key) ?? this.unused.pop() ?? newTile();
      if (!painted.delete(key)) {
        paintScene(easel.getContext("2d") as Context, view, scene());
        tile.transferFromImageBitmap(easel.transferToImageBitmap());
        tile.canvas.style.cssText = `left: ${x * TILE_STEP}px; top: ${y * TILE_STEP}px`;
      }
      painted.set(key, tile);
      if (!tile.canvas.parentNode) element.append(tile.canvas);
    }
    for (const [key, tile] of painted) {
      if (painted.size <= tiles.length + MOST_SPARE) break;
      painted.delete(key);
      tile.canvas.remove();
      this.unused.push(tile);
    }
    element.style.transform = transform;
  }
}
