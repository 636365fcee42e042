/** Words that stand for something named before: "it", "they", "which", "where", "there". */

import { BOSS } from "../lexicon/stuff";
import { isMeasured, isOpener } from "../lexicon/traits";
import type { Term } from "../words/term";
import { mayMeanFloor } from "./attachment";
import { determinerOf, hasRole, isLinkOf, isVerb, nounOf } from "./phrases";
import { relate } from "./relating";
import { isDefinite, isGiven, isRoom, type Mention } from "./scene";
import type { Sentence, WordReaders } from "./sentence";

function standFor(sentence: Sentence, mentions: Mention[]): void {
  const { waiting, told, fronted } = sentence;
  if (waiting) {
    const subject = waiting.subjects[0]?.at(-1);
    // In "a library with a study behind it", it is not the study.
    for (const mention of mentions)
      relate(sentence, waiting, (mention === subject ? told.room(subject) : mention) ?? told.floor());
  } else if (fronted.length) {
    for (const say of fronted.splice(0)) mentions.forEach(say);
    if (isVerb(sentence.next)) sentence.startClause(mentions);
  } else sentence.startClause(mentions);
}

/** After "a crypt with a chapel", "it has no traps" is about the crypt, and "it has an altar" about the chapel. */
function isFloorHolding({ told, phrases, at }: Sentence): boolean {
  if (at || told.topic?.kind !== "floor") return false;
  const [link, object] = phrases.slice(1, 5).filter((phrase) => !hasRole(phrase, "not", "too"));
  const noun = nounOf(object);
  return isLinkOf(link, "holds") && (!!noun?.room || (!determinerOf(object) && isMeasured(noun)));
}

/** "A school, the lab is locked, and make it dark" goes back to the school. */
function isFloorOrdered({ told, next, before, waiting }: Sentence, { followsFiller }: Term): boolean {
  if (!followsFiller || waiting || next?.type !== "adjective" || !mayMeanFloor(next.quality)) return false;
  const [first] = told.scene.mentions;
  const room = told.room();
  const isDone = !!room && isGiven(room) && (hasRole(before, "and") || told.latest !== room);
  return isDone && (first.kind === "floor" || !!first.noun.building);
}

function roomMeantByIt(sentence: Sentence, term: Term): Mention | undefined {
  const { told, waiting, subject } = sentence;
  // In "the lever in the study opens it", it is not the study.
  if (waiting) return told.room(sentence.waitsFor("opens") && isOpener(subject[0]) ? sentence.room : undefined);
  if (isFloorOrdered(sentence, term)) return undefined;
  // "That room" is the one just named, where "it" is the one being spoken of.
  if (term.words.startsWith("that ")) return told.room();
  return isFloorHolding(sentence) ? undefined : told.roomInFocus();
}

/** The part of a list that some pronouns pick. */
const PICKS = new Map<string, [from: number, to?: number]>([
  ["the first one", [0, 1]],
  ["the first of", [0, 1]],
  ["first", [0, 1]],
  ["the former", [0, 1]],
  ["the first two", [0, 2]],
  ["the latter", [-1]],
  ["the last two", [-2]],
  ["the latter two", [-2]],
]);

/** "A mine where goblins live" puts them in no one place, but "the crypt, where the boss waits" does. */
const isPlacedBy = (place: Mention, subject: Mention) =>
  place.kind !== "floor" || !!place.level || subject.stuff === BOSS || (!!place.noun.room && isDefinite(place));

export const PRONOUNS: WordReaders = {
  it(sentence, term) {
    const { told, waiting } = sentence;
    // "The cell needs a key. The warden has it."
    const key = sentence.waitsFor("holds", "needs") ? told.key() : undefined;
    const room = roomMeantByIt(sentence, term);
    const meant = key ?? room ?? told.floor();
    standFor(sentence, [meant]);
    // The next "it" means the same room.
    if (!waiting && meant === room && room !== told.room()) told.note(room, [room]);
    if (meant.kind === "floor" && !sentence.at) told.topic = sentence.first = meant;
    sentence.isSubjectIt = !sentence.open && !isFloorOrdered(sentence, term);
  },
  they(sentence, { words }) {
    const pick = PICKS.get(words.split(" ", 3).join(" "));
    standFor(sentence, pick ? sentence.told.lastList().slice(...pick) : sentence.told.they());
    // "Both behind keypads" has no verb, and speaks of both.
    sentence.hasCopula ||= !sentence.open && sentence.next?.type === "link";
  },
  everything: (sentence) => standFor(sentence, [sentence.told.floor()]),
  nothing(sentence, { words }) {
    standFor(sentence, words.includes(" of ") ? sentence.told.they() : [sentence.told.floor()]);
    sentence.isSubjectDenied = true;
  },
  that(sentence) {
    const { groups, before } = sentence;
    if (before?.type === "word" && before.role !== "comma") return;
    sentence.startClause(groups[0]?.slice(hasRole(sentence.next, "are") ? 0 : -1));
    sentence.groups = groups;
  },
  where(sentence, term) {
    const { told, latest, room, groups } = sentence;
    const place = latest?.noun.room ? latest : (room ?? groups[0]?.[0] ?? told.room() ?? told.floor());
    sentence.startClause();
    sentence.fronted.push((subject) => {
      if (!isRoom(subject) && isPlacedBy(place, subject)) told.tie(subject, "in", place, [term]);
    });
  },
  therein({ told, hasCopula, room, subject, groups }, term) {
    // In "the key to the vault is there too", it is not in the vault.
    const place = told.room(hasCopula ? room : undefined);
    if (!place) return;
    for (const thing of hasCopula ? subject : (groups[0] ?? []))
      if (thing.kind === "stuff") told.tie(thing, "in", place, [term]);
  },
};
