/** Leaves each term one sense, chosen by its neighbours: "lock the vault", but "a lock". */

import { COMPASS } from "../../floors/model";
import type { Meaning } from "../lexicon/meaning";
import { DEEP, DOWN, EVERYDAY, HALLS, LOW, sideQuality, TALL, UP } from "../lexicon/qualities";
import { ENDING, ENTRANCE, MONSTERS } from "../lexicon/stuff";
import { isBreak, isDeterminer, isNominal, plays } from "./roles";
import { type Term, termOf } from "./terms";
import { LINE } from "./tokens";

/** What lies beyond either end of the text. */
const EDGE = termOf({ words: "", start: 0, end: 0 }, { role: "stop" });

interface Context {
  readonly before: Term;
  readonly next: Term;
  readonly after: Term;
  /** The next few terms that are not filler. */
  readonly ahead: () => readonly Term[];
  /** The text speaks of more than one floor. If not, "down" and "the top" are not about the stack. */
  readonly hasFloors: boolean;
  /** The terms so far. */
  readonly chosen: readonly Term[];
}

type Rule = (term: Term, context: Context) => (Meaning & Pick<Term, "unknown">) | undefined | false;

const FILLER: Meaning = { role: "filler" };
const MAP_SIDES = new Map(Object.entries({ top: "north", bottom: "south", middle: "centre" } as const));
const PARTS = new Set("wing wall side end part corner edge half section area quarter bit".split(" "));

/** The commonest terms, which have one sense wherever they stand. */
const PLAIN = new Set([LINE, ".", ",", ":", "a", "the", "and", "is", "of", "with", "in"]);
const TOTALS = new Set(["in all", "in total", "total", "altogether", "overall"]);
const DWELLINGS = new Set("lair den nest roost camp burrow lodge shelter bunk".split(" "));
const NAME_STARTS = new Set(
  "back side crew game work time party picture sitting sleeping design head upper lower false true forbidden common".split(
    " ",
  ),
);

const NEVER_NAMES =
  /ly$| |^(?:u[mh]+|erm?|like|next|far|deep|right|fine|great|awesome|important|pretty|fancy|rather|half|wide|total|required|connected|linked|said)$/;

const isCopula = (term: Term) => plays(term, "is", "are", "colon");
const startsObject = (term: Term) => isDeterminer(term) || plays(term, "it", "they", "everything");
const leadsToNoun = ({ next, after }: Context) => isNominal(next) || (!!next.quality && isNominal(after));
const isCounted = (before: Term) => isDeterminer(before) || !!(before.range || before.amount || before.possessive);
const lastOf = (terms: readonly Term[]) => terms.slice(-4).findLast(({ role }) => role !== "filler");
const isEnd = (term?: Term) => !!term?.noun?.stuff?.quality?.room?.role;
/** After these, a word that can be a noun is one. */
const expectsNoun = (before: Term) => isCounted(before) || plays(before, "not", "without");

/** "The top floor", "the top of the map", "the last priest". */
const ordinals: Rule = ({ ordinal, noun, role, words }, { next, hasFloors, chosen }) => {
  if (!ordinal) return false;
  if (role && !hasFloors) {
    // "The last one" is the last room of a list or, with no list, of the floor.
    const last = chosen.slice(-8).findLast((term) => term.noun?.room);
    return last && !last.plural ? { role } : { noun: { stuff: ordinal === 1 ? ENTRANCE : ENDING } };
  }
  if (next.noun?.floor === "storey" || (hasFloors && next.words === "one")) return { ordinal };
  if (noun) return false;
  if (isNominal(next)) return { quality: EVERYDAY };
  if (hasFloors && words !== "middle") return { ordinal };
  const side = MAP_SIDES.get(words);
  return side ? { quality: sideQuality(side) } : FILLER;
};

/** Words that finish off the one before: "the east wing", "trap-free", "ten rooms at most". */
const endings: Rule = ({ words, suffix, boundAfter, noun, amount }, { before, next, chosen }) => {
  if (before.quality?.room?.side && PARTS.has(words)) return FILLER;
  // "There are fourteen in all".
  if (TOTALS.has(words) && before.range && plays(chosen.at(-2), "there") && isBreak(next))
    return { noun: { room: "generic" } };
  if (suffix && before.noun?.stuff && !(noun && isCopula(next)) && !(amount && next.noun?.stuff)) return { suffix };
  return !!boundAfter && !!(before.noun || before.range) && isBreak(next) && { boundAfter };
};

/** "Traps: no", "loot: on", "Monsters? Yes.", "kitchen (W)". */
const fieldValues: Rule = ({ words, role }, { before, next, after, chosen, ahead }) => {
  if (words === "?")
    return !!before.noun && (!!next.amount || next.role === "not") && isBreak(after) && { role: "colon" };
  // "Monsters yes, traps no", "water I don't want".
  const isLeftOut = words === "out" && chosen.slice(-4).some((term) => /^(?:leave|keep|take|cut)$/.test(term.words));
  if (isLeftOut && before.noun?.stuff) return { amount: "none" };
  if (isBreak(ahead()[0]) && role === "without" && plays(before, "is", "are")) return { amount: "none" };
  if (isBreak(next) && (words === "no" || role === "without") && lastOf(chosen)?.noun?.stuff) return { amount: "none" };
  if (before.role !== "colon" || !isBreak(next)) return false;
  const side = chosen.at(-2)?.noun?.room && COMPASS.find((point) => point[0] === words);
  if (side) return { quality: sideQuality(side) };
  return role === "not" || words === "off" || words === "n" ? { amount: "none" } : words === "on" && { amount: "some" };
};

/** Words that are an amount of stuff in one place and an adjective in another. */
const measures: Rule = ({ words, quality }, { before, next, hasFloors, chosen }) => {
  const field = next.noun?.stuff?.field;
  if (quality === UP || quality === DOWN) return !hasFloors && FILLER;
  if (words === "halls") return isBreak(before) && isBreak(next) && { quality: HALLS };
  if (words === "low" && next.noun?.room) return { quality: LOW };
  if (words === "high")
    return (
      !next.noun?.stuff &&
      !next.quality &&
      !chosen.slice(-4).findLast(({ noun }) => noun)?.noun?.stuff && { quality: TALL }
    );
  if (words === "deep")
    return (before.noun?.stuff?.field === "water" || (isCopula(before) && isBreak(next))) && { quality: DEEP };
  return (
    (words === "little" || words === "light") &&
    !!field &&
    (before.role !== "a" || field === "water") && { amount: "few" }
  );
};

/** "They start in the cellar" speaks of the party, and "they are locked" of rooms. */
function meansParty({ before, next, ahead }: Context): boolean {
  const [verb] = ahead().filter(({ role }) => role !== "not");
  if (before.link || before.order || !verb || isBreak(next)) return false;
  return (
    isEnd(verb) ||
    !!verb.unknown ||
    (["reaches", "via", "to", "in"].includes(verb.link?.relation ?? "") &&
      (next.role === "filler" || (!!verb.link?.verb && verb.link.relation !== "in")))
  );
}

/** Small words that join clauses in one place, and do less in another. */
const joints: Rule = ({ words }, { before, next, ahead, chosen }) => {
  if (words === "otherwise") return !isBreak(before) && !plays(before, "and", "but") && FILLER;
  // "Stairs rather than lifts" and "I'd rather have stairs than lifts".
  if (words === "than") return chosen.slice(-6).some((term) => term.words === "rather") && { role: "without" };
  if (words !== "as" || before.role === "the") return false;
  // "No traps, as the children are young".
  const terms = ahead();
  const end = terms.findIndex((term) => isBreak(term) || plays(term, "and", "but", "that", "where"));
  const givesReason =
    !next.quality && terms.slice(0, end < 0 ? undefined : end).some((term) => plays(term, "is", "are"));
  return givesReason && { role: "but" };
};

/** "You have to find the key" says that something is locked. */
const obligations: Rule = ({ words, role }, { ahead }) => {
  if (role !== "filler" || !/^(?:(?:needs?|ha(?:ve|s)|got) to|must)$/.test(words)) return false;
  const [article, thing] = ahead();
  return isDeterminer(article) && !!thing?.noun?.stuff?.opens && { link: { relation: "needs", verb: true } };
};

/** "Ghouls lair in the ossuary", "a wyvern roosts there": the noun does not agree with a compound, so it is a verb. */
const dwellings: Rule = ({ words, plural }, { before, next, chosen }) => {
  if (!DWELLINGS.has(words) || before.possessive || !(before.unknown || before.noun?.stuff?.home)) return false;
  const agrees = plural
    ? !before.plural && chosen.slice(-4).some(isDeterminer)
    : before.plural || (!!before.unknown && before.words.endsWith("s"));
  return (
    agrees &&
    (next.link?.relation === "in" || isBreak(next)) && { link: { relation: "in", verb: true, isOfCreature: true } }
  );
};

/** A determiner with no noun after it is a pronoun, or nothing. */
const pronouns: Rule = ({ words, role }, context) => {
  const { before, next, chosen } = context;
  if (words === "its")
    return (plays(next, "a", "not") || !!next.link || !!next.quality) && !leadsToNoun(context) && { role: "it" };
  if (words === "that") {
    const isSubject = plays(before, "stop", "line", "and", "but") && (isCopula(next) || !!next.link?.verb);
    return (!!before.link || !!before.order || isSubject) && { role: isNominal(next) ? "the" : "it" };
  }
  if (words === "they" || words === "them") return meansParty(context) && FILLER;
  // "Put a trap there".
  if (words === "there" || words === "here")
    return (
      (!!before.noun?.stuff || (isCopula(before) && !!chosen.at(-2)?.noun?.stuff)) &&
      isBreak(next) && { role: "therein" }
    );
  if (words === "both") return (isCopula(before) || next.role === "the" || isNominal(next)) && FILLER;
  if (words === "so") return !!next.quality && FILLER;
  if (role === "every" && plays(before, "are") && !leadsToNoun(context)) return FILLER;
  if (role === "every") return !leadsToNoun(context) && !next.range && { role: "they" };
  if (role === "this") return !isNominal(next) && !next.quality && !next.range && FILLER;
  return role === "too" && !isBreak(next) && FILLER;
};

/** "The back office" has no filler in it, and "the false tomb" no denial. */
function withNameStarts(term: Term, at: number, terms: readonly Term[]): Term {
  const next = terms[at + 1];
  if (!next?.noun?.room || next.start - term.end > 1 || term.noun) return term;
  const before = terms[at - 1] ?? EDGE;
  // No other word for nothing, and no verb, can stand between an article and its noun.
  const isStray =
    (term.role === "filler" || term.link?.verb || (term.link && term.words.endsWith("ing")) || term.quality === UP) &&
    !term.ordinal &&
    !term.amount &&
    !NEVER_NAMES.test(term.words);
  const startsName = NAME_STARTS.has(term.words)
    ? !isCopula(before)
    : isStray && plays(before, "a", "the", "its") && !next.plural;
  return startsName ? termOf(term, { noun: {} }) : term;
}

/** In "an impossibly high ceiling" the adverb parts nothing, and is kept as an idea. */
const adverbs: Rule = ({ unknown, words }, { next }) =>
  !!unknown && words.endsWith("ly") && !!(next.quality || next.amount) && { ...FILLER, unknown };

/** "Flood the cellar", "the guards patrol", "the chest holds". */
const verbs: Rule = ({ order, link, noun, role, quality, words, plural }, { before, next, chosen }) => {
  const isOrder =
    (startsObject(next) || next.words === "that") && !isCounted(before) && !before.quality && before.words !== "no";
  if (order && isOrder && !(link && before.noun)) return { order };
  // "The hall must have a throne", but "Must have: a throne".
  if (words === "must have") return isNominal(before) || plays(before, "it", "that") ? { link } : FILLER;
  // "A mining rig" gives no order.
  if (order && !noun && !link && !quality && !role && (isNominal(before) || isCounted(before)))
    return { unknown: true };
  // "The hold is flooded".
  if (!noun)
    return !!link?.verb && (before.words === "the" || !!before.possessive) && !startsObject(next) && { unknown: true };
  if (link?.verb && !(quality && before.noun?.room)) {
    const subject = lastOf(chosen);
    const followsSubject = (isNominal(subject) || plays(subject, "that", "it")) && !before.possessive;
    return followsSubject && (noun.theme || startsObject(next) || next.range || next.amount) ? { link } : { noun };
  }
  // "A bell that rings", "the coin bears the face".
  const followsSingular =
    plays(before, "that", "it") || (isNominal(before) && !before.plural && !before.possessive && startsObject(next));
  if (plural && followsSingular && noun.stuff?.content && !noun.stuff.field && !noun.stuff.opens)
    return { unknown: true };
  // "No guards" is no one on guard, of any kind.
  if (words === "guard" && plural && plays(before, "not", "without")) return { noun: { stuff: MONSTERS } };
  if (words === "keep")
    return (
      !(
        expectsNoun(before) ||
        before.quality ||
        before.link ||
        isBreak(next) ||
        (isNominal(before) && !before.plural && !isNominal(next))
      ) && FILLER
    );
  if (role === "filler") return (isOrder || (!!before.plural && !!next.quality)) && FILLER;
  return !!role && (isNominal(before) || !noun.stuff) && { role };
};

/** "A secret door" and "the door is secret", but "a secret". */
const adjectives: Rule = ({ noun, quality, plural }, { before, next }) => {
  if (!noun || !quality) return false;
  const isBefore = (isNominal(next) || !!next.quality) && !before.noun;
  const isAfter =
    (!plural || !!quality.room?.water) &&
    (isCopula(before) || plays(before, "it", "they") || (!!before.noun?.room && !!quality.room && !isNominal(next)));
  return (isBefore || isAfter || (!expectsNoun(before) && !noun.stuff)) && { quality };
};

/** Where the neighbours decide nothing, the sense that asks for most comes first. */
const likeliest: Rule = ({ noun, amount, quality, link, role, order, suffix, bound, boundAfter, unit }, { next }) => {
  if (noun) return { noun };
  if (amount) return { amount };
  if (quality && !(link && isDeterminer(next))) return { quality };
  if (link) return { link };
  if (role) return { role };
  if (order) return { quality: order };
  return !!(suffix || bound || boundAfter || unit) && FILLER;
};

const RULES = [
  adverbs,
  ordinals,
  endings,
  fieldValues,
  measures,
  joints,
  obligations,
  dwellings,
  pronouns,
  verbs,
  adjectives,
  likeliest,
];

const speaksOfFloors = (terms: readonly Term[]) =>
  terms.some(({ noun, plural }, at) => {
    if (noun?.floor !== "storey") return false;
    const before = terms[at - 1];
    return plural || before?.range || before?.ordinal || before?.amount || terms[at + 1]?.range;
  });

export function chooseSenses(all: readonly Term[]): Term[] {
  const terms = all.map(withNameStarts);
  const hasFloors = speaksOfFloors(terms);
  const chosen: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at];
    const { words, start, end, plural, possessive, line } = term;
    if (PLAIN.has(words)) {
      chosen.push(term);
      continue;
    }
    const context = {
      before: chosen.at(-1) ?? EDGE,
      next: terms[at + 1] ?? EDGE,
      after: terms[at + 2] ?? EDGE,
      ahead: () => terms.slice(at + 1, at + 9).filter(({ role }) => role !== "filler"),
      hasFloors,
      chosen,
    };
    let sense: ReturnType<Rule>;
    for (let rule = 0; !sense && rule < RULES.length; rule++) sense = RULES[rule](term, context);
    // "The vault's locked" has no owner in it.
    const hasIs = possessive && !leadsToNoun(context);
    chosen.push(sense ? termOf({ words, start, end, plural, possessive: possessive && !hasIs, line }, sense) : term);
    if (hasIs && !plural) chosen.push(termOf({ words: "is", start, end }, { role: "is" }));
  }
  return chosen;
}
