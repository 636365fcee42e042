/** What a description asks for and a recipe cannot hold is kept as an idea. */

import type { Statement } from "../grammar/scene";
import { EVERYDAY } from "../lexicon/qualities";
import { plays } from "../words/roles";
import type { Term } from "../words/term";
import type { Wishing } from "./wishing";

const asksForSomething = (term: Term) =>
  !!(term.unknown || term.noun || term.name || term.range || (term.quality && term.quality !== EVERYDAY));

/** The things that more is told of than a recipe can hold: the bell of "a bell that rings". */
function toldOf(terms: readonly Term[], unread: ReadonlySet<Term>): Set<Term> {
  const tells = (at: number) =>
    plays(terms[at], "that") ? unread.has(terms[at + 1]) : terms[at]?.unknown && !terms[at].role;
  return new Set(terms.filter(({ noun }, at) => noun?.stuff?.content && !noun.stuff.home && tells(at + 1)));
}

const PLACING = new Set(["beside", "between", "behind", "before", "unknown"]);
/** How many characters after a link its object's words may start. Others are from another mention of it. */
const OBJECT_REACH = 40;

/** The words of a room's placing that nothing claimed: "far from the entrance", "not next to the barracks". */
function lostTerms({ subject, link, object, terms, negated }: Statement, read: ReadonlySet<Term>): readonly Term[] {
  const [first] = terms;
  if (!PLACING.has(link.relation) || subject.kind !== "room" || !first || read.has(first)) return [];
  if (object.kind !== "room" && link.relation !== "unknown") return negated ? terms : [];
  return [...terms, ...object.terms.filter(({ start }) => start > first.start && start < first.end + OBJECT_REACH)];
}

function unreadIn(terms: readonly Term[], read: ReadonlySet<Term>, { scene, lacking }: Wishing): Set<Term> {
  const unread = new Set(terms.filter((term) => asksForSomething(term) && !read.has(term)));
  const keep = (kept: readonly Term[]) => {
    for (const term of kept) unread.add(term);
  };
  // "A singing mirror" is one idea, even where the palette has a plain mirror.
  for (const mention of scene.mentions) {
    const isPartlyRead = mention.kind === "stuff" && mention.terms.some((term) => unread.has(term));
    if (mention.kind === "unknown" || isPartlyRead || lacking.has(mention)) keep(mention.terms);
  }
  const things = toldOf(terms, unread);
  for (const mention of things.size ? scene.mentions : [])
    if (mention.terms.filter((term) => things.delete(term)).length) keep(mention.terms);
  for (const statement of scene.statements) keep(lostTerms(statement, read));
  return unread;
}

/** The runs of terms that could not be placed, each with the small words inside it. */
export function ideasIn(terms: readonly Term[], wishing: Wishing): Term[][] {
  const { claims, understood } = wishing;
  const read = new Set([...claims.overruled, ...understood]);
  for (const claim of claims.all) for (const term of claim.terms) read.add(term);
  const unread = unreadIn(terms, read, wishing);
  const ideas: Term[][] = [];
  let idea: Term[] | undefined;
  let from = 0;
  terms.forEach((term, at) => {
    if (unread.has(term)) {
      const gap = terms.slice(from, at);
      // A denial stays with what it denies.
      const denial = gap.findLastIndex((word) => plays(word, "not", "without"));
      if (idea) idea.push(...gap, term);
      else {
        idea = denial < 0 ? [term] : [...gap.slice(denial), term];
        ideas.push(idea);
      }
      from = at + 1;
    } else if (read.has(term) || plays(term, "stop", "line", "comma", "colon", "and", "but", "or")) {
      idea = undefined;
      from = at + 1;
    }
  });
  return ideas;
}
