import { growBox, overlapOf } from "../../floors/boxes";
import { boxOf, CRAWL, copyGrid, type Grid, ROCK } from "../../floors/grid";
import { memo } from "../../floors/memo";
import type { Box, Sheet } from "../../floors/model";
import type { Ink } from "./ink";
import type { Brush } from "./sprites";
import { pixelRect, type View } from "./view";

/** Under this many pixels a square, as the reader sees them, a large floor is shown as a bitmap. */
const OVERVIEW_SCALE = 8;
const MOST_INKED_FROM_AFAR = 64 * 96;

/** It depends on the whole floor, so that every part of the screen is painted in the same way. */
export function isTooFarToInk(sheet: Sheet, view: View): boolean {
  const { width, height } = boxOf(sheet);
  const scale = view.scale / view.density;
  return scale < OVERVIEW_SCALE && (scale < 2 || width * height > MOST_INKED_FROM_AFAR);
}

/** The squares in and round `within` as a bitmap with a pixel a square. */
export function paintOverview({ context, view, ink, surface }: Brush, sheet: Sheet, within: Box): void {
  const grid = copyGrid(sheet, overlapOf(boxOf(sheet), growBox(within, 2)));
  const picture = surface.picture(grid.width, grid.height);
  const image = picture.context.createImageData(grid.width, grid.height);
  plot(grid, ink, new Uint32Array(image.data.buffer));
  picture.context.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = view.scale < 1;
  context.drawImage(picture.image, ...pixelRect(view, grid));
}

function plot({ tiles, water, width }: Grid, ink: Ink, pixels: Uint32Array): void {
  const { wall, byTile, byWater } = coloursOf(ink);
  for (let at = width; at < tiles.length - width; at++) {
    const tile = tiles[at];
    if (tile === ROCK) continue;
    pixels[at] = water[at] ? byWater[water[at] - 1] : byTile[tile - 1];
    if (tile === CRAWL) continue;
    // Later squares paint over these in their turn, so only rock keeps the wall's colour.
    for (let near = at - width - 1; near <= at + width; near += width) {
      pixels[near] ||= wall;
      pixels[near + 1] ||= wall;
      pixels[near + 2] ||= wall;
    }
  }
}

const coloursOf = memo((ink: Ink) => ({
  wall: packed(ink.hatch),
  byTile: Uint32Array.from([ink.room, ink.hall, ink.secret], packed),
  byWater: Uint32Array.from([ink.shallow, ink.deep], packed),
}));

/** `#rrggbb` as an opaque pixel in the machine's byte order. */
function packed(colour: string): number {
  const channel = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0];
}
