import { MAP_FONT } from "./ink";
import { type Brush, sprite, spriteScale } from "./sprites";
import type { Picture } from "./surface";
import type { Point } from "./view";

interface Lettering {
  /** The height of the letters that is wished for, in squares. */
  readonly size: number;
  readonly colour: string;
  /** The width to keep within, in squares. */
  readonly room: number;
  /** The pixel is the middle of its top edge, not its centre. */
  readonly hangs?: boolean;
}

/** In pixels as the reader sees them. */
const SMALLEST = 10.5;
const LARGEST = 20;
const MOST_LINES = 3;
const MOST_CHARACTERS = 60;

/** Text centred on a pixel, wrapped to its room, with a halo that keeps it clear of what lies under it. */
export function paintText(brush: Brush, text: string, at: Point, { size, colour, room, hangs }: Lettering): void {
  const { view, context } = brush;
  const scale = spriteScale(view);
  const pixels = Math.round(Math.min(Math.max(size * scale, SMALLEST * view.density), LARGEST * view.density));
  const width = Math.round(room * scale);
  const picture = sprite(brush, `text ${pixels} ${width} ${colour} ${text}`, () =>
    letter(brush, text, pixels, width, colour),
  );
  context.drawImage(picture.image, at.x - (picture.width >> 1), at.y - (hangs ? pixels >> 3 : picture.height >> 1));
}

function letter({ surface, ink, context: ruler }: Brush, text: string, size: number, room: number, colour: string) {
  const font = `700 ${size}px ${MAP_FONT}`;
  ruler.font = font;
  const measure = (line: string) => ruler.measureText(line).width;
  const lines = wrap(text, (line) => measure(line) <= room);
  const widest = Math.max(0, ...lines.map(measure));
  // A name much wider than its room would cover the neighbours, so it waits for a closer view.
  if (widest > room * 1.7) return surface.picture(1, 1);
  const halo = Math.ceil(size / 4);
  const picture: Picture = surface.picture(Math.ceil(widest) + 2 * halo, lines.length * size + 2 * halo);
  const { context } = picture;
  context.font = font;
  context.textAlign = "center";
  context.lineJoin = "round";
  context.lineWidth = size / 3.5;
  context.strokeStyle = ink.room;
  context.fillStyle = colour;
  for (const pass of ["strokeText", "fillText"] as const) {
    for (const [row, line] of lines.entries()) context[pass](line, picture.width / 2, halo + (row + 0.78) * size);
  }
  return picture;
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const characters = [...text.trim()];
  const short = characters.length > MOST_CHARACTERS ? `${characters.slice(0, MOST_CHARACTERS).join("")}…` : text.trim();
  const lines: string[] = [];
  for (const word of short.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && (word.length < 3 || fits(longer))) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
}
