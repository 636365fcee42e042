/** What is claimed by a mention of stuff: of the rooms that it is in, or else of the floor. */

import type { LockType } from "../../floors/model";
import type { Content, Quantity, Recipe } from "../../generate/recipe";
import type { Adjective } from "../grammar/phrases";
import { type Mention, mostOf } from "../grammar/scene";
import type { Stuff } from "../lexicon/meaning";
import { lockedBy, SECRET } from "../lexicon/qualities";
import { BOSS, DIFFICULTY, PASSAGES, SIZE } from "../lexicon/stuff";
import type { Term } from "../words/terms";
import { FIRM, HINT, VAGUE } from "./claims";
import { titled } from "./naming";
import { roomsHolding } from "./placing";
import { addRoom, areOnOneFloor, homeFor } from "./rooms";
import { closed, isDenied, ownTerms, type Wishing } from "./wishing";

const MOST_OF_A_THING = 150;

function countOf({ quantity, plural }: Mention, { kind, id }: Content): number | undefined {
  if (typeof quantity === "object") return Math.min(Math.ceil(quantity[0] || quantity[1]), MOST_OF_A_THING);
  // A monster with no count is the one that most packs are made of.
  if (kind === "item" || (kind === "pack" && id)) return undefined;
  return quantity === "many" ? 3 : plural && kind !== "pack" && kind !== "stairs" ? 2 : undefined;
}

function contentOf(mention: Mention, content: Content): Content {
  const { called, says, words } = mention;
  const person = content.kind === "npc" && !/npc| to /.test(words) ? titled(words) : undefined;
  const [count, name] = [countOf(mention, content), called?.name ?? person];
  return {
    ...content,
    ...(count && (count > 1 || content.id) && { count }),
    ...(name && { name }),
    ...(says && { text: says.name }),
  };
}

/** A character's unknown words go into its name, so they are read too. */
function termsOf(mention: Mention): Term[] {
  const { called, says, stuff, terms } = mention;
  return [
    ...(stuff?.content?.kind === "npc" ? terms : ownTerms(mention)),
    ...[called, says].flatMap((term) => term ?? []),
  ];
}

/** "Lighting: low", "its ceiling is vaulted". */
function claimAspect(wishing: Wishing, mention: Mention, stuff: Stuff, owner: Mention): void {
  const { quantity, adjectives } = mention;
  const [terms, count, negated] = [ownTerms(mention), mostOf(quantity), isDenied(mention)];
  const unsaid = adjectives.length || count ? undefined : "some";
  const amount = negated ? "none" : typeof quantity === "string" ? quantity : unsaid;
  const quality = amount && stuff.scale?.[amount];
  if (quality) wishing.describe(owner, { quality, terms });
  else if (!count) wishing.understand(terms);
  else if (stuff === DIFFICULTY)
    wishing.claimFloor(owner, { difficulty: count > 5 ? Math.ceil(count / 2) : count }, terms);
  else if (stuff === SIZE) wishing.claimFloor(owner, { rooms: count }, terms);
  for (const adjective of adjectives) {
    // Short corridors make no small dungeon.
    const { size, shape } = adjective.quality.room ?? {};
    if (stuff === PASSAGES && (size || shape)) continue;
    wishing.describe(stuff === PASSAGES ? mention : owner, negated ? { ...adjective, negated } : adjective);
  }
}

function claimInRoom(wishing: Wishing, mention: Mention, stuff: Stuff, room: Mention): void {
  const { content, quality, way, field } = stuff;
  const [terms, negated] = [termsOf(mention), isDenied(mention)];
  // The stairs in one room are also what joins the floors.
  if (quality?.floor?.joined_by) claimOnFloor(wishing, mention, stuff);
  if (content) {
    const fields = negated ? { without: [content] } : { has: [contentOf(mention, content)] };
    wishing.claim(room, { room: fields }, terms, room.naming.includes(mention.naming[0]) ? HINT : FIRM);
  }
  // Said of a door or of water, these are true of the room too.
  const passed =
    way || field === "water"
      ? mention.adjectives.filter(({ quality: { room } }) => room?.lock || room?.secret || room?.water)
      : [];
  const own = passed.find(({ quality }) => field === "water" && quality.room?.water)?.quality ?? quality;
  if (own?.room)
    wishing.describe(room, {
      // What a room is named for gives way to what is said of it: "a dry moat room".
      quality: room.naming.includes(mention.naming[0]) ? { ...own, soft: true } : own,
      negated,
      degree: mention.quantity === "few" ? "slightly" : undefined,
      terms,
    });
  if (negated) return;
  if (way) wishing.understand(terms);
  // The room is not left empty for want of one kind of monster.
  if (stuff.lacking) wishing.claim(room, { room: { has: [{ kind: "pack" }] } }, [], HINT);
  if (stuff === BOSS) wishing.claim(room, { room: { role: "goal" } }, [], HINT);
  for (const adjective of passed) wishing.describe(room, adjective);
}

function amountOf(mention: Mention, { field, quality }: Stuff): Recipe {
  const { quantity, plural, determiner } = mention;
  const negated = isDenied(mention);
  if (field === "factions") return { factions: negated ? 0 : (mostOf(quantity) ?? (plural || !determiner ? 2 : 1)) };
  const isCounted = field !== "water" && field !== "wanderers";
  const counted: Quantity | undefined = typeof quantity !== "object" ? quantity : isCounted ? closed(quantity) : "some";
  if (negated) return { [field as string]: "none" };
  return { lock_type: quality?.floor?.lock_type, [field as string]: counted ?? quality?.floor?.water ?? "some" };
}

/** A floor has one usual type of lock, so each further type that is asked for gets a room of its own. */
function lockOneRoom(wishing: Wishing, mention: Mention, type: LockType | undefined, terms: readonly Term[]): boolean {
  const usual = wishing.claims.get({ field: "lock_type" })?.value;
  if (!type || !usual || usual === type || wishing.setting.isAmending(terms[0]?.start ?? 0)) return false;
  const room = addRoom(wishing, titled(`${type} lock room`), mention);
  wishing.claim(room, lockedBy(type), terms);
  return true;
}

function claimOnFloor(wishing: Wishing, mention: Mention, stuff: Stuff): void {
  const { field, content, quality } = stuff;
  const [terms, negated] = [termsOf(mention), isDenied(mention)];
  const thing = content && contentOf(mention, content);
  const effect = negated ? quality?.not : quality;
  if (!negated && lockOneRoom(wishing, mention, quality?.floor?.lock_type, terms)) return;
  // "No loops. My mapper hates drawing loops" does not take the denial back.
  const isPassing = !negated && mention.quantity === undefined;
  if (field) wishing.claimFloor(mention, amountOf(mention, stuff), terms, isPassing ? VAGUE : FIRM);
  else if (effect?.floor) wishing.claimFloor(mention, effect.floor, terms);
  else if (quality) wishing.understand(stuff === BOSS && !negated ? [] : terms);
  else if (content && negated) wishing.claimFloor(mention, { without: [content] }, terms);
  if (negated) {
    if (field === "packs") wishing.claimFloor(mention, { wanderers: "none" }, [], HINT);
    return;
  }
  if (thing && !quality && (!field || thing.name || thing.text)) wishing.claimFloor(mention, { has: [thing] }, terms);
  if (mention.noun.theme) wishing.claimFloor(mention, { theme: mention.noun.theme }, [], HINT);
  for (const adjective of mention.adjectives) {
    const { floor, room } = adjective.quality;
    if (floor?.difficulty || (field === "water" && room?.water) || (stuff.way && room?.lock))
      wishing.describe(mention, adjective);
  }
}

function claimOpener(wishing: Wishing, mention: Mention, type: LockType, places: readonly Mention[]): void {
  // Every key is hidden somewhere.
  const terms = [
    ...ownTerms(mention),
    ...mention.adjectives.flatMap(({ quality, terms }) => (quality === SECRET ? terms : [])),
  ];
  const [negated, locked] = [isDenied(mention), lockedBy(type)];
  const rooms = wishing.placing.opened.get(mention) ?? [];
  const code = type === "code" ? mention.terms.find(({ words }) => /^\d{2,12}$/.test(words))?.words : undefined;
  for (const room of rooms) {
    const isNear = areOnOneFloor(wishing, room, places[0] ?? (mention.level && room.level ? mention : room));
    const place = !negated && isNear ? places[0] : undefined;
    wishing.claim(room, negated ? locked.not : locked, terms, negated ? HINT : FIRM);
    wishing.claim(room, { room: { code, key_in: place && wishing.names.get(place) } }, terms);
  }
  if (rooms.length) return;
  const content = mention.stuff?.content as Content;
  for (const room of places) wishing.claim(room, { room: { [negated ? "without" : "has"]: [content] } }, terms);
  if (places.length) return;
  if (!negated && lockOneRoom(wishing, mention, type, terms)) return;
  if (!negated) wishing.claimFloor(mention, locked.floor, terms, HINT);
  else if (type === "key") wishing.claimFloor(mention, locked.not?.floor, terms, HINT);
  else wishing.claimFloor(mention, { lock_type: "key" }, terms, HINT);
}

/** "A boss" asks for a lair. "The old king", named with no room of his own, is only part of the story. */
const isBossInPassing = ({ placing: { homes } }: Wishing, mention: Mention) =>
  mention.stuff === BOSS &&
  !homes.has(mention) &&
  !mention.adjectives.some(({ quality }) => quality.room?.side) &&
  (mention.plural || (mention.determiner !== "a" && !/boss|bbeg|bad|villain|showdown/.test(mention.words)));

/** Gives a room to stuff that needs one and has none named. */
export function houseStuff(wishing: Wishing, mention: Mention): void {
  const { homes } = wishing.placing;
  const { stuff, adjectives } = mention;
  // Any stuff can be in the north, and the goal, being a place, can also be locked or flooded.
  const isOfRoom = ({ quality: { room, local } }: Adjective) =>
    room?.side || (stuff?.quality?.room?.role && (local || room?.water));
  const said = stuff?.scale || stuff?.way ? [] : adjectives.filter(isOfRoom);
  // In "the boss is at the end", the end is the boss's room.
  const holder = homes.get(mention)?.find((home) => home.stuff?.home && home.stuff.quality);
  // "A starting room with no monsters" leaves the rest of the floor its monsters.
  if (holder && isDenied(mention)) homeFor(wishing, holder);
  if (isDenied(mention) || isBossInPassing(wishing, mention) || (stuff !== BOSS && !holder && !said.length)) return;
  const [known] = roomsHolding(mention, homes);
  if (holder && known && !homes.has(holder)) homes.set(holder, [known]);
  if (holder) homeFor(wishing, holder);
  const home = homeFor(wishing, mention);
  for (const adjective of said) wishing.describe(home, adjective);
}

export function claimStuff(wishing: Wishing, mention: Mention, stuff: Stuff): void {
  const rooms = [...new Set(roomsHolding(mention, wishing.placing.homes))].filter(({ negated }) => !negated);
  const fitsInRoom = stuff.content || stuff.quality?.room || (stuff.way && !isDenied(mention));
  if (stuff.lacking && !isDenied(mention)) wishing.lacking.add(mention);
  if (stuff.opens) claimOpener(wishing, mention, stuff.opens, rooms);
  else if (stuff.scale)
    for (const owner of rooms.length ? rooms : [mention]) claimAspect(wishing, mention, stuff, owner);
  else if (rooms.length && fitsInRoom) for (const room of rooms) claimInRoom(wishing, mention, stuff, room);
  else claimOnFloor(wishing, mention, stuff);
}
