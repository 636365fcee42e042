/** How many floors a description needs, which way they go, and which of them each ordinal means. */

import { RECIPE_LIMITS } from "../../generate/recipe";
import type { Mention, Scene } from "../grammar/scene";
import type { Ordinal } from "../lexicon/meaning";
import { DOWN, TALL, UP } from "../lexicon/qualities";
import { isStorey } from "../lexicon/traits";
import type { Term } from "../words/term";
import { floorsIn } from "./floors";

const MOST = RECIPE_LIMITS.floors[1];

/** In "the third level of my dungeon" and "Level 3: a forge", the ordinal only says which floor is described. */
function isPartOfMore(mentions: readonly Mention[]): boolean {
  const [first] = mentions;
  const isLabelled = !!first?.level && !!first.terms[1]?.range && !first.determiner;
  return isLabelled || mentions.some(({ level, isBackdrop }) => level && isBackdrop);
}

/** How many floors the ordinals call for, and how many there are once any count is heeded. */
function countFloors(mentions: readonly Mention[], ordinals: ReadonlySet<Ordinal>, ownLevel: number) {
  const counts = mentions.filter(({ noun, quantity }) => isStorey(noun) && quantity).map(floorsIn);
  const highest = Math.max(
    0,
    ...[...ordinals].map((ordinal) => (typeof ordinal === "number" ? Math.floor(ordinal) : 0)),
  );
  const isOneFloor = !counts.length && ordinals.size < 2 && (highest < 2 || ownLevel > 1 || isPartOfMore(mentions));
  const needed = isOneFloor ? 1 : Math.min(Math.max(highest, counts.length ? 1 : ordinals.size), MOST);
  const counted = Math.round(counts.findLast((count) => count > 1) ?? 1);
  return { needed, floors: Math.min(Math.max(needed, counted), MOST) };
}

/** "A tower", "five storeys tall", "the ground floor" of a place with a top one. */
function climbs({ kind, noun, adjectives, terms }: Mention, ordinals: ReadonlySet<Ordinal>): boolean {
  if (kind !== "floor") return false;
  if (noun.implies?.floor?.stack || (isStorey(noun) && adjectives.some(({ quality }) => quality === TALL))) return true;
  return ordinals.has("top") && terms.some(({ words }) => words === "ground");
}

/** `ownLevel` is that of the floor described, if it is one of a dungeon. */
export function storeysIn({ mentions }: Scene, terms: readonly Term[], ownLevel: number) {
  const ordinals = new Set<Ordinal>();
  for (const { level } of mentions) if (level !== undefined && level !== "every") ordinals.add(level);
  const { needed, floors } = countFloors(mentions, ordinals, ownLevel);
  const way = terms.findLast(({ quality }) => quality === UP || quality === DOWN)?.quality;
  const goesUp = way ? way === UP : mentions.some((mention) => climbs(mention, ordinals));
  const levelsOf = (ordinal: Ordinal | undefined) => {
    if (ordinal === undefined || floors < 2) return [undefined];
    if (ordinal === "every") return Array.from({ length: floors }, (_, index) => index + 1);
    if (ordinal === "middle") return [Math.ceil(floors / 2)];
    if (typeof ordinal === "number") return [ordinal < 0 ? floors : Math.max(1, Math.min(Math.floor(ordinal), floors))];
    return [(ordinal === "top") === goesUp ? floors : 1];
  };
  return { needed, goesUp, levelsOf };
}
