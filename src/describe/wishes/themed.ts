/** Is "a crypt" the floor, or a room on it? */

import {
  canBePlace,
  heldBy,
  isDescribed,
  isGeneric,
  isRoom,
  isRoomOrFloor,
  type Mention,
  otherIn,
  type Statement,
} from "../grammar/scene";
import { CEILING } from "../lexicon/stuff";
import { isWater, takesRoom } from "../lexicon/traits";
import { actsAsRoom } from "./room-signs";

/** What the rest of the text says of its places. */
export interface Survey {
  /** Some room is spoken of as "the" room. */
  readonly hasKnownRooms: boolean;
  /** The text starts by describing the floor: "The floor is bright. The mausoleum is dark". */
  readonly describedFloor?: Mention;
  /** "Mostly dry, but the grotto is flooded". */
  readonly hasWateredFloors: boolean;
  /** An earlier place has been taken for the floor. */
  hasTheme: boolean;
}

const isWatered = (mention: Mention) => isDescribed(mention, ({ room }) => room?.water);

export function surveyOf(mentions: readonly Mention[]): Survey {
  const [first] = mentions;
  return {
    hasKnownRooms: mentions.some((mention) => isRoom(mention) && mention.determiner === "the"),
    describedFloor: first?.noun.floor && first.adjectives.length ? first : undefined,
    hasWateredFloors: mentions.filter((mention) => mention.kind === "floor" && isWatered(mention)).length > 1,
    hasTheme: false,
  };
}

const UNDER = new Set(["under", "beneath", "below", "underneath"]);

/** The abbey in "a crypt under an abbey". */
function backdropOf(mention: Mention, about: readonly Statement[]): Mention | undefined {
  if (mention.determiner === "the") return undefined;
  return about.find(
    ({ subject, object, terms }) => subject === mention && canBePlace(object) && UNDER.has(terms[0]?.words),
  )?.object;
}

/** "A crypt with a chapel", "the dungeon is a crypt". */
const containsRooms = (mention: Mention, about: readonly Statement[]) =>
  heldBy(mention, about).some((held) => isRoomOrFloor(held) && !held.noun.stuff) ||
  about.some(
    ({ subject, link }) =>
      link.relation === "same" && subject !== mention && subject.kind === "floor" && !isGeneric(subject),
  );

const isOnlyFlooded = ({ adjectives }: Mention) =>
  adjectives.every(({ quality: { room } }) => room?.water && room.water !== "dry");

/** "The lab is dark and the cistern is flooded". */
function isOneOfSeveral(mention: Mention, about: readonly Statement[], survey: Survey): boolean {
  const { noun, determiner, adjectives, naming } = mention;
  const { hasKnownRooms, describedFloor, hasWateredFloors } = survey;
  if (!noun.room || determiner !== "the") return false;
  if (adjectives.length && (hasKnownRooms || (describedFloor && describedFloor !== mention))) return true;
  if (!isWatered(mention) && !about.some((statement) => isWater(otherIn(statement, mention)))) return false;
  return hasKnownRooms || hasWateredFloors || naming.length > 1 || (isOnlyFlooded(mention) && noun.theme !== "cave");
}

const isSingleThing = (thing: Mention) =>
  !!thing.determiner && !thing.plural && !thing.negated && (takesRoom(thing) || thing.stuff === CEILING);

/** "A cavern with a high roof and a dragon" is one room. "A cavern with dragons and no traps" is a floor. */
function holdsOnlySingles(mention: Mention, about: readonly Statement[]): boolean {
  if (!mention.noun.room || mention.adjectives.length || !about.length) return false;
  return about.every((statement) => isSingleThing(otherIn(statement, mention)));
}

/** "A temple with a crypt". */
function isInPlace(mention: Mention, about: readonly Statement[], { hasTheme }: Survey): boolean {
  const { noun, determiner } = mention;
  const isWhole = (holder: Mention) =>
    !holder.level && (canBePlace(holder) || (holder.kind === "floor" && !!noun.room));
  const isHeld = about.some(
    ({ subject, link, object }) => link.relation === "holds" && object === mention && isWhole(subject),
  );
  return isHeld && (hasTheme || !!noun.room || determiner === "a");
}

const SIGNS_OF_ROOM = [actsAsRoom, isOneOfSeveral, holdsOnlySingles, isInPlace];

export function settleThemed(mention: Mention, about: readonly Statement[], survey: Survey): void {
  const backdrop = backdropOf(mention, about);
  if (backdrop && !actsAsRoom(mention, about)) {
    mention.kind = "floor";
    backdrop.isBackdrop = true;
  } else if (containsRooms(mention, about) && !(survey.hasTheme && mention.noun.room)) mention.kind = "floor";
  else if (SIGNS_OF_ROOM.some((shows) => shows(mention, about, survey))) mention.kind = "room";
  survey.hasTheme ||= mention.kind === "floor";
}
