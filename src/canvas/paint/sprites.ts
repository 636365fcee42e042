import type { Ink } from "./ink";
import type { Context, Picture, Surface } from "./surface";
import type { View } from "./view";

/** Everything that one painting of a floor needs. */
export interface Brush {
  readonly context: Context;
  readonly view: View;
  readonly ink: Ink;
  readonly surface: Surface;
}

const MOST_PIXELS = 8_000_000;
const sprites = new Map<string, Picture>();
let pixelsHeld = 0;
const MOST_MEASURES = 8000;
const measures = new Map<string, unknown>();

/** Forgets every sprite and measure, as when the map's font has just arrived. */
export function forgetSprites(): void {
  sprites.clear();
  measures.clear();
  pixelsHeld = 0;
}

/** A small picture that is drawn once and then copied, which is far cheaper than stroking it every frame. */
export function sprite(brush: Brush, key: string, draw: () => Picture): Picture {
  const fullKey = brush.ink.rock + key;
  let picture = sprites.get(fullKey);
  if (!picture) {
    picture = draw();
    if (pixelsHeld > MOST_PIXELS) forgetSprites();
    pixelsHeld += picture.width * picture.height;
    sprites.set(fullKey, picture);
  }
  return picture;
}

/** Something worked out from the map's font, which is done once for each key. */
export function measured<Value>(key: string, measure: () => Value): Value {
  if (measures.has(key)) return measures.get(key) as Value;
  const value = measure();
  if (measures.size > MOST_MEASURES) measures.clear();
  measures.set(key, value);
  return value;
}

/** Pixels a square to draw sprites at: exact at rest, and in coarse steps mid-pinch so that they are reused. */
export function spriteScale({ scale }: View): number {
  return Number.isInteger(scale) ? scale : Math.ceil(2 ** (Math.ceil(Math.log2(scale) * 2) / 2));
}
