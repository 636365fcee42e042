/** Rules for whole classes of word, in the order that they are tried. */

import { DOWN, EVERYDAY, sideQuality, UP } from "../lexicon/qualities";
import { ENDING, ENTRANCE, MONSTERS } from "../lexicon/stuff";
import { isBreak, isDeterminer, isNominal, plays } from "../words/roles";
import { expectsNoun, FILLER, isCopula, isCounted, type Rule, startsObject } from "./context";

const MAP_SIDES = new Map(Object.entries({ top: "north", bottom: "south", middle: "centre" } as const));

/** Words that ask for nothing themselves, and are kept as ideas. */
const strangers: Rule = ({ unknown, words, wordClass, possessive }, context) => {
  if (!unknown) return false;
  const { before, next } = context;
  // In "an impossibly high ceiling" the adverb parts nothing.
  if (
    words.endsWith("ly") &&
    (next.quality ||
      next.amount ||
      next.order ||
      next.wordClass === "verb" ||
      (before.role === "comma" && next.role === "comma"))
  )
    return { ...FILLER, unknown };
  // In "the dean locks the study", who does it does not matter.
  const acts =
    next.order ||
    (next.role === "filler" && next.words !== "against") ||
    (next.link?.verb && !next.link.isOfCreature && next.link.relation !== "in") ||
    !!next.noun?.stuff?.quality?.room?.role;
  if (wordClass === "person" && !possessive && !before.link && acts && !next.noun?.room) return { ...FILLER, unknown };
  const isVerb =
    wordClass === "verb" &&
    !isCounted(before) &&
    !before.quality &&
    !next.noun?.room &&
    !next.noun?.theme &&
    before.role !== "of" &&
    !before.link;
  return { unknown, wordClass, isAction: isVerb && !isCopula(next) && next.role !== "of" };
};

/** In "something big lives in the well", it is the something that is big. */
const somethings: Rule = ({ quality }, { before, next }) =>
  !!quality && before.words === "something" && !!next.link?.isOfCreature && { noun: { stuff: MONSTERS } };

/** "The top floor", "the top of the map", "the last priest". */
const ordinals: Rule = ({ ordinal, noun, role, words }, context) => {
  if (!ordinal) return false;
  const { next, hasFloors } = context;
  if (next.noun?.floor === "storey" || (hasFloors && next.words === "one")) return { ordinal };
  const standsAlone = role || (context.before.role === "the" && isCopula(next) && Math.abs(Number(ordinal)) === 1);
  if (standsAlone && !hasFloors) {
    // "The last one" is the last room of a list or, with no list, of the floor.
    const last = context.behind(16).findLast((term) => term.noun?.room);
    const isOfFloor = !last || last.plural || context.behind(16).some(({ words }) => words === "first room");
    return isOfFloor ? { noun: { stuff: ordinal === 1 ? ENTRANCE : ENDING } } : { role: ordinal === 1 ? "they" : "it" };
  }
  if (noun) return false;
  if (isNominal(next)) return { quality: EVERYDAY };
  // "Level 2, the last, is dark".
  const isAside = ordinal === -1 && context.earlier.role === "comma" && next.role === "comma";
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

/** A denial that comes last: "traps: no", "loot no", "water I don't want", "locks are banned". */
const lateDenials: Rule = ({ words, role }, context) => {
  if (role !== "not" && role !== "without") return false;
  const { before, next } = context;
  const isLate =
    role === "not"
      ? isBreak(next) &&
        (before.role === "colon" ||
          ((words === "no" || before.role === "filler") &&
            (before.role === "comma" ? context.earlier : context.last()).noun?.stuff))
      : isBreak(context.ahead()[0]) && (plays(before, "is", "are") || context.last().noun?.stuff);
  return !!isLate && { amount: "none" };
};

const directions: Rule = ({ quality }, { hasFloors }) => (quality === UP || quality === DOWN) && !hasFloors && FILLER;

/** A determiner with no noun after it is a pronoun, or nothing. */
const pronouns: Rule = ({ role }, context) => {
  if (role === "every" && !context.leadsToNoun)
    return context.before.role === "are" ? FILLER : !context.next.range && { role: "they" };
  if (role === "this") return !isNominal(context.next) && !context.next.quality && !context.next.range && FILLER;
  return role === "too" && !isBreak(context.next) && FILLER;
};

/** "Flood the cellar", "the guards patrol", "the chest holds". */
const verbs: Rule = ({ order, link, noun, role, quality, plural, words }, context) => {
  if (!order && !link && !noun) return false;
  const { before, next } = context;
  const isOrder =
    (startsObject(next) || next.words === "that") &&
    !isCounted(before) &&
    !before.quality &&
    before.words !== "no" &&
    !(quality && !/^ha/.test(words) && (isCopula(before) || before.role === "not" || before.noun?.room));
  if (order && isOrder && !(link && (before.noun || plays(before, "that", "it")))) return { order };
  // "A mining rig" gives no order.
  if (order && !noun && !link && !quality && !role && (isNominal(before) || isCounted(before)))
    return { unknown: true };
  // "The hold is flooded".
  if (!noun)
    return (
      !!link?.verb &&
      (before.words === "the" || !!before.possessive || (!!before.quality && context.earlier.role === "the")) &&
      !startsObject(next) && { unknown: true }
    );
  if (link?.verb && !(quality && before.noun?.room)) {
    const subject = context.last();
    const followsSubject = (isNominal(subject) || plays(subject, "that", "it")) && !before.possessive;
    return followsSubject && (noun.theme || startsObject(next) || next.range || next.amount) ? { link } : { noun };
  }
  // "A bell that rings", "the coin bears the face".
  const followsSingular =
    plays(before, "that", "it") || (isNominal(before) && !before.plural && !before.possessive && startsObject(next));
  if (plural && followsSingular && noun.stuff?.content && !noun.stuff.field && !noun.stuff.opens)
    return { unknown: true, isAction: true };
  if (role === "filler") return (isOrder || (!!before.plural && !!next.quality)) && FILLER;
  return !!role && (isNominal(before) || !noun.stuff) && { role };
};

/** "A secret door" and "the door is secret", but "a secret". */
const adjectives: Rule = ({ noun, quality, plural }, context) => {
  if (!noun || !quality) return false;
  const { before, next } = context;
  const isBefore =
    (isNominal(next) || !!next.quality || (next.role === "comma" && before.role === "a" && !!context.after.quality)) &&
    !before.noun;
  const isAfter =
    (!plural || !!quality.room?.water) &&
    (isCopula(before) ||
      plays(before, "it", "they") ||
      (plays(before, "comma", "and", "stop") && !!quality.local && !plural && (isBreak(next) || next.role === "and")) ||
      (!!before.noun?.room && !!quality.room && !isNominal(next)));
  return (isBefore || isAfter || (!expectsNoun(before) && !noun.stuff)) && { quality };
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
  lateDenials,
  directions,
  pronouns,
  verbs,
  adjectives,
  likeliest,
];
