/** Which room, of those already mentioned, a noun phrase means. */

import { distance } from "fastest-levenshtein";
import type { Ordinal } from "../lexicon/meaning";
import type { NounPhrase } from "./phrases";
import { isDefinite, type Mention, REACH, type Scene } from "./scene";

function lastNamed({ mentions }: Scene, level: Ordinal | undefined, isMatch: (words: string) => boolean) {
  for (let at = mentions.length - 1; at >= 0 && at >= mentions.length - REACH; at--) {
    const room = mentions[at];
    const isOnFloor = level === undefined || room.level === undefined || room.level === level;
    if (room.kind !== "stuff" && !room.negated && !room.partOf && isOnFloor && isMatch(room.words)) return room;
  }
  return undefined;
}

/** "The cellar" may be the wine cellar, "the guard" the guard room, and "the armory" the armoury. */
function looseMatchFor(words: string): (other: string) => boolean {
  const [asEnd, asStart, short] = [` ${words}`, `${words} `, words.replace(/ room$/, "")];
  const isSpeltAlike = (other: string) => words.length > 5 && other[0] === words[0] && distance(other, words) < 2;
  return (other) => other.endsWith(asEnd) || other.startsWith(asStart) || other === short || isSpeltAlike(other);
}

const sideOf = ({ adjectives }: Pick<Mention, "adjectives">) =>
  adjectives.find(({ quality }) => quality.room?.side)?.quality;

type Referring = Pick<NounPhrase, "determiner" | "adjectives" | "quantity">;

/** "Every cell" means the cells, and "a vault" the one that was first named with no "a". */
function isRestated({ determiner, adjectives, quantity }: Referring, same?: Mention): boolean {
  const isPlain = determiner === "a" && !adjectives.length && quantity === undefined;
  return determiner === "every" || (isPlain && same?.kind === "room" && same.determiner !== "a");
}

/** The room already mentioned that these words mean. */
export function earlierRoom(scene: Scene, phrase: Referring, words: string, level?: Ordinal): Mention | undefined {
  const same = lastNamed(scene, level, (other) => other === words);
  if (phrase.determiner && !isDefinite(phrase)) return isRestated(phrase, same) ? same : undefined;
  // The north tower is not the south tower.
  if (same && sideOf(phrase) && sideOf(same) && sideOf(same) !== sideOf(phrase)) return undefined;
  if (isDefinite(phrase)) return same ?? lastNamed(scene, level, looseMatchFor(words));
  // "Dark cell, flooded cell" are two.
  if (same && !(phrase.adjectives.length && same.adjectives.length)) return same;
  const asRoom = `${words} room`;
  return lastNamed(scene, level, (other) => other === asRoom);
}
