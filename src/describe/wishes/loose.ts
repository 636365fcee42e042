/** Stuff that no statement places, but that belongs to a room named near it. */

import { addTo } from "../../floors/lists";
import { hasAmount, isDefinite, isRoom, type Mention, type Scene, type Statement } from "../grammar/scene";
import { BOSS, CEILING } from "../lexicon/stuff";
import { isOpener, isStartOrGoal, isWay, takesRoom } from "../lexicon/traits";
import { type Placing, roomsHolding } from "./homes";

function isPartOfRoom(mention: Mention): boolean {
  const { stuff, plural, naming } = mention;
  const isItsDoor = isWay(mention) && isDefinite(mention) && !naming[0]?.possessive;
  return !plural && (stuff === CEILING || !!stuff?.quality?.room?.tall || isItsDoor);
}

/** "The ceiling is high" and "the door is locked" speak of the room just named, and "the boss" of the last boss. */
function placeByLast(mentions: readonly Mention[], { homes }: Placing): void {
  let room: Mention | undefined;
  let boss: Mention | undefined;
  for (const mention of mentions) {
    if (isRoom(mention) && !mention.negated) room = mention;
    if (mention.kind !== "stuff") continue;
    if (room && isPartOfRoom(mention) && !homes.has(mention)) homes.set(mention, [room]);
    if (mention.stuff !== BOSS) continue;
    if (boss && isDefinite(mention)) {
      if (homes.has(mention)) addTo(homes, boss, mention);
      else addTo(homes, mention, boss);
    }
    boss = mention;
  }
}

/** How many mentions apart two may be, in one sentence, to be tied with no word for it. */
const NEARBY = 3;

const nearTo = (at: number, sentence: readonly Mention[]) => [
  ...sentence.slice(Math.max(0, at - NEARBY), at).reverse(),
  ...sentence.slice(at + 1, at + 1 + NEARBY),
];

/** The mentions of which something is said, other than that they are on the floor. */
function tiedBy(statements: readonly Statement[]): Set<Mention> {
  const tells = (mention: Mention) => mention.kind === "stuff" || isRoom(mention);
  const tied = new Set<Mention>();
  for (const { subject, link, object } of statements)
    if (link.relation === "and" || (tells(subject) && tells(object))) tied.add(subject).add(object);
  return tied;
}

const isOneThing = (mention: Mention) =>
  mention.kind === "stuff" && takesRoom(mention) && !mention.negated && !hasAmount(mention);

/**
 * A room that is named as if known, and of which nothing is then said, is named for the sake of whatever else its
 * sentence leaves unplaced: "it is in the chapel that they find the key".
 */
function placeNearby(sentence: readonly Mention[], tied: Set<Mention>, { homes, opened, holders }: Placing): void {
  const isBare = (mention: Mention) => !tied.has(mention) && !mention.adjectives.length;
  const isIdle = (room: Mention) => room.determiner === "the" && !room.isRepeated && isBare(room);
  sentence.forEach((thing, at) => {
    if (!isOneThing(thing)) return;
    const own = roomsHolding(thing, homes);
    const isPlaced = holders.has(thing) || own.length > 0;
    if (isPlaced && (!isOpener(thing) || opened.has(thing))) return;
    // The start and the goal take any room.
    const takesAny = isStartOrGoal(thing) && thing.determiner !== "a" && isBare(thing);
    const room = nearTo(at, sentence).find(
      (other) => isRoom(other) && !other.negated && !own.includes(other) && (takesAny || isIdle(other)),
    );
    if (!room) return;
    addTo(isPlaced ? opened : homes, thing, room);
    tied.add(room);
  });
}

export function placeLooseStuff(scene: Scene, statements: readonly Statement[], placing: Placing): void {
  placeByLast(scene.mentions, placing);
  const tied = tiedBy(statements);
  for (const sentence of scene.sentences) placeNearby(sentence, tied, placing);
}
