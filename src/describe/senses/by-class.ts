/** Rules for whole classes of word, in the order that they are tried. */

import { DOWN, EVERYDAY, sideQuality, UP } from "../lexicon/qualities";
import { ENDING, ENTRANCE, MONSTERS } from "../lexicon/stuff";
import { isMeasured, isOpener, isStartOrGoal, isStorey } from "../lexicon/traits";
import { isBreak, isDeterminer, isNominal, plays } from "../words/roles";
import type { Sense, Term } from "../words/term";
import { type Context, expectsNoun, FILLER, isCopula, isCounted, type Rule, startsObject } from "./context";

const MAP_SIDES = new Map(Object.entries({ top: "north", bottom: "south", middle: "centre" } as const));

/** In "an impossibly high ceiling" the adverb parts nothing. */
function isAdverb({ words }: Term, { before, next }: Context): boolean {
  const qualifies = next.quality || next.amount || next.order || next.wordClass === "verb";
  return words.endsWith("ly") && (!!qualifies || (before.role === "comma" && next.role === "comma"));
}

/** In "the dean locks the study", who does it does not matter. */
function isAgent({ wordClass, possessive }: Term, { before, next }: Context): boolean {
  if (wordClass !== "person" || possessive || before.link || next.noun?.room) return false;
  const { order, role, words, link, noun } = next;
  const isDeed = link?.verb && !link.isOfCreature && link.relation !== "in";
  return !!(order || isDeed || (role === "filler" && words !== "against") || isStartOrGoal(noun));
}

/** "Goblins ransack the hall", but "a raid", "the torture chamber" and "worship is banned". */
function isActing({ before, next }: Context): boolean {
  const isGoverned = isCounted(before) || before.quality || before.link || before.role === "of";
  return !isGoverned && !next.noun?.room && !next.noun?.theme && !isCopula(next) && next.role !== "of";
}

/** Words that ask for nothing themselves, and are kept as ideas. */
const strangers: Rule = (term, context) => {
  const { unknown, wordClass } = term;
  if (!unknown) return false;
  if (isAdverb(term, context) || isAgent(term, context)) return { ...FILLER, unknown };
  return { unknown, wordClass, isAction: wordClass === "verb" && isActing(context) };
};

/** In "something big lives in the well", it is the something that is big. */
const somethings: Rule = ({ quality }, { before, next }) =>
  !!quality && before.words === "something" && !!next.link?.isOfCreature && { noun: { stuff: MONSTERS } };

/** "The last one" is the last room of a list or, with no list, of the floor. */
function firstOrLast(isFirst: boolean, context: Context): Sense {
  const said = context.behind(16);
  const last = said.findLast((term) => term.noun?.room);
  const isOfFloor = !last || last.plural || said.some(({ words }) => words === "first room");
  return isOfFloor ? { noun: { stuff: isFirst ? ENTRANCE : ENDING } } : { role: isFirst ? "they" : "it" };
}

/** "The top floor", "the top of the map", "the last priest". */
const ordinals: Rule = ({ ordinal, noun, role, words }, context) => {
  if (!ordinal) return false;
  const { earlier, before, next, hasFloors } = context;
  if (isStorey(next.noun) || (hasFloors && next.words === "one")) return { ordinal };
  const standsAlone = role || (before.role === "the" && isCopula(next) && (ordinal === 1 || ordinal === -1));
  if (standsAlone && !hasFloors) return firstOrLast(ordinal === 1, context);
  if (noun) return false;
  if (isNominal(next)) return { quality: EVERYDAY };
  // "Level 2, the last, is dark".
  const isAside = ordinal === -1 && earlier.role === "comma" && next.role === "comma";
  if (hasFloors && words !== "middle" && !isAside) return { ordinal };
  const side = MAP_SIDES.get(words);
  return side ? { quality: sideQuality(side) } : FILLER;
};

/** Words that finish off the one before: "trap-free", "ten rooms at most". */
const endings: Rule = ({ suffix, boundAfter, noun, amount }, context) => {
  if (!suffix && !boundAfter) return false;
  const { before, next } = context;
  const thing = plays(before, "very") ? context.earlier : before;
  if (suffix && thing.noun?.stuff && !(noun && isCopula(next)) && !(amount && next.noun?.stuff)) return { suffix };
  return !!boundAfter && !!(before.noun || before.range) && isBreak(context.ahead()[0]) && { boundAfter };
};

/** "Traps: no", "loot no", "water, please not". */
const lateNo: Rule = ({ words, role }, context) => {
  if (role !== "not" || !isBreak(context.next)) return false;
  const { before, earlier } = context;
  const thing = before.role === "comma" ? earlier : context.last();
  const answers = (words === "no" || before.role === "filler") && !!thing.noun?.stuff;
  return (before.role === "colon" || answers) && { amount: "none" };
};

/** "Water I don't want", "locks are banned". */
const lateWithout: Rule = ({ role }, context) =>
  role === "without" &&
  isBreak(context.ahead()[0]) &&
  (plays(context.before, "is", "are") || !!context.last().noun?.stuff) && { amount: "none" };

/** With one floor, "up" and "down" are not about the stack. */
const directions: Rule = ({ quality }, { hasFloors }) => (quality === UP || quality === DOWN) && !hasFloors && FILLER;

/** A determiner with no noun after it is a pronoun, or nothing. */
const pronouns: Rule = ({ role }, context) => {
  if (role === "every" && !context.leadsToNoun)
    return context.before.role === "are" ? FILLER : !context.next.range && { role: "they" };
  if (role === "this") return !isNominal(context.next) && !context.next.quality && !context.next.range && FILLER;
  return role === "too" && !isBreak(context.next) && FILLER;
};

/** "Flood the cellar", but "a flood", "no lock" and "the cellar is flooded the vault is dry". */
function readsAsOrder({ quality, words }: Term, { before, next }: Context): boolean {
  if (!(startsObject(next) || next.words === "that")) return false;
  if (isCounted(before) || before.quality || before.words === "no") return false;
  const isAdjective = !!quality && !/^(?:has|have|had) /.test(words);
  return !(isAdjective && (isCopula(before) || before.role === "not" || before.noun?.room));
}

/** "Hide the vault", but "the shelf hides the vault" and "a mining rig". */
const orders: Rule = (term, context) => {
  const { order, link, noun, quality, role } = term;
  if (!order) return false;
  const { before } = context;
  const hasSubject = link && (before.noun || plays(before, "that", "it"));
  if (!hasSubject && readsAsOrder(term, context)) return { order };
  return !(noun || link || quality || role) && (isNominal(before) || isCounted(before)) && { unknown: true };
};

/** "The hold is flooded". */
const verbsAsNouns: Rule = ({ link, noun }, context) => {
  if (!link?.verb || noun) return false;
  const { earlier, before, next } = context;
  const isOwned = before.words === "the" || !!before.possessive || (!!before.quality && earlier.role === "the");
  return isOwned && !startsObject(next) && { unknown: true };
};

/** "The guards patrol the hall", but "a patrol". */
const verbsOrNouns: Rule = ({ link, noun, quality }, context) => {
  if (!link?.verb || !noun) return false;
  const { before, next } = context;
  if (quality && before.noun?.room) return false;
  const subject = context.last();
  const followsSubject = (isNominal(subject) || plays(subject, "that", "it")) && !before.possessive;
  return followsSubject && (noun.theme || startsObject(next) || next.range || next.amount) ? { link } : { noun };
};

/** "A bell that rings", "the coin bears the face". */
const thingsAsVerbs: Rule = ({ noun, plural }, context) => {
  if (!plural || !noun?.stuff?.content || isMeasured(noun) || isOpener(noun)) return false;
  const { before, next } = context;
  const followsSingular = isNominal(before) && !before.plural && !before.possessive && startsObject(next);
  return (followsSingular || plays(before, "that", "it")) && { unknown: true, isAction: true };
};

/** "Stick the key in the hall", but "a stick". */
const smallWordsOrNouns: Rule = (term, context) => {
  const { noun, role } = term;
  if (!noun || !role) return false;
  const { before, next } = context;
  if (role === "filler") return (readsAsOrder(term, context) || (!!before.plural && !!next.quality)) && FILLER;
  return (isNominal(before) || !noun.stuff) && { role };
};

/** "A secret door", "a secret, dark room". */
function isAttribute({ before, next, after }: Context): boolean {
  const isListed = before.role === "a" && next.role === "comma" && !!after.quality;
  return !before.noun && (isNominal(next) || !!next.quality || isListed);
}

/** "The door is secret", "a vault, secret", "vault secret". */
function isComplement({ quality, plural }: Term, { before, next }: Context): boolean {
  if (plural && !quality?.room?.water) return false;
  if (isCopula(before) || plays(before, "it", "they")) return true;
  if (before.noun?.room) return !!quality?.room && !isNominal(next);
  return !!quality?.local && !plural && plays(before, "comma", "and", "stop") && (isBreak(next) || next.role === "and");
}

/** "A secret door" and "the door is secret", but "a secret". */
const adjectives: Rule = (term, context) => {
  const { noun, quality } = term;
  if (!noun || !quality) return false;
  return (
    (isAttribute(context) || isComplement(term, context) || (!expectsNoun(context.before) && !noun.stuff)) && {
      quality,
    }
  );
};

/** Where the neighbours decide nothing, the sense that asks for most comes first. */
const likeliest: Rule = ({ noun, amount, quality, link, role, order, suffix, bound, boundAfter, unit }, context) => {
  if (noun) return { noun };
  if (amount) return { amount };
  if (quality && !(link && isDeterminer(context.next))) return { quality };
  if (link) return { link };
  if (role) return { role };
  if (order) return { quality: order };
  return !!(suffix || bound || boundAfter || unit) && FILLER;
};

export const CLASS_RULES: readonly Rule[] = [
  strangers,
  somethings,
  ordinals,
  endings,
  lateNo,
  lateWithout,
  directions,
  pronouns,
  orders,
  verbsAsNouns,
  verbsOrNouns,
  thingsAsVerbs,
  smallWordsOrNouns,
  adjectives,
  likeliest,
];
