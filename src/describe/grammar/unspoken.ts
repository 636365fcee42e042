/** What two nouns in a row say of each other, when no word between them says how. */

import { CEILING } from "../lexicon/stuff";
import { isLair, isMeasured, isOpener, isStartOrGoal } from "../lexicon/traits";
import type { Maybe } from "../rules";
import { hasRole, isLinkOf, isVerb } from "./phrases";
import { isGeneric, isRoom, type Mention, properNameOf } from "./scene";
import type { Sentence } from "./sentence";

/** Whether two mentions, the one before and the one in hand, are of one place. */
type Sameness = (last: Mention, mention: Mention, sentence: Sentence) => unknown;

const isObjectOfLink = (sentence: Sentence) => sentence.peek(-2)?.type === "link";
const isMadeInto: Sameness = (last, mention, sentence) =>
  last.determiner === "the" && mention.determiner === "a" && !isObjectOfLink(sentence);
const isKnown = (mention: Mention) => mention.determiner === "the" || !!properNameOf(mention);
const endsAside = ({ next }: Sentence) => !next || hasRole(next, "comma", "and", "that");

const SAME_WITH_NO_COMMA: readonly Sameness[] = [
  // "One of them a shrine".
  (last, mention) => isRoom(last) && isRoom(mention) && !last.naming.length,
  // "Make “Grey Rest” a locked room".
  (last, mention, sentence) =>
    isRoom(last) &&
    isRoom(mention) &&
    isGeneric(mention) &&
    (properNameOf(last) || isMadeInto(last, mention, sentence)),
  // "Call the last room “Grey Rest”".
  (last, mention) => properNameOf(mention) && (last.stuff?.home || (isRoom(last) && isGeneric(last))),
  // "Make the cistern a lair".
  (last, mention, sentence) =>
    isRoom(last) && isLair(mention.noun) && mention.naming.length === 1 && isMadeInto(last, mention, sentence),
];

/** "The goal, a reliquary, is locked". */
const isEndNamed: Sameness = (last, mention, { next }) =>
  isStartOrGoal(last) &&
  last.determiner === "the" &&
  isRoom(mention) &&
  mention.determiner === "a" &&
  hasRole(next, "comma");

const SAME_AS_ROOM_BEFORE_COMMA: readonly Sameness[] = [
  // "A tall room, the rotunda, is locked".
  (last, mention, { next }) =>
    isGeneric(last) && last.determiner === "a" && isRoom(mention) && isKnown(mention) && hasRole(next, "comma"),
  // "The orrery, a tall room in the east".
  (last, mention) => isKnown(last) && isGeneric(mention) && mention.determiner === "a",
  // "The airlock, start", "the crypt, the last room, is tall".
  (_, mention, sentence) => isStartOrGoal(mention) && mention.determiner !== "a" && endsAside(sentence),
  // "Vault, code lock".
  (_, { stuff, determiner }, sentence) => stuff?.quality?.room?.lock && !determiner && endsAside(sentence),
];

/** "Give the crypt a code lock". */
function isGift(last: Mention, { stuff, determiner }: Mention, sentence: Sentence): boolean {
  if (!last.noun.room || last.determiner !== "the" || isObjectOfLink(sentence)) return false;
  return !!stuff && (determiner === "a" || stuff === CEILING) && !isLinkOf(sentence.next, "in", "to");
}

/** What a noun says of the one before it, with no more than a comma between. */
export function appositionOf(sentence: Sentence, last: Mention, mention: Mention): Maybe<"same" | "holds" | "needs"> {
  const { told, before } = sentence;
  if (last.negated || mention.negated || (mention.plural && mention.stuff !== CEILING)) return undefined;
  const holds = (rule: Sameness) => rule(last, mention, sentence);
  if (hasRole(before, "comma"))
    return !!(isRoom(last) ? SAME_AS_ROOM_BEFORE_COMMA.some(holds) : holds(isEndNamed)) && "same";
  if (before?.type !== "noun") return undefined;
  if (SAME_WITH_NO_COMMA.some(holds)) return "same";
  // "The archive wants a code, the armoury a key".
  return holds(isGift) ? (told.lastStatement?.link.relation === "needs" ? "needs" : "holds") : undefined;
}

/** For nouns that dropped filler has brought together. */
export function stateUnspoken(
  { told, groups, latest, next }: Sentence,
  mention: Mention,
  followsFiller: boolean,
): void {
  if (!latest || latest.negated || mention.negated) return;
  const { stuff, noun, determiner, plural } = mention;
  if (isVerb(next)) {
    // "Whose key the priest keeps".
    if (isOpener(latest) && stuff?.home) told.tie(latest, "in", mention);
  } else if (isStartOrGoal(latest) && isRoom(mention) && !noun.theme && groups.length === 1) {
    // "They enter the kitchen".
    told.tie(latest, "in", mention);
  } else if (isRoom(latest) && followsFiller && !determiner && !plural && isMeasured(mention) && stuff?.quality?.room) {
    // "A vault you have to crawl to".
    told.tie(latest, "needs", mention);
  }
}
