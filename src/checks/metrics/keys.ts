import { NONE, stepsFrom } from "../../floors/flood";
import { indexOf, type Layout, thingsOfKind } from "../../floors/layout";
import { memo } from "../../floors/memo";
import type { Thing } from "../../floors/model";
import type { Stack } from "../../floors/plan/stack";
import { walkableOf } from "../../floors/walk/floor-graph";
import { addTo } from "../../floors/walk/graph";
import { needsOf, secretOf, secretsFrom } from "../../floors/walk/locks";
import { spansOf } from "../../floors/walk/spans";

/** The squares of this floor's keys, switches and notes, by the secret that they give. */
export const giversOn = memo((layout: Layout) => {
  const givers = new Map<string, number[]>();
  for (const thing of layout.things)
    for (const secret of secretsFrom(thing)) addTo(givers, secret, indexOf(layout, thing));
  return givers;
});

/** The steps from a walk out to the nearest keys of its locks, and to those of the locks on the way to them. */
export function detoursOf(stack: Stack, level: number, way: readonly number[]): number {
  const layout = stack.layouts[level - 1];
  const givers = giversOn(layout);
  if (!givers.size || !way.length) return 0;
  const { leaves } = spansOf(layout);
  const locks: Thing[] = [];
  const pass = (index: number) => {
    for (const thing of leaves.get(index) ?? []) if (thing.lock) locks.push(thing);
  };
  way.forEach(pass);
  if (!locks.length) return 0;

  const flood = stepsFrom(walkableOf(layout), way);
  const chests = new Map(thingsOfKind(layout, "chest").map((chest) => [indexOf(layout, chest), chest]));
  const fetched = new Map<string, number>();
  const trodden = new Set<number>();
  for (const { lock } of locks) {
    if (!lock || (fetched.get(secretOf(lock)) ?? 0) >= needsOf(lock)) continue;
    fetched.set(secretOf(lock), needsOf(lock));
    const keys = givers.get(secretOf(lock))?.filter((index) => flood.marks[index] !== NONE) ?? [];
    for (const key of keys.sort((a, b) => flood.marks[a] - flood.marks[b]).slice(0, needsOf(lock))) {
      if (lock.type === "key" && chests.has(key)) locks.push(chests.get(key) as Thing);
      for (let index = key; flood.marks[index] > 0 && !trodden.has(index); index = flood.before(index)) {
        trodden.add(index);
        pass(index);
      }
    }
  }
  return trodden.size;
}
