/** What is said only of rooms, and so shows that "the crypt", or a word in no list, names one. */

import { isDefinite, isGeneric, isRoom, type Mention, otherIn, type Statement, type Tie } from "../grammar/scene";
import { LOCKED } from "../lexicon/qualities";
import { BOSS } from "../lexicon/stuff";
import { isLair, isOpener, isStartOrGoal, isWater, isWay } from "../lexicon/traits";

/** A statement, as one of its two mentions sees it. */
interface Said {
  readonly relation: Tie;
  readonly isSubject: boolean;
  readonly other: Mention;
  /** The words of the link. */
  readonly words: string;
}

type Sign = (mention: Mention, said: Said) => unknown;

const NEIGHBOURLY = new Set<Tie>(["beside", "between", "behind", "before", "leads"]);

function shows(signs: readonly Sign[], mention: Mention, about: readonly Statement[]): boolean {
  return about.some((statement) => {
    const { subject, link, terms } = statement;
    const other = otherIn(statement, mention);
    const said = { relation: link.relation, isSubject: subject === mention, other, words: terms[0]?.words ?? "" };
    return signs.some((sign) => sign(mention, said));
  });
}

/** "Before he fled", "after dark". */
const OF_TIME = new Set(["before", "after", "past"]);
const isInside = (words: string) => words === "inside" || /\bin$/.test(words);
const ROOM_FILLERS = new Set<string | undefined>(["chest", "pack", "trap"]);

const isPlacing = (relation: Tie) => !NEIGHBOURLY.has(relation) && !["and", "same", "holds"].includes(relation);

function marksRoom(thing: Mention, words: string): boolean {
  const { quality, home } = thing.stuff ?? {};
  return isOpener(thing) || isStartOrGoal(thing) || !!quality?.floor?.joined_by || (!!home && isInside(words));
}

const SIGNS_OF_UNKNOWN: readonly Sign[] = [
  // "A kitchen next to the zorbery".
  ({ determiner }, { relation, isSubject, other, words }) =>
    NEIGHBOURLY.has(relation) && !isSubject && isRoom(other) && (determiner || !OF_TIME.has(words)),
  // "A zorbery behind a locked door".
  (_, { relation, other }) => NEIGHBOURLY.has(relation) && isWay(other),
  // "They must reach the zorbery".
  ({ determiner }, { relation, isSubject }) => relation === "reaches" && !isSubject && determiner === "the",
  // "Start: zorbery".
  (_, { relation, other }) => relation === "same" && isStartOrGoal(other),
  // "A zorbery with a chest in it", "the zorbery is full of water".
  ({ determiner }, { relation, isSubject, other }) =>
    relation === "holds" &&
    isSubject &&
    determiner &&
    (ROOM_FILLERS.has(other.stuff?.content?.kind) || (isWater(other) && determiner === "the")),
  // "The key is in the zorbery", "the boss waits in the zorbery".
  ({ determiner }, { relation, isSubject, other, words }) =>
    !isSubject && determiner === "the" && isPlacing(relation) && marksRoom(other, words),
];

/** "The goblins in the cave" fill a floor, and "the goblins in the crypt" one room. */
function fillsRoom(thing: Mention, { determiner, noun, naming }: Mention): boolean {
  if (thing.kind !== "stuff" || thing.negated || determiner === "this") return false;
  if (thing.stuff?.quality?.room?.lair) return true;
  const isPack = !thing.quantity && !!thing.stuff?.home && (noun.theme !== "cave" || naming.length > 1);
  return determiner === "the" && (!thing.plural || isPack);
}

const isOneWay = (mention: Mention) => isWay(mention) && !mention.plural;
const hasLockType = ({ stuff }: Mention) => stuff?.quality?.room?.lock && stuff.quality !== LOCKED;

const SIGNS_OF_ANY_PLACE: readonly Sign[] = [
  // "A mine next to the forge".
  (_, { relation }) => NEIGHBOURLY.has(relation),
  // "They must reach the mine".
  (_, { relation, isSubject }) => relation === "reaches" && !isSubject,
  // "The key is in the mine", "start in the mine".
  (_, { relation, other }) =>
    (isOpener(other) || isStartOrGoal(other)) && !["and", "reaches", "holds", "modifies"].includes(relation),
];

/** For a word such as "crypt", which has a room among its senses. */
const SIGNS_OF_ROOM_WORD: readonly Sign[] = [
  // "A crypt and a chapel".
  (_, { relation, other }) => relation === "and" && isRoom(other),
  // "The crypt is beneath the chapel".
  (mention, { relation, isSubject, other }) =>
    relation === "in" && isSubject && isRoom(other) && isDefinite(other) && isDefinite(mention),
  // "The crypt is the lair", "the crypt is a tall room".
  (_, { relation, other }) =>
    relation === "same" && (other.stuff === BOSS || isLair(other.noun) || (isGeneric(other) && isRoom(other))),
  // "The crypt is reached by a secret passage", "a lab with a keypad".
  (_, { relation, isSubject, other }) =>
    isSubject &&
    isOneWay(other) &&
    !other.negated &&
    (relation === "via" || relation === "needs" || (hasLockType(other) && relation !== "and")),
  // "The door to the crypt".
  (_, { relation, isSubject, other }) => relation === "to" && !isSubject && isOneWay(other),
  // "A chest in the crypt".
  (mention, { relation, isSubject, other }) => relation === "in" && !isSubject && fillsRoom(other, mention),
];

/** Whether something is said of it that is said only of rooms. */
export function actsAsRoom(mention: Mention, about: readonly Statement[]): boolean {
  const qualities = mention.adjectives.filter(({ negated }) => !negated).map(({ quality }) => quality);
  if (mention.kind === "unknown")
    return (
      qualities.some(({ room }) => room?.lock || room?.secret || room?.water || room?.role || room?.side) ||
      shows(SIGNS_OF_UNKNOWN, mention, about)
    );
  return (
    qualities.some(({ local, room }) => local && !room?.has && !room?.shape) ||
    shows(SIGNS_OF_ANY_PLACE, mention, about) ||
    (!!mention.noun.room && shows(SIGNS_OF_ROOM_WORD, mention, about))
  );
}
