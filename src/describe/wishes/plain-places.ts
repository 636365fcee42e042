/** What the words settle of a place, before any odds are asked. */

import { RECIPE_LIMITS } from "../../generate/recipe";
import { anyMatches } from "../grammar/patterns";
import { are, isGeneric, type Phrase, phrasePattern } from "../grammar/phrase";
import type { Discourse } from "../grammar/scene";
import { isPlacing } from "../grammar/ties";
import { neededIn } from "../odds/needed";
import { surveyOf } from "../odds/survey";

export const placesHeldBy = (scene: Discourse, place: Phrase): Phrase[] =>
  scene
    .tiesOf(place)
    .flatMap(({ kind, from, to }) => (kind === "in" && to === place && from.kind === "place" ? from : []));

const [FEWEST_ROOMS] = RECIPE_LIMITS.rooms;

const isCountOfRooms = are("generic&counted");
const isAllRooms = (rooms: Phrase) => isCountOfRooms(rooms) && (rooms.count as number) >= FEWEST_ROOMS;

/** Whether "three levels", "everything" and "a library of nine rooms" speak of this floor is for their claims to say. */
export function isPlainlyFloor(scene: Discourse, place: Phrase): boolean {
  const { noun, whole, count, role, terms, isKeyed, parts } = place;
  if (noun.floor === "storey" || (whole && count && isGeneric(place)) || role || (!terms.length && !isKeyed))
    return true;
  return place === scene.firstPlace && !isGeneric(place) && [...parts, ...placesHeldBy(scene, place)].some(isAllRooms);
}

/** "The hall has three tiers" counts nothing of the floor's. */
export const isCountOfRoom = (scene: Discourse, place: Phrase, isRoom: (holder: Phrase) => boolean): boolean =>
  !!place.count &&
  scene
    .tiesOf(place)
    .some(({ kind, from, to, by }) => kind === "in" && from === place && by.link?.relation !== "in" && isRoom(to));

/** "Room 2 is a cave". */
const isLabelled = phrasePattern("line|stop < someRoom&labelled&!plural > be|verb|line|colon");
const isListed = are("keyed&!generic|keyed&!plural");
const isRoomWord = are("roomWord&!generic&!building&!doubtful&!story");
const isFitting = are("way&definite&!plural");
const isOfSide = are("generic&plural&sided&definite&!story");
const isLocal = are("local");
const isDescribed = are("roomLike");

/** "Two locked rooms" and "the first five rooms" are only some of the floor's, and so are "five dark rooms" beside a greater count. */
function isShare(scene: Discourse, rooms: Phrase): boolean {
  const isFew = (rooms.count as number) < Math.max(FEWEST_ROOMS, surveyOf(scene).mostRooms);
  return (
    isLocal(rooms) ||
    rooms.terms.some(({ quality, words }) => quality?.room?.water || /^(?:first|last)$/.test(words)) ||
    (isFew && isDescribed(rooms))
  );
}

/** "The crypt is locked", "the lever opens the crypt", "the east wing". */
function isPlaced(scene: Discourse, place: Phrase): boolean {
  const ties = scene.tiesOf(place);
  if (placesHeldBy(scene, place).some(({ count }) => count)) return false;
  // Prose also says where the whole site lies, and that it is hidden.
  if (neededIn(scene).isProse) return ties.some(({ kind }) => kind === "opens");
  return isLocal(place) || ties.some(({ kind }) => isPlacing(kind));
}

/** "Six cells, one of them barricaded" are still six alike, as nothing that is said of the one can be drawn. */
export const isIdleShare = (scene: Discourse, share: Phrase): boolean =>
  !share.name &&
  !share.adjectives.some(({ quality }) => quality.room) &&
  scene.tiesOf(share).every(({ kind, from, to }) => kind === "among" || from.kind === "other" || to.kind === "other");

const isPlain = are("room&!floor&!generic&!doubtful&!thing");

/** "A kitchen, a prison and a chapel". */
function isAmongRooms(scene: Discourse, place: Phrase): boolean {
  const { previous, next, noun } = place;
  const neighbours = [previous, next?.next].flatMap((one) => one ?? []);
  const isInList = neighbours.length > 0 && [...neighbours, ...(next ? [next] : [])].every((one) => isPlain(one));
  return isInList && !!(noun.theme || noun.premises) && (!!previous || place.isObject) && !neededIn(scene).isProse;
}

export function isPlainlyRoom(scene: Discourse, place: Phrase): boolean {
  const { noun, name, whole } = place;
  // A modifier is part of a name, but in "the vault door" and "a six-cell gaol".
  if (whole) return !!place.count || (isFitting(whole) && isRoomWord(place));
  const isNamed = (noun.room === "generic" && name) || isLabelled(scene.phrases, place.at);
  if (noun.isTaught || isListed(place) || isNamed) return true;
  // "One of the four corner rooms".
  const isSharedOut = !isGeneric(place) && scene.tiesOf(place).some(({ kind, to }) => kind === "among" && to === place);
  // "The north rooms are flooded".
  if (isOfSide(place) && place.adjectives.length > 1) return true;
  if (isAmongRooms(scene, place) || (isSharedOut && noun.room)) return true;
  return isCountOfRooms(place) ? isShare(scene, place) : isRoomWord(place) && isPlaced(scene, place);
}

/** "A laboratory or workshop", "the great hall (dining room)". */
const isSecondName = ["room&!negated&!plural or < room&!negated", "room&!plural =( < room&!plural > close"].map(
  phrasePattern,
);
const isLedTo = phrasePattern("way|leads|to|be < any");

/** "See room 7" adds no room, nor does what an entry of a key says of its own, unless a way or a key leads there. */
export function isOnlyReferredTo(scene: Discourse, place: Phrase): boolean {
  const { topic, previous, at, noun, naming, isObject } = place;
  if (anyMatches(isSecondName, scene.phrases, at)) return true;
  if (noun.room === "generic" && naming.at(-1)?.range && (isObject || naming.length > 2 || topic?.isKeyed)) return true;
  if (!topic?.isKeyed || !topic.naming.length || previous === topic || isLedTo(scene.phrases, at)) return false;
  return !scene.tiesOf(place).some(({ kind, from }) => isPlacing(kind) || from.feature?.opens);
}
