/** Words that name a floor without saying "floor": "upstairs", "on top", "the kitchen is below". */

import type { Ordinal } from "../lexicon/meaning";
import { TOWER } from "../lexicon/qualities";
import { type Term, termOf } from "../words/term";
import { compiled, type Rewrite, rewritten } from "./patterns";
import { termPattern } from "./term-tests";

/** A word that was meant and not typed takes up no text. */
export const implied = (term: Term, at: number): Term => ({ ...term, start: at, end: at, possessive: false });

function ordinalOf({ words }: Term): Ordinal {
  if (words.includes("middle")) return "middle";
  return /top|up|above|attic/.test(words) ? "top" : "bottom";
}

const numberOf = ({ words }: Term) => "abcde".indexOf(words) + 1;

const asStorey = (word: Term, ordinal: Ordinal): Term[] => [
  termOf(word, { ordinal }),
  implied(termOf(word, { noun: { floor: "storey" } }), word.end),
];

const storey: Rewrite<Term> = ({ word: [word] }) => asStorey(word, ordinalOf(word));

const onStorey: Rewrite<Term> = (parts) => [
  implied(termOf(parts.word[0], { link: { relation: "in" } }), parts.word[0].start),
  ...storey(parts),
];

type Rows = readonly (readonly [string, Rewrite<Term>])[];

const OPENING = "line|stop|comma|and|but|colon";
const ENDING = "break|and|but|be|holds|colon";
const LEVELS = "=above|=below|=beneath|=underneath";

const PLAIN = [
  [
    `${OPENING}|preposition the? < word:=upstairs|=downstairs > ${ENDING}|link|there|filler|people|count|determiner`,
    storey,
  ],
  // "Stairs leading downstairs" say which way, and put nothing there.
  ["stairs that|filler|placing|action|link|command* < word:=upstairs|=downstairs", ({ word }) => word],
  [`!determiner&!not&!without < word:=upstairs|=downstairs > ${ENDING}|link|count|determiner|filler`, onStorey],
  ["room in the < word:=basement&!taught > break|and|behind|holds", storey],
  // "Deck B".
  [
    "line storey < word:=a|=b|=c|=d|=e > colon",
    ({ word: [word] }) => [termOf(word, { range: [numberOf(word), numberOf(word)] })],
  ],
  // "Basement: a vault and a cell".
  ["line|stop < word:=basement|=attic > colon determiner|adjective|count|nominal&!room* room", storey],
  // "One level down", "the floor below".
  [
    `be|room < one:=one floor:storey word:=down|=up|${LEVELS} > ${ENDING}`,
    ({ one: [one], word: [word] }) =>
      onStorey({
        word: [{ ...word, words: `floor ${/up|above/.test(word.words) ? "above" : "below"}`, start: one.start }],
      }),
  ],
  [
    `the < floor:storey&!plural word:${LEVELS} > ${ENDING}`,
    ({ floor: [floor], word: [word] }) => [
      implied(termOf(word, { ordinal: ordinalOf(word) }), floor.start),
      { ...floor, words: `floor ${word.words}`, end: word.end },
    ],
  ],
] as const satisfies Rows;

/** With one floor, these are parts of a room or of the map. */
const OF_SEVERAL = [
  [`${OPENING} < word:${LEVELS}|=up_top > be|there|colon`, storey],
  [`!link < word:${LEVELS}|=up_top > break|and|but`, onStorey],
  [`=on|=at the? very? < word:=top|=bottom|=base > ${ENDING}|there|determiner|count|filler`, storey],
  ["=on the < word:=upper|=lower > break|and", storey],
  [`${OPENING} the? < word:=top|=bottom|=upper|=lower > be|holds|colon`, storey],
  ["line|stop < word:=ground > colon", ({ word: [word] }) => asStorey(word, 1)],
] as const satisfies Rows;

/** "A forge at the bottom, a study in the middle". */
const OF_THREE = [
  ["word:=in_the_middle > break|and|determiner", onStorey],
  ["=on the < word:=next > break|and", ({ word: [word] }) => storey({ word: [{ ...word, words: "middle" }] })],
  // Of three floors, the one "above" is not the top.
  [
    "word:ordinal&=above|ordinal&=below|ordinal&=floor_above",
    ({ word: [word] }) => [termOf(word, { ordinal: "middle" })],
  ],
] as const satisfies Rows;

const [ALWAYS, FURTHER, THREE] = [PLAIN, OF_SEVERAL, OF_THREE].map((rows) =>
  compiled<Term, Rewrite<Term>>(termPattern, rows),
);
const SEVERAL = [...ALWAYS, ...FURTHER];

const isCount = termPattern("count&!one > adjective|=more* storey");
const OPPOSITES = ["=above|=top", "=below|=beneath|=underneath"].map((words) =>
  termPattern(`room =on? < ${words} > break|and`),
);
const isNumbered = termPattern("ordinal > storey");

/** Where there is a ground floor, the first is the one above it. */
function fromTheGround(terms: Term[]): Term[] {
  const has = (word: string) => terms.some(({ words }, at) => words === word && isNumbered(terms, at));
  if (!has("ground") || !has("first")) return terms;
  return terms.map((term, at) => {
    const { ordinal, words } = term;
    return isNumbered(terms, at) && Number(ordinal) > 0 && !/^(?:ground|main|entry)$/.test(words)
      ? { ...term, ordinal: Number(ordinal) + 1 }
      : term;
  });
}

export function withStoreys(all: readonly Term[]): Term[] {
  const hasSeveral =
    all.some((term, at) => term.noun?.implies === TOWER || isCount(all, at) || isNumbered(all, at)) ||
    OPPOSITES.every((pattern) => all.some((_, at) => pattern(all, at)));
  const terms = fromTheGround(rewritten(hasSeveral ? SEVERAL : ALWAYS, all));
  const said = terms.flatMap(({ words }, at) => (isNumbered(terms, at) ? words : []));
  const hasBothEnds =
    (said.includes("top") || terms.some(({ words }) => words === "attic")) &&
    said.some((word) => /^(?:bottom|base|ground|downstairs)$/.test(word));
  return hasBothEnds ? rewritten(THREE, terms) : terms;
}
