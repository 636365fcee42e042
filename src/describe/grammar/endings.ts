/** What follows the head of a noun phrase and still belongs to it: "trap-free", "floor 2", "Hall of Whispers". */

import { isAnyRoom, isPlace, isStorey } from "../lexicon/traits";
import { bounded } from "../words/numbers";
import { isBreak, isDegree, isNominal, plays } from "../words/roles";
import type { Term } from "../words/term";
import type { NounPhrase } from "./phrases";

/** How far a phrase ever looks ahead, so that no text takes more than linear time. */
export const LOOKAHEAD = 24;

/** Where the run of terms that pass the test ends. */
export function endOfRun(terms: readonly Term[], from: number, passes: (term?: Term) => boolean): number {
  let end = from;
  while (end < from + LOOKAHEAD && passes(terms[end])) end++;
  return end;
}

/** The 4 of "cell 4" and "floor 4", which tells one from the others. */
function numberOf({ head, quantity, ordinal }: NounPhrase, { range }: Term): number | undefined {
  return range && range[0] === range[1] && quantity === undefined && !ordinal && !head?.plural ? range[0] : undefined;
}

/** "Floor 2 rooms" has a number, and "a small floor 12 rooms" a count. */
function isNumberedFloor({ head, determiner, adjectives, modifiers }: NounPhrase, next: Term, after?: Term): boolean {
  const countsRooms = isAnyRoom(after?.noun) && (!!determiner || adjectives.length > 0);
  return isStorey(head?.noun) && !modifiers.length && !countsRooms && !next.followsFiller;
}

/** "Cells x4", and "rooms 21 loops 3", which ends in a number, so that each follows its noun. */
function countFollows({ head, quantity, determiner }: NounPhrase, terms: readonly Term[], at: number): boolean {
  if (terms[at].words.startsWith("x ")) return true;
  if (!head?.plural || quantity !== undefined || determiner) return false;
  const end = endOfRun(terms, at, (term) => !!(term?.range || (term?.noun && term.plural)));
  return end > at + 1 && !!terms[end - 1].range && isBreak(terms[end]);
}

const isNameWord = (term?: Term) => !!(term?.unknown || (term?.noun && !isPlace(term.noun)));

/** "Of Whispers", "of the drowned god", "of the goblin king". */
function tailAt(terms: readonly Term[], at: number): Term[] {
  if (!plays(terms[at], "of") || terms[at].followsFiller) return [];
  const hasArticle = plays(terms[at + 1], "the");
  const from = at + 1 + Number(hasArticle);
  const [first, second] = terms.slice(from, from + 2);
  const isTitle = hasArticle && !!first?.noun?.stuff?.home && !!second?.noun?.stuff?.home && !first.plural;
  const isPair = isNameWord(second) && (isTitle || first.quality || (first.unknown && !first.words.endsWith("s")));
  return isPair || isNameWord(first) ? terms.slice(at, from + (isPair ? 2 : 1)) : [];
}

/** Gives the phrase the ending that starts at `at`, if there is one. Returns where the phrase stops. */
export function readEnding(phrase: NounPhrase, terms: readonly Term[], at: number): number {
  const { head, quantity } = phrase;
  const [next, after] = [terms[at], terms[at + 1]];
  if (!head || !next) return at;
  const number = numberOf(phrase, next);
  if (isDegree(next) && after?.suffix) {
    phrase.quantity ??= after.suffix;
    return at + (quantity === undefined ? 2 : 1);
  }
  if (next.suffix) phrase.quantity ??= next.suffix;
  else if (next.boundAfter && typeof quantity === "object") phrase.quantity = bounded(quantity, next.boundAfter);
  else if (number && isNumberedFloor(phrase, next, after)) phrase.ordinal = number;
  else if (next.range && countFollows(phrase, terms, at)) phrase.quantity = next.range;
  else {
    // "Cell 4" is a name, and "a cell 4 tombs" is not.
    const isLabel = number && !isNominal(after) && !after?.quality && !after?.range && !head.words.includes(" ");
    if (head.noun?.room && !head.plural) phrase.tail = isLabel ? [next] : tailAt(terms, at);
    return at + phrase.tail.length;
  }
  return at + 1;
}
