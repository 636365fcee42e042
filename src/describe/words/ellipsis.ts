/** Phrases that leave a noun unsaid, spelt out. */

import { isDeterminer, isNominal } from "./roles";
import { type Term, termOf } from "./term";

const PAIRED = new Set(["upper", "lower", "inner", "outer", "front", "back", "hot", "cold"]);
const tellsApart = ({ words, quality }: Term) => PAIRED.has(words) || !!quality?.room?.side;

/** A copy of a term that takes up no text. */
const unspoken = (term: Term, at: number): Term => ({ ...term, start: at, end: at, plural: false });

/** Terms that stand for as many as are given with them. */
type Spelling = readonly [spelt: Term[], length: number] | undefined;

/** "The east and west towers" is the east tower and the west tower. */
function pairAt(terms: readonly Term[], at: number): Spelling {
  if (terms[at + 1]?.role !== "and" || !tellsApart(terms[at])) return undefined;
  const [first, and, second, rooms] = terms.slice(at, at + 4);
  if (!rooms?.plural || !rooms.noun?.room || rooms.words === "wing" || !tellsApart(second)) return undefined;
  const article = terms[at - 1]?.role === "the" ? [unspoken(terms[at - 1], and.end)] : [];
  return [[first, unspoken(rooms, first.end), and, ...article, second, { ...rooms, plural: false }], 4];
}

/** "Three of the twelve rooms are cells" is twelve rooms, and then three of them. */
function shareAt(terms: readonly Term[], at: number): Spelling {
  if (!terms[at].range || terms[at + 1]?.role !== "of") return undefined;
  const [part, of, article, whole, rooms] = terms.slice(at, at + 5);
  if (!isDeterminer(article) || !whole?.range || !rooms?.noun?.room) return undefined;
  const stop = termOf({ words: ".", start: rooms.end, end: rooms.end }, { role: "stop" });
  return [[whole, rooms, stop, part, of, { ...article, role: "they" }], 5];
}

/** "A loop or two" is one or two loops. */
function fewAt(terms: readonly Term[], at: number): Spelling {
  if (terms[at].role !== "a") return undefined;
  const or = at + (terms[at + 1]?.quality ? 3 : 2);
  const most = terms[or]?.role === "or" && terms[or - 1].noun && !isNominal(terms[or + 2]) && terms[or + 1]?.range;
  if (!most) return undefined;
  return [
    [
      termOf(terms[at], { range: [1, most[1]] }),
      ...terms.slice(at + 1, or),
      termOf({ ...terms[or], end: terms[or + 1].end }, { role: "filler" }),
    ],
    or + 2 - at,
  ];
}

export function spellOut(terms: readonly Term[]): Term[] {
  const all: Term[] = [];
  for (let at = 0; at < terms.length; ) {
    const spelling = pairAt(terms, at) ?? shareAt(terms, at) ?? fewAt(terms, at);
    if (spelling) all.push(...spelling[0]);
    else all.push(terms[at]);
    at += spelling ? spelling[1] : 1;
  }
  return all;
}
