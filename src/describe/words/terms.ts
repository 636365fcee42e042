/** Tokens to terms: the longest phrases that the lexicon knows, with typos mended and names kept whole. */

import type { Range } from "../../generate/recipe";
import type { Lexicon } from "../lexicon/lexicon";
import type { Link, Meaning, Role } from "../lexicon/meaning";
import type { WordClass } from "../lexicon/narrative";
import { type Entry, entryOf } from "./entries";
import { asRoomWord, correct, isKnownWord } from "./spelling";
import { LINE, QUOTE, type Span, type Token, wordsOf } from "./tokens";

export interface Term extends Meaning, Span {
  /** Its words as the lexicon has them: spelt right, and in the singular. */
  readonly words: string;
  readonly plural?: boolean;
  readonly possessive?: boolean;
  /** In no list. */
  readonly unknown?: boolean;
  readonly wordClass?: WordClass;
  /** An unknown word that is the verb of its clause. */
  readonly isAction?: boolean;
  /** A quotation, or what follows "called", exactly as typed. */
  readonly name?: string;
  readonly range?: Range;
  /** Words that ask for nothing came before it, so it is not joined to the term before them. */
  followsFiller?: boolean;
  readonly line?: Token["line"];
}

export interface Correction extends Span {
  readonly typed: string;
  readonly word: string;
}

const MARK_ROLES = new Map<string, Role>([
  [".", "stop"],
  ["?", "stop"],
  [",", "comma"],
  ["-", "comma"],
  [":", "colon"],
  ["(", "colon"],
  [")", "close"],
  [LINE, "line"],
  [QUOTE, "filler"],
]);
const LONGEST_NAME = 6;
/** These may stand inside any phrase: "opens straight onto", "the lamps are all out". */
const INTERJECTED = new Set(
  "directly straight right only just also still ever all always already simply immediately now long".split(" "),
);

type Sense = Omit<Term, keyof Span | "words" | "plural" | "possessive" | "line">;
type Form = Omit<Term, keyof Sense>;

/** Every term is made here with every field, because one shape of object makes all later stages twice as fast. */
export function termOf({ words, start, end, plural, possessive, line }: Form, sense: Sense): Term {
  // biome-ignore format: a field a line would hide that this only lists them
  const blank: Term = {
    words, start, end, plural, possessive, line, noun: undefined, quality: undefined, order: undefined, link: undefined,
    role: undefined, amount: undefined, suffix: undefined, number: undefined, bound: undefined, boundAfter: undefined,
    ordinal: undefined, unit: undefined, unknown: undefined, wordClass: undefined, isAction: undefined, name: undefined, range: undefined, followsFiller: false,
  };
  return Object.assign(blank, sense);
}

/** The longest phrase that starts at a token, and the token after it. */
function longestAt(tokens: readonly Token[], from: number, lexicon: Lexicon): { term: Term; next: number } | undefined {
  let found: Entry | undefined;
  let last = from;
  let opening = "";
  for (let at = from; at < tokens.length; at++) {
    const entry = entryOf(opening, tokens[at].word, lexicon);
    if (entry.meaning) {
      found = entry;
      last = at;
    }
    if (entry.opening) opening = entry.opening;
    else if (!opening || entry.meaning || !INTERJECTED.has(tokens[at].word)) break;
  }
  if (!found?.meaning) return undefined;
  const { end, clitic } = tokens[last];
  const form = { words: found.words, start: tokens[from].start, end, plural: found.plural, possessive: clitic };
  return { term: termOf(form, found.meaning), next: last + 1 };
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

const isCapitalised = (token: Token | undefined, text: string) => !!token && /^\p{Lu}/u.test(text[token.start] ?? "");

/** Where the name that follows "called" stops: after its capitals or, with none, at the next word of grammar. */
function endOfName(tokens: readonly Token[], from: number, text: string, lexicon: Lexicon): number {
  const hasCapitals = isCapitalised(tokens[from + Number(tokens[from]?.word === "the")], text);
  let end = from;
  for (let at = from; at < Math.min(tokens.length, from + LONGEST_NAME); at++) {
    const { word } = tokens[at];
    if (word === "of" || (word === "the" && (at === from || tokens[at - 1].word === "of"))) continue;
    const { role, link } = lexicon.meanings.get(word) ?? {};
    const isGrammar = end > from && (link || (role && role !== "filler"));
    if (MARK_ROLES.has(word) || isGrammar || (hasCapitals && !isCapitalised(tokens[at], text))) break;
    end = at + 1;
  }
  return end;
}

/** In a numbered key, what stands before the first mark is a room's name, unless it asks for something: "3. Big Top: tall". */
function endOfEntryName(tokens: readonly Token[], from: number, lexicon: Lexicon): number | undefined {
  const length = tokens.slice(from, from + 5).findIndex(({ word }) => MARK_ROLES.has(word) || word === "/");
  if (length < 1 || tokens[from + length].line || tokens[from + length + 1]?.line || !tokens[from + length + 1])
    return undefined;
  const run = tokens.slice(from, from + length);
  const meanings = run.map(({ word }) => entryOf("", word, lexicon).meaning);
  const asks = meanings.some(
    (meaning) =>
      meaning?.number ||
      meaning?.noun?.floor ||
      meaning?.quality?.room?.lock ||
      meaning?.quality?.room?.secret ||
      meaning?.quality?.room?.water ||
      (meaning?.role && !["filler", "of", "the"].includes(meaning.role)),
  );
  const { stuff, room } = meanings.at(-1)?.noun ?? {};
  const isKnown = longestAt(tokens, from, lexicon)?.next === from + length && !!meanings.at(-1);
  return asks || isKnown || (stuff && !room) || /\d/.test(run[0].word) ? undefined : from + length;
}

/** The longest link that ends just before a token. */
function linkBefore(tokens: readonly Token[], at: number, lexicon: Lexicon): Link | undefined {
  const words = tokens.slice(Math.max(0, at - 5), at).map(({ word }) => word);
  return words.map((_, from) => lexicon.meanings.get(words.slice(from).join(" "))?.link).find(Boolean);
}

/** In "name one of the rooms Grey Rest", the name does not start after "name". */
const startsNamer = (tokens: readonly Token[], at: number, lexicon: Lexicon) =>
  (longestAt(tokens, at - 1, lexicon)?.next ?? at) > at;

/** "Call it twenty rooms" gives no name. */
const isCount = (tokens: readonly Token[], lexicon: Lexicon) =>
  /^\d/.test(tokens[0].word) ||
  (!!lexicon.meanings.get(tokens[0].word)?.number && tokens.some(({ word }) => /^(?:room|floor|level)s$/.test(word)));

/** Finds the names, which are never corrected or looked up. Gives where each ends, by where it starts. */
function namesIn(tokens: readonly Token[], text: string, lexicon: Lexicon): Map<number, number> {
  const names = new Map<number, number>();
  for (let at = 1; at < tokens.length; at++) {
    const entryEnd = tokens[at - 1].line?.isNumbered && endOfEntryName(tokens, at, lexicon);
    if (entryEnd) names.set(at, entryEnd);
    const before = tokens[at - (tokens[at - 1].word === ":" && at > 1 ? 2 : 1)].word;
    if (tokens[at].word !== QUOTE && !lexicon.namers.has(before)) continue;
    const lead = linkBefore(tokens, tokens[at - 1].word === ":" ? at - 1 : at, lexicon);
    const isIntroduced = lead?.relation === "called" || lead?.relation === "says";
    let end = at;
    if (tokens[at].word === QUOTE) {
      let close = at + 1;
      while (close < tokens.length && tokens[close].word !== QUOTE && tokens[close].word !== LINE) close++;
      if (tokens[close]?.word !== QUOTE || close === at + 1) continue;
      const isWholeText = at === 1 && close === tokens.length - 1;
      const isEmphasis =
        close === at + 2 && !isCapitalised(tokens[at + 1], text) && isKnownWord(tokens[at + 1].word, lexicon);
      if (isIntroduced || !(isWholeText || isEmphasis || close - at > LONGEST_NAME + 1)) end = close + 1;
      else at = close;
    } else if (
      lead?.relation === "called" &&
      !startsNamer(tokens, at, lexicon) &&
      tokens[at - 2]?.word !== "its" &&
      tokens[at - 3]?.word !== "its" &&
      !tokens.slice(at, at + 5).some(({ word }) => word === QUOTE) &&
      !isCount(tokens.slice(at, at + 3), lexicon)
    )
      end = endOfName(tokens, at, text, lexicon);
    if (end <= at) continue;
    names.set(at, end);
    at = end - 1;
  }
  return names;
}

function nameTerm(tokens: readonly Token[], text: string): Term {
  const [first, last] = [tokens[0], tokens.at(-1) as Token];
  const inner = first.word === QUOTE ? text.slice(first.end, last.start) : text.slice(first.start, last.end);
  const name = inner.replace(/[\s.,]+$/, "").trim();
  return termOf({ start: first.start, end: last.end, words: name.toLowerCase() }, name ? { name } : { role: "filler" });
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
