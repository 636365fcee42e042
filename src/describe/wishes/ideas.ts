/** Accounts for every word: each was read as something, or is kept as an idea. */

import { captionOf } from "../labels";
import { EVERYDAY } from "../lexicon/qualities";
import type { WordsRead } from "../read";
import type { Correction, Term } from "../words/terms";
import type { Claims } from "./claims";
import type { Wishing } from "./wishing";

const asksForSomething = (term: Term) =>
  !!(term.unknown || term.noun || term.name || term.range || (term.quality && term.quality !== EVERYDAY));

const PLACING = new Set(["beside", "between", "behind", "before", "unknown"]);
const BREAKS = new Set(["stop", "line", "comma", "colon", "and", "but", "or"]);

export function ideasIn(text: string, terms: readonly Term[], { scene, claims, understood, lacking }: Wishing) {
  const read = new Set([...claims.all.flatMap((claim) => claim.terms), ...claims.overruled, ...understood]);
  const unread = new Set(terms.filter((term) => asksForSomething(term) && !read.has(term)));
  const keep = (kept: readonly Term[]) => {
    for (const term of kept) unread.add(term);
  };
  // "A singing mirror" is one idea, even where the palette has a plain mirror.
  for (const mention of scene.mentions) {
    const isWhole =
      mention.kind === "unknown" || (mention.kind === "stuff" && mention.terms.some((term) => unread.has(term)));
    if (isWhole || lacking.has(mention)) keep(mention.terms);
  }
  // So is "a bell that rings".
  for (const [at, term] of terms.entries()) {
    const isTold = term.role === "that" ? unread.has(terms[at + 1]) : term.unknown && !term.role;
    const thing = isTold && terms[at - 1]?.noun?.stuff?.content && !terms[at - 1].noun?.stuff?.home;
    if (thing) keep(scene.mentions.find((mention) => mention.terms.includes(terms[at - 1]))?.terms ?? []);
  }
  for (const { subject, link, object, terms, negated } of scene.statements) {
    const isLost = PLACING.has(link.relation) && subject.kind === "room" && terms.length && !read.has(terms[0]);
    if (isLost && (object.kind === "room" || link.relation === "unknown"))
      keep([...terms, ...object.terms.filter(({ start }) => start > terms[0].start && start < terms[0].end + 40)]);
    if (isLost && negated) keep(terms);
  }

  const ideas = new Set<string>();
  const inIdeas = new Set<Term>();
  let run: Term[] = [];
  let gap: Term[] = [];
  const close = () => {
    if (run.length) ideas.add(text.slice(run[0].start, run[run.length - 1].end).replace(/\s+/g, " "));
    for (const term of run) inIdeas.add(term);
    run = [];
    gap = [];
  };
  for (const term of terms) {
    if (unread.has(term)) {
      // A denial stays with what it denies.
      const denial = gap.findLastIndex(({ role }) => role === "not" || role === "without");
      run.push(...(run.length ? gap : denial < 0 ? [] : gap.slice(denial)), term);
      gap = [];
    } else if (read.has(term) || BREAKS.has(term.role ?? "")) close();
    else gap.push(term);
  }
  close();
  return { ideas: [...ideas], inIdeas };
}

export function wordsRead(
  text: string,
  terms: readonly Term[],
  corrections: readonly Correction[],
  claims: Claims,
  inIdeas: ReadonlySet<Term>,
): WordsRead[] {
  const meanings = new Map<Term, string[]>();
  const readAs = (read: Iterable<Term>, caption: string) => {
    for (const term of read) {
      const said = meanings.get(term);
      if (!said) meanings.set(term, [caption]);
      else if (!said.includes(caption)) said.push(caption);
    }
  };
  for (const claim of claims.all) if (claim.terms.length) readAs(claim.terms, captionOf(claim));
  readAs(inIdeas, "idea");
  const runs: { start: number; end: number; as: string }[] = [];
  let isParted = true;
  for (const term of terms) {
    // A line's own words, if it has any, are those of its number: "Room 2:".
    const lead = term.line ? text.slice(Math.max(0, term.start), term.end).search(/\p{L}/u) : 0;
    const [start, end] = [Math.max(0, term.start) + lead, term.end];
    const said = meanings.get(term);
    const as = said?.join("; ") ?? (claims.overruled.has(term) ? "overruled" : "grammar");
    const last = runs.at(-1);
    const isMark = term.line ? lead < 0 : !/[\p{L}\p{N}]/u.test(term.words);
    if (!isMark && last && (start < last.end || (last.as === as && !isParted && !term.line)))
      last.end = Math.max(end, last.end);
    else if (!isMark) runs.push({ start, end, as });
    isParted = isMark || !!term.line;
  }
  let next = 0;
  return runs.map(({ start, end, as }) => {
    let [corrected, from] = ["", start];
    for (; corrections[next]?.start < end; next++) {
      corrected += text.slice(from, corrections[next].start) + corrections[next].word;
      from = corrections[next].end;
    }
    return { words: text.slice(start, end), as, ...(corrected && { corrected: corrected + text.slice(from, end) }) };
  });
}
