/** Words that are part of a room's name, whatever else they mean: "the back office" has no filler in it. */

import { UP } from "../lexicon/qualities";
import { plays } from "../words/roles";
import { type Term, termOf } from "../words/terms";
import { EDGE, isCopula } from "./context";

const ALWAYS = new Set(
  "back side crew game work time party picture sitting sleeping design head upper lower false true forbidden common rare".split(
    " ",
  ),
);
const NEVER =
  /ly$| |^(?:u[mh]+|erm?|like|next|far|right|fine|great|awesome|important|pretty|fancy|rather|half|wide|total|required|connected|linked|said)$/;

/** No verb, and no word for nothing, can stand between an article and its noun. */
const isStray = ({ role, link, quality, ordinal, amount, words }: Term) =>
  (role === "filler" ||
    link?.verb ||
    (link && link.relation !== "beside" && words.endsWith("ing")) ||
    quality === UP) &&
  !ordinal &&
  !amount &&
  !NEVER.test(words);

export function withNamePart(term: Term, at: number, terms: readonly Term[]): Term {
  if (term.noun || at + 1 === terms.length) return term;
  const next = terms[at + 1];
  // The head may be a word further on: "the rare books room".
  const head = next.noun && !next.noun.room && terms[at + 2]?.noun?.room === "generic" ? terms[at + 2] : next;
  if (!head.noun?.room) return term;
  const before = terms[at - 1] ?? EDGE;
  const opensPhrase = head.plural
    ? !!before.range && term.words.endsWith("ing")
    : plays(before, "a", "the", "its") ||
      (!!before.quality && (plays(terms[at - 2], "a", "the") || !!terms[at - 2]?.possessive)) ||
      (!!before.noun && term.words.endsWith("ing") && head.noun.room === "generic");
  return (ALWAYS.has(term.words) ? !isCopula(before) : opensPhrase && isStray(term))
    ? termOf(term, { noun: {} })
    : term;
}
