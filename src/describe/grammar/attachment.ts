/** Which earlier mention a phrase speaks of, when the grammar alone would allow several. */

import type { Quality } from "../lexicon/meaning";
import { SECRET } from "../lexicon/qualities";
import { PASSAGES } from "../lexicon/stuff";
import { isGeneric, type Mention, type Statement } from "./scene";

const isPlace = ({ kind }: Mention) => kind === "room" || kind === "floor";

/** Whether a link makes sense between these two. */
export function fits(relation: Statement["link"]["relation"], subject: Mention, object: Mention): boolean {
  const { kind, stuff } = subject;
  const isThing = kind === "stuff" || kind === "unknown";
  switch (relation) {
    case "in":
      return object.kind === "floor"
        ? kind !== "floor" || isGeneric(subject)
        : isThing ||
            (!!subject.noun.stuff && object.kind === "room") ||
            (kind === "room" && !!object.stuff?.quality?.room?.role);
    case "holds":
    case "needs":
    case "by":
      if (stuff?.opens) return !!object.stuff?.content || !!object.stuff?.home;
      if (object.stuff?.opens || (stuff === PASSAGES && !subject.plural && relation === "holds")) return true;
      return (
        isPlace(subject) ||
        kind === "unknown" ||
        (!!object.stuff?.content && stuff?.content?.kind === "chest" && object.stuff.content.kind === "item")
      );
    case "to":
    case "opens":
      return !!(stuff?.opens || stuff?.way);
    case "leads":
      return kind === "room" || !!stuff?.way;
    case "same":
      return true;
    case "called":
    case "says":
      return kind !== "stuff" || ["npc", "note", "key"].includes(stuff?.content?.kind ?? "");
    default:
      // "The way out is through the chapel".
      if (relation === "via" && stuff?.quality?.room?.role) return true;
      if (kind === "unknown") return !!subject.determiner && !!object.stuff?.way;
      return kind === "room" || (kind === "floor" && !!subject.noun.room && !isGeneric(subject));
  }
}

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
  (a.kind !== "stuff" || (typeof a.quantity === "string") === (typeof b.quantity === "string")) &&
  (a.kind === "floor") === (b.kind === "floor");
