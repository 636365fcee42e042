/** What the reader knows from WordNet 3.0 (Princeton University), whose notice travels with the lists. */

import { formsOf } from "./shorthand";
import lists from "./wordnet.json";

export type WordClass = "verb" | "adjective" | "adverb" | "person";

const listed = (lines: readonly string[]) => lines.join(" ").split(" ");

function unpacked() {
  const classes = new Map<string, WordClass>();
  for (const verb of listed(lists.verbs)) for (const form of formsOf(verb)) classes.set(form, "verb");
  for (const person of listed(lists.people)) classes.set(person, "person").set(`${person}s`, "person");
  for (const word of listed(lists.adjectives)) classes.set(word, "adjective");
  const sometimesVerbs = new Set(listed(lists.sometimesVerbs).flatMap(formsOf));
  return { rooms: listed(lists.rooms), buildings: listed(lists.buildings), classes, sometimesVerbs };
}

let known: ReturnType<typeof unpacked> | undefined;

export function wordnet(): ReturnType<typeof unpacked> {
  known ??= unpacked();
  return known;
}

const ENDINGS: readonly (readonly [RegExp, WordClass])[] = [
  [/..(?<![ai]|mi|mb)ly$|ally$|[ar]ily$/, "adverb"],
  [/...(?:ous|ful|less|[ai]ble|(?<!f)ish|ive|ical|est)$/, "adjective"],
  [/..[^e]ed$|....ing$/, "verb"],
];

/** What a word usually is, if that is not a noun for a thing. */
export const classOf = (word: string): WordClass | undefined =>
  wordnet().classes.get(word) ?? ENDINGS.find(([ending]) => ending.test(word))?.[1];

export const mayBeVerb = (word: string): boolean => classOf(word) === "verb" || wordnet().sometimesVerbs.has(word);
