import { CRAWL, type Grid, ROCK } from "../../floors/grid";
import type { Ink } from "./ink";
import type { Brush } from "./sprites";
import type { Picture } from "./surface";
import { pixelRect } from "./view";

/** Enough for the floor in hand and one showing through it. */
const KEPT = 3;
let recent: { grid: Grid; ink: Ink; picture: Picture }[] = [];

/** The whole floor as one bitmap with a pixel a square, for views too far out to ink walls. */
export function paintOverview(brush: Brush, grid: Grid): void {
  const { context, view, ink } = brush;
  const entry = recent.find((kept) => kept.grid === grid && kept.ink === ink) ?? {
    grid,
    ink,
    picture: plot(brush, grid),
  };
  recent = [entry, ...recent.filter((kept) => kept !== entry)].slice(0, KEPT);
  context.imageSmoothingEnabled = view.scale < 1;
  context.drawImage(entry.picture.image, ...pixelRect(view, grid));
}

function plot({ surface, ink }: Brush, { tiles, water, width, height }: Grid): Picture {
  const picture = surface.picture(width, height);
  const image = picture.context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const [wall, ...byTile] = [ink.hatch, ink.room, ink.hall, ink.secret].map(packed);
  const byWater = [ink.shallow, ink.deep].map(packed);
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
  picture.context.putImageData(image, 0, 0);
  return picture;
}

/** `#rrggbb` as an opaque pixel in the machine's byte order. */
function packed(colour: string): number {
  const channel = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0];
}
