/** Nouns joined by "and", "or" and commas: how they group, and how far a link's objects run. */

import { isKindOfRoom, isOpener, isWay } from "../lexicon/traits";
import { areAlike } from "./attachment";
import { hasRole, isLinkOf, isPredicate, LONGEST_LIST } from "./phrases";
import { hasAmount, isGiven, isRoom, isRoomOrFloor, type Mention } from "./scene";
import type { OpenLink, Sentence } from "./sentence";

/** "The crypt and the ossuary" are two rooms, though either alone might be the floor. */
function areTwoRooms(pair: readonly Mention[], hasAnd: boolean): boolean {
  if (pair.every(({ kind, determiner, noun }) => kind !== "stuff" && determiner === "the" && !noun.floor)) return true;
  const isMatched = hasAnd && pair[0].determiner === pair[1].determiner;
  return isMatched && pair.every(({ noun }) => isKindOfRoom(noun)) && pair.some(isRoom);
}

export function join(sentence: Sentence, mention: Mention): void {
  const { told, groups, latest } = sentence;
  if (!latest) {
    sentence.addGroup(mention);
    return;
  }
  const pair = [latest, mention];
  const hasAnd = hasRole(sentence.before, "and");
  if (areTwoRooms(pair, hasAnd)) for (const place of pair) if (place.kind === "floor") place.kind = "room";
  if (hasAnd && (latest.determiner === "the") === (mention.determiner === "the")) told.tie(latest, "and", mention);
  const isAfterComma = hasRole(sentence.peek(-2), "comma") && groups[0].length < 3;
  const standsApart = mention.kind === "stuff" && (isAfterComma || isWay(latest));
  if (areAlike(latest, mention) && !standsApart) groups[0] = [...groups[0].slice(-LONGEST_LIST), mention];
  else sentence.addGroup(mention);
}

/** "Next to the chapel and the crypt". */
function isFurtherLandmark({ before, next }: Sentence, last: Mention, mention: Mention): boolean {
  const isListed = hasRole(before, "and", "or") || (hasRole(next, "comma", "and") && mention.determiner === "the");
  const areKnown = isGiven(last) && (mention.determiner !== "a" || isGiven(mention));
  return isListed && areKnown && mention.kind === last.kind && !isPredicate(next);
}

/** "A pen full of water, and a snug behind a locked door", "and a ghost in the attic", "and a door with a keypad". */
function hasOwnPlace({ next }: Sentence, mention: Mention): boolean {
  if (mention.kind === "unknown" && (isLinkOf(next, "behind", "needs") || hasRole(next, "that"))) return true;
  return (isLinkOf(next, "in") && !isOpener(mention)) || (isWay(mention) && isLinkOf(next, "holds"));
}

/** In "a crypt with a chapel with an altar, and lots of traps", the traps are the crypt's. */
function isOfFloor(sentence: Sentence, last: Mention, mention: Mention): boolean {
  const isAmount = mention.negated || hasAmount(mention) || (mention.plural && !mention.quantity);
  const isParted = hasRole(sentence.before, "comma") || hasRole(sentence.peek(-2), "comma");
  return isAmount && (isParted || sentence.first?.kind === "floor" || last.kind !== "stuff");
}

/** Whether a link's list of objects goes on to this one. */
export function continues(sentence: Sentence, { link, subjects, object }: OpenLink, mention: Mention): boolean {
  const { before, next } = sentence;
  const [owner, last] = [subjects[0]?.[0], object as Mention];
  if (link.relation === "between") return hasRole(before, "and") && last.kind !== "stuff";
  if (link.relation !== "holds" && link.relation !== "same") return isFurtherLandmark(sentence, last, mention);
  if (owner?.kind === "floor" || owner?.noun.building) return true;
  // "A yard with a statue and a well".
  if (isRoomOrFloor(mention))
    return link.relation === "holds" && !!mention.noun.stuff && last.kind === "stuff" && next?.type !== "link";
  if (hasOwnPlace(sentence, mention)) return false;
  if (mention.negated && last.negated && hasRole(before, "or")) return true;
  // "The vault has a chest, traps and goblins".
  if (link.verb && owner?.kind === "room" && !mention.negated && next?.type !== "adjective") return true;
  return !isOfFloor(sentence, last, mention);
}
