/** What the lexicon has for a word, alone or after others, in the singular or the plural. */

import { memo } from "../../floors/memo";
import type { Lexicon } from "../lexicon/lexicon";
import type { Meaning } from "../lexicon/meaning";
import { singularsOf } from "./spelling";

export interface Entry {
  /** The whole phrase as the lexicon has it. */
  readonly words: string;
  readonly plural: boolean;
  readonly meaning?: Meaning;
  /** What to look up the next word after, if a longer phrase starts so. */
  readonly opening?: string;
}

function lookUp(opening: string, word: string, { meanings, openings }: Lexicon): Entry {
  const phrase = opening + word;
  const exact = meanings.get(phrase);
  const singular = singularsOf(word).find((form) => meanings.get(opening + form)?.noun);
  const words = singular ? opening + singular : phrase;
  return {
    words,
    plural: !!singular,
    meaning: singular && !exact?.noun ? { ...exact, noun: meanings.get(words)?.noun } : exact,
    opening: openings.has(phrase) ? `${phrase} ` : undefined,
  };
}

const MOST_REMEMBERED = 2000;
const entriesOf = memo((_: Lexicon) => new Map<string, Map<string, Entry>>());

/** The whole text is read again at every keystroke, so answers are remembered. */
export function entryOf(opening: string, word: string, lexicon: Lexicon): Entry {
  const byOpening = entriesOf(lexicon);
  let known = byOpening.get(opening);
  if (!known || known.size > MOST_REMEMBERED) {
    known = new Map();
    byOpening.set(opening, known);
  }
  if (!known.has(word)) known.set(word, lookUp(opening, word, lexicon));
  return known.get(word) as Entry;
}
