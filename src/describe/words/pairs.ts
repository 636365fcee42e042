/** "The east and west towers" is the east tower and the west tower. */

import type { Term } from "./terms";

const PAIRED = new Set(["upper", "lower", "inner", "outer", "front", "back", "hot", "cold"]);
const tellsApart = ({ words, quality }: Term) => PAIRED.has(words) || !!quality?.room?.side;

/** A copy of a term that takes up no text. */
const unspoken = (term: Term, at: number): Term => ({ ...term, start: at, end: at, plural: false });

export function spellOutPairs(terms: readonly Term[]): Term[] {
  const spelt: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const first = terms[at];
    spelt.push(first);
    if (terms[at + 1]?.role !== "and" || !tellsApart(first)) continue;
    const [and, second, rooms] = terms.slice(at + 1, at + 4);
    const isPair = rooms?.plural && rooms.noun?.room && rooms.words !== "wing" && tellsApart(second);
    if (!isPair) continue;
    const before = terms[at - 1];
    const article = before?.role === "the" ? [unspoken(before, and.end)] : [];
    spelt.push(unspoken(rooms, first.end), and, ...article, second, { ...rooms, plural: false });
    at += 3;
  }
  return spelt;
}
