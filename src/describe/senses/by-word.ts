/** Particular words that have several senses, each with the rule that tells them apart. */

import { COMPASS } from "../../floors/model";
import { UNTIL } from "../lexicon/links";
import { AT_WAR, DEEP, FLOODED, HALLS, LOW, sideQuality, TALL, UP } from "../lexicon/qualities";
import { MONSTERS } from "../lexicon/stuff";
import { isMeasured, isMonster, isOpener, isStartOrGoal, isStorey, isWater } from "../lexicon/traits";
import { isBreak, isDeterminer, isNominal, plays } from "../words/roles";
import type { Term } from "../words/term";
import { type Context, expectsNoun, FILLER, isCopula, type Rule } from "./context";

/** Whether one of these words is among the last few. */
const follows = (context: Context, words: readonly string[], reach = 6) =>
  context.behind(reach).some((term) => words.includes(term.words));

/** "They start in the cellar" speaks of the party, and "they are locked" of rooms. */
function meansParty(context: Context): boolean {
  const { before, next } = context;
  const verb = context.ahead().find(({ role }) => role !== "not");
  if (before.link || before.order || !verb || isBreak(next)) return false;
  const { relation, verb: isVerb } = verb.link ?? {};
  const moves =
    relation === "reaches" || (next.role === "filler" && ["via", "to", "in", "opens"].includes(relation ?? ""));
  const finds = next.role === "filler" && !isVerb && isDeterminer(verb);
  return moves || finds || !!verb.unknown || isStartOrGoal(verb.noun);
}

/** "No traps, as the children are young". */
function givesReason(context: Context): boolean {
  const terms = context.ahead();
  const end = terms.findIndex((term) => isBreak(term) || plays(term, "and", "but", "that", "where"));
  return !context.next.quality && terms.slice(0, end < 0 ? undefined : end).some((term) => plays(term, "is", "are"));
}

/** "Ghouls lair in the ossuary", "a wyvern roosts there": the noun does not agree with a compound, so it is a verb. */
const dwelling: Rule = ({ plural }, context) => {
  const { before, next } = context;
  if (before.possessive || !(before.unknown || before.noun?.stuff?.home)) return false;
  const followsMany = before.plural || (!!before.unknown && before.words.endsWith("s"));
  const agrees = plural ? before.plural || context.behind(4).some(isDeterminer) : followsMany;
  const isClause = agrees && (next.link?.relation === "in" || isBreak(next));
  return isClause && { link: { relation: "in", verb: true, isOfCreature: true } };
};

/** "A code protects the vault", "a lever lifts the gate". */
const opening: Rule = (_, { before, next }) =>
  isOpener(before.noun) && isDeterminer(next) && { link: { relation: "opens", verb: true } };

/** "Kitchen (W)", "library N, forge S", "a chapel in the E". */
const compassLetter: Rule = ({ words }, context) => {
  const { before, earlier, next } = context;
  const followsPlace = before.noun?.room || before.role === "the" || (before.role === "colon" && earlier.noun?.room);
  // Before a noun, "n" is "and" and "w" is "with".
  const endsPhrase = isBreak(next) || next.role === "filler" || (isNominal(next) && (words === "e" || words === "s"));
  const side =
    (followsPlace || before.link?.relation === "in") && endsPhrase && COMPASS.find((point) => point[0] === words);
  if (side) return { quality: sideQuality(side) };
  return words === "n" && before.role === "colon" && isBreak(next) && { amount: "none" };
};

function leadsToOpener(context: Context): boolean {
  const [article, thing] = context.ahead().filter(({ role }) => role !== "they");
  return isDeterminer(article) && isOpener(thing?.noun);
}

const isValue = ({ before, next }: Context) => (before.role === "colon" || isMeasured(before.noun)) && isBreak(next);
const isTalliedRooms = ({ before, earlier, next }: Context) =>
  !!before.range && earlier.role === "there" && isBreak(next);
const isStuff = (term: Term) => !!term.noun?.stuff;
const isSide = ({ plural, wordClass, noun }: Term) =>
  (!!plural || wordClass === "person") && !noun?.room && !isMeasured(noun);
const isFoe = (term: Term) =>
  isNominal(term) && !term.noun?.room && (!!term.plural || !!term.unknown || isMonster(term.noun));

const RULES: Readonly<Record<string, Rule>> = {
  // "Monsters? Yes."
  "?": (_, { before, next, after }) =>
    !!before.noun && (!!next.amount || next.role === "not") && isBreak(after) && { role: "colon" },
  "n, e, s, w": compassLetter,
  // "Traps: off", "monsters on".
  off: (_, context) => isValue(context) && { amount: "none" },
  on: (_, context) => isValue(context) && { amount: "some" },
  // "Leave the traps out".
  out: (_, context) =>
    isStuff(context.before) && follows(context, ["leave", "keep", "take", "cut"]) && { amount: "none" },
  "out of": (_, context) =>
    isStuff(context.before) && follows(context, ["leave", "keep"]) && { link: { relation: "in", denies: true } },
  // "There are fourteen in all".
  "in all, in total, total, altogether, overall": (_, context) =>
    isTalliedRooms(context)
      ? { noun: { room: "generic" } }
      : context.before.role === "colon" && isValue(context) && { amount: "many" },
  // "The east wing" is the east.
  "wing, wall, side, end, part, corner, edge, half, section, area, quarter, bit": (_, { before }) =>
    !!before.quality?.room?.side && FILLER,

  // On its own it is the style.
  halls: (_, { before, next }) => isBreak(before) && isBreak(next) && { quality: HALLS },
  // "A low cellar", "the hall is high", but "traps: high".
  low: (_, { next }) => !!next.noun?.room && { quality: LOW },
  high: (_, context) =>
    !isStuff(context.next) &&
    !context.next.quality &&
    !context.behind(4).findLast(({ noun }) => noun)?.noun?.stuff && { quality: TALL },
  // "The pool is deep", but "deep in the mine".
  deep: (_, { before, next }) => (isWater(before.noun) || (isCopula(before) && isBreak(next))) && { quality: DEEP },
  // "Little loot", but "a little chest".
  "little, light": (_, { before, next: { noun } }) =>
    isMeasured(noun) && (before.role !== "a" || isWater(noun)) && { amount: "few" },

  // "An otherwise dry floor".
  otherwise: (_, { before }) => !isBreak(before) && !plays(before, "and", "but") && FILLER,
  // "I'd rather have stairs than lifts".
  than: (_, context) => follows(context, ["rather"]) && { role: "without" },
  as: (_, context) => context.before.role !== "the" && givesReason(context) && { role: "but" },
  // "So dark".
  so: (_, { next }) => !!next.quality && FILLER,
  // "Link the study to the library".
  "to, with": (_, context) =>
    !!context.last().noun?.room &&
    follows(context, ["link", "connect", "join", "attach"], 12) && { link: { relation: "beside" } },
  // "You have to find the key" says that something is locked.
  "need to, needs to, have to, has to, got to, must": (_, context) =>
    leadsToOpener(context) && { link: { relation: "needs", verb: true } },
  "until, till, unless": (_, context) => leadsToOpener(context) && { link: UNTIL },
  // "Its a crypt" has lost its apostrophe.
  its: (_, { next, leadsToNoun }) =>
    (plays(next, "a", "not") || !!next.link || !!next.quality) && !leadsToNoun && { role: "it" },
  // "Lock that", "next to that vault", "and that is dark".
  that: (_, { before, next }) => {
    const isSubject = plays(before, "stop", "line", "and", "but") && (isCopula(next) || !!next.link?.verb);
    return (!!before.link || !!before.order || isSubject) && { role: isNominal(next) ? "the" : "it" };
  },
  // "An archive, the code to which is in the chapel".
  which: (_, { before }) => !!before.link && { role: "it" },
  all: (_, { next }) => next.role === "is" && { role: "everything" },
  "they, them": (_, context) => meansParty(context) && FILLER,
  // "Both floors", "both the forge and the store".
  both: (_, { before, next }) =>
    isStorey(next.noun)
      ? { range: [2, 2] }
      : (plays(before, "is", "are") || next.role === "the" || isNominal(next)) && FILLER,
  "the two": (_, { leadsToNoun }) => leadsToNoun && { range: [2, 2] },
  // "Put a trap there", "the key is here".
  "there, here, in there, in here": (_, context) => {
    const { before, next } = context;
    const isSaid = context.behind(4).some(isStuff) && before.role !== "comma";
    return (
      isSaid && (isBreak(next) || plays(next, "filler", "too", "and") || next.words === "for") && { role: "therein" }
    );
  },

  // "The crypt is a secret".
  secret: ({ quality, plural }, { before, earlier, next }) =>
    !plural &&
    before.role === "a" &&
    isBreak(next) &&
    (isCopula(earlier) || !!earlier.noun?.room || earlier.role === "it") && { quality },
  // "Step into the hall".
  step: ({ plural }, { before }) => !plural && !expectsNoun(before) && FILLER,
  // "Head north".
  head: (_, { next }) => !!(next.quality || next.ordinal) && FILLER,
  // "A well", but "it reads well".
  well: (_, context) => {
    const { before, next } = context;
    const isListed =
      isBreak(before) || plays(before, "and", "colon")
        ? next.noun || context.behind().some(({ noun }) => noun)
        : before.quality || before.noun;
    const isDescribed = before.unknown && (context.earlier.quality || isDeterminer(context.earlier));
    return !(expectsNoun(before) || isListed || isDescribed) && FILLER;
  },
  // "A key has rolled under the barrel".
  "has, have, had": (_, { next }) =>
    next.wordClass === "verb" && !next.words.endsWith("ing") && !next.words.endsWith("s") && FILLER,
  "protects, lift": opening,
  "actually no": (_, { next }) => !!next.noun?.stuff && { role: "not" },
  // "At the bottom of the cistern" is in it, and "at the bottom of the map" in the south.
  "bottom, top": (_, context) =>
    context.before.role === "the" &&
    context.next.role === "of" &&
    !!context
      .ahead()
      .slice(0, 4)
      .find(({ noun }) => noun)?.noun?.room && { link: { relation: "in" } },
  // "Something is hunting in the nursery".
  something: (_, context) =>
    context
      .ahead()
      .slice(0, 2)
      .some(({ wordClass }) => wordClass === "verb") && { noun: { stuff: MONSTERS } },
  // "Extra loot", but "extra dark".
  extra: (_, { next }) => isMeasured(next.noun) && { amount: "many" },
  // "Goblins v. orcs", "dwarves against drow".
  "v, v ., against, fighting, fight, battling": (_, { before, next }) =>
    isSide(before) && isFoe(next) && { quality: AT_WAR },
  // "A second floor above it".
  above: (_, context) =>
    context.behind(3).some(({ noun }) => isStorey(noun)) &&
    (isBreak(context.next) || plays(context.next, "it", "that")) && { quality: UP },
  // "The stairs up to the second floor".
  "up to": (_, { after }) => !!after.ordinal && { quality: UP },
  // "The hall need not be hidden, but the study should".
  "should, must, can, does, do": (_, { before, next }) => !!before.noun?.room && isBreak(next) && { role: "is" },
  // "Let the refectory flood".
  flood: (_, { before, next }) => !!before.noun?.room && (isBreak(next) || next.role === "and") && { quality: FLOODED },
  // "Five is too few, make it nine".
  make: (_, context) =>
    context.next.words === "it" && !!context.after.range && isBreak(context.ahead()[2]) && { role: "instead" },
  "lair, den, nest, roost, camp, burrow, lodge, shelter, bunk": dwelling,
  // "Hold the monsters", but "orcs hold the keep" and "drop the party in the hall".
  "hold the, drop the, cut the, lose the": ({ words }, { before, next }) =>
    words === "hold the" && isNominal(before)
      ? { link: { relation: "holds", verb: true } }
      : !isNominal(next) && !next.quality && FILLER,
  // "She wants it huge", but "the door wants a code".
  wants: (_, { before }) => !before.noun && !plays(before, "it", "that") && FILLER,
  // "No water in the hall, but the grotto is full of it".
  "full of it, full of the stuff": (_, context) =>
    context.behind(16).some(({ noun }) => isWater(noun)) ? { quality: FLOODED } : FILLER,
  // "Find the key and unlock the vault" does not leave it unlocked.
  unlock: ({ link }, context) => context.behind().some(({ noun }) => isOpener(noun)) && { link },
  // "No guards" is no one on guard, of any kind.
  guard: (term, context) =>
    term.plural && plays(context.before, "not", "without") ? { noun: { stuff: MONSTERS } } : opening(term, context),
  // "The hall must have a throne", but "Must have: a throne".
  "must have": ({ link }, { before }) => (isNominal(before) || plays(before, "it", "that") ? { link } : FILLER),
  // "The warden keeps the key", "a ruined keep", "keep the vault dry".
  keep: ({ plural, link }, { before, next }) => {
    if (plural) return isDeterminer(next) && { link };
    const endsName = isNominal(before) && !before.plural && !isNominal(next);
    return !(expectsNoun(before) || before.quality || before.link || isBreak(next) || endsName) && FILLER;
  },
};

export const RULE_BY_WORD: ReadonlyMap<string, Rule> = new Map(
  Object.entries(RULES).flatMap(([words, rule]) => words.split(", ").map((word) => [word, rule])),
);
