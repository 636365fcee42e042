import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";
import { scatter } from "../../floors/scatter";

const SIDE = 128;

/** Smooth noise that repeats after `cells` of its cells. */
function octave(x: number, y: number, cells: number): number {
  const [u, v] = [(x * cells) / SIDE, (y * cells) / SIDE];
  const ease = (share: number) => share * share * (3 - 2 * share);
  const at = (across: number, down: number) =>
    scatter(((Math.floor(u) + across) % cells) + cells, (Math.floor(v) + down) % cells) - 0.5;
  const row = (down: number) => at(0, down) + (at(1, down) - at(0, down)) * ease(u % 1);
  return row(0) + (row(1) - row(0)) * ease(v % 1);
}

let pixels: Uint8ClampedArray | undefined;

function grainPixels(): Uint8ClampedArray {
  const heights = new Float32Array(SIDE * SIDE);
  for (let cells = 4, weight = 0.5; cells < SIDE; cells *= 2, weight *= 0.64) {
    for (let at = 0; at < heights.length; at++) heights[at] += weight * octave(at % SIDE, Math.floor(at / SIDE), cells);
  }
  const made = new Uint8ClampedArray(4 * heights.length);
  heights.forEach((height, at) => {
    const east = heights[at - (at % SIDE) + ((at + 1) % SIDE)];
    const south = heights[(at + SIDE) % heights.length];
    made.set([128 + 255 * height, 128 + 1100 * (height - east), 128 + 1100 * (height - south), 255], 4 * at);
  });
  return made;
}

/** What all stone, wood, water and cloud is made from: a height in red, and its slopes in green and blue. */
export function grainTexture(): DataTexture {
  pixels ??= grainPixels();
  const texture = new DataTexture(new Uint8Array(pixels.buffer), SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
