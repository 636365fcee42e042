import { growBox } from "../../floors/boxes";
import { type Grid, indexAt, ROCK, TALL_CEILING } from "../../floors/grid";
import type { Box } from "../../floors/model";
import { legibleSize, paintText } from "./lettering";
import { blocksOf, insideRing } from "./runs";
import type { Brush } from "./sprites";
import { pixelRect, pixelX, pixelY } from "./view";

/** Under this many pixels a square, as the reader sees them, no heights are written. */
const LEAST_SCALE = 13;
/** The squares tried for a height, in order, as steps back from its area's last square. */
const SPOTS = [0, 1, 2].flatMap((up) => [0, 1, 2].map((left) => ({ left, up })));
const HEIGHTS_REACH = 4;

const heightAt = ({ tiles, heights }: Grid, index: number) => (tiles[index] === ROCK ? 0 : heights[index]);

export function tintTallCeilings({ context, view, ink }: Brush, grid: Grid, box: Box): void {
  context.fillStyle = ink.tallTint;
  const isTinted = (index: number) => Number(heightAt(grid, index) >= TALL_CEILING && !grid.water[index]);
  for (const block of blocksOf(grid, box, isTinted)) context.fillRect(...pixelRect(view, block));
}

/** Whether a square is where an area of one height ends: none of it lies to the east, or under that end of its row. */
function isLastOfArea(grid: Grid, index: number, height: number): boolean {
  if (heightAt(grid, index + 1) === height) return false;
  for (let back = 0; back < 8 && heightAt(grid, index - back) === height; back++) {
    if (heightAt(grid, index - back + grid.width) === height) return false;
  }
  return true;
}

/** Writes each unusual ceiling height near the south-east corner of its area, where nothing else is. */
export function paintHeights(brush: Brush, grid: Grid, within: Box, isTaken: (box: Box) => boolean): void {
  const { view, ink } = brush;
  if (view.scale < LEAST_SCALE * view.density) return;
  const size = legibleSize(0.42, view);
  const span = size > 0.45 ? 2 : 1;
  const box = insideRing(grid, growBox(within, HEIGHTS_REACH));
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x, index = indexAt(grid, x, y); x < box.x + box.width; x++, index++) {
      const height = heightAt(grid, index);
      if (!height || !isLastOfArea(grid, index, height)) continue;
      const isOwn = (spot: Box) =>
        [0, span - 1].every((by) => heightAt(grid, indexAt(grid, spot.x + by, spot.y)) === height);
      const spots = SPOTS.map(({ left, up }) => ({ x: x + 1 - span - left, y: y - up, width: span, height: 1 }));
      const clear = spots.filter((spot) => !isTaken(spot));
      const spot = clear.find(isOwn) ?? (clear[0] === spots[0] && { ...spots[0], x, width: 1 });
      if (!spot) continue;
      const halo = [ink.room, ink.shallow, ink.deep][grid.water[indexAt(grid, spot.x, spot.y)]];
      const text = { lines: [`${height} m`], size: size * view.scale, colour: ink.tall };
      const at = { x: pixelX(view, spot.x + spot.width / 2), y: pixelY(view, spot.y + 0.5) };
      paintText(brush, halo === ink.room && isOwn(spot) ? text : { ...text, halo }, at);
    }
  }
}
