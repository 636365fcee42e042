import type { Lock, LockType, Thing } from "../../floors/model";
import { lockOf } from "../../floors/things";
import { Pocket, secretOf, secretsFrom } from "../../floors/walk/locks";
import { nameFromId } from "../../palette/lookup";
import type { Unplaced } from "../brief";
import { drawnSpaceOf } from "../layout/drawn";
import type { Part } from "../layout/part";
import type { Site } from "../layout/site";
import { Room, roomsAway, type Space } from "../layout/space";
import { isThroat, surelyIn } from "../layout/spots";
import { forbids } from "../quantity";
import { cheapest } from "../rank";

/** A locked thing, and the space that it keeps the party out of. */
interface Bar {
  readonly thing: Thing;
  readonly space?: Space;
  readonly part?: Part;
}

/** Hangs the door or panels of every gate, then puts each key, switch or code where it is reached before its lock. */
export function lockGates(site: Site): boolean {
  const bars: Bar[] = site.brief.sheet.things
    .filter(lockOf)
    .map((thing) => ({ thing, space: thing.kind === "chest" ? undefined : drawnSpaceOf(site, thing) }));
  const asked = new Set(site.brief.secrets);
  // Copies of one wished room share a lock, as cells share a key.
  const locks = new Map<unknown, Lock>();
  for (const { room, hall } of site.gates) {
    const { part } = room;
    const lock = part.lock && (locks.get(part.wish ?? part) ?? newLock(site, part.lock, part, asked));
    if (lock) locks.set(part.wish ?? part, lock);
    const [inner, outer] = [hall.squares[0], hall.squares[hall.squares.length - 1]];
    if (!isThroat(site, inner)) return false;
    if (part.secret === "crawl" && outer !== inner) site.put(outer, { kind: "panel" });
    if (!lock && !part.secret) continue;
    const style = part.lock === "switch" ? "portcullis" : undefined;
    const thing = site.put(
      part.secret === "panel" ? outer : inner,
      part.secret ? { kind: "panel", lock } : { kind: "door", lock, style },
    );
    if (lock) bars.push({ thing, space: hall, part });
  }
  return !bars.length || supplyOpeners(site, bars);
}

function newLock({ brief, random }: Site, type: LockType, { wish }: Part, asked: Set<string>): Lock {
  for (let attempt = 0; ; attempt++) {
    const name = `${random.pick(brief.theme.keys)}${attempt < 20 ? "" : `_${attempt >> 3}`}`;
    const lock =
      type === "code"
        ? { type, code: wish?.code ?? `${random.between(1000, attempt < 100 ? 9999 : 99_999_999)}` }
        : { type, name };
    if (asked.has(secretOf(lock)) && !(type === "code" && wish?.code)) continue;
    asked.add(secretOf(lock));
    return lock;
  }
}

function supplyOpeners(site: Site, bars: readonly Bar[]): boolean {
  const stack = site.stack();
  const givers = site.things.filter((thing) => secretsFrom(thing).length);
  // One pocket holds all that exists, and the other what the party has reached.
  const [existing, held] = [new Pocket(stack, givers), new Pocket(stack)];
  const unfound = new Set(givers);
  const reached = new Set([site.start]);
  const hidden = new Set<Space>();
  for (let shut = [...bars]; ; ) {
    shut = shut.filter(({ thing }) => held.lacks(1, thing));
    if (!shut.length) return true;
    const blocked = new Set(shut.map(({ space }) => space));
    for (const space of reached) {
      for (const next of space.neighbours) {
        if (blocked.has(next) || reached.has(next)) continue;
        reached.add(next);
        if (hidden.has(space) || (next instanceof Room && next.part.secret === "crawl")) hidden.add(next);
      }
    }
    const found = [...unfound].filter((thing) => reached.has(drawnSpaceOf(site, thing) ?? site.start));
    for (const thing of found) {
      unfound.delete(thing);
      held.add(thing);
    }
    if (found.length) continue;

    const keyRoomOf = ({ part }: Bar) => part?.keyIn && site.roomOf.get(part.keyIn);
    const bar = cheapest(shut, (one) => {
      const isMet = !one.space || reached.has(one.space) || one.space.neighbours.some((next) => reached.has(next));
      if (!isMet || !existing.lacks(1, one.thing)) return Infinity;
      const wished = keyRoomOf(one);
      return wished && !reached.has(wished) ? 2 : one.space ? 0 : 1;
    });
    const opener = bar && openerFor(site, bar.thing.lock as Lock);
    if (!bar || !opener) return true;
    const wished = keyRoomOf(bar);
    const room = wished && reached.has(wished) ? wished : hidingPlace(site, bar, reached, hidden);
    if (!room) return false;
    const thing = site.put(surelyIn(site, room, opener.kind === "switch" ? "wall" : "corner"), opener);
    for (const { part } of shut.filter((one) => one.thing.lock === bar.thing.lock))
      if (part) site.openers.set(part, thing);
    existing.add(thing);
    held.add(thing);
  }
}

/** Nothing, for a drawn lock with no name or no code. */
function openerFor({ brief: { theme, recipe }, random }: Site, { type, name, code }: Lock): Unplaced | undefined {
  if (type !== "code") {
    const noun = type === "key" ? theme.keyNoun : theme.switchNoun;
    return name ? { kind: type, name: `${nameFromId(name.replace(/_\d+$/, ""))} ${noun}`, opens: [name] } : undefined;
  }
  if (!code || !/^\d+$/.test(code.trim())) return undefined;
  const text = random.pick(theme.codeLines).replace("#", code.trim());
  return forbids(recipe.notes) ? { kind: "item", name: "Numbered tag", text } : { kind: "note", text };
}

/** Well away from the lock, and on the other arc if it is the goal's. */
function hidingPlace(site: Site, { space, part }: Bar, reached: ReadonlySet<Space>, hidden: ReadonlySet<Space>) {
  const away = roomsAway(site.spaces, space ?? site.start);
  const planned = part && part === site.cast.goal ? (site.cycle?.keyRooms ?? []) : [];
  const holding = new Set([...site.openers.values()].map((thing) => site.indexOf(thing)));
  const fromStart = roomsAway(site.spaces, site.start);
  return cheapest(reached, (room) => {
    if (!room.squares.some((at) => site.isInHand(at) && !site.taken.has(at))) return Infinity;
    if (!(room instanceof Room)) return 200;
    const { wish } = room.part;
    const isUnwelcome = wish?.empty || wish?.without?.some(({ kind }) => ["key", "switch", "note"].includes(kind));
    const isBusy = room.squares.some((at) => holding.has(at));
    const penalty =
      (isUnwelcome ? 90 : 0) +
      (hidden.has(room) ? 60 : 0) +
      (room === site.start || room === site.goal ? 30 : 0) +
      (isBusy ? 5 : 0);
    const isOnTheWay = space && fromStart[room.id] + away[room.id] <= fromStart[space.id] + 1;
    return (
      penalty -
      (planned.includes(room) ? 12 : 0) -
      Math.min(away[room.id], 3) +
      (isOnTheWay ? 3 : 0) +
      2 * site.random.share()
    );
  });
}
