/** What a rule sees when it chooses a term's sense. */

import type { Meaning } from "../lexicon/meaning";
import type { Maybe } from "../rules";
import { isDeterminer, isNominal, plays } from "../words/roles";
import { type Sense, type Term, termOf } from "../words/term";

/** What lies beyond either end of the text. */
export const EDGE = termOf({ words: "", start: 0, end: 0 }, { role: "stop" });
export const FILLER: Meaning = { role: "filler" };

/** How many terms a rule can see to either side. */
const SIGHT = 8;

export class Context {
  /** The terms so far, each with its one sense. */
  readonly chosen: Term[] = [];
  at = 0;

  /** `hasFloors` is whether the text speaks of several. If not, "down" and "the top" are not about the stack. */
  constructor(
    private readonly terms: readonly Term[],
    readonly hasFloors: boolean,
  ) {}

  get before(): Term {
    return this.chosen[this.chosen.length - 1] ?? EDGE;
  }

  get earlier(): Term {
    return this.chosen[this.chosen.length - 2] ?? EDGE;
  }

  get next(): Term {
    return this.terms[this.at + 1] ?? EDGE;
  }

  get after(): Term {
    return this.terms[this.at + 2] ?? EDGE;
  }

  get leadsToNoun(): boolean {
    return isNominal(this.next) || (!!this.next.quality && isNominal(this.after));
  }

  behind(count = SIGHT): Term[] {
    return this.chosen.slice(-count);
  }

  /** The last term that is not filler. */
  last(): Term {
    return this.behind(4).findLast(({ role }) => role !== "filler") ?? EDGE;
  }

  /** The next few terms that are not filler. */
  ahead(): Term[] {
    return this.terms.slice(this.at + 1, this.at + 1 + SIGHT).filter(({ role }) => role !== "filler");
  }
}

/** A term's sense, or nothing if the rule does not know. */
export type Rule = (term: Term, context: Context) => Maybe<Sense>;

export const isCopula = (term: Term): boolean => plays(term, "is", "are", "colon");
export const startsObject = (term: Term): boolean => isDeterminer(term) || plays(term, "it", "they", "everything");
export const isCounted = (before: Term): boolean =>
  isDeterminer(before) || !!(before.range || before.amount || before.possessive);
/** After these, a word that can be a noun is one. */
export const expectsNoun = (before: Term): boolean => isCounted(before) || plays(before, "not", "without");
