/** A tower has 4 to 6 rooms a floor, so its size and its rooms are spread over its floors. */

import { clamp } from "../../generate/rank";
import { are, isGeneric, type Phrase } from "../grammar/phrase";
import type { Discourse } from "../grammar/scene";
import { TOWER } from "../lexicon/qualities";
import type { Room } from "./identity";
import type { Storeys } from "./storeys";
import type { Whereabouts } from "./whereabouts";

const [FEWEST, MOST] = [4, 6];
const USUAL_FLOORS = 3;

export const isTower = ({ noun, negated }: Phrase): boolean => noun.implies === TOWER && !negated;

export const allRoomsOf = (floors: readonly Phrase[]): Phrase | undefined =>
  floors.find((one) => isGeneric(one) && one.count);

/** As many as a count of rooms or a size fills, or else enough for each to have two or three of the `named` rooms. */
export function floorsOfTower(floors: readonly Phrase[], named: number): number {
  const size = floors.find(isTower)?.adjectives.find(({ quality }) => quality.floor?.rooms)?.quality.floor?.rooms;
  const count = allRoomsOf(floors)?.count;
  if (count) return Math.max(1, Math.min(Math.ceil(count / MOST), Math.floor(count / FEWEST)));
  return Math.max(size ? Math.max(2, Math.ceil(Number(size) / MOST)) : USUAL_FLOORS, Math.ceil(named / 3));
}

/** The rooms on each floor of a tower of some size. */
export const roomsOfStorey = (size: number): number => clamp(Math.round(size / USUAL_FLOORS), FEWEST, MOST);

const staysPut = are("local|lair|negated|=cellar|=basement");
const isMereThing = are("fixture&!opener|other");

/** Rooms go up in the order that they are named. One that a lock, a route or the villain depends on is left to the draft. */
export function spreadRooms(rooms: readonly Room[], where: Whereabouts, floors: number): void {
  const isFree = (mention: Phrase) =>
    !staysPut(mention) && where.around(mention).every((one) => isTower(one) || isMereThing(one));
  const free = rooms.filter(({ ordinal, mentions }) => !ordinal && mentions.every(isFree));
  free.forEach((room, at) => {
    room.ordinal = Math.max(1, floors - Math.floor(((free.length - 1 - at) * floors) / free.length));
  });
}

const IN_TURN = /^(?:then|and then|above|below|next|in between)$/;

/** In "a kitchen at the bottom, then a library, then a study, and a loft on top", the floors between are theirs in turn. */
export function fillInFloors(rooms: readonly Room[], { terms }: Discourse, storeys: Storeys): void {
  const placed = rooms.flatMap(({ ordinal }, at) => (ordinal && ordinal !== "every" ? at : []));
  for (const [turn, to] of placed.slice(1).entries()) {
    const ends = [rooms[placed[turn]], rooms[to]];
    const [first, last] = ends.map(({ ordinal }) => storeys.levelsOf(ordinal)[0] ?? 0);
    const [start, end] = ends.map(({ mentions }) => mentions[0].terms[0]?.start);
    const [between, floors] = [rooms.slice(placed[turn] + 1, to), Math.abs(last - first) - 1];
    if (
      floors < 1 ||
      !between.length ||
      !terms.some((term) => term.start > start && term.start < end && IN_TURN.test(term.words))
    )
      continue;
    for (const [at, room] of between.entries())
      room.ordinal = first + Math.sign(last - first) * (1 + Math.floor((at * floors) / between.length));
  }
}
