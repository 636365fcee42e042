import { ceilingAt, type Grid, ROCK, USUAL_CEILING } from "../grid";
import { memo } from "../memo";
import type { Square } from "../model";
import type { Direction } from "./stack";

const ROCK_BETWEEN = 2;
const LEAST_GAP = USUAL_CEILING + ROCK_BETWEEN;
/** How many squares to the side of a floor its rock must also be kept. */
const MARGIN = 2;

export interface SlidGrid {
  readonly grid: Grid;
  readonly offset: Square;
}

/** The tallest ceiling of a floor, in metres. An empty floor has the usual one. */
export const tallestOf: (grid: Grid) => number = memo((grid) => {
  let tallest = 0;
  for (let at = 0; at < grid.tiles.length; at++) {
    if (grid.tiles[at] !== ROCK) tallest = Math.max(tallest, ceilingAt(grid, at));
  }
  return tallest || USUAL_CEILING;
});

/** Each floor's metres over floor 1. */
export function elevationsOf(floors: readonly SlidGrid[], direction: Direction): number[] {
  const distances = [0];
  for (let next = 1; next < floors.length; next++) {
    let distance = distances[next - 1] + LEAST_GAP;
    for (let earlier = next - 1; earlier >= 0; earlier--) {
      const [lower, upper] = direction === "up" ? [floors[earlier], floors[next]] : [floors[next], floors[earlier]];
      const clear = distance - distances[earlier] - ROCK_BETWEEN;
      if (tallestOf(lower.grid) > clear) distance += tallestUnder(upper, lower, clear) - clear;
    }
    distances.push(distance);
  }
  return distances.map((distance) => (direction === "up" ? distance : 0 - distance));
}

/** The tallest ceiling of `lower` under the grown squares of `upper`, and at least `least`. */
function tallestUnder(upper: SlidGrid, lower: SlidGrid, least: number): number {
  const { width, height, covered } = footprintOf(upper.grid);
  const most = tallestOf(lower.grid);
  const { grid } = lower;
  const shiftX = grid.x + lower.offset.x - (upper.grid.x + upper.offset.x - MARGIN);
  const shiftY = grid.y + lower.offset.y - (upper.grid.y + upper.offset.y - MARGIN);
  const [left, right] = [Math.max(0, -shiftX), Math.min(grid.width, width - shiftX)];
  let tallest = least;
  for (let y = Math.max(0, -shiftY); y < Math.min(grid.height, height - shiftY) && tallest < most; y++) {
    for (let x = left; x < right; x++) {
      const at = y * grid.width + x;
      if (grid.heights[at] <= tallest || grid.tiles[at] === ROCK) continue;
      if (covered[(y + shiftY) * width + x + shiftX]) tallest = grid.heights[at];
    }
  }
  return tallest;
}

/** A grid's open squares grown by the margin, on a grid that much larger on every side. */
const footprintOf = memo((grid: Grid) => {
  const [width, height] = [grid.width + 2 * MARGIN, grid.height + 2 * MARGIN];
  const covered = new Uint8Array(width * height);
  for (let y = 0; y < grid.height; y++) {
    const row = y * grid.width;
    for (let x = 0; x < grid.width; x++) {
      if (grid.tiles[row + x] === ROCK) continue;
      const start = x;
      while (grid.tiles[row + x] !== ROCK) x++;
      for (let line = y; line <= y + 2 * MARGIN; line++) {
        covered.fill(1, line * width + start, line * width + x + 2 * MARGIN);
      }
    }
  }
  return { width, height, covered };
});
