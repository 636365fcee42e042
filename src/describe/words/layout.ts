/** Layout that only shows once a whole text is in tokens: a run of numbers that is a key, and a dash that is a colon. */

import { LINE, type Token } from "./tokens";

const ROMAN = "i ii iii iv v vi vii viii ix x xi xii".split(" ");
/** The label of each entry in turn, in each way of counting. */
const COUNTINGS = [
  (at: number) => String(at + 1),
  (at: number) => String.fromCharCode(97 + at),
  (at: number) => ROMAN[at],
];
const PREFIX = /^(?:[a-z]|loc|location|zone|site|area|room|rm|chamber|no|stop)$/;
const FEWEST_ENTRIES = 3;

const isMark = (token?: Token) => !!token && !/[\p{L}\p{N}]/u.test(token.word);

/** The first and last tokens of an entry's label, such as "Zone 2 =", if the token at `at` is its number. */
function labelAt(tokens: readonly Token[], at: number): readonly [number, number] | undefined {
  const prefix = at - 1 - Number(tokens[at - 1]?.word === "." && PREFIX.test(tokens[at - 2]?.word));
  const from = PREFIX.test(tokens[prefix]?.word) ? prefix : at;
  const hasMark = isMark(tokens[at + 1]) && !tokens[at + 1].line;
  if (!isMark(tokens[from - 1]) && tokens[at + 1]?.word !== ")") return undefined;
  // "1 kitchen, 2 cells, 3 tombs" counts rooms.
  const mayCount = from === at && !hasMark;
  if (
    mayCount &&
    (!/^\d/.test(tokens[at].word) ||
      tokens
        .slice(at + 1, at + 3)
        .some(({ word }) => /[^s]s$/.test(word) && tokens[at].word !== "1" && !isNamePart(tokens, at, word)))
  )
    return undefined;
  return [from - Number(tokens[from - 1].word === "("), at + Number(hasMark)];
}

/** A plural that more words follow, as in "nurses station", is not what is counted. */
const isNamePart = (tokens: readonly Token[], at: number, word: string) =>
  tokens[at + 1].word === word && !isMark(tokens[at + 2] ?? tokens[0]);

/** Entries labelled 1, 2, 3 or A, B, C become numbered lines, however they are laid out. */
function withNumberedKey(tokens: Token[]): Token[] {
  for (const labelOf of COUNTINGS) {
    const labels: (readonly [number, number])[] = [];
    let wanted = labelOf(0);
    for (let at = 1; at < tokens.length; at++) {
      // The first label may have been taken for a bullet already.
      const isBullet = !labels.length && tokens[at].word === labelOf(1) && tokens[0].line?.isNumbered;
      const label = (tokens[at].word === wanted || isBullet) && labelAt(tokens, at);
      if (!label) continue;
      if (isBullet) labels.push([0, 0]);
      wanted = labelOf(labels.push(label));
    }
    if (labels.length < FEWEST_ENTRIES) continue;
    for (const [first, last] of labels.reverse()) {
      const from = tokens[first].line || !tokens[first - 1].line ? first : first - 1;
      const line = { indent: tokens[from].line?.indent || 1, isParted: false, isNumbered: true };
      tokens.splice(from, last + 1 - from, { word: LINE, start: tokens[from].start, end: tokens[last].end, line });
    }
    break;
  }
  return tokens;
}

/** The only dash in a short line is a colon: "Traps - none". */
function withFieldDashes(tokens: Token[]): Token[] {
  let from = 0;
  for (let end = 1; end <= tokens.length; end++) {
    if (end < tokens.length && !tokens[end].line) continue;
    const marks = tokens.slice(from, end).filter(({ word }) => word === "-" || word === ":");
    const at = marks.length === 1 ? tokens.indexOf(marks[0], from) : end;
    if (at < Math.min(end, from + 5)) tokens[at] = { ...tokens[at], word: ":" };
    from = end;
  }
  return tokens;
}

export const withLayout = (tokens: Token[]): Token[] => withFieldDashes(withNumberedKey(tokens));
