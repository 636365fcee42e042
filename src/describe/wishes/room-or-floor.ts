/** Is "a crypt" the floor, a room on it, both, or only spoken of? */

import { are, isGeneric, mayBeFloor, type Phrase } from "../grammar/phrase";
import type { Discourse } from "../grammar/scene";
import { sortOf } from "../odds/cues";
import { neededIn } from "../odds/needed";
import type { Odds } from "../odds/odds";
import { placeCues } from "../odds/place-cues";
import { surveyOf } from "../odds/survey";
import {
  isCountOfRoom,
  isIdleShare,
  isOnlyReferredTo,
  isPlainlyFloor,
  isPlainlyRoom,
  placesHeldBy,
} from "./plain-places";

export interface Places {
  /** Each with its chance over the chance that it needs. Under 1, it can only be a room that is known already. */
  readonly rooms: Map<Phrase, number>;
  readonly floors: Set<Phrase>;
}

const isRoomWord = are("roomWord&!generic&!building&!thing&!story&!doubtful|doubtful&compound&!story");

/** Words that mostly name something else than a room. */
const isUnlikely = are("!roomWord|building|doubtful|thing");

function leastChanceOf(scene: Discourse, place: Phrase, isLikelierRoom: boolean): number {
  const { isProse, plainRoom, room, unlikelyRoom } = neededIn(scene);
  if (isProse ? place.whole || isUnlikely(place) : sortOf(place) === "building") return unlikelyRoom;
  const isPlain = isProse ? sortOf(place) === "room" : isRoomWord(place) && !placesHeldBy(scene, place).length;
  return isPlain && isLikelierRoom && !place.whole ? plainRoom : room;
}

function weigh(scene: Discourse, place: Phrase, { rooms, floors }: Places, odds: Odds): void {
  const isAlone = surveyOf(scene).places.every((one) => one === (place.whole ?? place) || one.negated);
  const cues = placeCues(scene, place, (one) => (floors.has(one) ? "floor" : rooms.has(one) ? "room" : "neither"));
  // "A forge" may stand for the floor, but only one that has rooms or a plan.
  const hasPlan =
    place.parts.some(({ count }) => count) || place.adjectives.some(({ quality }) => quality.floor?.style);
  const mayBeWhole = !place.whole && (!isAlone || hasPlan || mayBeFloor(place) || isGeneric(place));
  const [room, floor] = [odds("room", cues, [place]), mayBeWhole ? odds("floor", cues, [place]) : 0];
  // "A small shrine" is the floor and a room on it too. Beside other places, it is whichever is likelier.
  const least = Math.max(leastChanceOf(scene, place, room > floor), isAlone ? 0 : floor);
  // A tower that is the floor has no room that is the tower.
  const isAllOfIt = floor > 0.5 && place.noun.implies?.floor;
  if (room > Math.min(least, 0.5) && !isAllOfIt) rooms.set(place, isOnlyReferredTo(scene, place) ? 0 : room / least);
  if (floor > (rooms.has(place) ? 0.5 : neededIn(scene).floor)) floors.add(place);
}

/** `isOneRoom` is for a text that describes one room, where "a crypt" is that room. */
export function placesIn(scene: Discourse, odds: Odds, isOneRoom: boolean): Places {
  const [rooms, floors] = [new Map<Phrase, number>(), new Set<Phrase>()];
  const tied = (kind: string) => scene.ties.filter((tie) => tie.kind === kind && !tie.by.negated);
  const styles = new Set(tied("becomes").map(({ to }) => to));
  const wholes = new Map(tied("among").map(({ from, to }) => [from, to]));
  const places = scene.mentions.filter((one) => one.kind === "place" && !styles.has(one));
  for (const place of places) {
    const { noun, whole, count } = place;
    // "Two of them" are rooms as surely as all of them are.
    const shared = rooms.get(wholes.get(place) as Phrase);
    // "Two storage caves" are no store besides.
    if ((shared && isIdleShare(scene, place)) || (whole && !count && rooms.has(whole))) continue;
    if (isPlainlyFloor(scene, place)) {
      const isOfRoom = isCountOfRoom(scene, place, (holder) => rooms.has(holder) && !floors.has(holder));
      if ((!whole || count) && !isOfRoom) floors.add(place);
    } else if (shared || isPlainlyRoom(scene, place) || (isOneRoom && !whole && !noun.floor && !noun.feature))
      rooms.set(place, shared ?? Infinity);
    else weigh(scene, place, { rooms, floors }, odds);
  }
  // In "the cellar is a lair", the lair is the cellar.
  for (const { from, to } of tied("same"))
    if (rooms.has(to) && from.noun.room && !rooms.has(from)) {
      rooms.set(from, 0);
      floors.delete(from);
    }
  // A well or a lake that is no room is a thing in one.
  for (const place of places)
    if (place.noun.feature && !place.whole && (rooms.get(place) ?? 0) < 1 && !floors.has(place)) {
      Object.assign(place, { kind: "feature", feature: place.noun.feature });
      rooms.delete(place);
    }
  return { rooms, floors };
}

/** Whether what holds a thing is the floor and nothing else, as in "a tomb with three keys". */
export const areAllFloor = ({ floors }: Places, holders: readonly Phrase[]): boolean =>
  holders.length > 0 && holders.every((holder) => floors.has(holder));
