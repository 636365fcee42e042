/** How many floors a description needs, which way they go, and which of them each ordinal means. */

import { RECIPE_LIMITS } from "../../generate/recipe";
import type { Mention, Scene } from "../grammar/scene";
import type { Ordinal } from "../lexicon/meaning";
import { DOWN, TALL, UP } from "../lexicon/qualities";
import { isStorey } from "../lexicon/traits";
import type { Term } from "../words/term";
import { floorsIn } from "./floors";

const MOST = RECIPE_LIMITS.floors[1];

/** `ownLevel` is that of the floor described, if it is one of a dungeon. */
export function storeysIn({ mentions }: Scene, terms: readonly Term[], ownLevel: number) {
  const counts = mentions.filter(({ noun, quantity }) => isStorey(noun) && quantity).map(floorsIn);
  const ordinals = new Set(mentions.flatMap(({ level }) => (level === "every" ? [] : (level ?? []))));
  const highest = Math.max(
    0,
    ...[...ordinals].map((ordinal) => (typeof ordinal === "number" ? Math.floor(ordinal) : 0)),
  );
  // In "the third level of my dungeon" and "Level 3: a forge", and of a floor that is drafted on its own, the ordinal
  // only says which it is.
  const isLabelled = !!mentions[0]?.level && !!mentions[0].terms[1]?.range && !mentions[0].determiner;
  const isPartOfMore = ownLevel > 1 || isLabelled || mentions.some(({ level, isBackdrop }) => level && isBackdrop);
  const isOneFloor = !counts.length && ordinals.size < 2 && (highest < 2 || isPartOfMore);
  const needed = isOneFloor ? 1 : Math.min(Math.max(highest, counts.length ? 1 : ordinals.size), MOST);
  const floors = Math.min(Math.max(needed, Math.round(counts.findLast((count) => count > 1) ?? 1)), MOST);

  const climbs = ({ kind, noun, adjectives, terms }: Mention) =>
    kind === "floor" &&
    (!!noun.implies?.floor?.stack ||
      (isStorey(noun) && adjectives.some(({ quality }) => quality === TALL)) ||
      (terms.some(({ words }) => words === "ground") && ordinals.has("top")));
  const way = terms.findLast(({ quality }) => quality === UP || quality === DOWN)?.quality;
  const goesUp = way ? way === UP : mentions.some(climbs);

  const levelsOf = (ordinal: Ordinal | undefined) => {
    if (ordinal === undefined || floors < 2) return [undefined];
    if (ordinal === "every") return Array.from({ length: floors }, (_, index) => index + 1);
    if (ordinal === "middle") return [Math.ceil(floors / 2)];
    if (typeof ordinal === "number") return [ordinal < 0 ? floors : Math.max(1, Math.min(Math.floor(ordinal), floors))];
    return [(ordinal === "top") === goesUp ? floors : 1];
  };
  return { needed, goesUp, levelsOf };
}
