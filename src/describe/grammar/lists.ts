/** Nouns joined by "and", "or" and commas: how they group, and how far a link's objects run. */

import { areAlike } from "./attachment";
import { hasRole, isLinkOf } from "./outline";
import { isGiven, type Mention } from "./scene";
import type { OpenLink, Sentence } from "./sentence";

const LONGEST_LIST = 24;

export function join(sentence: Sentence, mention: Mention): void {
  const [group] = sentence.groups;
  if (!group) {
    sentence.addGroup(mention);
    return;
  }
  const last = group[group.length - 1];
  // "The crypt and the ossuary" are two rooms, though either alone might be the floor.
  const pair = [last, mention];
  const isPairOfRooms =
    hasRole(sentence.before, "and") &&
    last.determiner === mention.determiner &&
    pair.every(({ noun }) => noun.room && noun.room !== "generic") &&
    pair.some(({ kind }) => kind === "room");
  if (
    isPairOfRooms ||
    pair.every(({ kind, determiner, noun }) => kind !== "stuff" && determiner === "the" && !noun.floor)
  )
    for (const place of pair) if (place.kind === "floor") place.kind = "room";
  if (hasRole(sentence.before, "and") && (last.determiner === "the") === (mention.determiner === "the")) {
    sentence.told.state({ subject: last, link: { relation: "and" }, object: mention, terms: [] });
  }
  const isAfterComma = hasRole(sentence.phrases[sentence.at - 2], "comma") && group.length < 3;
  if (areAlike(last, mention) && !(mention.kind === "stuff" && (isAfterComma || last.stuff?.way)))
    sentence.groups[0] = [...group.slice(-LONGEST_LIST), mention];
  else sentence.addGroup(mention);
}

/** Whether a link's list of objects goes on to this one. */
export function continues(
  { next, before, first, phrases, at }: Sentence,
  { link, subjects, object }: OpenLink,
  mention: Mention,
): boolean {
  const owner = subjects[0]?.[0];
  if (link.relation === "between") return hasRole(before, "and") && object?.kind !== "stuff";
  if (link.relation !== "holds" && link.relation !== "same") {
    const hasOwnPredicate = next?.type === "link" || next?.type === "adjective";
    const isListed = hasRole(before, "and", "or") || (hasRole(next, "comma", "and") && mention.determiner === "the");
    return (
      isListed &&
      !hasOwnPredicate &&
      (mention.determiner !== "a" || isGiven(mention)) &&
      isGiven(object as Mention) &&
      mention.kind === object?.kind
    );
  }
  if (owner?.kind === "floor" || owner?.noun.building) return true;
  if (mention.kind === "room" || mention.kind === "floor") {
    return link.relation === "holds" && !!mention.noun.stuff && object?.kind === "stuff" && next?.type !== "link";
  }
  // "A pen full of water, and a snug behind a locked door".
  if (mention.kind === "unknown" && (isLinkOf(next, "behind", "needs") || hasRole(next, "that"))) return false;
  if ((isLinkOf(next, "in") && !mention.stuff?.opens) || (mention.stuff?.way && isLinkOf(next, "holds"))) return false;
  if (mention.negated && object?.negated && hasRole(before, "or")) return true;
  // "The vault has a chest, traps and goblins".
  if ("verb" in link && link.verb && owner?.kind === "room" && !mention.negated && next?.type !== "adjective")
    return true;
  // In "a crypt with a chapel with an altar, and lots of traps", the traps are the crypt's.
  const mayBeOfFloor = mention.negated || typeof mention.quantity === "string" || (mention.plural && !mention.quantity);
  return (
    !mayBeOfFloor ||
    (!hasRole(before, "comma") &&
      !hasRole(phrases[at - 2], "comma") &&
      first?.kind !== "floor" &&
      object?.kind === "stuff")
  );
}
