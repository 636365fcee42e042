/** Turns a scene into claims: the floor's first, then the rooms', what is in them, and last what opens them. */

import { anyMatches } from "../grammar/patterns";
import { type Phrase, phrasePattern } from "../grammar/phrase";
import { HINT } from "./claims";
import { claimFeature, claimVillain } from "./features";
import { claimFloor, claimSecondStyles, nameFactions } from "./floors";
import { claimOpener, sharesOf } from "./locks";
import { reconcile } from "./reconcile";
import { claimRoom, claimTie, dropBlankRooms } from "./rooms";
import { villainOf } from "./villain";
import type { Wishing } from "./wishing";

/** "No other monsters", "no ordinary monsters" and "guards, but no monsters" leave those that are named. */
const DENIES_OTHERS = ["negated&modified", "creature&!negated comma? but|and? not|without < creature&negated"].map(
  phrasePattern,
);

export function claimAll(wishing: Wishing): void {
  const { scene, places, rooms, where, storeys, claims } = wishing;
  const villain = villainOf(wishing);
  // The serpent of "a serpent boss" is the villain itself, but "a goblin king" has goblins to rule.
  const isVillain = (one: Phrase) => villain?.mentions.includes(one.whole?.words === "boss" ? one.whole : one);
  const features = scene.mentions.filter((one) => one.kind === "feature" && !isVillain(one));
  for (const mention of scene.mentions) if (places.floors.has(mention)) claimFloor(wishing, mention);
  for (const room of rooms.all) claimRoom(wishing, room);
  for (const tie of scene.ties) claimTie(wishing, tie);
  for (const mention of features) if (!mention.feature?.opens) claimFeature(wishing, mention);
  if (villain) claimVillain(wishing, villain);
  const openers = features.filter((one) => one.feature?.opens || where.from(one, "opens").length);
  const shares = new Set(openers.flatMap((one) => sharesOf(wishing, one)));
  for (const opener of openers) if (!shares.has(opener)) claimOpener(wishing, opener);
  dropBlankRooms(wishing);
  claimSecondStyles(wishing);
  nameFactions(wishing);
  if (storeys.goesUp) wishing.floor(undefined, { stack: "up" }, [], HINT);
  if (Number(claims.get({ field: "floors" })?.value) < storeys.needed)
    wishing.floor(undefined, { floors: storeys.needed }, []);
  const exceptions = scene.phrases.filter(({ role }) => role === "except" || role === "but" || role === "only");
  const others = scene.mentions.filter(({ at }) => anyMatches(DENIES_OTHERS, scene.phrases, at));
  reconcile(
    claims,
    exceptions.map(({ terms }) => terms[0]),
    others.flatMap(({ terms }) => terms),
  );
}
