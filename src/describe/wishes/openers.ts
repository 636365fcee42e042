/** What is claimed by a key, a switch or a code. */

import type { LockType } from "../../floors/model";
import type { Content } from "../../generate/recipe";
import type { Mention } from "../grammar/scene";
import { lockedBy, SECRET } from "../lexicon/qualities";
import type { Term } from "../words/term";
import { FIRM, HINT } from "./claims";
import { titled } from "./naming";
import { addRoom, areOnOneFloor } from "./rooms";
import { isDenied, ownTerms, type Wishing } from "./wishing";

/** Every key is hidden somewhere, so "hidden" asks for nothing more. */
const termsOf = (key: Mention): Term[] => [
  ...ownTerms(key),
  ...key.adjectives.flatMap(({ quality, terms }) => (quality === SECRET ? terms : [])),
];

/** A floor has one usual type of lock, so each further type that is asked for gets a room of its own. */
export function lockOneRoom(wishing: Wishing, mention: Mention, type: LockType, terms: readonly Term[]): boolean {
  const usual = wishing.claims.get({ field: "lock_type" })?.value;
  if (!usual || usual === type || wishing.setting.isAmending(terms[0]?.start ?? 0)) return false;
  wishing.claim(addRoom(wishing, titled(`${type} lock room`), mention), lockedBy(type), terms);
  return true;
}

/** "The key to the vault is in the study". */
function lockRoom(wishing: Wishing, key: Mention, type: LockType, room: Mention, place?: Mention): void {
  const [terms, negated, locked] = [termsOf(key), isDenied(key), lockedBy(type)];
  const code = type === "code" ? key.terms.find(({ words }) => /^\d{2,12}$/.test(words))?.words : undefined;
  const isNear = areOnOneFloor(wishing, room, place ?? (key.level && room.level ? key : room));
  const keyIn = place && isNear && !negated ? wishing.names.get(place) : undefined;
  wishing.claim(room, negated ? locked.not : locked, terms, negated ? HINT : FIRM);
  wishing.claim(room, { room: { code, key_in: keyIn } }, terms);
}

/** "Some levers", "no keys", "no codes". */
function lockFloor(wishing: Wishing, key: Mention, type: LockType): void {
  const [terms, locked] = [termsOf(key), lockedBy(type)];
  if (isDenied(key)) wishing.claimFloor(key, type === "key" ? locked.not?.floor : { lock_type: "key" }, terms, HINT);
  else if (!lockOneRoom(wishing, key, type, terms)) wishing.claimFloor(key, locked.floor, terms, HINT);
}

/** `places` are the rooms that it lies in. */
export function claimOpener(wishing: Wishing, key: Mention, type: LockType, places: readonly Mention[]): void {
  const opened = wishing.placing.opened.get(key);
  if (opened) for (const room of opened) lockRoom(wishing, key, type, room, places[0]);
  else if (!places.length) lockFloor(wishing, key, type);
  else {
    const fields = { [isDenied(key) ? "without" : "has"]: [key.stuff?.content as Content] };
    for (const room of places) wishing.claim(room, { room: fields }, termsOf(key));
  }
}
