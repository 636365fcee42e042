/** How far a "no" or a "without" reaches along a list. */

import { hasRole, isLinkOf } from "./outline";
import type { Phrase } from "./phrases";

const JOINTS = ["comma", "and", "or"];

export const isVerb = (phrase?: Phrase): boolean =>
  hasRole(phrase, "is", "are") ||
  (phrase?.type === "link" && !!phrase.link.verb) ||
  (phrase?.type === "action" && !phrase.terms[0].words.endsWith("ing"));

/** A noun with nothing of its own that would make it a fresh wish. */
function isBare(phrase: Phrase | undefined, first: Phrase): boolean {
  if (phrase?.type !== "noun" || first.type !== "noun")
    return phrase?.type === "adjective" && first.type === "adjective";
  return (
    (!phrase.determiner ||
      (phrase.determiner !== "a" &&
        phrase.determiner === first.determiner &&
        !!(phrase.head?.noun?.stuff?.field || phrase.head?.noun?.stuff?.way))) &&
    phrase.quantity === undefined &&
    !phrase.head?.noun?.room === !first.head?.noun?.room &&
    !phrase.head?.noun?.theme &&
    !phrase.head?.noun?.floor
  );
}

/** Whether the list that goes on at `at` closes with "or" or "and": "no traps, water or monsters". */
function closesAsOne(phrases: readonly Phrase[], at: number, first: Phrase): boolean {
  let next = at;
  while (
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
  if (!hasRole(joint, ...JOINTS)) return joint === first && hasRole(next, "or");
  // "Skip the loot, keep the monsters".
  const hadFiller = phrase.terms[0].followsFiller;
  if (
    hasRole(joint, "comma")
      ? hadFiller || (phrase.type === "noun" && phrase.determiner)
      : hadFiller && phrase.type === "noun" && phrase.determiner
  )
    return false;
  if (isLinkOf(next, "in") && !hasRole(joint, "and")) return false;
  // "No loops, no locks, and monsters": each denial has its own word.
  if (!isWide && hasRole(phrases[at - 2], "comma") && hasRole(phrases[at - 4], "not")) return false;
  return (
    isWide ||
    (hasRole(joint, "and") && !(phrase.type === "noun" && phrase.adjectives.length)) ||
    closesAsOne(phrases, at, first)
  );
}
