/** What patterns can ask of a term. Before its sense is chosen, a term passes for each that it may have. */

import { type Connective, RELATIONS, ROLES, type Role } from "../lexicon/meaning";
import { isCreature, isEnd, isPlace } from "../lexicon/traits";
import { mayBeVerb } from "../lexicon/wordnet";
import type { Term } from "../words/term";
import { patternsWith, type Tests } from "./patterns";

type Small = { readonly role?: Role; readonly link?: Connective };

const playing = (...roles: Role[]) => {
  const all = new Set<Role | undefined>(roles);
  return ({ role }: Small) => all.has(role);
};

export const isBreak = playing("stop", "line", "comma", "close");
export const isDeterminer = playing("a", "another", "the", "this", "every", "its");

/** Small words are the same as terms and as phrases. Each role and relation is a test of its own name. */
export const SMALL_WORD_TESTS: Tests<Small> = {
  ...Object.fromEntries(ROLES.map((name) => [name, ({ role }: Small) => role === name])),
  ...Object.fromEntries(RELATIONS.map((name) => [name, ({ link }: Small) => link?.relation === name])),
  any: () => true,
  break: isBreak,
  determiner: isDeterminer,
  be: playing("is", "are"),
  degree: playing("very", "slightly"),
  link: ({ link }) => link,
  verb: ({ link }) => link?.verb,
  preposition: ({ link }) => link && !link.verb,
};

export const isNominal = ({ noun, name, unknown, wordClass }: Term): boolean =>
  !!(noun || name || (unknown && wordClass !== "adjective" && wordClass !== "adverb"));

/** "The east side", "the top left corner". */
export const isPartOfMap = ({ noun, words }: Term): boolean =>
  !!noun?.isPart || /^(?:side|end|corner|half|part|edge|section|portion|quarter|third)$/.test(words);

const SENSES = [
  "role",
  "link",
  "noun",
  "unknown",
  "quality",
  "order",
  "action",
  "name",
  "range",
  "amount",
  "suffix",
  "ordinal",
] as const;
const PREDICATE = /^(?:in|at|on|to|up|behind|under|out|off|for|as|no|nothing|nobody|has|have|is|are) /;
export const VERBAL = /^(?:end|start|begin|exit|finish|conclud|culminat|enter|come|spawn)(?!.*(?:room|point|area))/;
const MODAL = /(?:^| )(?:will|would|should|could|can|may|might|must|shall|to)$/;

export const termPattern = patternsWith<Term>({
  ...SMALL_WORD_TESTS,
  noun: ({ noun }) => noun,
  nominal: isNominal,
  unknown: ({ unknown }) => unknown,
  name: ({ name }) => name,
  place: ({ noun }) => isPlace(noun),
  room: ({ noun }) => noun?.room,
  generic: ({ noun }) => noun?.room === "generic",
  ending: ({ noun }) => noun?.room === "head" || noun?.room === "generic",
  doubtful: ({ noun }) => noun?.doubtful,
  whole: ({ noun }) => noun?.theme || noun?.building || noun?.floor,
  floor: ({ noun }) => noun?.floor,
  storey: ({ noun }) => noun?.floor === "storey",
  feature: ({ noun }) => noun?.feature,
  measured: ({ noun }) => noun?.feature?.field,
  creature: ({ noun }) => isCreature(noun?.feature),
  end: ({ noun }) => isEnd(noun?.feature),
  // "Ends" and "begin", but not "the goal".
  verbal: ({ noun, words }) => isEnd(noun?.feature) && VERBAL.test(words),
  fitting: ({ noun }) => noun?.feature && (noun.feature.way || noun.feature.scale || noun.feature.opens),
  opener: ({ noun }) => noun?.feature?.opens,
  crowd: ({ role, words }) => role === "people" && /..s$/.test(words),
  wordy: ({ words }) => mayBeVerb(words) || words === "game",
  // "Nearly" and "feet", with no number.
  stray: (term) => !SENSES.some((sense) => term[sense]),
  // "Three squares".
  measure: ({ unknown, words, isCapital }) => unknown && !isCapital && words.includes(" "),
  question: ({ words }) => words === "?",
  // "Going up" and "in the middle" never stand before a noun.
  predicate: ({ quality, words }) =>
    quality && (quality.floor?.stack || quality.floor?.factions || PREDICATE.test(words)),
  code: ({ noun }) => noun?.feature?.opens === "code",
  plural: ({ plural }) => plural,
  possessive: ({ possessive }) => possessive,
  capital: ({ isCapital }) => isCapital,
  parted: ({ followsFiller }) => followsFiller,
  taught: ({ noun }) => noun?.isTaught,
  part: isPartOfMap,
  stairs: ({ noun }) => noun?.feature?.quality?.floor?.joined_by,
  command: ({ order }) => order?.isCommand,
  quality: ({ quality }) => quality,
  side: ({ quality }) => quality?.room?.side,
  adjective: ({ quality, wordClass, unknown }) => quality || (unknown && wordClass === "adjective"),
  adverb: ({ wordClass }) => wordClass === "adverb",
  finite: ({ words }) => /[^s]s$/.test(words),
  participle: ({ words }) => /(?:ed|ing)$/.test(words),
  mostlyVerb: ({ wordClass }) => wordClass === "verb",
  gerund: ({ words }) => words.endsWith("ing"),
  action: ({ action }) => action,
  modal: ({ words, role }) => role === "filler" && MODAL.test(words),
  count: ({ range }) => range,
  endless: ({ range, words }) => range?.[1] === Infinity && /than|over|above/.test(words),
  orMore: ({ boundAfter }) => boundAfter === "least",
  one: ({ words }) => words === "one",
  times: ({ range, words }) => range && words.startsWith("x "),
  amount: ({ amount }) => amount,
  collective: ({ amount, words }) => amount && words.endsWith(" of"),
  suffix: ({ suffix }) => suffix,
  ordinal: ({ ordinal }) => ordinal,
});
