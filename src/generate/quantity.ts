import type { Random } from "./random";
import { clamp } from "./rank";
import type { Quantified, Quantity, Range } from "./recipe";

/** The counts that satisfy a quantity. */
export function rangeOf(quantity: Quantity | undefined): Range {
  if (quantity === undefined) return [0, Infinity];
  if (typeof quantity === "number") return [quantity, quantity];
  if (typeof quantity === "string") return quantity === "none" ? [0, 0] : [1, Infinity];
  return quantity;
}

export const forbids = (quantity: Quantity | undefined): boolean => rangeOf(quantity)[1] === 0;

export const asksFor = (quantity: Quantity | undefined): boolean => rangeOf(quantity)[0] > 0;

/** How many to make, where `usual` is how many a floor of this size has when nothing is said. */
export function howMany(quantity: Quantity | undefined, usual: number, random: Random): number {
  const aim = quantity === "few" ? usual / 2 : quantity === "many" ? Math.max(usual * 2, usual + 2) : usual;
  return clamp(random.round(aim), ...rangeOf(quantity));
}

/** The field of a recipe that says how much there is of each kind. */
export const QUANTITY_OF_KIND = new Map<string, Quantified | "water">([
  ["pack", "packs"],
  ["trap", "traps"],
  ["chest", "chests"],
  ["note", "notes"],
  ["npc", "npcs"],
  ["door", "doors"],
  ["window", "windows"],
  ["cracked_wall", "cracked_walls"],
  ["panel", "secrets"],
  ["crawl", "secrets"],
  ["lock", "locks"],
  ["water", "water"],
]);
