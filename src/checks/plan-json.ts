import { ceilingAt, type Grid, squareAt } from "../floors/grid";
import { indexOf } from "../floors/layout";
import { addTo } from "../floors/lists";
import { type Dungeon, entranceAt, floorName, type Place, type Square, type Thing } from "../floors/model";
import { LIFT_SPEED, type Plan, type PlannedFloor, planOf, positionOf, SQUARE_METRES } from "../floors/plan/plan";
import { placeOf } from "../floors/plan/stack";
import { boxOfPart, type Link, labelsOf, middleOf, type Room, roomsOf } from "../floors/rooms";
import { lockOf, thingId } from "../floors/things";
import { fitsSiteKey, needsOf, secretOf, secretsFrom } from "../floors/walk/locks";
import type { Palette } from "../palette/model";
import { jsonChunks } from "./json-chunks";
import { notUnderstood } from "./not-understood";
import { planNotes } from "./report";
import { pairOf, tenths } from "./words";

/** The plan as a game reads it. A refused dungeon has only its refusals: nothing of it is planned. */
export function planJson(dungeon: Dungeon, palette: Palette) {
  const plan = lazyPlanJson(dungeon, palette);
  return { ...plan, floors: plan.floors.map((floor) => floor()) };
}

/** The bytes of `planJson`, made a floor at a time. */
export const planChunks = (dungeon: Dungeon, palette: Palette) => jsonChunks(lazyPlanJson(dungeon, palette));

function lazyPlanJson(dungeon: Dungeon, palette: Palette) {
  const plan = planOf(dungeon);
  const { stack, extent } = plan;
  const ok = !stack.refusals.length;
  const ifOk = <Item>(list: () => Item[]) => (ok ? list() : []);
  const at = (place: Place) => ({ level: place.level, square: pairOf(place), position: positionOf(plan, place) });
  return {
    ok,
    id: dungeon.id,
    name: dungeon.name,
    stack: stack.direction,
    square_metres: SQUARE_METRES,
    ...(ok && {
      origin: plan.origin,
      ground: plan.ground,
      size: [extent.width * SQUARE_METRES, extent.height * SQUARE_METRES],
      ramp: plan.ramp,
    }),
    floors: ifOk(() => plan.floors.map((floor) => () => floorJson(dungeon, plan, floor))),
    lifts: ifOk(() =>
      plan.lifts.map(({ from, to, metres, seconds }) => ({
        id: thingId(dungeon.id, from.level, { ...from, kind: "lift" }),
        from: at(from),
        to: to ? at(to) : { level: null, position: entranceAt(dungeon) },
        metres,
        speed: LIFT_SPEED,
        seconds: tenths(seconds),
      })),
    ),
    stairs: ifOk(() =>
      stack.joins.filter(({ kind }) => kind === "stairs").map(({ from, to }) => ({ from: at(from), to: at(to) })),
    ),
    site_key: { ...dungeon.site_key, opens: ifOk(() => siteKeyIds(dungeon)) },
    lock_group: { name: dungeon.id, locks: ifOk(() => locksJson(dungeon)) },
    notes: ifOk(() => planNotes(dungeon)),
    refusals: stack.refusals.map(({ message }) => message),
    not_understood: notUnderstood(dungeon, palette),
  };
}

function eachThing<Item>(dungeon: Dungeon, pick: (thing: Thing, level: number, id: () => string) => Item[]): Item[] {
  return dungeon.floors.flatMap(({ sheet }, index) =>
    sheet.things.flatMap((thing) => pick(thing, index + 1, () => thingId(dungeon.id, index + 1, thing))),
  );
}

const opensToSiteKey = (dungeon: Dungeon, level: number, thing: Thing) =>
  dungeon.site_key !== undefined && fitsSiteKey(planOf(dungeon).stack.layouts[level - 1], thing);

const siteKeyIds = (dungeon: Dungeon) =>
  eachThing(dungeon, (thing, level, id) => (opensToSiteKey(dungeon, level, thing) ? [id()] : []));

/** An entry for each name or code, with all that bears it and all that opens it. */
function locksJson(dungeon: Dungeon) {
  const openers = new Map<string, string[]>();
  const given = eachThing(dungeon, (thing, _, id) => secretsFrom(thing).map((secret) => [secret, id()]));
  for (const [secret, id] of given) addTo(openers, secret, id);
  const locks = new Map<string, { type: string; name?: string; code?: string; on: object[]; opened_by: string[] }>();
  const borne = eachThing(dungeon, (thing, level, id) => (lockOf(thing) ? [{ thing, level, id: id() }] : []));
  for (const { thing, level, id } of borne) {
    const { lock } = thing;
    if (!lock) continue;
    const [secret, { type, name, code }] = [secretOf(lock), lock];
    if (!locks.has(secret)) locks.set(secret, { type, name, code, on: [], opened_by: openers.get(secret) ?? [] });
    locks.get(secret)?.on.push({ id, needs: needsOf(lock), site_key: opensToSiteKey(dungeon, level, thing) });
  }
  return [...locks.values()];
}

function floorJson(dungeon: Dungeon, plan: Plan, { level, offset, elevation, depth }: PlannedFloor) {
  const layout = plan.stack.layouts[level - 1];
  const { grid, things } = layout;
  const { rooms, links, partAt } = roomsOf(grid);
  const labels = labelsOf(grid, things);
  const { entrance, wayOn, goals } = plan.stack.ends[level - 1];
  const idOf = (thing: Thing) => thingId(dungeon.id, level, thing);
  const position = (square: Square) => positionOf(plan, placeOf(level, square));
  // A named room goes by its label, so that its id outlasts a change of shape.
  const partId = (part: Room | Link) =>
    idOf((part.kind === "room" && labels[part.index]) || { kind: part.kind, ...squareAt(grid, part.squares[0]) });
  return {
    level,
    id: level > 1 ? `${dungeon.id}_f${level}` : dungeon.id,
    name: floorName(dungeon, level),
    offset: pairOf(offset),
    elevation,
    depth,
    entrance: entrance && idOf(entrance),
    way_on: wayOn ? idOf(wayOn) : null,
    goals: goals.map(idOf),
    rooms: rooms.map((room) => {
      const { name, type, light } = labels[room.index] ?? ({} as Partial<Thing>);
      const { x, y, width, height } = boxOfPart(grid, room);
      return {
        id: partId(room),
        name,
        type,
        light,
        position: position(middleOf(grid, room)),
        box: [x, y, width, height],
        links: room.links.map(partId),
        ...shapeJson(grid, room),
      };
    }),
    links: links.map((link) => ({
      id: partId(link),
      kind: link.kind,
      rooms: link.rooms.map(partId),
      links: link.links.map(partId),
      ...shapeJson(grid, link),
    })),
    things: things.map((thing) => {
      const part = partAt(indexOf(layout, thing));
      return withFields({ id: idOf(thing), position: position(thing), in: part ? partId(part) : null }, thing);
    }),
  };
}

/** A thing's fields go beside the plan's, but for any whose name the plan has taken: those go under `own`. */
function withFields(planned: Record<string, unknown>, thing: Thing) {
  const own = Object.entries(thing).filter(([field]) => field === "own" || Object.hasOwn(planned, field));
  return { id: planned.id, ...thing, ...planned, ...(own.length && { own: Object.fromEntries(own) }) };
}

function shapeJson(grid: Grid, { squares }: Room | Link) {
  const runs: number[][] = [];
  let ceiling = 0;
  squares.toSorted().forEach((index, count, sorted) => {
    ceiling = Math.max(ceiling, ceilingAt(grid, index));
    if (count && sorted[count - 1] === index - 1) runs[runs.length - 1][2]++;
    else runs.push([...pairOf(squareAt(grid, index)), 1]);
  });
  return { ceiling, area: squares.length, runs };
}
