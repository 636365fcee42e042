import type { Dungeon } from "../floors/model";
import { type Stack, stackOf } from "../floors/plan/stack";
import { roomsOf } from "../floors/rooms";
import type { Palette } from "../palette/model";
import { type Score, scoreFloor } from "./metrics";
import type { Problem } from "./problem";
import { problemsOf } from "./rules";

/** What a floor that is only begun needs next. */
export type NextStep = "room" | "entrance" | "goal" | "way-on";

export interface FloorCheck extends Score {
  readonly level: number;
  readonly problems: readonly Problem[];
  readonly next?: NextStep;
}

/** Plain data, so that it can come from a worker. */
export interface Check {
  readonly ok: boolean;
  readonly floors: readonly FloorCheck[];
}

export function checkDungeon(dungeon: Dungeon, palette: Palette): Check {
  const stack = stackOf(dungeon);
  const floors = dungeon.floors.map((_, index) => {
    const level = index + 1;
    return {
      level,
      problems: problemsOf(stack, level, palette),
      next: nextStep(stack, level),
      ...scoreFloor(stack, level),
    };
  });
  return { ok: floors.every(({ problems }) => !problems.length), floors };
}

function nextStep(stack: Stack, level: number): NextStep | undefined {
  const { entrance, goals } = stack.ends[level - 1];
  const { rooms, links } = roomsOf(stack.layouts[level - 1].grid);
  if (!rooms.length && !links.length) return "room";
  if (!entrance) return "entrance";
  if (stack.refusals.some((refusal) => refusal.level === level && refusal.cause === "no-way-on")) return "way-on";
  return goals.length ? undefined : "goal";
}
