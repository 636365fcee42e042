/** Leaves each term one sense, chosen by its neighbours: "lock the vault", but "a lock". */

import type { Meaning } from "../lexicon/meaning";
import { DEEP, DOWN, EVERYDAY, sideQuality, TALL, UP } from "../lexicon/qualities";
import type { Term } from "./terms";

type Around = Partial<Term>;

const DETERMINERS = new Set(["a", "another", "the", "this", "every", "its"]);
export const isDeterminer = (term?: Around): boolean => DETERMINERS.has(term?.role ?? "");

const BREAKS = new Set(["stop", "line", "comma", "close"]);
const isBreak = (term: Around) => term.words === undefined || BREAKS.has(term.role ?? "");
const isCopula = ({ role }: Around) => role === "is" || role === "are" || role === "colon";
const isNominal = (term: Around) => !!(term.noun || term.unknown || term.name);
const startsObject = (term: Around) => isDeterminer(term) || ["it", "they", "everything"].includes(term.role ?? "");
/** After these, a word that can be a noun is one. */
const expectsNoun = (term: Around) =>
  isDeterminer(term) ||
  !!(term.range || term.amount || term.possessive) ||
  ["not", "without"].includes(term.role ?? "");

const MAP_SIDES = new Map(Object.entries({ top: "north", bottom: "south", middle: "centre" } as const));
const PARTS = new Set([
  "wing",
  "wall",
  "side",
  "end",
  "part",
  "corner",
  "edge",
  "half",
  "section",
  "area",
  "quarter",
  "bit",
]);

function ordinalSense({ ordinal, words }: Term, next: Around, hasFloors: boolean): Meaning {
  if (next.noun?.floor === "storey" || (hasFloors && next.words === "one")) return { ordinal };
  if (isNominal(next)) return { quality: EVERYDAY };
  if (hasFloors && words !== "middle") return { ordinal };
  const side = MAP_SIDES.get(words);
  return side ? { quality: sideQuality(side) } : { role: "filler" };
}

function senseOf(
  term: Term,
  before: Around,
  next: Around,
  after: Around,
  hasFloors: boolean,
  followsStuff: boolean,
): Meaning | undefined {
  const { noun, quality, order, link, role, amount, suffix, words } = term;
  const describes = isNominal(next) || !!next.quality;
  const endsField = before.role === "colon" && isBreak(next);
  if (term.ordinal && (!noun || next.noun?.floor === "storey")) return ordinalSense(term, next, hasFloors);
  if (before.quality?.room?.side && PARTS.has(words)) return { role: "filler" };
  if (suffix && before.noun?.stuff && !(noun && isCopula(next)) && !(amount && next.noun?.stuff)) return { suffix };
  if (term.boundAfter && (before.noun || before.range) && isBreak(next)) return { boundAfter: term.boundAfter };
  if (endsField && (role === "not" || words === "off")) return { amount: "none" };
  if (endsField && words === "on") return { amount: "some" };
  if (words === "high" && !next.noun?.stuff && !next.quality && !followsStuff) return { quality: TALL };
  if (words === "deep" && (before.noun?.stuff?.field === "water" || (isCopula(before) && isBreak(next))))
    return { quality: DEEP };
  if ((quality === UP || quality === DOWN) && !hasFloors) return { role: "filler" };
  if ((words === "little" || words === "light") && next.noun?.stuff?.field && before.role !== "a")
    return { amount: "few" };
  if (words === "little" && next.noun?.stuff?.field === "water") return { amount: "few" };
  if (words === "its" && (next.role === "a" || next.role === "not" || next.link || (next.quality && !isNominal(after))))
    return { role: "it" };
  if (words === "that" && before.link) return { role: isNominal(next) ? "the" : "it" };
  if (role === "every" && !isNominal(next) && !(next.quality && isNominal(after))) return { role: "they" };
  if (words === "both" && (isCopula(before) || next.role === "the" || isNominal(next))) return { role: "filler" };
  if (role === "this" && !describes) return { role: "filler" };
  if (role === "too" && !isBreak(next)) return { role: "filler" };
  if (words === "so" && next.quality) return { role: "filler" };
  if (
    order &&
    startsObject(next) &&
    !isDeterminer(before) &&
    !before.amount &&
    (!expectsNoun(before) || /not/.test(before.words ?? "")) &&
    !before.quality &&
    !(link && before.noun)
  )
    return { order };
  if (link?.verb && noun) {
    const followsSubject = isNominal(before) || before.role === "that" || before.role === "it";
    const isVerb =
      followsSubject && !before.possessive && (!!noun.theme || startsObject(next) || !!next.range || !!next.amount);
    return isVerb ? { link } : { noun };
  }
  if (
    noun &&
    role &&
    (role === "filler"
      ? !expectsNoun(before) && !before.quality && startsObject(next)
      : isNominal(before) || !noun.stuff)
  )
    return { role };
  if (noun && quality && before.noun?.room && !term.plural && !isNominal(next) && quality.room) return { quality };
  if (noun && quality)
    return (describes && !before.noun) || (isCopula(before) && !term.plural) || (!expectsNoun(before) && !noun.stuff)
      ? { quality }
      : { noun };
  if (noun) return { noun };
  if (amount && (!link || next.noun?.stuff) && !(role && !describes && !endsField)) return { amount };
  if (quality && link) return isDeterminer(next) ? { link } : { quality };
  if (quality) return { quality };
  if (link) return { link };
  if (role) return { role };
  if (order) return { quality: order };
  if (suffix || term.bound || term.boundAfter || term.unit) return { role: "filler" };
  return undefined;
}

/** Whether the text speaks of more than one floor. If not, "down" and "the top" are not about the stack. */
const speaksOfFloors = (terms: readonly Term[]) =>
  terms.some(({ noun, plural }, at) => {
    const [before, next] = [terms[at - 1], terms[at + 1]];
    return noun?.floor === "storey" && (plural || before?.range || before?.ordinal || before?.amount || next?.range);
  });

export function chooseSenses(terms: readonly Term[]): Term[] {
  const hasFloors = speaksOfFloors(terms);
  const chosen: Term[] = [];
  terms.forEach((term, at) => {
    const { words, start, end, plural, possessive, line } = term;
    const next = terms[at + 1] ?? {};
    const sense = senseOf(
      term,
      chosen.at(-1) ?? {},
      next,
      terms[at + 2] ?? {},
      hasFloors,
      chosen.slice(-4).findLast(({ noun }) => noun)?.noun?.stuff !== undefined,
    );
    // "The vault's locked" has no owner in it.
    const isVerb = possessive && !isNominal(next) && !(next.quality && isNominal(terms[at + 2] ?? {}));
    chosen.push(sense ? { words, start, end, plural, possessive: possessive && !isVerb, line, ...sense } : term);
    if (isVerb && !plural) chosen.push({ words: "is", start, end, role: "is" });
  });
  return chosen;
}
