/** Text to tokens: words in lower case, numbers, marks and line starts, each with its place in the text. */

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Token extends Span {
  readonly word: string;
  /** It ended in 's, which is either "is" or a possessive. */
  readonly clitic?: boolean;
  /** How far in a new line starts, a bullet counting as one step, whether a blank line is above it, and whether its bullet is a number or letter. */
  readonly line?: { readonly indent: number; readonly isParted: boolean; readonly isNumbered: boolean };
}

export const LINE = "\n";
export const QUOTE = '"';

/** "1.", "(2)", "#3", "04", "e)", "6 -", "Room 7:". */
const NUMBERING = String.raw`#\d{1,2}[.:)]?(?=\s)|\(?\d{1,2}[a-z]?[.)](?=\s)|0\d[.:)]?(?=\s)|\(?[a-z]\)|(?:[a-z]|[ivx]{2,4})[.)](?= \p{L})|\d{1,2} ?[:–—-](?= \p{L})|[a-z] [–—-](?= \p{L})|\[\d{1,2}\]|(?:rm\.? ?|no\. ?|[a-wyz])\d{1,2}[.:)]?(?= \p{L})|(?:room|area) (?:\d{1,2}|[a-z]) ?[.:,)–—-](?= \p{L})`;

const PIECES = new RegExp(
  [
    String.raw`(?:[\n\r\u2028\u2029]\s*(?:(?:${NUMBERING}|[-*+•·◦▪‣–—>#→►✓✔☐]+|\[[ x]?\])[ \t]*)*)`,
    String.raw`100 ?%|\d{3}0s\b|w/o\b|w/|n/a\b|->|[<>]=|\d{1,3}(?:,000)+|\d+(?:\.\d+)?`,
    String.raw`[\p{L}\p{M}]+(?:['’‘ʼ\x60´][\p{L}]+)*`,
    String.raw`[.!?;:,=()[\]{}|&+/~<>≤≥→×#@…。，"“”„«»'‘’–—-]`,
  ].join("|"),
  "giu",
);

const MARKS = new Map(
  Object.entries({
    ".": "!;…。",
    ",": "，|",
    "(": "[{",
    ")": "]}",
    ":": "=",
    [QUOTE]: "“”„«»",
    "'": "‘’",
    "-": "–—",
    x: "×",
  }).flatMap(([mark, others]) => [...others].map((other) => [other, mark])),
);

const ENDINGS = new Map(Object.entries({ re: "are", ll: "will", d: "would", ve: "have", m: "am", t: "not" }));

/** Contractions that are irregular, or are often typed with no apostrophe. */
const CONTRACTIONS = new Map(
  Object.entries({
    ...Object.fromEntries(
      "do does did is are was were should would could must has have need"
        .split(" ")
        .map((verb) => [`${verb}nt`, `${verb} not`]),
    ),
    ...Object.fromEntries("that there what where here".split(" ").map((word) => [`${word}s`, `${word} is`])),
    cant: "can not",
    wont: "will not",
    aint: "is not",
    im: "i am",
    ive: "i have",
    lets: "let us",
    theyre: "they are",
  }),
);

const PLAIN = /^[a-zA-Z]+$/;
const isLetter = (char = "") => /[\p{L}\p{N}]/u.test(char);

function wordTokens(typed: string, start: number): Token[] {
  const span = { start, end: start + typed.length };
  const plain = typed.normalize("NFKD").replace(/(?<=[a-z])\p{M}+/giu, "");
  const [stem, ending, ...rest] = plain.toLowerCase().split(/['’‘ʼ`´]/);
  const whole = stem + (ending ?? "") + rest.join("");
  const words =
    CONTRACTIONS.get(whole)?.split(" ") ??
    ((stem === "it" || stem === "so") && ending === "s"
      ? [stem, "is"]
      : ENDINGS.has(ending)
        ? [stem, ENDINGS.get(ending) as string]
        : []);
  if (words.length) return words.map((word) => ({ ...span, word }));
  return [ending === "s" ? { ...span, word: stem, clitic: true } : { ...span, word: whole }];
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let quoting = false;
  // The added break lets the first line have a bullet like any other.
  const lines = `\n${text}`;
  for (let match = PIECES.exec(lines); match; match = PIECES.exec(lines)) {
    const piece = match[0];
    const start = match.index - 1;
    const end = start + piece.length;
    const mark = MARKS.get(piece) ?? piece.toLowerCase();
    if (PLAIN.test(piece) && !CONTRACTIONS.has(mark)) tokens.push({ word: mark, start, end });
    else if (piece.endsWith("%")) tokens.push({ word: "totally", start, end });
    else if (/^\s/.test(piece)) {
      const lead = piece.split(/[\n\r]/).at(-1) as string;
      const spaces = lead.length - lead.trimStart().length;
      const isParted = /\n\s*\n/.test(piece);
      tokens.push({
        word: LINE,
        start,
        end,
        line: { indent: spaces + Number(spaces < lead.length), isParted, isNumbered: /[\da-wyz]/i.test(lead) },
      });
      quoting = false;
    } else if (mark === "'") {
      // An apostrophe after a word, as in "thieves' den", closes no quotation unless one is open.
      const opens: boolean = !quoting && !isLetter(text[start - 1]) && isLetter(text[end]);
      if (opens || quoting) tokens.push({ word: QUOTE, start, end });
      else if (tokens.at(-1)?.end === start) tokens.push({ ...(tokens.pop() as Token), end, clitic: true });
      quoting = opens;
    } else if (mark === "-") {
      // "10-14 rooms" is a range, and "floor 1 - 10 rooms" is not.
      const isNumbered = /^(?:floor|level|room)$/.test(tokens.at(-2)?.word ?? "") && text[end] === " ";
      const between =
        !isNumbered &&
        /\d ?$/.test(text.slice(Math.max(0, start - 2), start)) &&
        /^ ?\d/.test(text.slice(end, end + 2));
      const joins = piece === "-" && isLetter(text[start - 1]) && isLetter(text[end]);
      if (!joins || between) tokens.push({ word: between ? "to" : "-", start, end });
    } else if (isLetter(piece[0]) && !/[\d/]/.test(piece)) tokens.push(...wordTokens(piece, start));
    else if (mark !== "#") tokens.push({ word: /^\d/.test(mark) ? mark.replaceAll(",", "") : mark, start, end });
  }
  return tokens;
}

/** A name as the words that a description would have for it. */
export const wordsOf = (name: string): string[] =>
  /^[a-z]+(?: [a-z]+)*$/i.test(name)
    ? name.toLowerCase().split(" ")
    : tokensOf(name).flatMap(({ word }) => (word === LINE ? [] : [word]));
