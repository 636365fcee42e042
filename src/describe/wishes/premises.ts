/** Places that may be one room or the whole floor, such as "a small inn" and "a flooded crypt", are read as both. */

import type { Adjective } from "../grammar/phrases";
import {
  addMention,
  hasAmount,
  heldBy,
  holdersOf,
  isDescribed,
  isGeneric,
  isLocal,
  isRoom,
  isRoomOrFloor,
  type Mention,
  type Scene,
  type Statement,
  statementsByMention,
} from "../grammar/scene";
import type { Quality } from "../lexicon/meaning";
import { CEILING } from "../lexicon/stuff";

/** The floor is named early, if at all. */
const FIRST_MENTIONS = 24;

const isSize = ({ room }: Quality) => !!room?.size;
const isSized = (mention: Mention) => isDescribed(mention, isSize);

/** "An inn", or a word in no list. */
function isOnePlace(mention: Mention): boolean {
  const head = mention.naming.at(-1);
  const isNamed = isRoom(mention) || (!!head?.unknown && !head.wordClass);
  return isNamed && !isGeneric(mention) && !mention.negated && !mention.quantity;
}

/** Only a floor has a number of rooms, floors or factions. */
const isOfFloor = (held: Mention) =>
  held.kind === "floor" ? !!held.quantity && (isGeneric(held) || !!held.noun.floor) : held.stuff?.field === "factions";

/** "A mill with twelve rooms", "four cells in a small retreat", "it is a small mill". */
function isSurelyFloor(place: Mention, about: readonly Statement[]): boolean {
  const held = heldBy(place, about);
  if (held.some(isOfFloor)) return true;
  if (place.determiner !== "a" || !isSized(place)) return false;
  const rooms = held.filter(isRoom);
  if (rooms.length > 1 || rooms[0]?.plural) return true;
  return about.some(
    ({ subject, link, object }) => link.relation === "same" && object === place && subject.kind === "floor",
  );
}

/** Whether the text has a floor already: one with a size, one that holds this place, or one named before it. */
function hasOtherFloor(place: Mention, about: readonly Statement[], mentions: readonly Mention[]): boolean {
  const [holders, own] = [holdersOf(place, about), mentions.indexOf(place)];
  const outranks = (floor: Mention, at: number) =>
    isSized(floor) || holders.includes(floor) || (at < own && !!(floor.noun.theme || floor.noun.building));
  return mentions.some((other, at) => other.kind === "floor" && !other.isBackdrop && outranks(other, at));
}

/** "A study beside a nursery. Tiny farmhouse" names its floor last. */
function isWholeBuilding(place: Mention, mentions: readonly Mention[]): boolean {
  const { noun, determiner, plural, naming } = place;
  if (noun.theme && !determiner && !plural && mentions.at(-1) === place) return true;
  return ["house", "church"].includes(naming.at(-1)?.words ?? "") && (naming.length === 1 || !!naming[0].unknown);
}

/** With no other floor in the text, whether this place reads as one. */
function isLikelyFloor(place: Mention, about: readonly Statement[], mentions: readonly Mention[]): boolean {
  const { noun, determiner } = place;
  const holdsRooms = heldBy(place, about).some(isRoom);
  // "The inn" and "a locked inn" are each one room.
  if (determiner === "the" || (!holdsRooms && isDescribed(place, isLocal))) return false;
  const rooms = mentions.filter(isRoom);
  const isFirst = rooms[0] === place || mentions.find(({ kind }) => kind !== "stuff") === place;
  if (determiner === "this") return isFirst || isSized(place);
  // "A huge zorbery".
  if (!isRoom(place)) return (isFirst || !determiner) && isDescribed(place, ({ floor, room }) => floor && !room?.water);
  if (isSized(place) && isWholeBuilding(place, mentions)) return true;
  const mayBeFloor = !!(noun.premises || noun.building || noun.theme);
  return mayBeFloor && (holdsRooms || (isFirst && (rooms.length === 1 || isSized(place))));
}

function standsForFloor(place: Mention, about: readonly Statement[], mentions: readonly Mention[]): boolean {
  if (isSurelyFloor(place, about)) return true;
  if (about.some(({ link }) => link.relation === "and") || hasOtherFloor(place, about, mentions)) return false;
  // "Keep the ship small".
  return (!!place.noun.building && isSized(place)) || isLikelyFloor(place, about, mentions);
}

/** "No traps", "lots of loot". */
const isAmount = (held: Mention) =>
  held.kind === "stuff" && held.stuff !== CEILING && (!!held.negated || hasAmount(held));

/** Gives the floor what is said of the place that stands for it: its size, its light, and what it lacks. */
function shareWithFloor(scene: Scene, place: Mention): void {
  const { statements } = scene;
  // "A dark cellar" is one dark room, and "a small, dark cellar" a floor.
  const isWhole = !isRoom(place) || isSized(place) || heldBy(place, statements).some(isRoomOrFloor);
  const isShared = ({ quality: { floor, room, local } }: Adjective) =>
    floor && !local && (isWhole || !(room?.light || room?.water));
  const floor = addMention(scene, {
    kind: "floor",
    noun: { suggests: isWhole ? place.noun.suggests : undefined },
    adjectives: place.adjectives.filter(isShared),
    level: place.level,
  });
  place.adjectives.splice(0, Infinity, ...place.adjectives.filter(({ quality }) => !isSize(quality)));
  statements.forEach((statement, at) => {
    if (heldBy(place, [statement]).some(isAmount))
      statements[at] = { ...statement, [statement.subject === place ? "subject" : "object"]: floor };
  });
}

const mayBeRoom = ({ kind, noun, plural, negated, isBackdrop }: Mention) =>
  kind === "floor" && !!noun.theme && !!noun.room && !plural && !negated && !isBackdrop;

const floodsOrTraps = ({ quality: { room }, negated }: Adjective) =>
  !negated && (room?.water === "shallow" || room?.water === "deep" || room?.has?.[0].kind === "trap");

/** "A flooded crypt" and "the stairs are in the crypt" give the floor its theme, and give it a Crypt too. */
function shareWithRoom(scene: Scene, floor: Mention): void {
  const { noun, naming, level, determiner, words } = floor;
  const held = heldBy(floor, scene.statements);
  if (held.some(isRoomOrFloor) || scene.mentions.some((other) => isRoom(other) && other.words === words)) return;
  const adjectives = floor.adjectives.filter(floodsOrTraps);
  const things = determiner === "the" ? held.filter((one) => one.stuff?.content && !one.negated && !one.quantity) : [];
  if (!adjectives.length && !things.length) return;
  const object = addMention(scene, { kind: "room", noun, naming, level, adjectives });
  for (const subject of things) scene.statements.push({ subject, link: { relation: "in" }, object, terms: [] });
}

export function sharePremises(scene: Scene): void {
  const { mentions } = scene;
  const first = mentions.slice(0, FIRST_MENTIONS);
  const about = statementsByMention(scene);
  const place = first.find((one) => isOnePlace(one) && standsForFloor(one, about.get(one) ?? [], mentions));
  if (place) shareWithFloor(scene, place);
  for (const floor of first.filter(mayBeRoom)) shareWithRoom(scene, floor);
}

/** In the description of one room, "a crypt" is that room. */
export function themesToRooms({ mentions }: Scene): void {
  for (const mention of mentions) if (mention.kind === "floor" && mention.noun.theme) mention.kind = "room";
}
