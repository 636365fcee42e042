import { NONE } from "../flood";
import { indexOf } from "../layout";
import { addTo, withOneMore } from "../lists";
import { memo } from "../memo";
import type { Place, Thing } from "../model";
import { placeOf, type Stack } from "../plan/stack";
import { type FloorFind, type FloorGate, floorGraphOf } from "./floor-graph";

/** The node that leads to wherever the walk starts. Nothing leads back to it. */
export const ROOT = 0;

export interface Gate extends FloorGate {
  readonly level: number;
  /** Those of its things that have a lock. */
  readonly locked: readonly Thing[];
}

export interface Find extends FloorFind {
  readonly level: number;
}

/** The floors' graphs as one, joined by lifts and stairs. */
export interface Graph {
  readonly stack: Stack;
  readonly next: readonly (readonly number[])[];
  readonly previous: readonly (readonly number[])[];
  /** The first node of each floor, and then one past the last. */
  readonly firsts: readonly number[];
  /** A list a floor. */
  readonly gates: readonly (readonly Gate[])[];
  readonly gateAt: ReadonlyMap<number, Gate>;
  readonly findsAt: ReadonlyMap<number, readonly Find[]>;
  /** Everything that gives each secret. */
  readonly givers: ReadonlyMap<string, readonly Find[]>;
  /** `NONE` for rock. */
  nodeOf(place: Place): number;
}

export const graphOf: (stack: Stack) => Graph = memo((stack) => {
  const floors = stack.layouts.map(floorGraphOf);
  const firsts = [ROOT + 1];
  for (const { count } of floors) firsts.push(firsts[firsts.length - 1] + count);
  const next: number[][] = Array(firsts[floors.length]).fill([]);
  const previous = next.slice();
  const connect = (from: number, to: number) => {
    if (from === NONE || to === NONE || next[from].at(-1) === to) return;
    next[from] = withOneMore(next[from], to);
    previous[to] = withOneMore(previous[to], from);
  };
  const nodeOf = (place: Place) => {
    const node = floors[place.level - 1].nodeAt[indexOf(stack.layouts[place.level - 1], place)];
    return node === NONE ? NONE : firsts[place.level - 1] + node;
  };

  const gateAt = new Map<number, Gate>();
  const findsAt = new Map<number, Find[]>();
  const givers = new Map<string, Find[]>();
  const gates = floors.map((floor, index) => {
    const [first, level] = [firsts[index], index + 1];
    for (let at = 0; at < floor.steps.length; at += 2) connect(first + floor.steps[at], first + floor.steps[at + 1]);
    for (const { node, thing, secrets, chest, inTheWay } of floor.finds) {
      const find = { node: first + node, thing, secrets, chest, inTheWay, level };
      addTo(findsAt, find.node, find);
      for (const secret of find.secrets) addTo(givers, secret, find);
    }
    return floor.gates.map(({ node, squares, things, span }) => {
      const locked = things.every((thing) => thing.lock) ? things : things.filter((thing) => thing.lock);
      const gate = { node: first + node, squares, things, span, level, locked };
      gateAt.set(gate.node, gate);
      return gate;
    });
  });
  for (const { from, to } of stack.joins) {
    connect(nodeOf(from), nodeOf(to));
    connect(nodeOf(to), nodeOf(from));
  }
  // A floor that nothing leads to yet is walked from its own entrance, so that it can be checked while it is drawn.
  const joined = new Set(stack.joins.map(({ to }) => to.level));
  stack.ends.forEach(({ entrance }, index) => {
    if (entrance && !joined.has(index + 1)) connect(ROOT, nodeOf(placeOf(index + 1, entrance)));
  });
  return { stack, next, previous, firsts, gates, gateAt, findsAt, givers, nodeOf };
});

export const levelOfNode = ({ firsts }: Graph, node: number): number => firsts.findIndex((first) => first > node);

/** Every node that `steps` lead to from `starts`, breadth first, each with the node before it. */
export function reachFrom(
  steps: Graph["next"],
  starts: Iterable<number>,
  canStep: (to: number, from: number) => boolean = () => true,
  until = NONE,
): Map<number, number> {
  const reached = new Map<number, number>();
  for (const start of starts) if (start !== NONE) reached.set(start, NONE);
  for (const from of reached.keys()) {
    if (from === until) break;
    for (const to of steps[from]) if (!reached.has(to) && canStep(to, from)) reached.set(to, from);
  }
  return reached;
}
