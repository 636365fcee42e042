/** What is claimed by the mentions of a room, and by the ties between rooms. */

import type { Content, RoomWish } from "../../generate/recipe";
import { roomCalled } from "../../palette/lookup";
import { isGeneric, type Phrase } from "../grammar/phrase";
import type { Tie } from "../grammar/ties";
import { oppositeOf, sideQuality } from "../lexicon/qualities";
import { isBoss, isCreature, isEnd, isFixture } from "../lexicon/traits";
import { neededIn } from "../odds/needed";
import { sideOf } from "../odds/pair-cues";
import { HINT, VAGUE } from "./claims";
import type { Room } from "./identity";
import { isOneRoom, nameOf } from "./naming";
import { isDenied } from "./whereabouts";
import { effectOf, type Wishing } from "./wishing";

const ROOMS_BY_AMOUNT = { none: 0, few: 3, some: 3, many: 5 };
const ROOMS_OF_RING = 4;

function countOf(mention: Phrase): number {
  const { quantity, plural } = mention;
  if (typeof quantity === "object") return quantity[0] || quantity[1];
  return !plural || (mention.name && !quantity) ? 1 : quantity ? ROOMS_BY_AMOUNT[quantity] : isOneRoom(mention) ? 1 : 2;
}

/** What a room's noun says without being asked. */
function claimImplied(wishing: Wishing, room: Room, { noun, head, naming, name, at }: Phrase): void {
  const { palette } = wishing;
  const isFirst =
    room === wishing.rooms.all[0] &&
    (!room.mentions[0].isObject || wishing.scene.phrases[at - 1]?.words === "of") &&
    !noun.doubtful &&
    !room.ordinal &&
    !naming.some(({ possessive }) => possessive);
  // "The Cells" are still cells, and a chapel called Grey Rest is a chapel.
  const type = (head?.plural || name) && !roomCalled(palette, room.name) && roomCalled(palette, head?.words ?? "");
  if (type) wishing.room(room, { type: type.id }, [], HINT);
  wishing.room(room, noun.implies?.room, [], HINT);
  // A reactor room has its reactor.
  if (isFixture(noun.feature) && noun.feature?.content) wishing.room(room, { has: [noun.feature.content] }, [], HINT);
  const theme = naming.findLast((term) => term.noun?.theme && !term.noun.feature && !term.noun.implies)?.noun?.theme;
  if (theme && isFirst && !wishing.claims.get({ field: "theme" })) wishing.floor(undefined, { theme }, [], HINT);
}

/** "Only one flooded room" is a count of the floor's, and names no room. */
function isCountOfFlooded(wishing: Wishing, { mentions: [mention, other] }: Room): boolean {
  const water = mention.adjectives.length === 1 && effectOf(mention.adjectives[0])?.room?.water;
  const isTied =
    wishing.where.to(mention, "in", "into", "opens", "beside").length +
      wishing.where.from(mention, "side", "beside", "behind").length >
    0;
  return isGeneric(mention) && !!mention.count && !other && !!water && water !== "dry" && !isTied;
}

export function claimRoom(wishing: Wishing, room: Room): void {
  const { name, mentions } = room;
  const [first] = mentions;
  const { where, places } = wishing;
  if (first.negated) {
    wishing.floor(
      first,
      { without: [{ kind: "room", name }] },
      mentions.flatMap(({ denial, naming }) => [...denial, ...naming]),
    );
    return;
  }
  if (isCountOfFlooded(wishing, room)) {
    wishing.floor(first, { flooded_rooms: first.count }, [
      ...first.counting,
      ...first.naming,
      ...first.adjectives[0].terms,
    ]);
    return;
  }
  // "One room with a chest" asks for a smaller floor than there can be.
  if (
    isGeneric(first) &&
    first.count === 1 &&
    !first.hasVerb &&
    first === wishing.scene.mentions[0] &&
    wishing.rooms.all.length === 1
  )
    wishing.floor(first, { rooms: 1 }, first.counting, VAGUE);
  const counts = mentions.filter(({ quantity }) => quantity);
  const counted = counts.findLast(({ terms }) => wishing.amends(terms)) ?? counts[0] ?? first;
  const shares = mentions
    .flatMap((mention) => where.to(mention, "among"))
    .filter(({ from }) => (wishing.rooms.of(from) ?? room) !== room);
  // The style says how many a row has.
  const isRow = counted.counting.some(({ words }) => /\b(?:row|rank)s? of$/.test(words));
  if (isRow) wishing.room(room, { name, place: "row" }, counted.counting);
  const isRing = counted.plural && !counted.quantity && !isOneRoom(counted) && where.from(counted, "around").length > 0;
  const all = isRing ? ROOMS_OF_RING : countOf(counted);
  const count = isRow && !counted.count ? 1 : shares.reduce((left, { from }) => left - countOf(from), all);
  if (count < 1) {
    // All of them have been told apart.
    wishing.room(
      wishing.rooms.of(shares[0]?.from) ?? room,
      shares.length ? { name: wishing.rooms.of(shares[0].from)?.name } : {},
      [...counted.counting, ...first.naming],
    );
    return;
  }
  for (const mention of mentions) {
    // In "the cellar is a prison" the second name is lost, unless it says something of the room.
    const isOtherName =
      mention !== first && !isGeneric(mention) && !mention.noun.implies && where.from(mention, "same").length > 0;
    wishing.room(room, { name }, [...(isOtherName ? [] : mention.naming), ...(mention.name ? [mention.name] : [])]);
  }
  if (counted.plural && (count > 1 || counted.count))
    wishing.room(room, count > 1 ? { count } : { name }, counted.counting);
  else wishing.room(room, count > 1 ? { count } : { name }, counted.count ? counted.counting : []);
  for (const mention of mentions) {
    claimImplied(wishing, room, mention);
    // In "three dark cells, one of them flooded", the flooded one is dark too.
    for (const { to } of where.from(mention, "among"))
      for (const adjective of places.floors.has(to) ? [] : to.adjectives)
        wishing.room(room, effectOf(adjective)?.room, [], HINT);
    // The size of "a small inn" is the floor's.
    for (const adjective of mention.adjectives)
      if (!(places.floors.has(mention) && adjective.quality.room?.size)) wishing.describeRoom(room, adjective);
  }
}

/** The rooms that a mention is or is in. The start, the goal and the boss get one if they were given none. */
export function roomsOf(wishing: Wishing, mention: Phrase, isNeeded = true, depth = 3): Room[] {
  const { rooms, where, homes } = wishing;
  const own = rooms.of(mention);
  if (own) return own.mentions[0].negated ? [] : [own];
  const into = where.latest(mention, "into").map(({ to }) => to);
  // "A chest at the end" needs a room there, and "a path to the entrance" does not.
  const needsRoom =
    isNeeded || ((!!mention.feature?.content || isBoss(mention.feature)) && !mention.feature?.quality?.floor);
  const named = mention.feature?.opens ? [] : mention.parts.filter((part) => rooms.of(part));
  const places = [into, named].find(({ length }) => length) ?? where.placesOf(mention);
  const found = depth
    ? places.flatMap((place) =>
        place.kind === "place" && !rooms.of(place)
          ? []
          : roomsOf(wishing, place, isEnd(place.feature) && needsRoom, depth - 1),
      )
    : [];
  return found.length
    ? [...new Set(found)].filter(({ mentions }) => !mentions[0]?.negated)
    : [homeOf(mention, isNeeded) ?? []].flat();

  /** There is one entrance and one warden, however often they are mentioned. */
  function homeOf(thing: Phrase, isMade: boolean): Room | undefined {
    const { feature } = thing;
    if (!feature || thing.negated || thing.plural || (!isMade && !isEnd(feature) && !isCreature(feature)))
      return undefined;
    const key = `${feature.home ?? ""} ${isEnd(feature) ? "" : (feature.content?.id ?? feature.content?.kind)} ${where.ordinalOf(thing)}`;
    const isAlike = (other: Phrase) =>
      (isEnd(feature) ? other.feature?.home === feature.home : other.feature === feature) &&
      where.ordinalOf(other) === where.ordinalOf(thing);
    if (!homes.has(key) && (isEnd(feature) || isBoss(feature)))
      homes.set(
        key,
        wishing.scene.mentions
          .filter(isAlike)
          .map((other) => rooms.of(where.placesOf(other)[0]))
          .find(Boolean),
      );
    const hasSide = where.from(thing, "side").length || thing.adjectives.some(({ quality }) => quality.room?.side);
    if (!homes.get(key) && isMade && feature.home && (feature.quality?.room || (isCreature(feature) && hasSide))) {
      const room = rooms.add(thing.name ? nameOf(thing, wishing.text) : feature.home, where.ordinalOf(thing));
      if (!wishing.room(room, { name: room.name }, [...thing.naming.slice(-1), ...(thing.name ? [thing.name] : [])]))
        return undefined;
      homes.set(key, room);
      wishing.room(room, feature.quality?.room, thing.naming);
    }
    return homes.get(key);
  }
}

/** Whether two rooms are on one floor, as a tie between them needs. If not, the reading says so. */
export function areOnOneFloor({ storeys, claims }: Wishing, one: Room, other: Room): boolean {
  const [a, b] = [one, other].map(({ ordinal }) => String(storeys.levelsOf(ordinal)));
  if (a !== b)
    claims.notes.add(`${one.name} and ${other.name} are on different floors, so they cannot be tied together.`);
  return a === b;
}

function claimSide(wishing: Wishing, room: Room, { to, by, terms }: Tie): void {
  if (to.side)
    wishing.describeRoom(room, {
      quality: sideQuality(to.side),
      negated: by.negated,
      terms: [...terms, ...to.adjectives[0].terms],
    });
}

function claimPair(wishing: Wishing, room: Room, other: Room, { kind, from, to, by, terms }: Tie): void {
  const { side } = by.link ?? {};
  const claim = (fields: Partial<RoomWish>) => wishing.room(room, fields, terms);
  if (side && kind === "beside") {
    wishing.room(room, { side }, terms, VAGUE);
    wishing.room(other, { side: oppositeOf(side) }, terms, HINT);
  } else if (side) claim({ side });
  else if (kind === "behind") claim({ behind: other.name });
  else if (kind === "either_side" || kind === "far_end" || kind === "around") claim({ place: kind, of: other.name });
  else if (countOf(from) > 2 && by.words.includes("off")) claim({ place: "off", of: other.name });
  else if (countOf(to) > 1 && countOf(from) < 2) wishing.room(other, { beside: [room.name] }, terms);
  else claim({ beside: [other.name] });
  if (kind === "either_side") wishing.room(room, { count: wishing.where.to(to, kind).length > 1 ? 1 : 2 }, [], HINT);
}

const BETWEEN_ROOMS = new Set(["beside", "behind", "either_side", "far_end", "around"]);

export function claimTie(wishing: Wishing, tie: Tie): void {
  const { kind, from, to, by, terms } = tie;
  const { places, rooms } = wishing;
  if (kind === "side") {
    if (!places.floors.has(from) || places.rooms.has(from))
      for (const room of roomsOf(wishing, from)) claimSide(wishing, room, tie);
    return;
  }
  if (isDenied(tie)) return;
  const centre = rooms.of(to);
  // "A keep round a courtyard".
  if (kind === "around" && places.floors.has(from) && !isGeneric(from) && by.at - from.at < 3 && centre) {
    wishing.room(centre, { side: "centre" }, terms);
    wishing.floor(from, { style: "block" }, terms, VAGUE);
    return;
  }
  const isPlaced = rooms.of(from) || ((isEnd(from.feature) || isBoss(from.feature)) && places.floors.has(to));
  if (kind === "in" && by.link?.side && isPlaced && !centre)
    for (const room of roomsOf(wishing, from)) wishing.room(room, { side: by.link.side }, terms);
  const inner = kind === "in" && centre && !places.floors.has(to) && by.words !== "where" && rooms.of(from);
  // "The east wing has a library".
  const side = sideOf(to);
  if (inner && side !== "centre") wishing.room(inner, { side }, [], HINT);
  // A room cannot be inside another, so "a library with an archive" has it next door.
  const isInside =
    inner &&
    inner.ordinal === centre.ordinal &&
    by.link?.relation !== "lists" &&
    !wishing.where.from(from, "beside", "behind", "either_side", "far_end", "around").length &&
    !(from.next?.next || from.previous?.previous || (from.next && from.previous));
  if (!BETWEEN_ROOMS.has(kind) && !isInside) return;
  for (const room of roomsOf(wishing, from))
    for (const other of roomsOf(wishing, to))
      if (room !== other && areOnOneFloor(wishing, room, other)) claimPair(wishing, room, other, tie);
}

/** In prose, "a chamber" or an entrance of which nothing is said asks for no more than any floor has. */
export function dropBlankRooms({ rooms, homes, where, claims, scene }: Wishing): void {
  if (!neededIn(scene).isProse) return;
  const toldOf = (...idle: string[]) =>
    new Set(
      claims.all.flatMap(({ room, field, value }) =>
        idle.includes((value as Content).kind ?? field) ? [] : [room, value],
      ),
    );
  const [told, toldOfEnds] = [toldOf("name", "count"), toldOf("name", "role", "size", "place", "beside", "exit")];
  const isPlain = (one: Phrase) =>
    isGeneric(one) && !one.isKeyed && !(one.determiner === "a" && where.to(one, "in").length);
  const blank = new Set([
    ...rooms.all.flatMap(({ name, mentions }) => (!told.has(name) && mentions.every(isPlain) ? name : [])),
    ...[...homes.values()].flatMap((home) =>
      home && !home.mentions.length && !toldOfEnds.has(home.name) ? home.name : [],
    ),
  ]);
  for (const claim of claims.all)
    if (blank.has(claim.room as string) || blank.has(claim.value as string)) claims.drop({ ...claim, weight: HINT });
}
