/** Accounts for every word of a description: what each was read as. */

import { captionOf } from "../labels";
import type { Term } from "../words/term";
import type { Correction } from "../words/terms";
import type { Claims } from "./claims";

export interface WordsRead {
  readonly words: string;
  /** What they were taken to ask for, or "idea", "grammar" or "overruled". */
  readonly as: string;
  /** The spelling that they were read in, if it is not the one typed. */
  readonly corrected?: string;
}

/** What each term was read as, unless it is mere grammar. */
export function readingsOf(claims: Claims, ideas: readonly (readonly Term[])[]): Map<Term, string> {
  const captions = new Map<Term, Set<string>>();
  const readAs = (terms: readonly Term[], caption: string) => {
    for (const term of terms) captions.set(term, (captions.get(term) ?? new Set<string>()).add(caption));
  };
  for (const claim of claims.all) if (claim.terms.length) readAs(claim.terms, captionOf(claim));
  for (const idea of ideas) readAs(idea, "idea");
  const readings = new Map<Term, string>();
  for (const term of claims.overruled) readings.set(term, "overruled");
  for (const [term, said] of captions) readings.set(term, [...said].join("; "));
  return readings;
}

interface Run {
  readonly start: number;
  end: number;
  readonly as: string;
}

/** Where a term's own words start, if it is no mere mark. Those of a line are its number's: "Room 2:". */
function startOfWords({ start, end, words, line }: Term, text: string): number | undefined {
  const from = Math.max(0, start);
  if (!line) return /[\p{L}\p{N}]/u.test(words) ? from : undefined;
  const lead = text.slice(from, end).search(/\p{L}/u);
  return lead < 0 ? undefined : from + lead;
}

/** Neighbouring words that were read alike make one run. */
function runsOf(text: string, terms: readonly Term[], readings: ReadonlyMap<Term, string>): Run[] {
  const runs: Run[] = [];
  let isParted = true;
  for (const term of terms) {
    const start = startOfWords(term, text);
    if (start !== undefined) {
      const [last, as] = [runs.at(-1), readings.get(term) ?? "grammar"];
      if (last && (start < last.end || (last.as === as && !isParted && !term.line)))
        last.end = Math.max(term.end, last.end);
      else runs.push({ start, end: term.end, as });
    }
    isParted = start === undefined || !!term.line;
  }
  return runs;
}

export function wordsRead(
  text: string,
  terms: readonly Term[],
  readings: ReadonlyMap<Term, string>,
  corrections: readonly Correction[],
): WordsRead[] {
  let next = 0;
  return runsOf(text, terms, readings).map(({ start, end, as }) => {
    let corrected = "";
    let from = start;
    for (; corrections[next]?.start < end; next++) {
      corrected += text.slice(from, corrections[next].start) + corrections[next].word;
      from = corrections[next].end;
    }
    const words = text.slice(start, end);
    return corrected ? { words, as, corrected: corrected + text.slice(from, end) } : { words, as };
  });
}
