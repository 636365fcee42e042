/** The reader's phrases as cues: each a verb, a step on a scale, a measure or a mention. */

import type { Parsed } from "../../describe/grammar/parse";
import { isMention, type Phrase } from "../../describe/grammar/phrase";
import { resolve } from "../../describe/grammar/references";
import { Discourse } from "../../describe/grammar/scene";
import { termPattern } from "../../describe/grammar/term-tests";
import type { Term } from "../../describe/words/term";
import { type Cue, is, isAspect, isDefinite, isGeneric, says } from "./cue";
import { retagged } from "./cue-tests";
import { cueOf } from "./senses";

const isNoun = (cue: Cue) =>
  is("room", "floor", "thing", "opener", "end", "way")(cue) || isAspect(cue) || (!!cue.isNoun && cue.tag !== "shape");
const hasVerb = termPattern("nominal > modal|be|verb|action|command&finite");
const isArticle = is("the", "a", "another", "here", "all", "vague");
const isAsking = (cue: Cue) => !!cue.sign || is("afresh", "empty", "redo")(cue);
/** "The north wall", "the southern rooms". */
const isWholeSide = (cue?: Cue) => says(/^(?:wall|area|bit)$/)(cue) || (cue && isGeneric(cue) && cue.term.plural);
/** "Room 3" and "Cell 2" need no "the". */
const isNumbered = ({ isKnown, words }: Cue) => isKnown && /\d$/.test(words);

/** Where the designer stands in the stack of floors. */
export interface Standpoint {
  readonly level: number;
  readonly floors: number;
  readonly stack?: "up" | "down";
}

/** The level of "the top floor" or "the floor below", or 0 if there is none or it cannot be told. */
function levelOf({ ordinal, words }: Phrase, { level, floors, stack }: Standpoint): number {
  if (ordinal !== "top" && ordinal !== "bottom") return 0;
  const step = (ordinal === "top") === (stack === "up") ? 1 : -1;
  const end = step > 0 ? floors : 1;
  if (/^floor (?:above|below)$/.test(words)) return level === end ? 0 : level + step;
  return floors < 2 && words === "basement" ? 0 : end;
}

/** "A new east wing" is that side afresh. */
function sideCues(words: readonly Cue[], side: Cue["side"], isPart: unknown): Cue[] {
  const afresh = words.filter((cue) => cue.tag === "afresh" || (cue.tag === "a" && cue.words.includes("new")));
  const whole = { ...retagged(words[words.length - 1], "side"), side, start: words[0].start };
  const measures = isPart ? [] : words.filter(is("measure"));
  return [
    ...afresh.map((cue) => retagged(cue, "afresh")),
    ...measures,
    { ...whole, article: isPart ? "the" : undefined },
  ];
}

/** Of the nouns of "the goblin pack" or "the vault room", the one that tells most. */
function headAmong(nouns: readonly Cue[], last: Cue): Cue {
  // "A spider statue" is a statue.
  const kind = last.feature?.content?.kind;
  const isTelling = ({ tag, feature }: Cue) =>
    tag === last.tag &&
    (feature?.field === "secrets" || (feature?.content?.id && feature.content.kind === (kind ?? feature.content.kind)));
  const head = nouns.find((cue) => cue.isKnown || isTelling(cue)) ?? last;
  return head.tag === "unknown" ? { ...head, tag: "other" } : head;
}

/** "A cracked wall" is a thing of its own. */
function wallOf({ adjectives }: Phrase, { words, feature }: Cue): Partial<Cue> | undefined {
  const become =
    words === "wall" ? adjectives.map(({ quality }) => feature?.becomes?.get(quality)).find(Boolean) : undefined;
  return become && { tag: become.way ? "way" : "thing", feature: become, sign: undefined, isNoun: false };
}

/** The cue of a noun, after those of its owner and of adjectives that ask for something: "the vault's higher ceiling". */
function nounCues(phrase: Phrase, leads: readonly Cue[], last: Cue, { article, side }: Partial<Cue>): Cue[] {
  const count = leads.find(is("measure"));
  // With no article, what stands before a noun may as well be a verb: "banish rats".
  const isLed = !!(article || count);
  const isOfLast = (cue: Cue) =>
    cue.tag === last.tag || (last.tag === "room" && (cue.tag !== "way" || isGeneric(last)));
  const nouns = [...leads.filter((cue) => isNoun(cue) && isOfLast(cue)), last];
  const [head, owner] = [headAmong(nouns, last), leads.find((cue) => isNoun(cue) && !isOfLast(cue))];
  const first = owner ?? head;
  // "The big hall" asks for no size.
  const tellsWhich = (cue: Cue) =>
    cue.sign && cue.start < first.start && is("room", "opener")(first) && isDefinite({ ...first, article });
  const isName = (cue: Cue) => nouns.includes(cue) || (isLed && !owner && (cue.tag === "unknown" || cue.term.ordinal));
  const naming = [...leads, last].filter((cue) => tellsWhich(cue) || (head.isKnown ? cue === head : isName(cue)));
  const words = naming.map((cue) => (cue.term.possessive && cue !== last ? `${cue.words}'s` : cue.words)).join(" ");
  const wall = wallOf(phrase, head);
  const placed = (cue: Cue, isFirst: boolean): Cue => ({
    ...cue,
    start: isFirst && isLed ? (leads[0] ?? cue).start : cue.start,
    article: isNumbered(cue) ? "the" : isFirst ? article : undefined,
    plural: cue.term.plural,
  });
  const named = { ...head, words: words.replace(/ (?:number|no(?: \.)?)(?= \d)/, ""), term: last.term };
  const whole: Cue = {
    ...placed({ ...named, start: nouns[0].start, end: last.end }, !owner),
    side: head.tag === "room" && isLed ? side : undefined,
    number: head.tag === "floor" && typeof phrase.ordinal === "number" ? phrase.ordinal : count?.number,
    ...wall,
  };
  const before = leads.flatMap((cue): Cue | Cue[] => {
    if (cue === owner) return placed(cue, true);
    if (nouns.includes(cue) || tellsWhich(cue) || wall) return [];
    if (!isLed || isNoun(cue) || is("not", "text")(cue)) return cue;
    return isAsking(cue) || (cue.side && head.tag === "way") ? { ...cue, whole: owner ? undefined : whole } : [];
  });
  return [...before, whole];
}

function mentionCues(phrase: Phrase): Cue[] {
  const words = phrase.terms.flatMap(wordCues);
  const named = words.filter(({ start }) => start <= (phrase.head?.start ?? Infinity));
  // The "the" of "Shrine of the King" is not the shrine's.
  const articles = named.slice(0, -1).filter(isArticle);
  const article = (articles.find(is("all")) ?? articles.at(-1))?.tag;
  const noun = named.findLast(isNoun) ?? (article && named.findLast(is("unknown")));
  const side = phrase.side ?? named.findLast(is("side", "heading"))?.side;
  if (phrase.side || (side && article && isWholeSide(noun))) return sideCues(words, side, article || phrase.head);
  if (!noun) return words;
  const [leads, after] = [words.slice(0, words.indexOf(noun)), words.slice(words.indexOf(noun) + 1)];
  const label = (noun.tag === "floor" || isGeneric(noun)) && after[0]?.tag === "measure" ? after.shift() : undefined;
  const term = { ...noun.term, plural: false };
  const last = label ? { ...noun, term, words: `${noun.words} ${label.number}`, end: label.end, isKnown: true } : noun;
  return [...nounCues(phrase, leads, last, { article, side }), ...after];
}

/** A measure may end in its way: "2 squares up", "8 metres high". */
function wordCues(term: Term): Cue[] {
  const cue = cueOf(term);
  const [least, most] = term.range ?? [];
  // Of "rooms 2 to 5", only the two are named.
  if (cue.tag === "measure" && term.words === `${least} to ${most}`)
    return [{ ...cue, number: least }, cueOf({ words: "to", start: term.start, end: term.end }), cue];
  const [way] = (cue.tag === "measure" && /(?<= )(?:up|high|tall)$/.exec(term.words)) || [];
  return way ? [cue, cueOf({ words: way, start: term.end - way.length, end: term.end })] : [cue];
}

/** Words that the grammar passes over are among them, as they show the tone. They start and end with a break. */
export function cuesOf({ terms, phrases }: Parsed, standpoint: Standpoint): Cue[] {
  const owners = new Map(phrases.flatMap((phrase) => phrase.terms.map((term) => [term, phrase])));
  const scene = new Discourse(phrases, terms);
  const nounOf = (phrase?: Phrase) => phrase?.head && mentionCues(phrase).findLast(isNoun);
  const tiesOf = (phrase: Phrase): Partial<Cue> => {
    const [meant] = phrase.kind === "pronoun" ? resolve(scene, phrase, ({ head }) => Number(!!head?.noun)) : [];
    const { denial, topic, previous, next } = phrase;
    const isSubject = !!hasVerb(terms, terms.indexOf(phrase.terms[phrase.terms.length - 1]));
    return { denial, meant: nounOf(meant), heading: nounOf(topic), isListed: !!(previous ?? next), isSubject };
  };
  return terms.flatMap((term) => {
    const phrase = owners.get(term);
    const isWhole = phrase && isMention(phrase) && phrase.terms.length > 0;
    if (isWhole && term !== phrase.terms[0]) return [];
    const cues = isWhole ? mentionCues(phrase) : wordCues(term);
    for (const cue of cues)
      if (cue.tag === "floor" && typeof phrase?.ordinal === "string")
        Object.assign(cue, { number: levelOf(phrase, standpoint), article: cue.article ?? "the" });
    return cues.map((cue) => Object.assign(cue, phrase && tiesOf(phrase)));
  });
}
