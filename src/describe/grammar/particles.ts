/** A verb's particle may follow its object: "leave the traps out" is "leave out the traps". */

import type { Lexicon } from "../lexicon/lexicon";
import { type Term, termOf } from "../words/term";
import { anyMatches } from "./patterns";
import { termPattern } from "./term-tests";

const PARTICLE = /^(?:up|down|out|off|away|back|through|again|together|apart|over|alone|in half|in|on)\b/;
/** In terms. */
const REACH = 10;

const mayBeVerb = termPattern("!determiner&!=of < !plural&!break");
const endsObject = termPattern("break|verb&!noun|placing&finite");
const hasObject = termPattern("link > !break&!and&!but&!filler&!link&!degree");
/** These are prepositions wherever they can be, and in "make it dry again" the adjective says what to make it. */
const isNoParticle = ["=in|=on|=over > !break&!and&!but&!filler&!link&!degree", "quality < =again"].map(termPattern);

export function withParticles(given: readonly Term[], { meanings, openings }: Lexicon): Term[] {
  const terms = [...given];
  terms.forEach((verb, at) => {
    if (!openings.has(verb.words) || !mayBeVerb(terms, at)) return;
    for (let next = at + 2; next <= at + REACH && !endsObject(terms, next - 1); next++) {
      const [particle] = PARTICLE.exec(terms[next].words) ?? [];
      const words = `${verb.words} ${particle}`;
      const meaning = particle && meanings.get(words);
      if (!meaning || !(meaning.order || (meaning.role === "without" && terms[at + 1].role !== "it"))) continue;
      const isLonger =
        particle !== terms[next].words &&
        (/^(?:in|on|over)$/.test(particle) || (terms[next].quality && !terms[next].role));
      if (isLonger || anyMatches(isNoParticle, terms, next)) continue;
      terms[at] = termOf({ ...verb, words }, meaning.order ? { order: meaning.order } : { role: "without" });
      if (!hasObject(terms, next)) terms[next] = termOf({ ...terms[next], words: `-${particle}` }, { role: "filler" });
      return;
    }
  });
  return terms;
}
