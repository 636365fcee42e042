import type { Square } from "../floors/model";
import type { Stack } from "../floors/plan/stack";
import type { Palette } from "../palette/model";
import type { Fault, Faults, Problem, Subject } from "./problem";
import { bypassedLocks } from "./rules/bridges";
import { missingEnds, refusals } from "./rules/ends";
import { misfits, unfairTraps } from "./rules/fit";
import { unopenedLocks, untoldCodes } from "./rules/locks";
import { cutOffSquares, hiddenPanels, strandingDoors, unreachedGoals } from "./rules/reach";
import { cornerOpenings, crampedRooms } from "./rules/shapes";

interface Rule {
  readonly id: string;
  readonly faults: (subject: Subject) => Faults;
}

const RULES: readonly Rule[] = [
  { id: "H1", faults: cutOffSquares },
  { id: "H2", faults: unreachedGoals },
  { id: "H3", faults: unopenedLocks },
  { id: "H4", faults: bypassedLocks },
  { id: "H5", faults: cornerOpenings },
  { id: "H6", faults: crampedRooms },
  { id: "H7", faults: hiddenPanels },
  { id: "H8", faults: strandingDoors },
  { id: "H9", faults: untoldCodes },
  { id: "H10", faults: unfairTraps },
  { id: "H11", faults: missingEnds },
  { id: "H12", faults: misfits },
  { id: "H13", faults: refusals },
];

/** Past this many on one floor, a rule's other failures are given as one. */
const MOST_LISTED = 20;

function subjectOf(stack: Stack, level: number, palette: Palette): Subject {
  const layout = stack.layouts[level - 1];
  const { entrance, wayOn, goals } = stack.ends[level - 1];
  return { layout, grid: layout.grid, things: layout.things, entrance, wayOn, goals, level, stack, palette };
}

/** The id of the first hard rule that a floor breaks. It stops there, and works out no fix. */
export function firstBrokenRule(stack: Stack, level: number, palette: Palette): string | undefined {
  const subject = subjectOf(stack, level, palette);
  return RULES.find(({ faults }) => !faults(subject)[Symbol.iterator]().next().done)?.id;
}

/** Every way in which a floor breaks the hard rules, or `only` some, in the order of the rules. */
export function problemsOf(stack: Stack, level: number, palette: Palette, only?: readonly string[]): Problem[] {
  const subject = subjectOf(stack, level, palette);
  return RULES.flatMap(({ id, faults }) => {
    if (only && !only.includes(id)) return [];
    const all = [...faults(subject)].sort((a, b) => Number(a.follows ?? false) - Number(b.follows ?? false));
    const listed = all.length > MOST_LISTED + 1 ? [...all.slice(0, MOST_LISTED), theRest(all.slice(MOST_LISTED))] : all;
    return listed.map((fault) => problemFrom(id, fault));
  });
}

function theRest(faults: readonly Fault[]): Fault {
  const squares: Square[] = [];
  for (const fault of faults) for (const square of fault.squares) squares.push(square);
  return { message: `${faults.length} more places break the same rule.`, squares, follows: faults[0].follows };
}

const bare = ({ x, y }: Square): Square => ({ x, y });

const problemFrom = (rule: string, { squares, way, fixes, ...fault }: Fault): Problem => ({
  rule,
  ...fault,
  squares: squares.map(bare),
  way: way?.(),
  fixes: fixes?.(),
});

/** How many faults the whole dungeon has, however many would be listed. */
export function faultCount(stack: Stack, palette: Palette): number {
  const subjects = stack.layouts.map((_, index) => subjectOf(stack, index + 1, palette));
  return subjects.flatMap((subject) => RULES.flatMap(({ faults }) => [...faults(subject)])).length;
}
