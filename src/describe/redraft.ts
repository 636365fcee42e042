/** Drafting again: telling a draft that nobody has touched, which may be replaced, from the designer's own work. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { editSheet } from "../floors/edit-dungeon";
import { isRecord } from "../floors/file/json";
import { writeThing } from "../floors/file/write";
import { memo } from "../floors/memo";
import { type Dungeon, EMPTY_SHEET, type Sheet, sheetAt } from "../floors/model";

export const isBlank = ({ tiles, things }: Sheet): boolean => !things.length && tiles.every((row) => !/[^#]/.test(row));

export const fingerprintOf = memo(({ tiles, water = [], heights = [], things }: Sheet): string =>
  bytesToHex(sha256(utf8ToBytes([...tiles, ...water, ...heights, ...things.map(writeThing)].join("\n")))).slice(0, 12),
);

/** Whether the floor was drafted from nothing and has not been changed since. */
export const isUntouched = (sheet: Sheet): boolean =>
  !!sheet.draft?.fingerprint && sheet.draft.fingerprint === fingerprintOf(sheet);

/** The floor with `base`'s squares and things. Untouched floors that came with its last draft go too. */
export function cleared(dungeon: Dungeon, level: number, base = EMPTY_SHEET): Dungeon {
  const { seed, recipe } = sheetAt(dungeon, level).draft ?? {};
  const madeOthers = isRecord(recipe) && !!recipe.floors;
  const cameWithIt = ({ sheet }: Dungeon["floors"][number]) =>
    madeOthers && isUntouched(sheet) && sheet.draft?.seed === seed && sheet.description === undefined;
  const floors = dungeon.floors.slice(level).every(cameWithIt) ? dungeon.floors.slice(0, level) : dungeon.floors;
  const { origin, tiles, water, heights, things, wanderers, draft } = base;
  // An empty record still tells the next draft, and so a merge, that it answers an earlier one.
  return editSheet({ ...dungeon, floors }, level, (sheet) => ({
    ...sheet,
    origin,
    tiles,
    water,
    heights,
    things,
    wanderers,
    draft: draft ?? (sheet.draft && {}),
  }));
}
