/** How far a "no" or a "without" reaches along a list. */

import { isMeasured, isWay } from "../lexicon/traits";
import { asNounPhrase, determinerOf, hasRole, isLinkOf, isVerb, LONGEST_LIST, nounOf, type Phrase } from "./phrases";

/** A noun with nothing of its own that would make it a fresh wish. */
function isBare(phrase: Phrase | undefined, first: Phrase): boolean {
  if (phrase?.type !== "noun" || first.type !== "noun")
    return phrase?.type === "adjective" && first.type === "adjective";
  const { determiner, quantity } = phrase;
  const noun = nounOf(phrase);
  if (quantity !== undefined || noun?.theme || noun?.floor || !noun?.room !== !nounOf(first)?.room) return false;
  // "Skip the traps and the locks".
  return !determiner || (determiner !== "a" && determiner === first.determiner && (isMeasured(noun) || isWay(noun)));
}

/** "Skip the loot, keep the monsters". */
function startsAfresh(joint: Phrase, phrase: Phrase): boolean {
  const [hadFiller, hasDeterminer] = [!!phrase.terms[0].followsFiller, !!determinerOf(phrase)];
  return hasRole(joint, "comma") ? hadFiller || hasDeterminer : hadFiller && hasDeterminer;
}

/** Whether the list that goes on at `at` closes with "or" or "and": "no traps, water or monsters". */
function closesAsOne(phrases: readonly Phrase[], at: number, first: Phrase): boolean {
  let next = at;
  while (
    next < at + 2 * LONGEST_LIST &&
    isBare(phrases[next], first) &&
    hasRole(phrases[next + 1], "comma") &&
    !hasRole(phrases[next + 2], "or", "and")
  )
    next += 2;
  if (!isBare(phrases[next], first)) return false;
  const joint = next + 1 + Number(hasRole(phrases[next + 1], "comma"));
  return hasRole(phrases[joint], "or") || (hasRole(phrases[joint], "and") && isBare(phrases[joint + 1], first));
}

/**
 * Whether the phrase at `at` is denied along with `first`, the denied phrase before it.
 * `isWide` is for words such as "without", which take a whole list.
 */
export function staysDenied(phrases: readonly Phrase[], at: number, first: Phrase, isWide: boolean): boolean {
  const [joint, phrase, next] = [phrases[at - 1], phrases[at], phrases[at + 1]];
  if (hasRole(joint, "or")) return joint.terms[0].words !== "/" || isBare(phrase, first);
  if (!isBare(phrase, first) || isVerb(next) || hasRole(next, "colon") || phrase.type === "adjective") return false;
  if (!hasRole(joint, "comma", "and")) return joint === first && hasRole(next, "or");
  if (startsAfresh(joint, phrase) || (isLinkOf(next, "in") && !hasRole(joint, "and"))) return false;
  if (isWide) return true;
  // "No loops, no locks, and monsters": each denial has its own word.
  if (hasRole(phrases[at - 2], "comma") && hasRole(phrases[at - 4], "not")) return false;
  return (hasRole(joint, "and") && !asNounPhrase(phrase)?.adjectives.length) || closesAsOne(phrases, at, first);
}
