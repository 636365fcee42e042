import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";
import { scatter } from "../../floors/scatter";

const SIDE = 128;

const ease = (share: number) => share * share * (3 - 2 * share);

/** Adds smooth noise that repeats after `cells` of its cells. */
function addOctave(heights: Float32Array, cells: number, weight: number): void {
  const span = SIDE / cells;
  const corner = (x: number, y: number) => weight * (scatter((x % cells) + cells, y % cells) - 0.5);
  for (let row = 0; row < cells; row++) {
    for (let column = 0; column < cells; column++) {
      const [a, b, c, d] = [
        corner(column, row),
        corner(column + 1, row),
        corner(column, row + 1),
        corner(column + 1, row + 1),
      ];
      for (let y = 0; y < span; y++) {
        const west = a + (c - a) * ease(y / span);
        const east = b + (d - b) * ease(y / span);
        const start = (row * span + y) * SIDE + column * span;
        for (let x = 0; x < span; x++) heights[start + x] += west + (east - west) * ease(x / span);
      }
    }
  }
}

let pixels: Uint8ClampedArray | undefined;

function grainPixels(): Uint8ClampedArray {
  const heights = new Float32Array(SIDE * SIDE);
  for (let cells = 4, weight = 0.5; cells < SIDE; cells *= 2, weight *= 0.64) addOctave(heights, cells, weight);
  const made = new Uint8ClampedArray(4 * heights.length);
  heights.forEach((height, at) => {
    const east = heights[at - (at % SIDE) + ((at + 1) % SIDE)];
    const south = heights[(at + SIDE) % heights.length];
    made[4 * at] = 128 + 255 * height;
    made[4 * at + 1] = 128 + 1100 * (height - east);
    made[4 * at + 2] = 128 + 1100 * (height - south);
    made[4 * at + 3] = 255;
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
