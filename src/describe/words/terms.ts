/** Tokens to terms: the longest phrases that the lexicon knows, with typos mended and names kept whole. */

import type { Lexicon } from "../lexicon/lexicon";
import { entryOf, longestAt } from "./entries";
import { namesIn, nameTerm } from "./names";
import { asRoomWord, correct } from "./spelling";
import { MARK_ROLES, type Term, termOf } from "./term";
import { type Span, type Token, wordsOf } from "./tokens";

export interface Correction extends Span {
  readonly typed: string;
  readonly word: string;
}

function loneTerm({ word, start, end, line, clitic }: Token, lexicon: Lexicon): Term {
  const form = { words: word, start, end, possessive: clitic, line };
  const role = MARK_ROLES.get(word);
  if (role) return termOf(form, { role });
  if (/^[\d.]+$/.test(word)) return termOf(form, { number: Number(word) });
  const wordClass = lexicon.classes.get(word);
  const room = !wordClass && asRoomWord(word);
  return room
    ? termOf({ ...form, words: room, plural: room !== word }, { noun: { room: "named" } })
    : termOf(form, { unknown: true, wordClass });
}

/** "Trapless" is "trap free". */
function withoutLess(word: string, lexicon: Lexicon): string[] | undefined {
  const stem = word.endsWith("less") ? word.slice(0, -4) : "";
  return lexicon.meanings.get(stem)?.noun?.stuff && [stem, "free"];
}

export function termsOf(all: readonly Token[], text: string, lexicon: Lexicon, spellings: readonly string[] = []) {
  const terms: Term[] = [];
  const corrections: Correction[] = [];
  const kept = new Set(spellings.flatMap(wordsOf));

  const mend = (token: Token, before?: Token): Token[] => {
    // "The librarys flooded" has lost an apostrophe, as no plural is spelt so.
    if (/[^aeiou]ys$/.test(token.word) && before?.word === "the")
      return [{ ...token, word: token.word.slice(0, -1), clitic: true }];
    if (entryOf("", token.word, lexicon).plural || lexicon.classes.has(token.word)) return [token];
    const parts = withoutLess(token.word, lexicon);
    const words = parts ?? (kept.has(token.word) ? undefined : correct(token.word, lexicon));
    if (!words) return [token];
    const { start, end } = token;
    if (!parts) corrections.push({ start, end, typed: text.slice(start, end), word: words.join(" ") });
    return words.map((word) => ({ ...token, word }));
  };
  const lookUp = (run: readonly Token[]) => {
    const tokens: Token[] = [];
    for (const token of run) {
      if (MARK_ROLES.has(token.word) || lexicon.words.has(token.word)) tokens.push(token);
      else tokens.push(...mend(token, tokens.at(-1)));
    }
    for (let at = 0; at < tokens.length; ) {
      const found = longestAt(tokens, at, lexicon);
      terms.push(found?.term ?? loneTerm(tokens[at], lexicon));
      at = found?.next ?? at + 1;
    }
  };

  let done = 0;
  for (const [from, to] of namesIn(all, text, lexicon)) {
    lookUp(all.slice(done, from));
    terms.push(nameTerm(all.slice(from, to), text));
    done = to;
  }
  lookUp(all.slice(done));
  return { terms, corrections };
}
