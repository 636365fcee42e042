/** Words that are part of a room's name, whatever else they mean: "the back office" has no filler in it. */

import { UP } from "../lexicon/qualities";
import { isAnyRoom } from "../lexicon/traits";
import { plays } from "../words/roles";
import { type Term, termOf } from "../words/term";
import { EDGE, isCopula } from "./context";

const ALWAYS = new Set(
  `back side crew game work time party picture sitting sleeping design head upper lower false true forbidden common
  rare`.split(/\s+/),
);
const NEVER = new Set(
  `like next far right fine great awesome important pretty fancy rather half wide total required connected linked
  said um umm uh uhh er erm`.split(/\s+/),
);

const isGerund = ({ words }: Term) => words.endsWith("ing");

/** No verb, and no word for nothing, can stand between an article and its noun. */
function isStray(term: Term): boolean {
  const { role, link, quality, ordinal, amount, words } = term;
  if (ordinal || amount || NEVER.has(words) || words.endsWith("ly") || words.includes(" ")) return false;
  return (
    role === "filler" || quality === UP || (!!link && (!!link.verb || (isGerund(term) && link.relation !== "beside")))
  );
}

/** "The holding cell", "a dark holding cell", "three holding cells", "the ore loading room". */
function isInsidePhrase(terms: readonly Term[], at: number, head: Term): boolean {
  const [earlier, before] = [terms[at - 2] ?? EDGE, terms[at - 1] ?? EDGE];
  if (head.plural) return !!before.range && isGerund(terms[at]);
  if (plays(before, "a", "the", "its")) return true;
  if (before.quality && (plays(earlier, "a", "the") || earlier.possessive)) return true;
  return !!before.noun && isGerund(terms[at]) && isAnyRoom(head.noun);
}

export function withNamePart(term: Term, at: number, terms: readonly Term[]): Term {
  if (term.noun || at + 1 === terms.length) return term;
  const next = terms[at + 1];
  // The head may be a word further on: "the rare books room".
  const head = next.noun && !next.noun.room && isAnyRoom(terms[at + 2]?.noun) ? terms[at + 2] : next;
  if (!head.noun?.room) return term;
  const isPart = ALWAYS.has(term.words)
    ? !isCopula(terms[at - 1] ?? EDGE)
    : isStray(term) && isInsidePhrase(terms, at, head);
  return isPart ? termOf(term, { noun: {} }) : term;
}
