/** "Only the vault is locked" and "water only in the cistern" also say what the rest of the floor lacks. */

import type { Term } from "../words/term";
import { HINT } from "./claims";
import { roomsHolding } from "./homes";
import { isDenied, type Wishing } from "./wishing";

export function claimOnly(wishing: Wishing, terms: readonly Term[]): void {
  const [before, after] = [new Set<Term>(), new Set<Term>()];
  for (let at = 0; at < terms.length; at++) {
    if (terms[at].words !== "only") continue;
    before.add(terms[at - 1]);
    after.add(terms[at + 1]);
  }
  for (const mention of after.size ? wishing.scene.mentions : []) {
    const { kind, stuff, adjectives, determiner } = mention;
    if (isDenied(mention)) continue;
    if (kind === "room" && determiner === "the" && after.has(mention.terms[0])) {
      for (const { quality, negated } of adjectives)
        if (!negated && !quality.room?.size) wishing.claimFloor(mention, quality.not?.floor, [], HINT);
    }
    const rooms = stuff?.field && !stuff.way ? roomsHolding(mention, wishing.placing.homes) : [];
    const isOnly =
      mention.terms.some((term) => before.has(term)) ||
      rooms.some((room) => room.terms.some((term) => before.has(term)));
    if (rooms.length && isOnly) wishing.claimFloor(mention, { [stuff?.field as string]: "none" }, [], HINT);
  }
}
