/** Gives a room to stuff that needs one and has none named: "the boss is in the north". */

import { isDescribed, type Mention } from "../grammar/scene";
import type { Quality } from "../lexicon/meaning";
import { BOSS } from "../lexicon/stuff";
import { isStartOrGoal, isWay } from "../lexicon/traits";
import { roomsHolding } from "./homes";
import { homeFor } from "./rooms";
import { isDenied, type Wishing } from "./wishing";

const IS_BOSS_OUTRIGHT = /boss|bbeg|bad|villain|showdown/;

/** "A boss" asks for a lair. "The old king", named with no room of his own, is only part of the story. */
function isBossInPassing({ placing: { homes } }: Wishing, mention: Mention): boolean {
  if (mention.stuff !== BOSS || homes.has(mention) || isDescribed(mention, ({ room }) => room?.side)) return false;
  return mention.plural || (mention.determiner !== "a" && !IS_BOSS_OUTRIGHT.test(mention.words));
}

/** Any stuff can be in the north, and the goal, being a place, can also be locked or flooded. */
function isSaidOfItsRoom(mention: Mention, { room, local }: Quality): boolean {
  if (mention.stuff?.scale || isWay(mention)) return false;
  return !!(room?.side || (isStartOrGoal(mention) && (local || room?.water)));
}

export function houseStuff(wishing: Wishing, mention: Mention): void {
  const { homes } = wishing.placing;
  // In "the boss is at the end", the end is the boss's room.
  const holder = homes.get(mention)?.find(({ stuff }) => stuff?.home && stuff.quality);
  if (isDenied(mention)) {
    // "A starting room with no monsters" leaves the rest of the floor its monsters.
    if (holder) homeFor(wishing, holder);
    return;
  }
  const said = mention.adjectives.filter(({ quality }) => isSaidOfItsRoom(mention, quality));
  if (isBossInPassing(wishing, mention) || (mention.stuff !== BOSS && !holder && !said.length)) return;
  if (holder) {
    const [known] = roomsHolding(mention, homes);
    if (known && !homes.has(holder)) homes.set(holder, [known]);
    homeFor(wishing, holder);
  }
  const home = homeFor(wishing, mention);
  for (const adjective of said) wishing.describe(home, adjective);
}
