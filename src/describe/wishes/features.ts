/** What is claimed by a mention of a feature: of the rooms that it is in, or else of the floor. */

import { pluralOf } from "../../floors/counted";
import type { Content, Recipe } from "../../generate/recipe";
import { type Adjective, isDefinite, type Phrase } from "../grammar/phrase";
import { DIFFICULTY, LIGHT, LOCKS, PASSAGES, SECRETS, SIZE } from "../lexicon/features";
import type { Feature, Quality } from "../lexicon/meaning";
import { DRY } from "../lexicon/qualities";
import { isBoss, isCreature, isEnd } from "../lexicon/traits";
import type { Term } from "../words/term";
import { FIRM, HINT, VAGUE, type Weight } from "./claims";
import { lockEverything } from "./floors";
import type { Room } from "./identity";
import { nameOf } from "./naming";
import { areAllFloor } from "./room-or-floor";
import { areOnOneFloor, roomsOf } from "./rooms";
import type { Villain } from "./villain";
import { isDenied } from "./whereabouts";
import { closed, type Wishing } from "./wishing";

const MOST_OF_A_THING = 150;

/** A mention of a feature, once its adjectives have made it what it is: a door that is secret is a secret. */
interface Wish {
  readonly mention: Phrase;
  readonly feature: Feature;
  readonly negated: boolean;
  /** The words that ask for it, but for those that count it. */
  readonly terms: readonly Term[];
  readonly adjectives: readonly Adjective[];
  readonly weight: Weight;
}

function wishOf({ where }: Wishing, mention: Phrase): Wish {
  const { head, whole, denial, adjectives } = mention;
  const own = mention.feature as Feature;
  const turning = adjectives.find(({ quality }) => own.becomes?.has(quality));
  const feature = (turning && own.becomes?.get(turning.quality)) || own;
  const links = where.from(mention, "in", "into").flatMap((tie) => (isDenied(tie) ? [] : tie.terms));
  const terms = [
    ...denial,
    ...(mention.negated && !mention.count ? mention.counting : []),
    ...(head ? [head] : mention.terms),
    ...(turning?.terms ?? []),
    ...links,
  ];
  // What a room is named for gives way to what is said of it: "a dry moat room".
  const weight = whole && !mention.quantity ? HINT : mention.quantity || mention.negated ? FIRM : VAGUE;
  const negated = mention.negated !== !!turning?.negated;
  return { mention, feature, negated, terms, adjectives: adjectives.filter((one) => one !== turning), weight };
}

function contentOf({ mention, feature }: Wish, text: string): [Content, Term[]] {
  const { quantity, plural, name, says, naming, counting } = mention;
  const { kind, id } = feature.content as Content;
  // A monster with no count is the one that most packs are made of.
  const isMeasured = kind !== "item" && kind !== "stairs" && !(kind === "pack" && (id || !quantity));
  const usual = !isMeasured ? undefined : quantity === "many" ? 3 : plural ? 2 : undefined;
  const count = typeof quantity === "object" ? Math.ceil(quantity[0] || quantity[1]) : usual;
  const isPerson = kind === "npc" && !/npc| to /.test(mention.words);
  const called = name?.name ?? (isPerson ? nameOf(mention, text) : undefined);
  const content = {
    ...(feature.content as Content),
    ...(count && (count > 1 || id) && { count: Math.min(count, MOST_OF_A_THING) }),
    ...(called && { name: called }),
    ...(says && { text: says.name }),
  };
  const isCountKept = (count ?? 0) <= MOST_OF_A_THING;
  return [
    content,
    [...(isCountKept ? counting : []), ...(isPerson ? naming : []), ...[name, says].flatMap((term) => term ?? [])],
  ];
}

/** "Lighting: low", "its ceiling is vaulted". */
function claimAspect(wishing: Wishing, { mention, feature, negated, terms, adjectives }: Wish, room?: Room): void {
  const { quantity, count, counting } = mention;
  const describe = (adjective: Adjective) =>
    room ? wishing.describeRoom(room, adjective) : wishing.describeFloor(mention, adjective);
  const isBare =
    !adjectives.length &&
    !count &&
    !mention.determiner &&
    mention.terms.length < 2 &&
    feature.scale?.some?.floor?.light;
  const quality =
    feature.scale?.[negated ? "none" : typeof quantity === "string" ? quantity : isBare ? "some" : ("" as never)];
  if (quality) describe({ quality, terms: [...terms, ...counting] });
  else if (count && feature === DIFFICULTY)
    wishing.floor(mention, { difficulty: count > 5 ? Math.ceil(count / 2) : count }, [...terms, ...counting]);
  else if (count && feature === SIZE && !mention.head?.plural)
    wishing.floor(mention, { rooms: count }, [...terms, ...counting]);
  // Short corridors make no small dungeon, long ones no long room, and harsh light no hard floor.
  const isOwn = ({ room, floor }: Quality) => room?.size || room?.shape || floor?.difficulty;
  for (const adjective of adjectives)
    if (!isOwn(adjective.quality) || (feature !== PASSAGES && feature !== LIGHT))
      describe({ ...adjective, negated: negated !== !!adjective.negated, terms: [...terms, ...adjective.terms] });
}

function claimInRoom(wishing: Wishing, wish: Wish, room: Room): void {
  const { mention, feature, negated, terms, adjectives } = wish;
  const { content, quality, way, field } = feature;
  const weight = wish.weight === HINT || quality?.soft ? HINT : FIRM;
  // "No light except in the chapel".
  const lighting = feature === LIGHT && feature.scale?.[negated ? "none" : "some"];
  if (lighting) wishing.describeRoom(room, { quality: lighting, terms });
  if (content && negated) wishing.room(room, { without: [content] }, terms);
  else if (content) {
    const [all, more] = contentOf(wish, wishing.text);
    // "Four gems in the four shrines".
    const [rooms] = room.mentions;
    const thing =
      mention.count && mention.count === rooms?.count && mention.at < rooms.at ? { ...all, count: undefined } : all;
    const isMeant = wishing.room(room, { has: [thing] }, [...terms, ...more], weight);
    // The room is not left empty for want of one kind of monster.
    if (isMeant && feature.lacking) wishing.room(room, { has: [{ kind: "pack" }] }, [], HINT);
  }
  // Said of a door or of water, these are true of the room too.
  const shared =
    (way || field === "water") && negated === mention.negated
      ? adjectives.filter(({ quality: { room } }) => room?.lock || room?.secret || room?.water)
      : [];
  shared.push(...adjectives.filter(({ quality: { room } }) => room?.has?.[0].kind === "trap"));
  const degree = mention.quantity === "few" ? "slightly" : undefined;
  const counting = typeof mention.quantity === "string" || mention.count === 1 ? mention.counting : [];
  for (const adjective of shared) wishing.describeRoom(room, { ...adjective, terms: [...terms, ...adjective.terms] });
  if (quality?.room && !(field === "water" && shared.length))
    wishing.describeRoom(room, {
      quality: weight === HINT ? { ...quality, soft: true } : quality,
      negated,
      degree,
      terms: [...terms, ...counting],
    });
  if (isBoss(feature) && !negated && !mention.plural) wishing.room(room, { role: "goal" }, [], HINT);
  // The stairs in one room are also what joins the floors.
  if (quality?.floor?.joined_by && !negated) wishing.floor(mention, quality.floor, terms);
}

function amountOf({
  mention: { quantity, count, plural, determiner },
  feature: { field, quality },
}: Wish): [Recipe, isCounted: boolean] {
  if (field === "factions") return [{ factions: count ?? (plural || !determiner ? 2 : 1) }, true];
  const isCounted = typeof quantity !== "object" || (field !== "water" && field !== "wanderers");
  const amount = typeof quantity !== "object" ? quantity : isCounted ? closed(quantity) : "some";
  const { lock_type, water, river } = quality?.floor ?? {};
  return [{ lock_type, river, [field as string]: amount ?? water ?? "some" }, isCounted];
}

function denyOnFloor(wishing: Wishing, { mention, feature: { field, content, quality }, terms }: Wish): void {
  if (field) wishing.floor(mention, { [field]: field === "factions" ? 0 : "none" }, terms);
  else wishing.floor(mention, quality ? quality.not?.floor : content && { without: [content] }, terms);
  if (field === "packs") wishing.floor(mention, { wanderers: "none" }, [], HINT);
}

function askOnFloor(wishing: Wishing, wish: Wish): void {
  const { mention, feature, terms, adjectives, weight } = wish;
  const { field, content, quality } = feature;
  // "A gang boss" has no rival gang, and "a dry pool" says nothing of the floor's water.
  if (field === "factions" && mention.whole) return;
  if (field === "water" && adjectives.some(({ quality }) => quality === DRY)) return;
  // One door is no wish for doors, and those of a room are not all that the floor has.
  const { count, plural, quantity } = mention;
  const isOne = count === 1 ? adjectives.length > 0 : !plural && !quantity && !adjectives.length;
  if (field === "doors" && (isOne || (count && wishing.where.placesOf(mention).some(wishing.rooms.of)))) return;
  if (feature === LOCKS && mention.determiner === "every") lockEverything(wishing, mention, terms);
  else if (field) {
    const [amount, isCounted] = amountOf(wish);
    wishing.floor(mention, amount, isCounted ? [...terms, ...mention.counting] : terms, weight);
  } else wishing.floor(mention, quality?.floor, terms, weight);
  const [thing, more] = content && !quality ? contentOf(wish, wishing.text) : [];
  if (thing && more && (!field || thing.name || thing.text))
    wishing.floor(mention, { has: [thing] }, [...terms, ...more], weight === HINT ? HINT : FIRM);
  if (mention.noun.theme) wishing.floor(mention, { theme: mention.noun.theme }, [], HINT);
  // "Tough monsters", "deep water".
  for (const adjective of adjectives) {
    const { floor, room } = adjective.quality;
    if (
      (floor?.difficulty && mention.plural && (field || isCreature(feature))) ||
      floor?.traps === "some" ||
      (field === "water" && room?.water) ||
      (feature.way && room?.lock && (room.lock !== "none" || mention.plural))
    )
      wishing.describeFloor(mention, adjective);
  }
}

export function claimVillain(wishing: Wishing, { mentions, content, terms }: Villain): void {
  const rooms = mentions.flatMap((mention) => roomsOf(wishing, mention, false));
  const links = mentions.flatMap((mention) => wishing.where.from(mention, "in").flatMap((tie) => tie.terms));
  if (!rooms.length) wishing.floor(mentions[0], { has: [content] }, terms);
  else if (wishing.room(rooms[0], { has: [content] }, [...terms, ...links]))
    wishing.room(rooms[0], { role: "goal" }, [], HINT);
}

/** These leave a denial whole: "no other monsters", "no real loot". */
const SWEEPING =
  /^(?:other|more|extra|regular|ordinary|normal|usual|lesser|real|actual|proper|living|hostile|active|visible|damn\w*|stupid|silly|annoying)$/;

/** "No flying monsters" leaves the others, which a recipe cannot tell from them. */
function isNarrowed({ mention, feature, adjectives }: Wish): boolean {
  const narrows = (term: Term) =>
    (term.unknown || adjectives.some(({ terms }) => terms.includes(term))) && !SWEEPING.test(term.words);
  return !feature.scale && !feature.content?.id && mention.terms.some(narrows);
}

export function claimFeature(wishing: Wishing, mention: Phrase): void {
  const { where, places } = wishing;
  const wish = wishOf(wishing, mention);
  const { feature, negated } = wish;
  if (mention.whole?.negated) return;
  if (mention.negated && isNarrowed(wish)) return;
  // "No water except in the cistern", "traps, but not in the chapel".
  for (const { to, terms } of where.from(mention, "in").filter(isDenied))
    for (const room of roomsOf(wishing, to))
      claimInRoom(
        wishing,
        { ...wish, negated: !negated, terms: [...terms, ...mention.naming.slice(-1)], weight: FIRM },
        room,
      );
  const isSaidOfEnd = isEnd(feature) && (!!mention.name || wish.adjectives.some(({ quality }) => quality.room));
  if (isEnd(feature) && (mention.count ?? 1) > 1 && !negated && !where.from(mention, "among", "in").length)
    wishing.claims.notes.add(
      `Not met: ${mention.count} ${pluralOf(mention.words)}. A draft has one way in and one way on.`,
    );
  const holders = where.placesOf(mention);
  const sides =
    isCreature(feature) && !holders.length ? wish.adjectives.filter(({ quality }) => quality.room?.side) : [];
  const [into] = where.latest(mention, "into");
  // "A study with a secret door" is not itself a secret.
  const leadsOn =
    feature === SECRETS &&
    !into &&
    where
      .latest(mention, "in")
      .some(
        ({ by }) => by.terms.length && (!isDefinite(mention) || (by.link?.relation === "in" && !mention.parts.length)),
      );
  const isOfWhole =
    areAllFloor(places, holders) &&
    (mention.plural || negated || (!!mention.whole && !places.rooms.has(mention.whole)));
  const rooms = leadsOn || isOfWhole ? [] : roomsOf(wishing, mention, isSaidOfEnd || sides.length > 0);
  const fitsInRoom = feature.content || feature.quality?.room || (feature.way && !negated && (into || !mention.plural));
  for (const room of rooms)
    for (const adjective of isEnd(feature) ? wish.adjectives : sides) wishing.describeRoom(room, adjective);
  // "A secret door in the study leads to the vault".
  const before =
    into && holders.flatMap((place) => wishing.rooms.of(place) ?? []).find((room) => !rooms.includes(room));
  for (const room of before ? rooms : [])
    if (areOnOneFloor(wishing, room, before as Room))
      wishing.room(room, { beside: [(before as Room).name] }, wish.terms);
  if (feature.scale) for (const room of rooms.length ? rooms : [undefined]) claimAspect(wishing, wish, room);
  if (feature.scale && !feature.way) return;
  if (rooms.length && fitsInRoom) for (const room of rooms) claimInRoom(wishing, wish, room);
  else if (negated) denyOnFloor(wishing, wish);
  // The one of "two chests, one hidden" is no second count of them.
  else if (!where.from(mention, "among").length) askOnFloor(wishing, wish);
  // "Water only in the cistern", "the only monster is in the attic".
  const isOnly = (mention.isOnly && !mention.isObject) || where.from(mention, "in").some(({ by }) => by.isOnly);
  if (isOnly && rooms.length && feature.field && !negated) denyOnFloor(wishing, { ...wish, terms: [] });
  if (isCreature(feature) && isBoss(feature) && !rooms.length && !negated && !mention.plural)
    wishing.floor(mention, { has: [{ kind: "pack", boss: true }] }, wish.terms);
}
