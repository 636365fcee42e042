import { type Grid, indexAt, ROCK, squareAt } from "../../floors/grid";
import type { Box, Place, Square } from "../../floors/model";
import { airOf } from "../../formats/mesh/air";
import { DARK, lightingOf } from "../../formats/mesh/lighting";
import { shutAt, type Walk } from "./walk";
import type { World } from "./world";

const SIGHT = 8;
const SIGHT_IN_THE_DARK = 2;

/** The squares of a box as lengths of runs, unseen and seen by turns. */
export interface SeenRuns extends Box {
  readonly runs: readonly number[];
}

/** Whether a square hides what is behind it. Bars and windows do not. */
function isOpaque(world: World, walk: Walk, place: Place): boolean {
  const { grid, high } = airOf(world.sheets[place.level - 1]);
  if (!high[indexAt(grid, place.x, place.y)]) return true;
  return shutAt(world, walk, place).some(
    ({ kind, style }) => kind !== "door" || (style !== "portcullis" && style !== "arch"),
  );
}

/** The squares on the way from one to another, each beside the last, so that sight never slips through a corner. */
function* squaresTowards(from: Place, to: Square): Generator<Place> {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    yield { level: from.level, x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) };
  }
}

/** The indexes of the squares in sight of the party, in every direction. */
export function inSight(world: World, walk: Walk, from: Place): Set<number> {
  const sheet = world.sheets[from.level - 1];
  const { grid } = airOf(sheet);
  const { light } = lightingOf(sheet);
  const found = new Set([indexAt(grid, from.x, from.y)]);
  for (let along = -SIGHT; along <= SIGHT; along++) {
    for (const [x, y] of [
      [along, -SIGHT],
      [along, SIGHT],
      [-SIGHT, along],
      [SIGHT, along],
    ]) {
      for (const place of squaresTowards(from, { x: from.x + x, y: from.y + y })) {
        const index = indexAt(grid, place.x, place.y);
        const isNear = Math.hypot(place.x - from.x, place.y - from.y) <= SIGHT_IN_THE_DARK;
        if (isNear || light[index] !== DARK) found.add(index);
        if (isOpaque(world, walk, place)) break;
      }
    }
  }
  return found;
}

/** What the map has filled in: a byte for each square of each level's grid. */
export class Explored {
  private readonly levels = new Map<number, Uint8Array>();
  private readonly written = new Map<number, SeenRuns>();

  constructor(private readonly world: World) {}

  private gridOn = (level: number): Grid => this.world.stack.layouts[level - 1].grid;

  on(level: number): Uint8Array {
    const seen = this.levels.get(level) ?? new Uint8Array(this.gridOn(level).tiles.length);
    this.levels.set(level, seen);
    return seen;
  }

  has = (level: number): boolean => this.levels.get(level)?.includes(1) ?? false;

  /** Fills in what can be seen from a place, and the rock round it. */
  look(walk: Walk, from: Place): void {
    const { tiles, width } = this.gridOn(from.level);
    const seen = this.on(from.level);
    this.written.delete(from.level);
    for (const index of inSight(this.world, walk, from)) {
      seen[index] = 1;
      const square = squareAt(this.gridOn(from.level), index);
      if (isOpaque(this.world, walk, { ...square, level: from.level })) continue;
      for (const row of [index - width, index, index + width]) {
        for (let near = row - 1; near <= row + 1; near++) if (tiles[near] === ROCK) seen[near] = 1;
      }
    }
  }

  write(level: number): SeenRuns | undefined {
    const seen = this.levels.get(level);
    if (seen && !this.written.has(level)) {
      const runs: number[] = [];
      for (let start = 0, end = 0; ; start = end) {
        end = seen.indexOf(1 - (runs.length % 2), start);
        runs.push((end < 0 ? seen.length : end) - start);
        if (end < 0) break;
      }
      const { x, y, width, height } = this.gridOn(level);
      this.written.set(level, { x, y, width, height, runs });
    }
    return this.written.get(level);
  }

  /** The sheet may have grown since the runs were written. */
  read(level: number, saved: SeenRuns): void {
    const [grid, seen] = [this.gridOn(level), this.on(level)];
    let at = 0;
    saved.runs.forEach((length, run) => {
      const end = Math.min(at + length, saved.width * saved.height);
      for (; run % 2 && at < end; at++) {
        const { x, y } = squareAt(saved, at);
        seen[indexAt(grid, x, y)] = 1;
      }
      at = end;
    });
  }
}
