/** Groups terms into phrases. */

import { RECIPE_LIMITS } from "../../generate/recipe";
import type { Noun } from "../lexicon/meaning";
import { sideQuality } from "../lexicon/qualities";
import { isCreature, isPlace } from "../lexicon/traits";
import type { Term } from "../words/term";
import { QUOTE } from "../words/tokens";
import { anyMatches, compiled, firstMatch } from "./patterns";
import { type Adjective, kindOf, Phrase } from "./phrase";
import { isDeterminer, isNominal, isPartOfMap, termPattern } from "./term-tests";

const GOES_ON = "adjective|degree|count|ordinal* nominal";

/** Whether a term belongs to the phrase that the one before it is in. The first row that matches says; with none, it does not. */
const JOINS = compiled<Term, boolean | "after an article">(termPattern, [
  // Before the noun.
  ["predicate|measure < any", false],
  ["any < measure", false],
  ["ordinal storey < count", false],
  ["room in the side < room > in|be|adjective", false],
  ["preposition the side < comma|but", false],
  ["this < the|a", false],
  ["adjective&!side < side > !nominal&!adjective", false],
  ["determiner|collective < determiner", true],
  ["adjective < amount&collective", "after an article"],
  ["count|ordinal|adjective < determiner|collective", false],
  ["ordinal|adjective < amount", "after an article"],
  ["storey&!plural|=room|=area count < !plural", false],
  ["determiner|amount|ordinal < count|amount|ordinal|degree|adjective|nominal", true],
  ["count&!times < amount|ordinal|degree|adjective|nominal", true],
  ["degree < degree|adjective|amount", true],
  ["adjective < count > room&!plural|storey&!plural|break|be|preposition", "after an article"],
  ["side be adjective < nominal", true],
  ["be|colon degree|not* adjective < adjective|nominal&!plural > !break", false],
  ["adjective < degree|adjective|ordinal > adjective|ordinal|count* nominal|one", true],
  ["adjective < nominal&!parted|nominal&plural", true],
  ["adjective < nominal", "after an article"],
  [`adjective < comma|and|but > degree? adjective comma|and? ${GOES_ON}`, "after an article"],
  ["adjective&!side < comma > nominal nominal|suffix", "after an article"],
  ["adjective comma < nominal", true],
  ["comma|and|but < degree|adjective", true],
  ["determiner|adjective < not > adjective nominal", "after an article"],
  ["determiner|adjective not < adjective", "after an article"],
  // After the noun.
  ["storey&!plural|code|=room|=area|=chamber&!plural < count > !plural&!=room&!=floor", true],
  ["room&!plural&!generic < count&!times > line|stop", true],
  ["nominal < times", true],
  ["feature < suffix", true],
  ["suffix < adjective|nominal", "after an article"],
  [
    "place&!floor&!generic&!doubtful|generic&capital < of > the? adjective|nominal&!place* capital&nominal&!place|name !place",
    true,
  ],
  ["room&!generic&!whole&!plural&!=study < of > plural&!place&!measured", true],
  ["=hall|=room|=chamber < of > nominal&!place&!measured&!creature&!measure break|and|be", true],
  ["place of < the|adjective|nominal", true],
  // From one noun to the next.
  ["parted", false],
  ["side part < !generic", false],
  ["the place&!capital&!possessive < capital > break", false],
  ["taught&!possessive < !fitting&!=room", false],
  ["!possessive < taught", false],
  ["place&!plural&!generic < unknown&nominal > unknown* place", true],
  ["place&!possessive&!plural < unknown&nominal", "after an article"],
  ["place&!possessive < noun&!place&!feature", false],
  ["possessive < nominal|adjective|ordinal", true],
  [
    `count generic&!plural|storey&!plural < adjective|place|unknown|creature > adjective* place|any`,
    "after an article",
  ],
  ["unknown&!plural < adjective > adjective* noun", "after an article"],
  ["any < end|name", false],
  ["=space < place", true],
  ["storey|generic < nominal", false],
  ["doubtful&!plural < room", true],
  ["comma room&!plural < room > comma", true],
  ["end < nominal", "after an article"],
  ["plural&!place&!measured < place&!plural|=quarters|fitting&!plural", true],
  ["plural < nominal", false],
  ["place&!whole < room&!ending|feature&!fitting", "after an article"],
  ["measured < measured|creature", "after an article"],
  ["nominal < nominal", true],
]);

const ofWord = (term: Term) => Object.assign(new Phrase("word", [term]), { role: term.role, link: term.link });

function adjectivesIn(terms: readonly Term[]): Adjective[] {
  return terms.flatMap(({ quality }, at) => {
    if (!quality) return [];
    const { role } = terms[at - 1] ?? {};
    const degree = role === "very" || role === "slightly" ? role : undefined;
    const negated = role === "not";
    return { quality, degree, negated, terms: terms.slice(at - Number(!!degree || negated), at + 1) };
  });
}

const INNER = [
  "count generic&!plural|storey&!plural > nominal|adjective",
  "a adjective* < count room&!plural > adjective* place&!plural",
  "feature suffix > nominal|adjective",
].map(termPattern);

/** "A 9-room prison", "a two-bedroom house" and "a trap-free crypt" hold a phrase of their own. */
function takeInner(all: readonly Term[]): { terms: Term[]; inner: Phrase[] } {
  const [terms, inner]: [Term[], Phrase[]] = [[], []];
  for (let at = 0; at < all.length; at++) {
    if (!anyMatches(INNER, all, at)) terms.push(all[at]);
    else inner.push(Object.assign(mentionOf(all.slice(at, ++at + 1)), { plural: true }));
  }
  return { terms, inner };
}

function countIn(mention: Phrase, terms: readonly Term[]): void {
  const { head, noun, feature, plural, determiner } = mention;
  const after = head && terms[terms.indexOf(head) + 1];
  const isLabel = after?.range && !after.words.startsWith("x ");
  if (isLabel && feature) mention.code = after;
  else if (isLabel && noun.floor) mention.ordinal = after.range?.[0];
  else if (isLabel) mention.naming = [...mention.naming, after];
  const counters = terms.filter((term) => (term.range && !(isLabel && term === after)) || term.amount || term.suffix);
  const counter = counters.find(({ range }) => range) ?? counters[0];
  // "A common room" and "a heavy door" are one each, and so is "a tiny one".
  const isOne = head ? counter?.amount && !plural && !feature?.scale && !!(determiner || !feature) : !!determiner;
  // "Fifty gold" is not fifty chests, nor "a four bed ward" four wards.
  if (
    (feature ? !isCreature(feature) : determiner === "a" && noun.room && noun.room !== "generic") &&
    !plural &&
    !isLabel &&
    counter?.range &&
    counter.range[0] > 1 &&
    counter.start < (head?.start ?? 0)
  )
    return;
  if (!counter || (isOne && (head || counter.words === "one"))) {
    if (counter && determiner && isPlace(noun)) mention.naming = [counter, ...mention.naming];
    return;
  }
  mention.quantity = counter.range ?? counter.amount ?? counter.suffix;
  mention.counting = counters.filter((term) => term === counter || !term.range);
  if (isPlace(noun) && (mention.count ?? 0) > 1) mention.plural = true;
  if (mention.quantity === "none") mention.denial = mention.counting;
}

/** The head is the last noun, but a name may follow it: "the Hall of Whispers", "Queen Mab". */
function headOf(terms: readonly Term[]): Term | undefined {
  const of = terms.findIndex(({ link }) => link);
  const nouns = (of < 0 ? terms : terms.slice(0, of)).filter(isNominal);
  const known = nouns.findLast(({ noun }) => noun);
  const isTitle = known && isCreature(known.noun?.feature) && !known.possessive;
  const isNamed =
    isTitle && nouns.slice(nouns.indexOf(known) + 1).every((word) => word.isCapital || word.wordClass === "person");
  return isNamed ? known : nouns.at(-1);
}

/** "The burial ground" and "the pump house" are rooms. "The ground" is no place, and "the house" is all of it. */
function aloneOf({ theme, suggests, doubtful }: Noun = {}, isDefinite: boolean): Noun {
  if (!theme && (doubtful || !suggests)) return {};
  return isDefinite ? { floor: "place", theme, suggests } : { room: "named", building: true, theme, suggests };
}

/** "A spider statue" has no spider in it, "the captain's key" no captain, "a river god" no river and "a crossbow trap" no crossbow. */
function isMereLikeness({ noun: own, possessive }: Term, { noun, head }: Phrase): boolean {
  if (isPlace(noun) || isPlace(own)) return false;
  if (own?.feature?.field === "water") return head?.wordClass === "person" || isCreature(noun.feature);
  if (!isCreature(own?.feature)) return own?.feature?.content?.kind === "item";
  return noun.feature ? !!noun.feature.content && !isCreature(noun.feature) : !!possessive;
}

function mentionOf(all: readonly Term[]): Phrase {
  const { terms, inner } = takeInner(all);
  const head = headOf(terms);
  const isAlone = head?.noun?.needsModifier && terms.filter(isNominal).length < 2;
  const noun: Noun = isAlone ? aloneOf(head.noun, terms[0].role === "the") : (head?.noun ?? {});
  const mention = new Phrase(head ? kindOf(noun) : "pronoun", terms);
  // "The blue room" and "two private rooms" are names, and "spare rooms" and "an open area" are not.
  const isFew = !head?.plural || terms.some(({ range }) => range && range[1] < RECIPE_LIMITS.rooms[0]);
  const isNamedByAdjectives = noun.room !== "generic" || (isFew && /^(?:room|chamber)$/.test(head?.words ?? ""));
  const of = terms.findIndex(({ link }) => link);
  mention.head = head;
  mention.noun = noun;
  // A lake is water, and a room; a reactor is the room before it is the machine.
  mention.feature = !isPlace(noun) || noun.feature?.field || noun.feature?.scale ? noun.feature : undefined;
  mention.plural = head ? !!head.plural : terms.some(({ range }) => range && range[1] > 1);
  mention.determiner = terms.find(isDeterminer)?.role;
  mention.adjectives = adjectivesIn(of < 0 ? terms : terms.slice(0, of));
  const ordinal = terms.find((term) => term.ordinal);
  const isOrdinalRead = noun.floor === "storey" || !head;
  mention.ordinal = isOrdinalRead ? ordinal?.ordinal : undefined;
  if (noun.floor === "storey" && mention.determiner === "every") mention.ordinal = "every";
  mention.naming = terms.filter(
    (term, at) =>
      (of >= 0 && at >= of) ||
      (term.ordinal && !isOrdinalRead && !(noun.room === "generic" && head?.plural)) ||
      (isNominal(term) && !(noun.room === "generic" && term.noun?.floor === "place" && !term.noun.implies)) ||
      (term.unknown && isNamedByAdjectives),
  );
  countIn(mention, terms);
  const side = mention.adjectives.at(-1)?.quality.room?.side;
  if (side && (head ? isPartOfMap(head) : !terms.at(-1)?.range))
    Object.assign(mention, {
      kind: "side",
      side,
      noun: {},
      feature: undefined,
      adjectives: [
        { quality: sideQuality(side), terms: terms.filter((term) => term === head || term.quality?.room?.side) },
      ],
    });
  // "The chief engineer's office" has no chief in it.
  const owner = mention.naming.findLastIndex(({ possessive }) => possessive);
  const modifiers = mention.naming.filter(
    (term, at) => term !== head && term.noun && at >= owner && !isMereLikeness(term, mention),
  );
  mention.parts = [...inner, ...modifiers.map((term) => mentionOf([term]))];
  for (const part of mention.parts) part.whole = mention;
  return mention;
}

const PRONOUNS = new Set(["it", "they", "this"]);

/** "Everything" and "nothing" are all the rooms and none of them. */
function ofLoneWord(term: Term): Phrase {
  const { role } = term;
  if (role === "everything" || role === "nothing")
    return Object.assign(new Phrase("place", [term]), {
      noun: { room: "generic" },
      plural: true,
      role,
      denial: role === "nothing" ? [term] : [],
    });
  if (role === "every")
    return Object.assign(new Phrase("pronoun", [term]), { plural: true, ordinal: "every" as const });
  if (PRONOUNS.has(role as string) || role === "another")
    return Object.assign(new Phrase("pronoun", [term]), {
      plural: role === "they" || /se$/.test(term.words),
      determiner: role === "another" ? role : undefined,
    });
  if (role === "people") return Object.assign(new Phrase("other", [term]), { role });
  if (term.order)
    return Object.assign(new Phrase("order", [term]), { adjectives: [{ quality: term.order, terms: [term] }] });
  return term.action || role === "placing" ? Object.assign(new Phrase("action", [term]), { role }) : ofWord(term);
}

function phrasesFrom(terms: readonly Term[], isSide: boolean): Phrase[] {
  const hasLead =
    terms.some((term) => term.range || term.ordinal || term.role === "another") ||
    (isDeterminer(terms[0]) && !!terms.at(-1)?.quality?.room?.side);
  if (terms.some(isNominal) || (hasLead && terms.length > 1 && !terms.every(isDeterminer))) return [mentionOf(terms)];
  const { range, amount, suffix, ordinal } = terms.at(-1) as Term;
  if (ordinal || isSide) return [mentionOf(terms)];
  const quantity = range ?? amount ?? suffix;
  if (quantity) return [Object.assign(new Phrase("quantity", terms), { quantity, counting: terms })];
  // "An easy find" says nothing of the floor.
  const adjectives = adjectivesIn(terms).filter(({ quality }) => terms[0].role !== "a" || quality.floor?.cycle);
  if (adjectives.length)
    return adjectives.map((one) => Object.assign(new Phrase("adjective", one.terms), { adjectives: [one] }));
  return terms.map((term) => (term.unknown ? new Phrase("adjective", [term]) : ofLoneWord(term)));
}

/** The party only matters where something is said of it, lest "the party is large" be taken for the floor. */
const isSubject = termPattern("people > filler* be filler|degree|not* quality");
const isAside = ["filler|adverb|people|stray", "determiner > people"].map(termPattern);

/** In "library locked kitchen flooded" each adjective follows its room, as the last one shows. */
const followsNoun = termPattern("nominal < quality > nominal+ quality? nominal* quality break");

const standsAlone = termPattern("line|stop|colon|close|be|link&!of");
const SIDE_AS_NOUN = ["in|to < side&!predicate", "break < side > colon"].map(termPattern);

function withoutAsides(all: readonly Term[]): Term[] {
  return all.filter((term, at) => {
    if (!anyMatches(isAside, all, at) || isSubject(all, at)) return true;
    all[at + 1].followsFiller = term.followsFiller || (term.wordClass !== "adverb" && term.words !== QUOTE);
    all[at + 1].followsPeople = term.followsPeople || term.role === "people";
    return false;
  });
}

export function phrasesOf(all: readonly Term[]): Phrase[] {
  const terms = withoutAsides(all);
  const phrases: Phrase[] = [];
  for (let from = 0, at = 1; at <= terms.length; at++) {
    const joins =
      at < terms.length &&
      !standsAlone(terms, at) &&
      !standsAlone(terms, at - 1) &&
      !followsNoun(terms, at - 1) &&
      firstMatch(JOINS, terms, at)?.value;
    const isOpen =
      at - from < LONGEST_PHRASE && !terms[from].link && !/^(?:comma|and|but)$/.test(terms[from].role ?? "");
    const isLed =
      isDeterminer(terms[from]) || terms[from].range || terms[from].amount || terms[from - 1]?.words === "of";
    if (isOpen && (joins === true || (joins && isLed))) continue;
    phrases.push(...phrasesFrom(terms.slice(from, at), anyMatches(SIDE_AS_NOUN, terms, from)));
    from = at;
  }
  return phrases;
}

const LONGEST_PHRASE = 14;
