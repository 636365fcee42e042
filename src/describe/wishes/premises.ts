/** "A small inn with a taproom" names a room, and describes the floor too. */

import type { Adjective } from "../grammar/phrases";
import { addMention, isGeneric, type Mention, type Scene, type Statement } from "../grammar/scene";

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
  if (held.some(isOfFloor)) return true;
  const isListed = statements.some(
    ({ subject, link, object }) => link.relation === "and" && [subject, object].includes(place),
  );
  const hasFloor = mentions.some(
    (other, at) =>
      other.kind === "floor" &&
      !other.isBackdrop &&
      other.naming.length > 0 &&
      !isGeneric(other) &&
      (at < mentions.indexOf(place) || other.determiner === "a" || other.adjectives.some(isSize)),
  );
  if (isListed || hasFloor || determiner === "the" || adjectives.some(({ quality }) => quality.local)) return false;
  const rooms = mentions.filter((other) => other.kind === "room");
  const isFirst = (rooms[0] === place && kind === "room") || mentions.find(({ kind }) => kind !== "stuff") === place;
  if (determiner === "this") return isFirst;
  if (kind !== "room") return isFirst && adjectives.some(({ quality }) => quality.floor && !quality.room?.water);
  const holdsRooms = held.some((one) => one.kind === "room");
  return (
    !!(noun.premises || noun.building) && (holdsRooms || (isFirst && (rooms.length === 1 || adjectives.some(isSize))))
  );
}

/** Gives the floor what is said of the place that stands for it: its size, its light, and what it lacks. */
export function sharePremises(scene: Scene): void {
  const place = scene.mentions.slice(0, 24).find((mention) => standsForFloor(mention, scene));
  if (!place) return;
  // "A dark cellar" is one dark room, and "a small, dark cellar" a floor.
  const isWhole =
    place.kind !== "room" ||
    place.adjectives.some(isSize) ||
    heldBy(place, scene.statements).some(({ kind }) => kind !== "stuff" && kind !== "unknown");
  const shared = place.adjectives.filter(
    ({ quality: { floor, room } }) => floor && (isWhole || !(room?.light || room?.water)),
  );
  const floor = addMention(scene, { kind: "floor", adjectives: shared, level: place.level });
  place.adjectives.splice(0, Infinity, ...place.adjectives.filter((adjective) => !isSize(adjective)));
  const isAmount = ({ kind, negated, quantity }: Mention) =>
    kind === "stuff" && (negated || typeof quantity === "string");
  for (const [at, statement] of scene.statements.entries()) {
    const [held] = heldBy(place, [statement]);
    if (held && isAmount(held))
      scene.statements[at] = { ...statement, [statement.subject === place ? "subject" : "object"]: floor };
  }
}
