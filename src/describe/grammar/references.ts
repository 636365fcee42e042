/** What "it", "both", "two of them" and "the other" stand for. */

import { ENDING } from "../lexicon/features";
import { type Expected, hostOf } from "./attachment";
import { isSameSort, listTo } from "./lists";
import { anyMatches } from "./patterns";
import { are, demote, mayBeFloor, mayBeRoom, type Phrase, phrasePattern } from "./phrase";
import type { Discourse } from "./scene";

export type Fit = (mention: Phrase) => number;

const isItsFloor = are("=floor&definite&!described&!numbered room");

export const isReference = (mention: Phrase): boolean =>
  !mention.meant && (mention.kind === "pronoun" || (!!mention.topic && isItsFloor(mention, mention.topic)));

/** "They" are a list, and "both" may also be the last two rooms however they were named. */
function severalTo({ phrases }: Discourse, host: Phrase, { words, at }: Phrase): Phrase[] {
  let last = host;
  while (last.next && last.next.at < at && isSameSort(host, last.next)) last = last.next;
  const pair = /both|two|former|latter/.test(words) ? phrases.slice(Math.max(0, at - 16), at).filter(mayBeRoom) : [];
  const all = last.previous || host.plural || host.words.endsWith("s") ? listTo(last) : pair.slice(-2);
  const count = words.includes("two") ? 2 : 1;
  return /former|first/.test(words) ? all.slice(0, count) : /latter|last/.test(words) ? all.slice(-count) : all;
}

/** What a mention stands for: itself, or for a reference what fits best of all that went before, but `others`. */
export function resolve(
  scene: Discourse,
  mention: Phrase,
  fit: Fit,
  others: readonly (Phrase | undefined)[] = [],
): readonly Phrase[] {
  if (!isReference(mention)) return mention.meant ?? [mention];
  const isPronoun = mention.kind === "pronoun";
  const referentFit = (one: Phrase) => {
    const [meant] = one.meant ?? [one];
    const agrees = mayBeRoom(meant) || (isPronoun && (meant.plural === mention.plural || !!meant.previous));
    const isFree = !others.includes(meant) && !meant.negated && !isReference(meant) && !/former/.test(one.words);
    // In "a temple with a nave, and a chapel beside it", it is the nave.
    const isWhole = mention.isObject && mention.terms.length && meant === scene.firstPlace && mayBeFloor(meant);
    return agrees && isFree ? (isPronoun ? fit(meant) : 1) * (isWhole ? 0.7 : 1) : 0;
  };
  const search = (expects: Expected) => hostOf(scene.phrases, { from: mention, expects, fit: referentFit });
  // What is left unsaid, as in "two barracks either side", is most often close by.
  const host = (!mention.terms.length && search("nearest")) || search("referent");
  // With nothing else to stand for, "it" is the floor.
  const isFloor = !host && mention.words === "it" && !mention.isObject;
  const found = host ? (host.meant ?? (mention.plural ? severalTo(scene, host, mention) : [host])) : [];
  if (found.length || isFloor) mention.meant = isFloor ? [scene.floorAt(mention)] : found;
  else if (!isPronoun) mention.meant = [mention];
  return mention.meant ?? [];
}

/** "Two of them are locked", "one is flooded", "another in the attic", "the top one". */
const SHARES = [
  "quantity > of pronoun !break",
  "break|and|but|holds < quantity&counted > be|verb|adjective|preposition&!of|action",
  "pronoun&!bare|pronoun&numbered",
].map(phrasePattern);

/** In a story, only "two of them" is plain. "To the middle" and "after the last" are never a room. */
const isLoose = [
  "story > !of",
  "pronoun&numbered&bare&!plural > !be&!verb&!adjective&!in&!=:",
  "preposition&!holds < pronoun&!described",
  "pronoun&definite&numbered > !be&!verb&!adjective&!in&!colon&!of",
].map(phrasePattern);

const isCountedOff = are("generic&plural&counted|themed&!roomWord&plural&counted|room&ordered");
const isSubject = phrasePattern("any > be|verb|action|comma|colon|holds");
const isPlacedIn = phrasePattern("in < definite > break|and|but");
const isModel = are("place&!negated|feature&!negated&!end|end&plural|other&plural&counted");

const SINGLED_OUT = [
  "room&!indefinite&!plural&sided|room&definite&!plural&local",
  "room&labelled&!plural&!keyed",
  "room&counted&!plural&!generic > be? local",
].map(phrasePattern);

/** "Three shafts. The north shaft is flooded", "five cells. One cell is locked". */
export function singleOut(scene: Discourse, room: Phrase): void {
  const fit = (one: Phrase) => one.plural && one.kind === "place" && one.head?.words === room.head?.words;
  const isOne = !room.meant && anyMatches(SINGLED_OUT, scene.phrases, room.at);
  const all = isOne ? scene.phrases.slice(Math.max(0, room.at - 40), room.at).findLast(fit) : undefined;
  if (all?.count) scene.tie("among", room, all);
}

/** A share becomes a mention like the one that it is a share of. */
export function fillInShare(scene: Discourse, share: Phrase): void {
  const { phrases } = scene;
  const { at, ordinal, determiner } = share;
  if (!anyMatches(SHARES, phrases, at)) return;
  const ofThem =
    phrases[at + 1].words === "of" && phrases[at + 2].kind === "pronoun" ? phrases.slice(at + 1, at + 3) : [];
  const earlier = phrases.slice(Math.max(0, at - 24), at);
  // "Five rooms" are counted off, unless floors are too.
  const isAfterRooms = earlier.some((one) => /^first (?:room|chamber)$/.test(one.words) || isCountedOff(one));
  const isAfterStorey = earlier.some(
    (one) => one.noun.floor === "storey" && (!isAfterRooms || one.plural || one.ordinal),
  );
  const hasModel = ordinal !== "top" && ordinal !== "bottom" && !anyMatches(isLoose, phrases, at);
  const fit = (one: Phrase) => {
    if (ordinal && ordinal !== "every" && isAfterStorey)
      return Number(one.noun.floor === "storey" && determiner !== "a");
    if (!hasModel || !isModel(one)) return 0;
    if (scene.tiesOf(one).some(({ kind, from }) => kind === "among" && from === one)) return 0;
    return one.plural
      ? one.count
        ? 1
        : 0.6
      : ofThem.length || (phrases[at + 1].role === "is" && share.words !== "another")
        ? 0
        : 0.5;
  };
  const model = hostOf(phrases, { from: share, expects: "referent", fit });
  if (model?.noun.floor !== "storey") share.ordinal = undefined;
  if (ordinal === "every" && !share.ordinal) return;
  for (const word of ofThem) Object.assign(word, { kind: "word", link: undefined });
  // "A tiny one" is the floor.
  const isFloor = determiner === "a" && share.words === "one";
  // "The first room is empty. The second has a trap, and the last is a crypt".
  if (
    typeof ordinal === "number" &&
    !isAfterStorey &&
    isAfterRooms &&
    (isSubject(phrases, at) || isPlacedIn(phrases, at))
  ) {
    const naming = share.terms.filter((term) => term.ordinal);
    Object.assign(
      share,
      ordinal < 0 ? { kind: "feature", feature: ENDING } : { kind: "place", noun: { room: "named" }, naming },
    );
    return;
  }
  const { kind, noun, feature, naming, head } = model ?? scene.floorAt(share);
  Object.assign(share, {
    kind,
    noun,
    feature,
    naming,
    head,
    plural: !!share.quantity && share.count !== 1,
    meant: [share],
  });
  if (!model && !isFloor) demote(share);
  // "Four wings, and all four are dark".
  else if (model?.count && model.count === share.count) Object.assign(share, { kind: "pronoun", meant: [model] });
  else if (model && !share.ordinal && (model.plural || determiner === "the")) scene.tie("among", share, model);
}
