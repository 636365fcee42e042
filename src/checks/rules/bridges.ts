import { capital } from "../../floors/capital";
import { sidesOf } from "../../floors/flood";
import { ROCK, squareAt } from "../../floors/grid";
import type { Place } from "../../floors/model";
import { placeOf } from "../../floors/plan/stack";
import { dominatorsOf } from "../../floors/walk/dominators";
import { type Gate, graphOf } from "../../floors/walk/graph";
import { spansOf } from "../../floors/walk/spans";
import { wayFinder } from "../../floors/walk/ways";
import { type Faults, type Fix, fixOf, type Subject } from "../problem";
import { at, holderName } from "../words";

export function* bypassedLocks(subject: Subject): Faults {
  const { stack, level, grid } = subject;
  const graph = graphOf(stack);
  for (const gate of graph.gates[level - 1]) {
    if (!gate.locked.length) continue;
    const { reaches, guards } = dominatorsOf(graph);
    const isReachedWithout = (place: Place) => {
      const node = graph.nodeOf(place);
      return reaches(node) && !guards(gate.node, node);
    };
    const sides = sidesOfGate(subject, gate).map((side) =>
      side.map((index) => placeOf(level, squareAt(grid, index))).find(isReachedWithout),
    );
    if (sides.length < 2 || !sides.every((side) => side !== undefined)) continue;
    const [holder] = gate.locked;
    const isPart = gate.span && gate.span.squares.length > gate.squares.length;
    const why = isPart ? ": the rest of the wide door does not have its lock" : "";
    yield {
      message: `${capital(holderName(holder))} ${at(holder)} can be walked round${why}.`,
      squares: gate.locked,
      way: () => wayRound(subject, gate, sides[0], sides[sides.length >> 1]),
      fixes: () => (isPart ? lockWholeDoor(subject, gate) : []),
    };
  }
}

/** The open squares on each side. A door that spans no passage has a side for every open square beside it. */
function sidesOfGate({ grid }: Subject, { squares, span }: Gate): number[][] {
  return (span ? [-span.through, span.through] : sidesOf(grid))
    .map((step) => squares.map((index) => index + step).filter((index) => grid.tiles[index] !== ROCK))
    .filter((side) => side.length);
}

function wayRound({ stack }: Subject, gate: Gate, a: Place, b: Place): Place[] | undefined {
  const between = wayFinder(graphOf(stack), (other) => other !== gate);
  const { entrance } = stack.ends[0];
  // With one-way doors neither side need lead to the other: then the way in to the far one is shown.
  const waysIn = () => (entrance ? [a, b].flatMap((side) => [between(placeOf(1, entrance), side) ?? []]) : []);
  return between(a, b) ?? between(b, a) ?? waysIn().sort((one, other) => other.length - one.length)[0];
}

function lockWholeDoor({ layout, level }: Subject, { span, locked: [{ kind, lock }] }: Gate): Fix[] {
  const leaves = span?.squares.flatMap((index) => spansOf(layout).leaves.get(index) ?? []) ?? [];
  const put = leaves.map((leaf) => (leaf.kind === kind ? { ...leaf, lock } : leaf));
  return leaves.every((leaf) => leaf.kind === kind) ? [fixOf("Lock the whole door", { level, put })] : [];
}
