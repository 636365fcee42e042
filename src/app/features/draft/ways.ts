/** The ways that a draft can treat what is already on the floor, and taking a finished draft into the document. */

import { cleared, fingerprintOf, isBlank, isUntouched } from "../../../describe/redraft";
import { type Box, type Dungeon, type Sheet, sheetAt } from "../../../floors/model";
import type { Draft, Onto } from "../../../generate/request";
import { newFloorUid } from "../../state/add-floor";
import { edit } from "../../state/document";

export type Way = "area" | "again" | "grow" | "stock" | "replace";

export const WAYS: Readonly<Record<Way, { readonly label: string; readonly hint: string }>> = {
  area: { label: "Selection", hint: "Drafts the selected area again, and changes nothing outside it." },
  again: { label: "Again", hint: "Takes the place of the last draft." },
  grow: { label: "Grow round it", hint: "Keeps all that is on the floor, and completes the rest." },
  stock: { label: "Stock only", hint: "Adds monsters, traps and treasure, and changes no square." },
  replace: { label: "Start over", hint: "Replaces everything on this floor. Undo brings it back." },
};

/** The drawing that each accepted draft was grown round, by the draft's fingerprint. */
const grownRound = new Map<string, Sheet>();

/** The ways that make sense for a floor. The first loses nothing that the designer drew. */
export function waysFor(sheet: Sheet, area?: Box): Way[] {
  if (area) return ["area", "grow", "stock"];
  if (isBlank(sheet)) return ["grow"];
  if (isUntouched(sheet)) return ["again", "grow", "stock"];
  return grownRound.has(fingerprintOf(sheet)) ? ["again", "grow", "stock", "replace"] : ["grow", "stock", "replace"];
}

export function ontoFor(way: Way, dungeon: Dungeon, level: number, area?: Box): Onto {
  if (way === "area") return { dungeon, level, area };
  if (way === "grow" || way === "stock") return { dungeon, level, stockOnly: way === "stock" };
  const drawing = way === "again" ? grownRound.get(fingerprintOf(sheetAt(dungeon, level))) : undefined;
  return { dungeon: cleared(dungeon, level, drawing), level };
}

/** One undo step. Refused if the document is no longer `from`, the one that the draft answers. */
export function accept({ dungeon, levels }: Draft, from: Dungeon, onto: Onto, name?: string): boolean {
  // What comes from the worker is a copy, so floors that it left alone are taken from the document itself.
  const floors = dungeon.floors.map((floor, index) => {
    if (!levels.includes(index + 1)) return from.floors[index];
    if (index + 1 === onto.level) return floor;
    return { ...floor, sheet: { ...floor.sheet, uid: from.floors[index]?.sheet.uid ?? newFloorUid() } };
  });
  if (!onto.area && !onto.stockOnly) {
    grownRound.set(fingerprintOf(floors[onto.level - 1].sheet), sheetAt(onto.dungeon, onto.level));
  }
  const named = name && from.floors.length === 1 && { name };
  const accepted = { ...from, ...named, stack: dungeon.stack, floors };
  return edit("Draft", (now) => (now === from ? accepted : now), { source: onto.area ? "edit" : "draft" });
}
