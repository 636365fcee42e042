import { pluralOf } from "../floors/counted";
import { stepsFrom } from "../floors/flood";
import { ROOM, squareAt } from "../floors/grid";
import { indexOf } from "../floors/layout";
import { freshLock, openerFor } from "../floors/lock-marks";
import { memo } from "../floors/memo";
import type { Lock, Place, Thing } from "../floors/model";
import { placeOf, type Stack } from "../floors/plan/stack";
import { middleOf, roomsOf } from "../floors/rooms";
import { floorGraphOf, walkableOf } from "../floors/walk/floor-graph";
import { graphOf } from "../floors/walk/graph";
import { safeNodes } from "../floors/walk/strands";
import { walkOf } from "../floors/walk/walk";
import { type Change, type Fix, type Subject, thingsOf } from "./problem";

const OPTIONS = 3;

/** The fix that puts what a lock lacks where the party will come to it first, naming the lock if it must. */
export function supplyOpeners({ stack, level }: Subject, holders: readonly Thing[], count: number): Fix[] {
  const lock = named(stack, holders[0]);
  const relock: Change[] = lock === holders[0].lock ? [] : [{ level, put: holders.map((one) => ({ ...one, lock })) }];
  let spots: readonly Place[] = [];
  for (let floor = level; floor > 0 && spots.length < count; floor--) spots = [...spots, ...spotsOf(stack)(floor)];
  const options: Change[][] = [];
  for (let first = 0; first < OPTIONS && first + count <= spots.length; first++) {
    const chosen = spots.slice(first, first + count);
    options.push([...relock, ...chosen.map(({ level, x, y }) => ({ level, put: [{ ...openerFor(lock), x, y }] }))]);
  }
  const what = lock.type === "code" ? "a note with the code" : `the ${count > 1 ? pluralOf(lock.type) : lock.type}`;
  return options.length ? [{ label: `Place ${what}`, options }] : [];
}

function named(stack: Stack, holder: Thing): Lock {
  const lock = holder.lock as Lock;
  const isNamed = lock.type === "code" ? /^\d+$/.test(lock.code ?? "") : lock.name;
  return isNamed ? lock : { ...lock, ...freshLock(thingsOf(stack), lock.type, holder) };
}

const MOST_SPARES = 256;

/** A floor's bare squares that the walk reaches and can come back from: the middles of rooms, furthest first, and then any others. */
const spotsOf = memo((stack: Stack) => {
  const known: (readonly Place[])[] = [];
  const graph = graphOf(stack);
  const find = (level: number) => {
    const layout = stack.layouts[level - 1];
    const { grid } = layout;
    const { entrance } = stack.ends[level - 1];
    const { marks, order, size } = stepsFrom(walkableOf(layout), entrance ? [indexOf(layout, entrance)] : []);
    const used = new Set(layout.things.map((thing) => indexOf(layout, thing)));
    const { nodeAt } = floorGraphOf(layout);
    const isFree = (index: number) =>
      !used.has(index) &&
      [walkOf(graph).reached, safeNodes(graph)].every((nodes) => nodes.has(graph.firsts[level - 1] + nodeAt[index]));
    const middles = roomsOf(grid).rooms.map((room) => indexOf(layout, middleOf(grid, room)));
    const spares = Array.from(order.subarray(0, size)).filter(isFree).reverse();
    const best = new Set([
      ...middles.filter(isFree).sort((a, b) => marks[b] - marks[a]),
      ...spares.filter((index) => grid.tiles[index] === ROOM).slice(0, MOST_SPARES),
      ...spares.slice(0, MOST_SPARES),
    ]);
    return [...best].map((index) => placeOf(level, squareAt(grid, index)));
  };
  return (level: number) => {
    known[level] ??= find(level);
    return known[level];
  };
});
