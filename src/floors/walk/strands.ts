import { memo } from "../memo";
import { dominatorsOf } from "./dominators";
import { type Find, type Gate, type Graph, ROOT, reachFrom } from "./graph";
import { Pocket } from "./locks";
import { sideBarredBy } from "./moves";
import { walkFrom, walkOf } from "./walk";

/** A one-way door past which the party can be left with no way back to the start. */
export interface Strand {
  readonly gate: Gate;
  /** The nodes that the party is then shut in. */
  readonly shutIn: ReadonlyMap<number, number>;
  /** What it may have left behind, any of which would have opened a lock there. */
  readonly leftBehind: readonly Find[];
  /** The search gave up: there are too many mixes of keys to try. */
  readonly unproven?: boolean;
}

/** With a free choice of keys the question is NP-hard, so each door's search is cut short after this many choices. */
const MOST_CHOICES = 500;

/** A door inside a place where the party is stranded already is left until that one is mended. */
export const strandsOf: (graph: Graph) => readonly Strand[] = memo((graph) => {
  const { reached } = walkOf(graph);
  const strands: Strand[] = [];
  const traps = new Map<number, Trap>();
  for (const node of reached.keys()) {
    const gate = graph.gateAt.get(node);
    if (!gate?.things.some((thing) => sideBarredBy(thing) !== undefined)) continue;
    const safe = safeNodes(graph);
    const steps = [...graph.previous[node].map((from) => [from, node]), ...graph.next[node].map((to) => [node, to])];
    for (const [from, to] of steps.reverse()) {
      if (from === ROOT || safe.has(to) || !reached.has(from) || !reached.has(to) || traps.has(from)) continue;
      if (graph.next[to].includes(from)) continue;
      const known = traps.get(to);
      const trap = known && !known.leftBehind.length ? known : trapAfter(graph, from, to, safe);
      if (!trap) continue;
      strands.push({ gate, ...trap });
      if (trap !== known) for (const inside of trap.shutIn.keys()) traps.set(inside, trap);
      break;
    }
  }
  return strands;
});

type Trap = Omit<Strand, "gate">;

/** Nodes with a way back to the start that passes no lock but those that the party must have opened to get there. */
export const safeNodes: (graph: Graph) => ReadonlyMap<number, number> = memo((graph) => {
  const { guards } = dominatorsOf(graph);
  const atStart = new Pocket(graph.stack);
  return reachFrom(graph.previous, graph.next[ROOT], (node, back) => {
    const gate = graph.gateAt.get(back);
    return !gate?.locked.some((thing) => atStart.lacks(gate.level, thing)) || guards(back, node);
  });
});

/**
 * Looks for a way to take a step that cannot be undone while lacking what the way back needs. It decides one find at a
 * time, held or shunned, and only those that stand both on the way there and on the way back.
 */
function trapAfter(graph: Graph, from: number, to: number, safe: ReadonlyMap<number, number>) {
  let choices = 0;
  const canStepWithout = (finds: readonly Find[]) => {
    const { reached } = walkFrom(graph, ROOT, { shunned: new Set(finds) });
    return reached.has(from) && reached.has(to);
  };
  const search = (held: readonly Find[], shunned: readonly Find[]): Trap | undefined => {
    const back = walkFrom(graph, to, { held, until: (node) => node === from || safe.has(node) });
    if (back.arrived) return undefined;
    const helps = new Set(back.wanted.flatMap((secret) => graph.givers.get(secret) ?? []));
    const leftBehind = [...helps].filter((find) => !back.taken.has(find));
    const undecided = leftBehind.filter((find) => !shunned.includes(find));
    const strand = { shutIn: back.reached, leftBehind };
    if (!undecided.length || canStepWithout([...shunned, ...undecided])) return strand;
    if (++choices > MOST_CHOICES) return { ...strand, unproven: true };
    // The first find that cannot be shunned along with those before it.
    let [low, high] = [0, undecided.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (canStepWithout([...shunned, ...undecided.slice(0, middle + 1)])) low = middle + 1;
      else high = middle;
    }
    const without = [...shunned, undecided[low]];
    return (
      search([...held, undecided[low]], shunned) ??
      (low > 0 && canStepWithout(without) ? search(held, without) : undefined)
    );
  };
  return search([], []);
}
