import { memo } from "../../floors/memo";
import { ROOM_TYPES } from "../../generate/themes/room-types";
import { THEMES } from "../../generate/themes/themes";
import { fixturesOf } from "../../palette/lookup";
import type { Entry, Palette } from "../../palette/model";
import { wordsOf } from "../words/tokens";
import { CREATURES } from "./creatures";
import { FILLER } from "./filler";
import { GRAMMAR_ENTRIES, NUMBER_ENTRIES } from "./grammar";
import type { Entries, Meaning, Noun, Stuff } from "./meaning";
import { narrativeWords, type WordClass } from "./narrative";
import { phrasesIn } from "./patterns";
import { MORE_PLACE_ENTRIES, PLACE_ENTRIES } from "./places";
import { QUALITY_ENTRIES } from "./qualities";
import { monster, STUFF_ENTRIES } from "./stuff";

export interface Lexicon {
  /** By their words, with one space between. */
  readonly meanings: ReadonlyMap<string, Meaning>;
  /** Every run of words that a longer phrase starts with. */
  readonly openings: ReadonlySet<string>;
  /** Every word of every phrase, the more telling ones first. */
  readonly words: ReadonlySet<string>;
  /** The last word of every phrase that a name follows, such as "called". */
  readonly namers: ReadonlySet<string>;
  /** The sort of each word that has no meaning here. */
  readonly classes: ReadonlyMap<string, WordClass>;
}

type Sense = readonly [phrase: string, meaning: Meaning];

const sensesIn = (entries: Entries): Sense[] =>
  entries.flatMap(([list, meaning]) => phrasesIn(list).map((phrase) => [phrase, meaning] as const));

const named = (names: readonly string[], noun: Noun): Sense[] =>
  names.map((name) => [wordsOf(name).join(" "), { noun }]);

function paletteSenses(palette: Palette): Sense[] {
  const all: [Entry, Stuff][] = [
    ...palette.monsters.map((entry): [Entry, Stuff] => [entry, monster(entry.id)]),
    ...fixturesOf(palette).map((entry): [Entry, Stuff] => [entry, { content: { kind: entry.id } }]),
    ...palette.items.map((entry): [Entry, Stuff] => [entry, { content: { kind: "item", id: entry.id } }]),
  ];
  // One entry's name comes before another's alias.
  return [
    ...all.flatMap(([{ id, name }, stuff]) => named([name, id], { stuff })),
    ...all.flatMap(([{ aliases }, stuff]) => named(aliases, { stuff })),
  ];
}

/** The words of English that the grammar rests on, and then those of the themes and of a palette. */
export const lexiconOf: (palette: Palette) => Lexicon = memo((palette) => {
  const meanings = new Map<string, Meaning>();
  /** An earlier sense wins over a later one of its sort. */
  const add = ([phrase, meaning]: Sense) => {
    const known = meanings.get(phrase);
    const noun = known?.noun && meaning.noun && { noun: { ...meaning.noun, ...known.noun } };
    meanings.set(phrase, known ? { ...meaning, ...known, ...noun } : meaning);
  };
  sensesIn([...PLACE_ENTRIES, ...STUFF_ENTRIES, ...QUALITY_ENTRIES, ...GRAMMAR_ENTRIES, ...NUMBER_ENTRIES]).forEach(
    add,
  );
  const settled = new Set([...meanings].flatMap(([phrase, { noun }]) => (noun ? [phrase] : [])));
  [
    ...THEMES.flatMap(({ id, name, aliases }) => named([id, name, ...aliases], { theme: id })),
    ...paletteSenses(palette),
    ...sensesIn(MORE_PLACE_ENTRIES),
    ...ROOM_TYPES.flatMap(({ names, aliases }) => named([...names, ...aliases], { room: "named" })),
    ...phrasesIn(CREATURES).flatMap((name) => named([name], { stuff: { ...monster(name), lacking: true } })),
  ]
    .filter(([phrase]) => phrase && !settled.has(phrase))
    .forEach(add);
  sensesIn([[FILLER, { role: "filler" }]]).forEach(add);

  const openings = new Set<string>();
  const words = new Set<string>();
  const namers = new Set<string>();
  for (const [phrase, { link }] of meanings) {
    if (link?.relation === "called") namers.add(phrase.slice(phrase.lastIndexOf(" ") + 1));
    for (let at = phrase.indexOf(" "); at > 0; at = phrase.indexOf(" ", at + 1)) openings.add(phrase.slice(0, at));
    for (const word of phrase.split(" ")) words.add(word);
  }
  return { meanings, openings, words, namers, classes: narrativeWords() };
});
