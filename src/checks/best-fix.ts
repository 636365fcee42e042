import type { Dungeon } from "../floors/model";
import { stackOf } from "../floors/plan/stack";
import type { Palette } from "../palette/model";
import { applyChanges } from "./fixes";
import type { Change, Fix } from "./problem";
import { faultCount } from "./rules";

/** Tries each way of making a fix, and gives the first of those that leave the dungeon with the fewest faults. */
export function bestOption(dungeon: Dungeon, { options }: Fix, palette: Palette): readonly Change[] {
  if (options.length === 1) return options[0];
  const counts = options.map((changes) => faultCount(stackOf(applyChanges(dungeon, changes)), palette));
  return options[counts.indexOf(Math.min(...counts))];
}
