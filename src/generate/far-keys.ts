/** Keys that lie on another floor than their locks. */

import { firstBrokenRule } from "../checks/rules";
import { editSheet } from "../floors/edit-dungeon";
import { putThings, removeThings } from "../floors/edit-sheet";
import { squareAt } from "../floors/grid";
import { layoutOf } from "../floors/layout";
import { type Dungeon, type Place, sheetAt, type Thing } from "../floors/model";
import { stackOf } from "../floors/plan/stack";
import { labelsOf, roomsOf } from "../floors/rooms";
import { roomSpotsOf } from "../floors/spots";
import { lockOf, thingsAt } from "../floors/things";
import { withOwnKey } from "../floors/walk/site-key";
import { answersTo } from "./cast/names";
import { allWishes, farKeyRoomsOf } from "./choices";
import type { Site } from "./layout/site";
import { Random } from "./random";
import type { Recipe } from "./recipe";
import type { Unmet } from "./request";

const keyTo = (dungeon: Dungeon, level: number, lock = "") =>
  sheetAt(dungeon, level).things.findLast(({ kind, opens }) => kind === "key" && opens?.includes(lock));

function withKeyAt(dungeon: Dungeon, level: number, key: Thing, { level: other, x, y }: Place): Dungeon {
  // With no key on its own floor, the site key would open it.
  const ownKeyed = (thing: Thing) => {
    const lock = lockOf(thing);
    return lock?.type === "key" && key.opens?.includes(lock.name ?? "") ? [withOwnKey(thing, true)] : [];
  };
  const locked = editSheet(dungeon, level, (sheet) =>
    putThings(
      removeThings(sheet, (thing) => thing === key),
      sheet.things.flatMap(ownKeyed),
    ),
  );
  return editSheet(locked, other, (sheet) => putThings(sheet, [{ ...key, x, y }]));
}

/** Sometimes moves the key of a side room into a chest on the floor before, to reward those who search it. */
export function moveKeyBack(dungeon: Dungeon, { brief: { seed, level, recipe }, openers, cast }: Site): Dungeon {
  const random = new Random(seed, level, 8);
  const [name] = [...openers].flatMap(
    ([part, [{ kind, opens }, second]]) =>
      (kind === "key" &&
        !second &&
        !recipe.keys &&
        !part.sharesLock &&
        !cast.parts.some(({ sharesLock }) => sharesLock === part) &&
        !part.wish &&
        part !== cast.goal &&
        opens) ||
      [],
  );
  const { things } = sheetAt(dungeon, level - 1);
  const chests = things.filter(
    (thing) => thing.kind === "chest" && !thing.lock && thingsAt(things, thing).length === 1,
  );
  const key = keyTo(dungeon, level, name);
  if (!key || !chests.length || !random.chance(0.6)) return dungeon;
  return withKeyAt(dungeon, level, key, { ...random.pick(chests), level: level - 1 });
}

/** The free square of the room with that name, on whichever of `levels` has it. */
function spotIn(dungeon: Dungeon, levels: readonly number[], name: string): Place | undefined {
  for (const level of levels) {
    const layout = layoutOf(sheetAt(dungeon, level));
    const { grid, things } = layout;
    const labels = labelsOf(grid, things);
    const isInRoom = (index: number) => answersTo(labels[roomsOf(grid).roomAt(index)?.index ?? -1]?.name ?? "", name);
    const spot = roomSpotsOf(layout).find(isInRoom);
    if (spot !== undefined) return { level, ...squareAt(grid, spot) };
  }
  return undefined;
}

/** Carries each key that was wished onto another of the drafted floors there, if every floor still passes. */
export function sendKeys(start: Dungeon, sites: readonly Site[], recipe: Recipe): { dungeon: Dungeon; unmet: Unmet[] } {
  let dungeon = start;
  const unmet: Unmet[] = [];
  const levels = sites.map(({ brief }) => brief.level);
  const wishes = allWishes(recipe);
  for (const { brief, openers } of sites) {
    const { level, palette } = brief;
    const passes = (moved: Dungeon) => levels.every((one) => !firstBrokenRule(stackOf(moved), one, palette));
    for (const [{ wish }, [opener]] of openers) {
      const asked = wishes.find(({ name }) => name === wish?.name);
      const rooms = asked ? farKeyRoomsOf(palette, recipe, brief.recipe.wishes ?? [], asked) : [];
      for (const room of rooms) {
        const key = keyTo(dungeon, level, opener.opens?.[0]);
        const spot = spotIn(
          dungeon,
          levels.filter((other) => other !== level),
          room,
        );
        const moved = key && spot && withKeyAt(dungeon, level, key, spot);
        if (moved && passes(moved)) dungeon = moved;
        else {
          const reason = moved
            ? "It could not be fetched from there in time."
            : "That room is on a floor that stays as it is.";
          unmet.push({ level, wish: `${wish?.name}: key in ${room}`, reason });
        }
      }
    }
  }
  return { dungeon, unmet };
}
