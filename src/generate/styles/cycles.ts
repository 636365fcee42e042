import type { Square } from "../../floors/model";
import { bearingOf, MIDDLE, pointTowards } from "../layout/ground";
import { join } from "../layout/join";
import { groundFor, type Part, rootOf } from "../layout/part";
import { attach, settle } from "../layout/place";
import type { Site } from "../layout/site";
import { distance, type Room, type Space } from "../layout/space";
import { isFree, openRooms } from "../passes/branches";
import { mostLoops, pathWanted } from "../passes/targets";
import { cheapest, clamp } from "../rank";
import { SIZES } from "../recipe";

/** Lays the main cycle, from the drawing's open rooms if there are any. Later passes hang the rest from it. */
export function layCycle(site: Site): boolean {
  const free = site.random.shuffled(site.cast.parts.filter((part) => isFree(site, part)));
  if (site.heart && (free.length < 4 || site.brief.area)) return true;
  return site.brief.cycle === "hub" && free.length > 1 ? layHub(site, free) : layRing(site, free);
}

/** The point of the unit circle at `turn`, in whole turns. The speed is nearly even, and needs no sine. */
function onCircle(turn: number): Square {
  const quarters = 4 * (turn - Math.floor(turn));
  const along = 2 * (quarters - Math.floor(quarters)) - 1;
  const tangent = along * (0.79 + 0.21 * along * along);
  const scale = 1 / Math.sqrt(1 + tangent * tangent);
  const [out, side] = [scale, tangent * scale];
  return [
    { x: side, y: -out },
    { x: out, y: side },
    { x: -side, y: out },
    { x: -out, y: -side },
  ][Math.floor(quarters)];
}

const TURNS = Array.from({ length: 16 }, (_, step) => step / 16);
const turnOf = (bearing: Square) => cheapest(TURNS, (turn) => distance(onCircle(turn), bearing)) as number;

/** Which way the start lies from the middle. */
function startingTurn({ cast: { start, goal }, random }: Site): number {
  const jitter = (random.share() - 0.5) / 10;
  if (start?.side && start.side !== "centre") return turnOf(bearingOf(start.side)) + jitter;
  if (goal?.side && goal.side !== "centre") return turnOf(bearingOf(goal.side)) + 0.5 + jitter;
  return random.share();
}

/** Takes the free part that best suits a point: one wished for on that side, and never one wished for on another. */
function takeFor(site: Site, free: Part[], point: Square, plainOnly = false): Part | undefined {
  const middle = pointTowards(site.ground, MIDDLE);
  const part = cheapest(free, ({ side, wish }) => {
    if (!side) return wish && plainOnly ? 2 : 1;
    const { x, y } = bearingOf(side);
    const lead = Math.min(x ? x * (point.x - middle.x) : Infinity, y ? y * (point.y - middle.y) : Infinity);
    return lead > 4 && lead < Infinity && !plainOnly ? 0 : 3;
  });
  if (part) free.splice(free.indexOf(part), 1);
  return part;
}

function extend(site: Site, from: Space, part: Part | undefined, to: Square, strength = 1.2): Room | undefined {
  const pull = { to, strength };
  return part && (attach(site, part, [from], pull) ?? attach(site, part, [from], pull, 1));
}

/** A chain of up to `length` rooms. Gives its last, or `from`. */
function tail(site: Site, from: Room, free: Part[], length: number, to: Square, strength: number): Room {
  let last = from;
  for (let made = 0; made < length && free.some(({ side }) => !side); made++) {
    last = extend(site, last, takeFor(site, free, pointTowards(site.ground, MIDDLE)), to, strength) ?? last;
  }
  return last;
}

/** The part that leads to an end of the floor, if it can stand on the cycle itself. */
function openRoot(site: Site, end: Part | undefined): Part | undefined {
  const root = end && rootOf(end);
  return root && !(root.apart || root.row || root.side === "centre" || site.roomOf.has(root)) ? root : undefined;
}

function layRing(site: Site, free: Part[]): boolean {
  const { brief, cast, ground, random } = site;
  const closes = mostLoops(site) > site.loops.length;
  const startRoot = openRoot(site, cast.start);
  const goalRoot = brief.cycle === "lock_and_key" || !closes ? undefined : openRoot(site, cast.goal);
  const onRing = goalRoot === startRoot ? undefined : goalRoot;
  const path = pathWanted(site);
  const hasTail = free.length > 7 && !cast.start?.side && random.chance(0.4);
  const firstPart = site.heart
    ? undefined
    : ((hasTail ? undefined : startRoot) ??
      takeFor(site, free, pointTowards(ground, MIDDLE)) ??
      startRoot ??
      rootOf(cast.parts[0]));

  // The ring is as long as the path asks for, if there are rooms and rock enough.
  const pitch =
    Math.sqrt(
      cast.parts.reduce((sum, part) => sum + (part.drawn === undefined ? groundFor(part) : 64), 0) / cast.parts.length,
    ) + 0.3;
  const [widest, tallest] = [ground.bounds.width / 2 - 3.5, ground.bounds.height / 2 - 3.5];
  const share = brief.cycle === "flooded_arc" ? 0.36 : 0.5;
  const across = path - (onRing ? 1 : 2) - (hasTail ? 1 : 0);
  const wanted = closes ? Math.max(Math.round(across / share) + random.between(-1, 1), 4) : path - 1;
  const unsided = free.filter(({ side }) => !side).length;
  const available = 1 + (onRing ? 1 : 0) + Math.max(Math.min(free.length, 3), Math.ceil(unsided * (closes ? 0.75 : 1)));
  const size = Math.min(wanted, available, Math.max(3, Math.floor((3 * (widest + tallest)) / pitch)));
  const radius = (Math.max(size, 3) * pitch * (closes ? 1 : 1.15)) / 6.2;
  const stretch = 0.7 + 0.3 * random.share();
  const reachX = clamp(radius * stretch, 2, Math.max(2, widest));
  const reachY = clamp(2 * radius - reachX, 2, Math.max(2, tallest));

  const middle = pointTowards(ground, MIDDLE);
  let first =
    site.heart &&
    cheapest(
      openRooms(site),
      (room) => random.share() * 12 - distance(room.middle, middle) * 0.2 + room.neighbours.length * 2,
    );
  if (site.heart && !first) return true;
  const turn = first ? turnAwayFromDrawing(site, first, reachX, reachY) : startingTurn(site);
  const offset = (slot: number) => {
    const { x, y } = onCircle(slot);
    return { x: x * reachX, y: y * reachY };
  };
  const drift = (slack: number) =>
    cast.start?.side || cast.goal?.side ? 0 : Math.max(0, slack) * (2 * random.share() - 1);
  const centre = first
    ? { x: first.middle.x - offset(turn).x, y: first.middle.y - offset(turn).y }
    : { x: middle.x + drift(widest - reachX), y: middle.y + drift(tallest - reachY) };
  const spin = (random.chance(0.5) ? 1 : -1) * (closes ? 1 : 0.85);
  const pointOf = (slot: number) => {
    const { x, y } = offset(turn + (spin * slot) / size);
    return { x: centre.x + x, y: centre.y + y };
  };

  first ??= settle(site, firstPart as Part, pointOf(0), { within: 12, gap: 1 });
  if (!first) return false;
  site.heart ??= first;
  const ring = [first];
  const top = closes ? Math.max(1, Math.floor(size * share + 0.3)) : size - 1;
  const isWet = (slot: number) => brief.cycle === "flooded_arc" && slot < top;
  for (let slot = 1; slot < size; slot++) {
    const part = (slot === top && onRing) || takeFor(site, free, pointOf(slot), isWet(slot));
    const room = extend(site, ring[slot - 1], part, pointOf(slot));
    if (!room) break;
    ring.push(room);
  }
  const last = ring[ring.length - 1];
  const isClosed = closes && ring.length === size && size > 2 && join(site, last, first, 13);
  if (closes && size > 2 && !isClosed && ground.strain < 3) return false;

  const head = ring[top] ?? last;
  const missing = Math.max(0, path - (top + (onRing ? 1 : 2)));
  const footLength = !cast.start || site.roomOf.has(rootOf(cast.start)) ? 0 : onRing ? missing - 1 : (missing - 1) >> 1;
  const outwards = (room: Room) => ({ x: 3 * room.middle.x - 2 * centre.x, y: 3 * room.middle.y - 2 * centre.y });
  const foot = tail(site, first, free, footLength, outwards(first), 0.2);
  const shortArc = ring.slice(0, top + 1);
  site.cycle = {
    foot,
    head:
      onRing || !cast.goal
        ? head
        : tail(site, head, free, missing - Math.max(0, footLength) - (hasTail ? 1 : 0), centre, 0.15),
    isClosed: !!isClosed,
    keyRooms: ring.slice(top + 1),
    flooded:
      brief.cycle === "flooded_arc"
        ? [...shortArc.slice(1, -1), ...shortArc.slice(1).map((room) => room.neighbours[0])]
        : undefined,
  };
  return true;
}

/** Where on its ring a drawn room should be, for the ring to lie in untouched rock. */
function turnAwayFromDrawing(site: Site, room: Room, reachX: number, reachY: number): number {
  const { width, height } = site.grid;
  return cheapest(TURNS, (turn) => {
    const from = onCircle(turn);
    let blocked = 3 * site.random.share();
    for (const other of TURNS) {
      const to = onCircle(other);
      const x = Math.round(room.middle.x + (to.x - from.x) * reachX);
      const y = Math.round(room.middle.y + (to.y - from.y) * reachY);
      if (x < 0 || y < 0 || x >= width || y >= height || site.clearance[y * width + x]) blocked++;
    }
    return blocked;
  }) as number;
}

function layHub(site: Site, free: Part[]): boolean {
  const { cast, ground, random } = site;
  const middle = pointTowards(ground, { x: (random.share() - 0.5) * 0.3, y: (random.share() - 0.5) * 0.4 });
  const part = cheapest(free, ({ size, side, wish }) =>
    side === "centre" ? -9 : side ? 9 : (wish ? 1.5 : 0) - SIZES.indexOf(size),
  ) as Part;
  free.splice(free.indexOf(part), 1);
  const pull = { to: middle, strength: 0.3 };
  const hub = site.heart
    ? attach(site, part, openRooms(site), pull)
    : settle(site, part, middle, { within: 12, gap: 1 });
  if (!hub) return !!site.heart;
  site.heart ??= hub;

  const turn =
    cast.start?.side || cast.goal?.side
      ? startingTurn(site)
      : random.pick([0.125, 0.625]) + (random.share() - 0.5) * 0.3;
  const tip = (offset: number) => pointTowards(ground, onCircle(turn + offset));
  const between = Math.max(0, pathWanted(site) - 3);
  const asides = clamp(free.length >> 2, 1, 3);
  const stubs = [0.25, 0.75, 0.38]
    .slice(0, asides)
    .map((offset) => ({ to: tip(offset), room: tail(site, hub, free, 1, tip(offset), 0.5) }));
  const footLength = Math.min((between + random.below(2)) >> 1, free.length >> 1);
  const foot = tail(site, hub, free, footLength, tip(0), 0.25);
  const head = tail(site, hub, free, between - footLength, tip(0.5), 0.25);
  const ends = stubs.map(({ to, room }) =>
    room === hub ? hub : tail(site, room, free, random.between(0, 1 + (cast.parts.length >> 4)), to, 0.15),
  );
  site.cycle = { foot, head, hub, isClosed: true, keyRooms: ends.filter((room) => room !== hub) };
  return true;
}
