/** What is claimed by a mention of stuff: of the rooms that it is in, or else of the floor. */

import type { Content, Quantity, Recipe } from "../../generate/recipe";
import { type Mention, mostOf } from "../grammar/scene";
import type { Stuff } from "../lexicon/meaning";
import { BOSS, DIFFICULTY, PASSAGES, SIZE } from "../lexicon/stuff";
import { isWater, isWay } from "../lexicon/traits";
import type { Term } from "../words/term";
import { FIRM, HINT, VAGUE } from "./claims";
import { roomsHolding } from "./homes";
import { titled } from "./naming";
import { claimOpener, lockOneRoom } from "./openers";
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

/** Said of a door or of water, these are true of the room too. */
const adjectivesForRoom = (mention: Mention) =>
  isWay(mention) || isWater(mention)
    ? mention.adjectives.filter(({ quality: { room } }) => room?.lock || room?.secret || room?.water)
    : [];

/** What a room is named for gives way to what is said of it: "a dry moat room". */
const isNamedFor = (room: Mention, { naming }: Mention) => room.naming.includes(naming[0]);

/** What having the stuff says of a room: "with deep water", "with a keypad". */
function describeRoom(wishing: Wishing, mention: Mention, stuff: Stuff, room: Mention): void {
  const depth = isWater(mention) ? mention.adjectives.find(({ quality }) => quality.room?.water) : undefined;
  const quality = depth?.quality ?? stuff.quality;
  if (!quality?.room) return;
  wishing.describe(room, {
    quality: isNamedFor(room, mention) ? { ...quality, soft: true } : quality,
    negated: isDenied(mention),
    degree: mention.quantity === "few" ? "slightly" : undefined,
    terms: termsOf(mention),
  });
}

function claimInRoom(wishing: Wishing, mention: Mention, stuff: Stuff, room: Mention): void {
  const { content, quality, way } = stuff;
  const [terms, negated] = [termsOf(mention), isDenied(mention)];
  // The stairs in one room are also what joins the floors.
  if (quality?.floor?.joined_by) claimOnFloor(wishing, mention, stuff);
  if (content) {
    const fields = negated ? { without: [content] } : { has: [contentOf(mention, content)] };
    wishing.claim(room, { room: fields }, terms, isNamedFor(room, mention) ? HINT : FIRM);
  }
  describeRoom(wishing, mention, stuff, room);
  if (negated) return;
  if (way) wishing.understand(terms);
  // The room is not left empty for want of one kind of monster.
  if (stuff.lacking) wishing.claim(room, { room: { has: [{ kind: "pack" }] } }, [], HINT);
  if (stuff === BOSS) wishing.claim(room, { room: { role: "goal" } }, [], HINT);
  for (const adjective of adjectivesForRoom(mention)) wishing.describe(room, adjective);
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

function denyOnFloor(wishing: Wishing, mention: Mention, stuff: Stuff): void {
  const { field, content, quality } = stuff;
  const terms = termsOf(mention);
  if (field) wishing.claimFloor(mention, amountOf(mention, stuff), terms);
  else if (quality?.not?.floor) wishing.claimFloor(mention, quality.not.floor, terms);
  else if (quality) wishing.understand(terms);
  else if (content) wishing.claimFloor(mention, { without: [content] }, terms);
  if (field === "packs") wishing.claimFloor(mention, { wanderers: "none" }, [], HINT);
}

function askOnFloor(wishing: Wishing, mention: Mention, stuff: Stuff): void {
  const { field, content, quality } = stuff;
  const terms = termsOf(mention);
  const lockType = quality?.floor?.lock_type;
  if (lockType && lockOneRoom(wishing, mention, lockType, terms)) return;
  // "No loops. My mapper hates drawing loops" does not take the denial back.
  const weight = mention.quantity === undefined ? VAGUE : FIRM;
  if (field) wishing.claimFloor(mention, amountOf(mention, stuff), terms, weight);
  else if (quality?.floor) wishing.claimFloor(mention, quality.floor, terms);
  else if (quality && stuff !== BOSS) wishing.understand(terms);
  const thing = content && !quality && contentOf(mention, content);
  if (thing && (!field || thing.name || thing.text)) wishing.claimFloor(mention, { has: [thing] }, terms);
  if (mention.noun.theme) wishing.claimFloor(mention, { theme: mention.noun.theme }, [], HINT);
  // "Tough monsters", "deep water", "locked doors".
  for (const adjective of mention.adjectives) {
    const { floor, room } = adjective.quality;
    if (floor?.difficulty || (field === "water" && room?.water) || (stuff.way && room?.lock))
      wishing.describe(mention, adjective);
  }
}

const claimOnFloor = (wishing: Wishing, mention: Mention, stuff: Stuff) =>
  (isDenied(mention) ? denyOnFloor : askOnFloor)(wishing, mention, stuff);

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
