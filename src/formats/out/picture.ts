import { paintFloor } from "../../canvas/paint/floor";
import { type Ink, LIGHT_INK } from "../../canvas/paint/ink";
import { boxAround, cornersOf, growBox } from "../../floors/boxes";
import { boxOf, gridOf, openBox } from "../../floors/grid";
import { InputError } from "../../floors/limits";
import { lockMarks } from "../../floors/lock-marks";
import { type Box, type Sheet, sheetAt } from "../../floors/model";
import type { Bytes } from "./bytes";
import { PIXELS } from "./formats";
import type { Job } from "./job";
import { playersSheet } from "./players";
import { encodePng } from "./png-file";

/** The most that a phone's canvas holds, and so the most that a picture has unless the user asks for more. */
const PHONE_PIXELS = 4096 * 4096;
/** The longest side that graphics cards, and so virtual tabletops, can load. */
const LONGEST_SIDE = 16_384;
const BAND_PIXELS = 2 ** 21;
/** The picture looks as the editor does with squares this large. */
const SEEN_SCALE = 32;

/** The squares that a floor's picture shows: its rows, with a square of rock added where a wall would be cut. */
export function frameOf(sheet: Sheet): Box {
  const open = openBox(gridOf(sheet));
  const corners = [boxOf(sheet), ...(open ? [growBox(open, 1)] : [])].flatMap(cornersOf);
  return boxAround(corners) ?? { x: 0, y: 0, width: 1, height: 1 };
}

/** The one size for all the frames: that chosen, or else the usual one, lowered until a phone can open them. */
function scaleFor(frames: readonly Box[], chosen: number | undefined): { pixels: number; losses: string[] } {
  const side = Math.max(...frames.flatMap(({ width, height }) => [width, height]));
  const most = Math.floor(LONGEST_SIDE / side);
  if (chosen !== undefined && chosen > most) {
    throw new InputError(
      `At ${chosen} pixels a square the picture is ${chosen * side} pixels long, and the limit is ${LONGEST_SIDE}. Choose ${most} or fewer.`,
    );
  }
  const area = Math.max(...frames.map(({ width, height }) => width * height));
  const fitting = Math.max(PIXELS.least, Math.min(PIXELS.usual, most, Math.floor(Math.sqrt(PHONE_PIXELS / area))));
  if (chosen !== undefined || fitting === PIXELS.usual) return { pixels: chosen ?? fitting, losses: [] };
  const loss = `Squares are ${fitting} pixels, not ${PIXELS.usual}, so that a phone can open the picture. Choose a size for more.`;
  return { pixels: fitting, losses: [loss] };
}

interface Shot {
  readonly sheet: Sheet;
  readonly frame: Box;
  readonly pixels: number;
  readonly ink?: Ink;
  /** Pixels a square as the reader will see them, which sets the size of the lettering. */
  readonly seen?: number;
}

/** What to paint of each floor, in the job's version and at its size. */
export function shotsOf({ dungeon, palette, levels, players, pixels: chosen }: Job) {
  const sheets = levels.map((level) => (players ? playersSheet(dungeon, level, palette) : sheetAt(dungeon, level)));
  const frames = sheets.map(frameOf);
  const { pixels, losses } = scaleFor(frames, chosen);
  const shotOf = (level: number): Shot => {
    const index = levels.indexOf(level);
    return { sheet: sheets[index], frame: frames[index], pixels };
  };
  return { shotOf, losses };
}

/** A PNG in which every square of the frame is exactly `pixels` wide. It prints at an inch a square. */
export async function paintPng(job: Job, shot: Shot, onProgress: Job["onProgress"]): Promise<Bytes> {
  const { sheet, frame, pixels, ink = LIGHT_INK, seen = SEEN_SCALE } = shot;
  const surface = await job.surface();
  const [width, height] = [frame.width * pixels, frame.height * pixels];
  const rows = Math.min(frame.height, Math.ceil(BAND_PIXELS / (width * pixels)));
  const style = { ink, palette: job.palette, surface, marks: lockMarks(job.dungeon) };
  function* bands() {
    const { context } = surface.picture(width, rows * pixels);
    for (let row = 0; row < frame.height; row += rows) {
      const tall = Math.min(rows, frame.height - row) * pixels;
      context.fillStyle = ink.rock;
      context.fillRect(0, 0, width, rows * pixels);
      const density = Math.max(1, pixels / seen);
      paintFloor(context, sheet, { x: frame.x, y: frame.y + row, scale: pixels, width, height: tall, density }, style);
      yield context.getImageData(0, 0, width, tall).data;
      onProgress(row / frame.height);
    }
  }
  return encodePng({ width, height, pixelsAnInch: pixels }, bands(), surface.deflater);
}
