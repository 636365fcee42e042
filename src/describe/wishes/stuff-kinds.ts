/** Settles what some stuff is, now that all that is said of it is known: a door that is secret is a secret. */

import { isRoom, type Mention, type Statement } from "../grammar/scene";
import type { Quality, Stuff } from "../lexicon/meaning";
import { SECRET } from "../lexicon/qualities";
import { CEILING, ENTRANCE, opener, PASSAGES, SECRETS, WAYS } from "../lexicon/stuff";
import { isStartOrGoal } from "../lexicon/traits";

/** A valve that opens a room is its switch, and an amulet that does is its key. */
function settleOpener(mention: Mention, toRooms: readonly Statement[]): void {
  const { content, opens, home, field } = mention.stuff ?? {};
  if (!content || opens || home || field) return;
  if (toRooms.some(({ link, terms }) => link.relation === "opens" && /open|unlock/.test(terms[0]?.words)))
    mention.stuff = opener(content.kind === "item" ? "key" : "switch");
}

/** "The entrance to the vault" is its door, and "the entrance to the inn" is the start. */
function settleEntrance(mention: Mention, toRooms: readonly Statement[]): void {
  if (mention.stuff !== ENTRANCE || !/^(?:entr|way)/.test(mention.words)) return;
  if (toRooms.some(({ link, object: { noun } }) => link.relation === "to" && !noun.building && !noun.premises))
    mention.stuff = PASSAGES;
}

/** What an adjective turns some stuff into, if it is used up in doing so. */
function turnedBy(quality: Quality, stuff: Stuff): Stuff | undefined {
  // "A secret exit".
  if (quality === SECRET && isStartOrGoal({ stuff })) return SECRETS;
  const turned = (stuff.becomes ?? (stuff.way ? WAYS : undefined))?.get(quality);
  if (!turned) return undefined;
  if (turned.field === stuff.field) return stuff === CEILING ? turned : stuff;
  // "A locked secret door" keeps the second adjective for the room behind it.
  return stuff.quality ? undefined : turned;
}

export function settleStuff(mention: Mention, about: readonly Statement[]): void {
  const toRooms = about.filter(({ subject, object }) => subject === mention && isRoom(object));
  settleOpener(mention, toRooms);
  settleEntrance(mention, toRooms);
  for (let at = mention.adjectives.length - 1; at >= 0; at--) {
    const { quality, negated, terms } = mention.adjectives[at];
    const turned = mention.stuff && turnedBy(quality, mention.stuff);
    if (!turned) continue;
    mention.stuff = turned;
    mention.negated = !!mention.negated !== !!negated;
    mention.terms.push(...terms);
    mention.adjectives.splice(at, 1);
  }
}
