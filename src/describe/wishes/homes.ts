/** Where each piece of stuff is, and which room each key opens. */

import { isRoom, type Mention, type Statement } from "../grammar/scene";

type Places = Map<Mention, Mention[]>;

export interface Placing {
  /** The rooms, floors or other stuff that it is in. */
  readonly homes: Places;
  /** The rooms that a key, switch or code opens. */
  readonly opened: Places;
  /** "A room with a key" may hold the key or be locked by it. These are the rooms of such keys. */
  readonly holders: Map<Mention, Mention>;
  /** What is left to state between rooms. */
  readonly statements: Statement[];
}

/** The rooms that some stuff is in, through whatever holds it: a key in a chest in the library. */
export function roomsHolding(mention: Mention, homes: Places, depth = 4): Mention[] {
  const rooms: Mention[] = [];
  for (const home of homes.get(mention) ?? []) {
    if (isRoom(home)) rooms.push(home);
    else if (home.kind !== "floor" && depth) rooms.push(...roomsHolding(home, homes, depth - 1));
  }
  return rooms;
}

export const isHoused = (mention: Mention, homes: Places): boolean => roomsHolding(mention, homes).length > 0;
