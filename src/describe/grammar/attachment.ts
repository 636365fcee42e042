/** Which earlier mention a phrase speaks of, when the grammar alone would allow several. */

import type { Quality } from "../lexicon/meaning";
import { SECRET } from "../lexicon/qualities";
import { PASSAGES } from "../lexicon/stuff";
import { isOpener, isStartOrGoal, isWay, takesRoom } from "../lexicon/traits";
import { hasAmount, isGeneric, isRoom, isRoomOrFloor, type Mention, type Tie } from "./scene";

type Fit = (subject: Mention, object: Mention) => boolean;

const fitsIn: Fit = (subject, object) => {
  if (object.kind === "floor") return subject.kind !== "floor" || isGeneric(subject);
  if (!isRoomOrFloor(subject)) return true;
  return (!!subject.noun.stuff && isRoom(object)) || (isRoom(subject) && isStartOrGoal(object));
};

const canHave: Fit = (subject, object) => {
  if (isOpener(subject)) return takesRoom(object);
  if (isOpener(object) || subject.kind !== "stuff") return true;
  return subject.stuff?.content?.kind === "chest" && object.stuff?.content?.kind === "item";
};

const canAdjoin: Fit = (subject, object) => {
  if (subject.kind === "unknown") return !!subject.determiner && isWay(object);
  return isRoom(subject) || (subject.kind === "floor" && !!subject.noun.room && !isGeneric(subject));
};

const canOpen: Fit = (subject) => isOpener(subject) || isWay(subject);
const canBeNamed: Fit = ({ kind, stuff }) =>
  kind !== "stuff" || ["npc", "note", "key"].includes(stuff?.content?.kind ?? "");

const FITS: Partial<Record<Tie, Fit>> = {
  in: fitsIn,
  holds: (subject, object) => canHave(subject, object) || (subject.stuff === PASSAGES && !subject.plural),
  needs: canHave,
  by: canHave,
  to: canOpen,
  opens: canOpen,
  leads: (subject) => isRoom(subject) || isWay(subject),
  same: () => true,
  called: canBeNamed,
  says: canBeNamed,
  // "The way out is through the chapel".
  via: (subject, object) => isStartOrGoal(subject) || canAdjoin(subject, object),
};

/** Whether a link makes sense between these two. */
export const fits = (relation: Tie, subject: Mention, object: Mention): boolean =>
  (FITS[relation] ?? canAdjoin)(subject, object);

/** Whether an adjective can be said of some stuff, and need not look further back for a room. */
export function suits(quality: Quality, { stuff }: Mention): boolean {
  if (!stuff) return false;
  return !!(stuff.scale || stuff.becomes?.has(quality) || (stuff.opens && quality === SECRET));
}

/** "Dark" and "small" are as often said of the floor as of the room just named. Water and locks seldom are. */
export const mayMeanFloor = ({ local, room }: Quality): boolean => !local && !room?.water;

/** Whether two mentions joined by "and" are alike enough to share what is said after them. */
export const areAlike = (a: Mention, b: Mention): boolean =>
  (a.kind === "stuff") === (b.kind === "stuff") &&
  !a.negated === !b.negated &&
  (a.kind !== "stuff" || hasAmount(a) === hasAmount(b)) &&
  (a.kind === "floor") === (b.kind === "floor");
