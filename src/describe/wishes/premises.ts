/** Places that may be one room or the whole floor, such as "a small inn" and "a flooded crypt", are read as both. */

import type { Adjective } from "../grammar/phrases";
import { addMention, isGeneric, type Mention, type Scene, type Statement } from "../grammar/scene";
import { CEILING } from "../lexicon/stuff";

/** The floor is named early, if at all. */
const FIRST_MENTIONS = 24;

const isSize = ({ quality }: Adjective) => !!quality.room?.size;

/** What one mention is said to have in it. */
const heldBy = (place: Mention, statements: readonly Statement[]): Mention[] =>
  statements.flatMap(({ subject, link: { relation }, object }) =>
    relation === "holds" && subject === place ? object : relation === "in" && object === place ? subject : [],
  );

/** Only a floor has a number of rooms, floors or factions. */
const isOfFloor = (held: Mention) =>
  held.kind === "floor" ? !!held.quantity && (isGeneric(held) || !!held.noun.floor) : held.stuff?.field === "factions";

function standsForFloor(place: Mention, { mentions, statements }: Scene): boolean {
  const { kind, noun, determiner, quantity, adjectives, naming } = place;
  if (
    (kind !== "room" && !(naming.at(-1)?.unknown && !naming.at(-1)?.wordClass)) ||
    isGeneric(place) ||
    place.negated ||
    quantity
  )
    return false;
  const held = heldBy(place, statements);
  // "Four cells in a small retreat", "it is a small mill".
  const isAround =
    held.filter(({ kind }) => kind === "room").length > 1 || held.some(({ kind, plural }) => kind === "room" && plural);
  const isFloor = statements.some(
    ({ subject, link, object }) => link.relation === "same" && object === place && subject.kind === "floor",
  );
  if (held.some(isOfFloor) || ((isAround || isFloor) && determiner === "a" && adjectives.some(isSize))) return true;
  const isListed = statements.some(
    ({ subject, link, object }) => link.relation === "and" && [subject, object].includes(place),
  );
  const isOtherFloor = (other: Mention) =>
    other.kind === "floor" &&
    !other.isBackdrop &&
    (other.adjectives.some(isSize) ||
      heldBy(other, statements).includes(place) ||
      (!!(other.noun.theme || other.noun.building) && mentions.indexOf(other) < mentions.indexOf(place)));
  const holdsRooms = held.some((one) => one.kind === "room");
  const isLocal = determiner === "the" || (!holdsRooms && adjectives.some(({ quality }) => quality.local));
  // "Keep the ship small".
  if (noun.building && adjectives.some(isSize) && !isListed && !mentions.some(isOtherFloor)) return true;
  if (isListed || isLocal || mentions.some(isOtherFloor)) return false;
  const rooms = mentions.filter((other) => other.kind === "room");
  const isFirst = (rooms[0] === place && kind === "room") || mentions.find(({ kind }) => kind !== "stuff") === place;
  if (determiner === "this") return isFirst || adjectives.some(isSize);
  if (kind !== "room")
    return (isFirst || !determiner) && adjectives.some(({ quality }) => quality.floor && !quality.room?.water);
  // "A study beside a nursery. Tiny farmhouse" names its floor last.
  const isWholeBuilding =
    noun.building ||
    (noun.theme && !determiner && !place.plural && mentions.at(-1) === place) ||
    (["house", "church"].includes(naming.at(-1)?.words ?? "") && (naming.length === 1 || !!naming[0].unknown));
  if (isWholeBuilding && adjectives.some(isSize)) return true;
  return (
    !!(noun.premises || noun.building || noun.theme) &&
    (holdsRooms || (isFirst && (rooms.length === 1 || adjectives.some(isSize))))
  );
}

/** Gives the floor what is said of the place that stands for it: its size, its light, and what it lacks. */
function shareWithFloor(scene: Scene): void {
  const place = scene.mentions.slice(0, FIRST_MENTIONS).find((mention) => standsForFloor(mention, scene));
  if (!place) return;
  // "A dark cellar" is one dark room, and "a small, dark cellar" a floor.
  const isWhole =
    place.kind !== "room" ||
    place.adjectives.some(isSize) ||
    heldBy(place, scene.statements).some(({ kind }) => kind !== "stuff" && kind !== "unknown");
  const shared = place.adjectives.filter(
    ({ quality: { floor, room, local } }) => floor && !local && (isWhole || !(room?.light || room?.water)),
  );
  const floor = addMention(scene, { kind: "floor", adjectives: shared, level: place.level });
  place.adjectives.splice(0, Infinity, ...place.adjectives.filter((adjective) => !isSize(adjective)));
  const isAmount = ({ kind, stuff, negated, quantity }: Mention) =>
    kind === "stuff" && stuff !== CEILING && (negated || typeof quantity === "string");
  for (const [at, statement] of scene.statements.entries()) {
    const [held] = heldBy(place, [statement]);
    if (held && isAmount(held))
      scene.statements[at] = { ...statement, [statement.subject === place ? "subject" : "object"]: floor };
  }
}

/** "A flooded crypt" and "the stairs are in the crypt" give the floor its theme, and give it a Crypt too. */
function shareWithRoom(scene: Scene, floor: Mention): void {
  const { noun, naming, level, determiner } = floor;
  const held = heldBy(floor, scene.statements);
  if (
    !noun.theme ||
    !noun.room ||
    floor.plural ||
    floor.negated ||
    floor.isBackdrop ||
    held.some(({ kind }) => kind === "room" || kind === "floor")
  )
    return;
  const adjectives = floor.adjectives.filter(
    ({ quality: { room }, negated }) =>
      !negated && (room?.water === "shallow" || room?.water === "deep" || room?.has?.[0].kind === "trap"),
  );
  const things = held.filter(
    ({ stuff, negated, quantity }) => determiner === "the" && stuff?.content && !negated && !quantity,
  );
  if (!adjectives.length && !things.length) return;
  if (scene.mentions.some(({ kind, words }) => kind === "room" && words === floor.words)) return;
  const object = addMention(scene, { kind: "room", noun, naming, level, adjectives });
  for (const subject of things) scene.statements.push({ subject, link: { relation: "in" }, object, terms: [] });
}

export function sharePremises(scene: Scene): void {
  shareWithFloor(scene);
  for (const mention of scene.mentions.slice(0, FIRST_MENTIONS))
    if (mention.kind === "floor") shareWithRoom(scene, mention);
}
