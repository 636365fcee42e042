import * as v from "valibot";
import { floorIdentity } from "../../floors/edit-dungeon";
import { COMPASS } from "../../floors/model";
import { putAt, startWalk } from "./arrive";
import { Explored } from "./explored";
import { type Lift, parkedAt } from "./lift";
import { keyOf, pocketOf, type Walk } from "./walk";
import { isOpen, samePlace, type World, wayIn } from "./world";

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const side = v.pipe(count, v.maxValue(1024));

/** Floors are named by identity and squares by coordinates, so a save outlasts changes to the dungeon. */
const saveSchema = v.object({
  floor: v.string(),
  x: whole,
  y: whole,
  facing: v.picklist(COMPASS),
  /** The floor that the lift being ridden leads on from. */
  riding: v.optional(v.string()),
  typed: v.array(v.string()),
  seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
  squares: count,
  rides: count,
  floors: v.array(
    v.object({
      id: v.string(),
      used: v.array(v.string()),
      /** The lift that leads on: its travel, where it is going and how long its shaft was. */
      lift: v.optional(v.tuple([v.pipe(v.number(), v.minValue(0)), v.picklist([-1, 0, 1]), v.number()])),
      seen: v.optional(v.object({ x: whole, y: whole, width: side, height: side, runs: v.array(count) })),
    }),
  ),
});

type Save = v.InferOutput<typeof saveSchema>;

const idsOf = ({ dungeon, sheets }: World): string[] =>
  sheets.map((_, index) => (dungeon.floors[index] ? `floor ${floorIdentity(dungeon.floors[index], index)}` : "ground"));

export function writeWalk(world: World, walk: Walk, explored: Explored): string {
  const ids = idsOf(world);
  const { at, facing, riding, typed, seconds, squares, rides } = walk;
  const floors = ids.map((id, index) => {
    const prefix = `${index + 1} `;
    const lift = world.shafts.findIndex(({ stops }) => stops[0].level === index + 1);
    return {
      id,
      used: [...walk.used].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
      lift: lift < 0 ? undefined : [...walk.lifts[lift], world.shafts[lift].length],
      seen: explored.write(index + 1),
    };
  });
  const ridden = riding === undefined ? undefined : ids[world.shafts[riding].stops[0].level - 1];
  return JSON.stringify({
    floor: ids[at.level - 1],
    x: at.x,
    y: at.y,
    facing,
    riding: ridden,
    typed,
    seconds,
    squares,
    rides,
    floors,
  });
}

function parse(text: string): Save | undefined {
  try {
    return v.parse(saveSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A shaft that has changed its length keeps the car the same share of the way along. */
function liftFrom(saved: Save["floors"][number]["lift"], length: number): Lift {
  if (!saved?.[2]) return parkedAt(0, length);
  const [travel, going, was] = saved;
  if (!going) return parkedAt(travel ? 1 : 0, length);
  return [Math.max(0, Math.min(length, was === length ? travel : (travel / was) * length)), going];
}

/** The saved walk, fitted to the dungeon as it is now. Nothing for a bad save, or with nowhere to stand. */
export function readWalk(world: World, text: string): { walk: Walk; explored: Explored } | undefined {
  const save = parse(text);
  const ids = idsOf(world);
  const stood = save && { level: ids.indexOf(save.floor) + 1, x: save.x, y: save.y };
  const at = stood && isOpen(world, stood) ? stood : wayIn(world);
  if (!save || !at) return undefined;

  const floors = ids.map((id) => save.floors.find((floor) => floor.id === id));
  const explored = new Explored(world);
  const used = new Set<string>();
  floors.forEach((floor, index) => {
    if (floor?.seen) explored.read(index + 1, floor.seen);
    for (const key of floor?.used ?? []) used.add(`${index + 1} ${key}`);
  });
  const { typed, seconds, squares, rides } = save;
  const lifts = world.shafts.map(({ stops, length }) => liftFrom(floors[stops[0].level - 1]?.lift, length));
  const walk = relocked(world, { ...startWalk(world, at), used, lifts, typed, seconds, squares, rides });
  const riding = world.shafts.findIndex(
    ({ stops }, lift) =>
      ids[stops[0].level - 1] === save.riding && lifts[lift][1] && samePlace(stops[lifts[lift][1] > 0 ? 0 : 1], at),
  );
  if (riding >= 0) return { walk: { ...walk, facing: save.facing, riding }, explored };
  return { walk: putAt(world, walk, at, at === stood ? save.facing : undefined), explored };
}

/** What was opened is shut again if it has since been given a lock that the party cannot open. */
function relocked(world: World, walk: Walk): Walk {
  const pocket = pocketOf(world, walk);
  const used = new Set(walk.used);
  world.sheets.forEach(({ things }, index) => {
    for (const thing of things) if (pocket.lacks(index + 1, thing)) used.delete(keyOf(index + 1, thing));
  });
  return { ...walk, used };
}
