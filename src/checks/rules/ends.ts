import type { Thing } from "../../floors/model";
import type { Refusal } from "../../floors/plan/stack";
import { type Faults, type Fix, fixOf, type Subject } from "../problem";
import { at } from "../words";

export function* missingEnds({ entrance, goals }: Subject): Faults {
  if (!entrance) yield { message: "The floor has no entrance.", squares: [] };
  if (!goals.length) yield { message: "The floor has no goal: it needs a goal, an exit or a way on.", squares: [] };
}

export function* refusals({ stack, level, goals }: Subject): Faults {
  for (const refusal of stack.refusals) {
    if (refusal.level !== level) continue;
    const { message, things, cause } = refusal;
    const follows = cause === "no-entrance" || (cause === "no-way-on" && !goals.length);
    yield { message, squares: things, follows, fixes: () => mendsFor(refusal) };
  }
}

const MOST_CHOICES = 4;

function mendsFor({ cause, level, things }: Refusal): Fix[] {
  const asExits = (lifts: readonly Thing[]) => ({
    level,
    remove: lifts,
    put: lifts.map((lift) => ({ ...lift, kind: "exit" })),
  });
  if (cause === "lift-to-nowhere") return [fixOf("Make it an exit", asExits(things))];
  return things.slice(0, MOST_CHOICES).map((chosen) => {
    const others = things.filter((thing) => thing !== chosen);
    if (chosen.kind === "lift") return fixOf(`Keep the lift ${at(chosen)}`, asExits(others));
    const put = [{ ...chosen, lift: true }, ...others.map(({ lift: _, ...exit }) => exit as Thing)];
    return fixOf(`Use the exit ${at(chosen)}`, { level, put });
  });
}
