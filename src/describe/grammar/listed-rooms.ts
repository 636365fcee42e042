/** Rooms that are named by where they stand: in a numbered key, or in a list of rooms. */

import { anyMatches } from "./patterns";
import { are, isGeneric, lineOf, Phrase, phrasePattern } from "./phrase";

const startsEntry = (phrase?: Phrase) => !!lineOf(phrase)?.isNumbered;

const isTitle = phrasePattern("line < other&!negated > break|colon");
const isBareTitle = phrasePattern("line < other&!negated&bare|other&definite&proper > break|colon|or");
const isRoomLabel = phrasePattern("line < room&!plural&!thing|room&bare|name > !be&!verb");
const isWayOnly = phrasePattern("way&bare > to|line|stop|that");
const isNoRoom = are("place&!thing|not");
const isThisRoom = phrasePattern("someRoom&definite&!plural|=door&definite");
const isWish = phrasePattern(
  "not|without|order|action|floor&!roomWord|generic&plural|measured&plural&!counted&!creature|adjective&!=empty",
);
/** "1. goblins 2. traps" may be wishes for the floor. A key says more of each room, in so many phrases. */
const SHORTEST_CONTENTS = 5;

/** In a room key, each entry is a room. One that starts with what is in it gets a room with no name. */
export function withKeyedRooms(phrases: readonly Phrase[]): Phrase[] {
  const entries = phrases.flatMap((phrase, at) => (startsEntry(phrase) ? at + 1 : []));
  const titles = entries.filter((at) => isRoomLabel(phrases, at) || isBareTitle(phrases, at));
  const speaksOfRoom = (at: number, entry: number) =>
    phrases
      .slice(at, Math.min(at + 40, entries[entry + 1] ?? Infinity))
      .some((_, step) => isThisRoom(phrases, at + step));
  const keyed = entries.filter((at, entry) => titles.includes(at) || speaksOfRoom(at, entry));
  const namesRooms =
    keyed.length * 2 >= entries.length && keyed.some((at) => !isTitle(phrases, at) || phrases[at].head?.name);
  const listsContents =
    entries.length > 1 &&
    phrases.length - entries[0] >= SHORTEST_CONTENTS * entries.length &&
    !entries.some((at) => isWish(phrases, at));
  const isKey = namesRooms || listsContents;
  return phrases.flatMap((phrase, at) => {
    const label = phrases[at - 1];
    if (!startsEntry(label) || !(isKey || lineOf(label)?.isRoom)) return phrase;
    if (isRoomLabel(phrases, at) || isBareTitle(phrases, at))
      return Object.assign(phrase, {
        kind: "place",
        isKeyed: true,
        noun: { ...phrase.noun, room: phrase.noun.room ?? "named" },
      });
    if (isWayOnly(phrases, at) || (!lineOf(label)?.isRoom && isNoRoom(phrase))) return phrase;
    const room = Object.assign(new Phrase("place", label.terms), { noun: { room: "generic" }, isKeyed: true });
    return [room, Object.assign(new Phrase("word", []), { role: "colon" as const }), phrase];
  });
}

const isAmongRooms = [
  "room&!generic comma|and+ < generic&plural",
  "generic&plural > comma|and+ room&!generic",
  "generic&plural&bare > to|in side",
].map(phrasePattern);

/** In "a ward, operating rooms and a morgue" the adjective is part of a name, as it is not in "ten spare rooms". */
export function nameListedRooms(phrases: readonly Phrase[]): void {
  for (const phrase of phrases)
    if (!phrase.count && anyMatches(isAmongRooms, phrases, phrase.at))
      phrase.naming = phrase.terms.filter((term) => term.unknown || term === phrase.head);
}

const isListable = are("other|feature&proper&compound");

/** "Rooms: scriptorium, zorbery". */
export const isInListOfRooms = (phrase: Phrase, before: Phrase) =>
  isListable(phrase) &&
  !before.link &&
  before.kind === "word" &&
  !!phrase.topic?.plural &&
  isGeneric(phrase.topic) &&
  !phrase.topic.adjectives.length;

const labelIn = (text: string) => /\d+|\b[A-Z]\b/.exec(text)?.[0];
const LABEL = "quantity&counted|other&bare|someRoom&labelled|=a";
const refersToEntry = phrasePattern(
  `link:beside|behind|leads|before|opens|=to pronoun|comma|and* < ${LABEL} > break|and|link|be`,
);

/** In "3. Pantry, east of 2" and "connects to B and D", the label of an entry stands for its room. */
export function linkEntries(phrases: readonly Phrase[], text: string): void {
  const typed = ({ terms }: Phrase) => text.slice(Math.max(0, terms[0]?.start), terms.at(-1)?.end);
  const entries = phrases.filter(({ isKeyed, at }) => isKeyed && startsEntry(phrases[at - 1]));
  const byLabel = new Map(entries.map((entry) => [labelIn(typed(phrases[entry.at - 1])), entry]));
  for (const phrase of entries.length ? phrases : []) {
    const [link] = refersToEntry(phrases, phrase.at)?.parts.link ?? [];
    const entry =
      link && /^(?:(?:room|area) )?\w{1,3}$/i.test(typed(phrase)) && byLabel.get(labelIn(typed(phrase)) ?? "");
    if (!entry) continue;
    Object.assign(phrase, { kind: "pronoun", role: undefined, quantity: undefined, meant: [entry] });
    link.terms = [...link.terms, ...phrase.terms];
  }
}
