import { memo } from "../../floors/memo";
import { MAP_FONT } from "./ink";
import type { Brush } from "./sprites";
import type { Surface } from "./surface";
import type { Point, View } from "./view";

interface Lettering {
  readonly lines: readonly string[];
  /** From one line to the next, in canvas pixels. */
  readonly size: number;
  readonly colour: string;
  /** The colour of an edge that keeps the letters clear of what lies under them. */
  readonly halo?: string;
}

/** In pixels as the reader sees them. */
const SMALLEST = 10.5;
const LARGEST = 20;

/** The size nearest to `squares` that reads well in a view, in squares. */
export function legibleSize(squares: number, { scale, density }: View): number {
  return Math.min(Math.max(squares, (SMALLEST * density) / scale), (LARGEST * density) / scale);
}

const RULER_SIZE = 100;
const rulerOf = memo((surface: Surface) => surface.picture(1, 1).context);

/** The width of text whose size is 1. */
export function textWidth(surface: Surface, text: string): number {
  const ruler = rulerOf(surface);
  ruler.font = `700 ${RULER_SIZE}px ${MAP_FONT}`;
  return ruler.measureText(text).width / RULER_SIZE;
}

/** Lines of text centred on a pixel. */
export function paintText({ context }: Brush, { lines, size, colour, halo }: Lettering, at: Point): void {
  // Sizes in steps let the browser use again the letters that it has drawn.
  context.font = `700 ${Math.round(2 * size) / 2}px ${MAP_FONT}`;
  context.textAlign = "center";
  const baseline = (row: number) => at.y + Math.round((row - lines.length / 2 + 0.77) * size);
  if (halo) {
    context.lineJoin = "round";
    context.lineWidth = Math.round(size / 3.5);
    context.strokeStyle = halo;
    for (const [row, line] of lines.entries()) context.strokeText(line, at.x, baseline(row));
  }
  context.fillStyle = colour;
  for (const [row, line] of lines.entries()) context.fillText(line, at.x, baseline(row));
}
