import { type Grid, indexAt, ROCK, TALL_CEILING } from "../../floors/grid";
import type { Box } from "../../floors/model";
import { paintText } from "./lettering";
import { blocksOf } from "./runs";
import type { Brush } from "./sprites";
import { pixelRect, pixelX, pixelY } from "./view";

/** Tints what is under a tall ceiling, and writes any unusual height in the corner of its area. */
export function paintCeilings(brush: Brush, grid: Grid, box: Box): void {
  const { context, view, ink } = brush;
  const heightAt = (index: number) => (grid.tiles[index] === ROCK ? 0 : grid.heights[index]);
  context.fillStyle = ink.tallTint;
  const isTinted = (index: number) => Number(heightAt(index) >= TALL_CEILING && !grid.water[index]);
  for (const block of blocksOf(grid, box, isTinted)) context.fillRect(...pixelRect(view, block));
  if (view.scale < 13 * view.density) return;
  for (const { value, x, y, width, height } of blocksOf(grid, box, heightAt)) {
    const last = indexAt(grid, x + width - 1, y + height - 1);
    const isSpur = width === 1 && heightAt(last - height * grid.width) === value;
    let goesOn = isSpur || heightAt(last + 1) === value;
    for (let back = 0; back < width; back++) goesOn ||= heightAt(last - back + grid.width) === value;
    if (goesOn) continue;
    const at = { x: pixelX(view, x + width - Math.min(0.85, width / 2)), y: pixelY(view, y + height - 0.45) };
    paintText(brush, `${value} m`, at, { size: 0.42, colour: ink.tall, room: 2 });
  }
}
