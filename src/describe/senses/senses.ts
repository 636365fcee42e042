/** Leaves each term one sense, chosen by its neighbours: "lock the vault", but "a lock". */

import { isStorey } from "../lexicon/traits";
import { firstAnswer } from "../rules";
import { type Term, termOf } from "../words/term";
import { LINE } from "../words/tokens";
import { CLASS_RULES } from "./by-class";
import { RULE_BY_WORD } from "./by-word";
import { Context } from "./context";
import { withNamePart } from "./name-parts";

/** The commonest terms, which have one sense wherever they stand. */
const PLAIN = new Set([LINE, ".", ",", ":", "a", "the", "and", "is", "of", "in"]);

const speaksOfFloors = (terms: readonly Term[]) =>
  terms.some(({ noun, plural }, at) => {
    if (!isStorey(noun)) return false;
    const before = terms[at - 1];
    return plural || before?.range || before?.ordinal || before?.amount || terms[at + 1]?.range || terms[at + 2]?.range;
  });

export function chooseSenses(all: readonly Term[]): Term[] {
  const terms = all.map(withNamePart);
  const context = new Context(terms, speaksOfFloors(terms));
  const { chosen } = context;
  for (; context.at < terms.length; context.at++) {
    const term = terms[context.at];
    const { words, start, end, plural, possessive, line } = term;
    if (PLAIN.has(words) || term.name) {
      chosen.push(term);
      continue;
    }
    const sense = RULE_BY_WORD.get(words)?.(term, context) || firstAnswer(CLASS_RULES, term, context);
    // "The vault's locked" has no owner in it.
    const hasIs = possessive && !context.leadsToNoun;
    chosen.push(sense ? termOf({ words, start, end, plural, possessive: possessive && !hasIs, line }, sense) : term);
    if (hasIs && !plural) chosen.push(termOf({ words: "is", start, end }, { role: "is" }));
  }
  return chosen;
}
