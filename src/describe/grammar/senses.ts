/** Chooses one sense for each term: "guard" in "a guard", "ghouls guard the crypt" and "the ogre guard room". */

import { type Sense, type Term, termOf } from "../words/term";
import { compiled } from "./patterns";
import { termPattern } from "./term-tests";

const LEAD = "determiner|count|amount|possessive|=no|without";
const OBJECT = "determiner|count|amount|it|they|=no";

/** Each sense has a weight of its own, and gains that of every pattern that the word stands in. */
const CUES = {
  role: [
    1.9,
    ["filler|placing|people", -1],
    ["filler|break|verb < filler", 1],
    ["line|stop|filler comma? < filler > comma", 3],
    ["filler > comma it|they|people|one|not", 3],
    ["plural < filler > quality|determiner|it", 4],
    ["!nominal&!action&!be < =like", 5],
    ["!room&!be < except", 3.5],
    ["feature|place|colon < without&amount", -3],
    ["filler|placing > determiner|it|they", 2.5],
    ["people|modal|=to|not < filler|placing", 2],
  ],
  link: [
    1.5,
    [`any > ${OBJECT}`, 2.2],
    ["nominal|that|it|they|people|modal filler* < any > !break&!be&!and&!or&!preposition", 1.6],
    ["line|stop < verb > !break", -1],
    [`side < verb > ${OBJECT}`, 1],
    ["preposition > break", -1],
    ["=one < verb", 3],
  ],
  quality: [
    1.4,
    ["any > adjective|placing* nominal", 3.3],
    ["be filler|degree|not* < any", 2],
    ["room|comma|colon|they < any > break", 2.5],
    ["any > comma|and adjective", 2],
    ["it|adjective comma|and? < any > break|and|holds", 2],
  ],
  noun: [
    1.3,
    [`${LEAD} adjective|unknown* < any`, 3],
    ["preposition|holds < any", 1.5],
    ["any > be|colon|suffix", 2],
    ["!quality > room", 1.5],
    ["count&!one adjective* noun&!plural&!generic&!storey < plural", 4],
    ["unknown|noun&!place < =giant", 4],
    ["line|stop adjective < place > break", 2],
    ["possessive", 3],
    ["taught", 9],
    ["side < part", 5],
    ["generic&!plural|storey > count", 4],
    ["place > count colon", 4],
    ["any > break|and|or|of", 1],
    ["doubtful&!plural < ending&doubtful", 3],
    ["line|stop|comma|and|or|colon < any > !determiner", 0.5],
    ["feature|unknown&!plural < room > preposition|break", 1],
  ],
  unknown: [
    1,
    [`${LEAD} adjective|degree|comma* < any`, 3],
    [`${LEAD} adjective* unknown&!plural < !plural > room`, 3],
    ["preposition|line|stop|comma|and|or|colon < any > nominal", 1.2],
    ["preposition&!=to|line|stop|comma|colon < any > break", 1],
    ["room of < any > break|and|link", 2],
    ["!participle > be|colon|room", 2],
    ["adjective|feature&plural&!creature < gerund > ending !count", 3],
  ],
  action: [
    0,
    ["=to < any > determiner|nominal|it|they", 2.5],
    ["=to < any > count", 3.5],
    ["=to < !plural > and|or !nominal&!determiner|action&!room", 3],
    ["!fitting =to < !plural > the|its|break|nominal|adjective", 2.2],
    ["modal|people|they|it filler|not|adverb* < any", 2.4],
    ["nominal comma? that filler|not|adverb* < any", 2.4],
    ["nominal&plural&!possessive filler* < !plural > determiner|preposition&!of", 2.4],
    ["nominal&!possessive filler* < unknown > determiner|preposition&!of|it|they", 1.2],
    ["fitting&!plural < plural > determiner|preposition&!of", 4.5],
    ["creature&!plural < plural&!room > determiner|preposition&!of", 4.5],
    ["determiner adjective|unknown* creature&!plural < plural&room > determiner|preposition&!of", 4.5],
    ["a adjective* creature&!plural < plural", 6],
    ["creature&plural < place&!plural > action|unknown&!capital", 4],
    ["the|this adjective* place&!plural < unknown&finite > determiner|link&!of|=as|adjective|count", 4],
    ["nominal|this|it < mostlyVerb&finite > adjective|adverb* place", 5],
    ["that|=some < mostlyVerb&!participle > adjective|adverb* place&plural", 5],
    ["line|stop|and < any > the|its|it|they|a", 2.5],
    ["line|stop|and < unknown > generic&!plural count", 4],
  ],
  amount: [1.2, ["any > adjective* feature|generic", 2], ["colon|be < any", 2]],
  suffix: [0, ["feature&!plural < any", 3.5], ["feature < any > break", 3]],
  ordinal: [
    1.1,
    ["any > storey|one", 6],
    ["determiner|and|line|comma < any > adjective* nominal", 3],
    ["in < any", 2],
    ["the < any > be", 5],
  ],
  order: [
    0.5,
    ["break|and|but|filler|not|only|colon < !quality > the|a|it|they|every|this|everything", 4.5],
    ["not < !quality > =any fitting", 4.5],
    ["!be&!room < quality > the|it", 4],
    ["nominal < !quality > the|it", 4],
    ["command", 4.1],
    [`command > ${OBJECT}|taught`, 3],
    [`${LEAD} adjective|degree|unknown* < command`, -7],
  ],
} as const;

type Kind = keyof typeof CUES;

const TABLES = Object.entries(CUES).map(
  ([kind, [weight, ...cues]]) => [kind as Kind, weight as number, compiled<Term, number>(termPattern, cues)] as const,
);

/** A word that mostly asks for nothing may be part of a name: "the crew room", "a painted hall". */
const isInName = termPattern(
  `${LEAD}|line|stop|comma|and adjective* < placing|=game|people&!=i&!=we&!=you&!=he&!=she > room`,
);
const isOddlyInName = termPattern(
  "determiner|count|adjective adjective* < filler&wordy|verb&!noun&!finite&!ordinal|link&participle|placing > noun",
);

function senseAt(terms: readonly Term[], at: number): Sense | undefined {
  const term = terms[at];
  if ((term.role || term.link) && (isInName(terms, at) || isOddlyInName(terms, at)))
    return { unknown: true, wordClass: /(?:ed|^deep|^wide|^open|^lower)$/.test(term.words) ? "adjective" : undefined };
  const tables = TABLES.filter(([kind]) => term[kind]);
  if (tables.length < 2) return undefined;
  let [best, most] = [tables[0][0], -Infinity];
  for (const [kind, weight, cues] of tables) {
    let score = weight + (kind === "action" && term.unknown && term.wordClass === "verb" ? 1.6 : 0);
    for (const [pattern, gain] of cues) if (pattern(terms, at)) score += gain;
    if (score > most) [best, most] = [kind, score];
  }
  if (best !== "unknown") return { [best]: term[best] };
  const isModifier = term.wordClass === "verb" && /ed$/.test(term.words);
  return { unknown: true, wordClass: isModifier ? "adjective" : term.wordClass };
}

/** Goes from left to right, so a word sees the chosen senses before it and all those after it. */
export function chooseSenses(all: readonly Term[]): Term[] {
  const terms = [...all];
  for (let at = 0; at < terms.length; at++) {
    const sense = senseAt(terms, at);
    if (sense) terms[at] = termOf(terms[at], sense);
  }
  return terms;
}
