/** The stuff that the grammar knows by name. */

import type { LockType } from "../../floors/model";
import type { Stuff } from "./meaning";
import {
  EASY,
  FAIR,
  GOAL,
  HARD,
  HUGE,
  LARGE,
  LOCKED,
  LOW,
  MEDIUM,
  SECRET,
  SMALL,
  START,
  TALL,
  WANDERING,
} from "./qualities";

export const WANDERERS: Stuff = { field: "wanderers" };
export const MONSTERS: Stuff = {
  field: "packs",
  content: { kind: "pack" },
  becomes: new Map([[WANDERING, WANDERERS]]),
  home: "Lair",
};
export const monster = (id: string): Stuff => ({
  content: { kind: "pack", id },
  becomes: MONSTERS.becomes,
  home: "Lair",
});
export const BOSS: Stuff = { quality: { room: { lair: true }, not: { room: { lair: false } } }, home: "Lair" };
export const ENTRANCE: Stuff = { quality: START, home: "Entry Hall" };
export const ENDING: Stuff = { quality: GOAL, home: "Last Chamber" };
export const SECRETS: Stuff = { field: "secrets", quality: SECRET, way: true };
export const LOCKS: Stuff = { field: "locks", quality: LOCKED, way: true };
export const opener = (opens: LockType): Stuff => ({ opens, content: { kind: opens === "code" ? "note" : opens } });

export const WAYS = new Map([
  [SECRET, SECRETS],
  [LOCKED, LOCKS],
]);
export const CEILING: Stuff = {
  scale: { many: TALL, few: LOW },
  becomes: new Map([LARGE, HUGE].map((size) => [size, { quality: TALL }])),
};
export const DIFFICULTY: Stuff = { scale: { none: EASY, few: EASY, some: FAIR, many: HARD } };
export const SIZE: Stuff = { scale: { few: SMALL, some: MEDIUM, many: LARGE } };
export const PASSAGES: Stuff = { scale: {}, way: true, becomes: WAYS };
