import { boxAround, overlapOf } from "./boxes";
import { memo } from "./memo";
import type { Box, Sheet, Square } from "./model";

export const ROCK = 0;
export const ROOM = 1;
export const HALL = 2;
export const CRAWL = 3;

export const DRY = 0;
export const SHALLOW = 1;
export const DEEP = 2;

/** What a step into a square costs, by its water. */
export const STEP_COSTS = [1, 2, 4] as const;

export const USUAL_CEILING = 4;
const CRAWL_CEILING = 1;
export const TALL_CEILING = 6;

export const LAYERS = ["tiles", "water", "heights"] as const;
export type Layer = (typeof LAYERS)[number];

/** Each layer's characters in order of value. The first is the blank. */
export const ALPHABETS: Readonly<Record<Layer, string>> = {
  tiles: "#.+c",
  water: ".~=",
  heights: ".123456789abcdefghijklmnopqrstuvwxyz",
};

/**
 * A sheet's squares as flat arrays, inside a ring of rock one square thick, so that every open square
 * has all eight neighbours. `x` and `y` are the coordinates of index 0.
 */
export interface Grid extends Box {
  readonly tiles: Uint8Array;
  readonly water: Uint8Array;
  /** Metres, or 0 for the usual ceiling. */
  readonly heights: Uint8Array;
}

/** Solid rock that covers `box` and the ring round it. */
export function emptyGrid(box: Box): Grid {
  const width = box.width + 2;
  const height = box.height + 2;
  const layer = () => new Uint8Array(width * height);
  return { x: box.x - 1, y: box.y - 1, width, height, tiles: layer(), water: layer(), heights: layer() };
}

export function boxOf(sheet: Pick<Sheet, "origin" | "tiles">): Box {
  const [x, y] = sheet.origin ?? [0, 0];
  return { x, y, width: sheet.tiles[0]?.length ?? 0, height: sheet.tiles.length };
}

const VALUES_BY_CODE = Object.fromEntries(
  LAYERS.map((layer) => [
    layer,
    Uint8Array.from({ length: 128 }, (_, code) => Math.max(0, ALPHABETS[layer].indexOf(String.fromCharCode(code)))),
  ]),
);

/** A grid of the caller's own to change, with the sheet's squares that lie in `box`. */
export function copyGrid(sheet: Sheet, box: Box = boxOf(sheet)): Grid {
  const grid = emptyGrid(box);
  const own = boxOf(sheet);
  const { x, y, width, height } = overlapOf(own, box);
  const [left, top] = [x - own.x, y - own.y];
  for (const layer of LAYERS) {
    const [rows, values, squares] = [sheet[layer], VALUES_BY_CODE[layer], grid[layer]];
    for (let line = 0; rows && line < height; line++) {
      const row = rows[top + line];
      const start = indexAt(grid, x, y + line);
      for (let column = 0; column < width; column++) squares[start + column] = values[row.charCodeAt(left + column)];
    }
  }
  return grid;
}

/** The sheet's shared grid. Never write to it. */
export const gridOf: (sheet: Sheet) => Grid = memo((sheet) => copyGrid(sheet));

/** The fields that hold a grid's squares in a sheet, without the ring. */
export function rowsOf(grid: Grid): Pick<Sheet, "origin" | "tiles" | "water" | "heights"> {
  const rows = (layer: Layer) =>
    Array.from({ length: grid.height - 2 }, (_, y) => {
      const start = (y + 1) * grid.width + 1;
      const codes: number[] = [];
      for (let x = 0; x < grid.width - 2; x++) codes.push(ALPHABETS[layer].charCodeAt(grid[layer][start + x]));
      return String.fromCharCode(...codes);
    });
  return {
    origin: grid.x === -1 && grid.y === -1 ? undefined : [grid.x + 1, grid.y + 1],
    tiles: rows("tiles"),
    water: grid.water.some(Boolean) ? rows("water") : undefined,
    heights: grid.heights.some(Boolean) ? rows("heights") : undefined,
  };
}

/** The index of a square, or 0 (a corner of the ring, so rock) for one outside the grid. */
export function indexAt(grid: Box, x: number, y: number): number {
  const column = x - grid.x;
  const row = y - grid.y;
  return column < 0 || row < 0 || column >= grid.width || row >= grid.height ? 0 : row * grid.width + column;
}

export function squareAt(grid: Box, index: number): Square {
  return { x: grid.x + (index % grid.width), y: grid.y + Math.floor(index / grid.width) };
}

export const tileAt = (grid: Grid, x: number, y: number): number => grid.tiles[indexAt(grid, x, y)];

/** The ceiling of an open square, in metres. */
export const ceilingAt = (grid: Grid, index: number): number =>
  grid.heights[index] || (grid.tiles[index] === CRAWL ? CRAWL_CEILING : USUAL_CEILING);

/** Which way the passage through a square runs, judged by where it is open. */
export function passageAt(grid: Grid, x: number, y: number): "north-south" | "east-west" {
  const span = (dx: number, dy: number) => {
    let open = 0;
    for (const sign of [1, -1]) {
      let steps = 0;
      while (steps < 8 && tileAt(grid, x + sign * dx * (steps + 1), y + sign * dy * (steps + 1)) !== ROCK) steps++;
      // Having a way through counts for more than any length.
      open += steps && steps + 16;
    }
    return open;
  };
  return span(0, 1) >= span(1, 0) ? "north-south" : "east-west";
}

/** The smallest box that holds every open square, or nothing if all is rock. */
export function openBox(grid: Grid): Box | undefined {
  const ends: Square[] = [];
  for (let start = 0; start < grid.tiles.length; start += grid.width) {
    let [first, last] = [start, start + grid.width - 1];
    while (first <= last && grid.tiles[first] === ROCK) first++;
    while (first < last && grid.tiles[last] === ROCK) last--;
    if (first <= last) ends.push(squareAt(grid, first), squareAt(grid, last));
  }
  return boxAround(ends);
}
