/** Undercroft as a library. It needs neither Node nor a page. */

import { checkDungeon as check } from "./checks/check";
import { checkJson } from "./checks/check-report";
import { planJson } from "./checks/plan-json";
import { draftFromWords } from "./describe/drafting";
import { interpret } from "./describe/interpret";
import type { Dungeon } from "./floors/model";
import type { Draft, Onto } from "./generate/request";
import { DEFAULT_PALETTE } from "./palette/default";
import type { Palette } from "./palette/model";

export { readDungeon } from "./floors/file/read";
export { writeDungeon } from "./floors/file/write";
export { InputError } from "./floors/limits";
export type { Floor, Lock, Sheet, Thing } from "./floors/model";
export { readPalette } from "./palette/read";
export type { Draft, Dungeon, Onto, Palette };

/** What `undercroft check --json` prints. */
export const checkDungeon = (dungeon: Dungeon, palette: Palette = DEFAULT_PALETTE) =>
  checkJson(check(dungeon, palette));

/** What `undercroft plan --json` prints. */
export const planDungeon = (dungeon: Dungeon, palette: Palette = DEFAULT_PALETTE) => planJson(dungeon, palette);

export interface DraftOptions {
  readonly seed: number;
  readonly palette?: Palette;
  /** A floor to grow the draft round, in place of a new dungeon. */
  readonly onto?: Onto;
}

/** The dungeon that `undercroft draft` gives for the same words and seed, with its score and any unmet wishes. */
export const draftDungeon = (words: string, { palette = DEFAULT_PALETTE, ...options }: DraftOptions): Draft =>
  draftFromWords({ words: interpret(words, palette), palette, ...options });
