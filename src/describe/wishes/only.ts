/** "Only the vault is locked" and "water only in the cistern" also say what the rest of the floor lacks. */

import { isRoom, type Mention } from "../grammar/scene";
import type { Term } from "../words/term";
import { HINT } from "./claims";
import { roomsHolding } from "./homes";
import { isDenied, type Wishing } from "./wishing";

/** "Only the vault is locked". */
function denyQualities(wishing: Wishing, room: Mention): void {
  for (const { quality, negated } of room.adjectives)
    if (!negated && !quality.room?.size) wishing.claimFloor(room, quality.not?.floor, [], HINT);
}

/** "Water only in the cistern", "water in the cistern only". `limited` are the mentions that "only" follows. */
function denyStuff(wishing: Wishing, mention: Mention, limited: ReadonlySet<Mention>): void {
  const { field, way } = mention.stuff ?? {};
  if (!field || way) return;
  const rooms = roomsHolding(mention, wishing.placing.homes);
  if (rooms.some((room) => limited.has(room) || limited.has(mention)))
    wishing.claimFloor(mention, { [field]: "none" }, [], HINT);
}

export function claimOnly(wishing: Wishing, terms: readonly Term[]): void {
  const before = new Set(terms.filter((_, at) => terms[at + 1]?.words === "only"));
  if (!before.size) return;
  const after = new Set(terms.filter((_, at) => at > 0 && terms[at - 1].words === "only"));
  const { mentions } = wishing.scene;
  const limited = new Set(mentions.filter((mention) => mention.terms.some((term) => before.has(term))));
  for (const mention of mentions) {
    if (isDenied(mention)) continue;
    if (isRoom(mention) && mention.determiner === "the" && after.has(mention.terms[0])) denyQualities(wishing, mention);
    denyStuff(wishing, mention, limited);
  }
}
