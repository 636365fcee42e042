/** What a floor that is being drafted owes to the locks and keys of the others. */

import { problemsOf } from "../checks/rules";
import { openerFor } from "../floors/lock-marks";
import type { Dungeon, Sheet } from "../floors/model";
import { type Located, thingsWhere } from "../floors/partners";
import { stackOf } from "../floors/plan/stack";
import { isGate, lockOf } from "../floors/things";
import { Pocket, secretsFrom } from "../floors/walk/locks";
import type { Palette } from "../palette/model";
import type { Unplaced } from "./brief";

/** For one lock. */
const MOST_OWED = 8;

const giversIn = (dungeon: Dungeon): Located[] => thingsWhere(dungeon, (thing) => secretsFrom(thing).length);

const pocketOf = (dungeon: Dungeon, givers: readonly Located[]) =>
  new Pocket(
    stackOf(dungeon),
    givers.map(({ thing }) => thing),
  );

/** The openers that later floors' locks lack, as they do once the floor that held them is cleared. */
export function openersOwed(dungeon: Dungeon, level: number): Unplaced[] {
  const pocket = pocketOf(dungeon, giversIn(dungeon));
  return thingsWhere(dungeon, lockOf).flatMap(({ level: own, thing }) => {
    const opener = own > level && thing.lock && openerFor(thing.lock);
    if (!opener) return [];
    const owed: Unplaced[] = [];
    for (let lacks = pocket.lacks(own, thing); lacks > 0 && owed.length < MOST_OWED; lacks--) {
      pocket.add({ ...opener, x: 0, y: 0 });
      // A lock with no name, or a code that is not digits, can have no opener.
      if (pocket.lacks(own, thing) < lacks) owed.push(opener);
      else break;
    }
    return owed;
  });
}

/** Whether a drawn door opens only to something on a later floor, so that the way on must not lie behind it. */
export function isLockedFromBeyond(dungeon: Dungeon, level: number, { things }: Sheet): boolean {
  const givers = giversIn(dungeon);
  const [soFar, inAll] = [givers.filter((giver) => giver.level <= level), givers].map((found) =>
    pocketOf(dungeon, found),
  );
  return things.some((thing) => isGate(thing) && soFar.lacks(level, thing) && !inAll.lacks(level, thing));
}

/** A way round a lock that drafting a floor has opened, by joining stairs that lead to both its sides. */
export function newWayRound(before: Dungeon, after: Dungeon, level: number, palette: Palette): string | undefined {
  const waysRound = (dungeon: Dungeon) =>
    before.floors.flatMap((_, index) =>
      problemsOf(stackOf(dungeon), index + 1, palette, ["H4"])
        .filter(({ way }) => way?.some((place) => place.level === level))
        .map(({ message }) => `On floor ${index + 1}: ${message}`),
    );
  const known = new Set(waysRound(before));
  return waysRound(after).find((message) => !known.has(message));
}
