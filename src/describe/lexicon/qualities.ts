/** What can be said of a room or a floor. */

import { COMPASS, type Compass } from "../../floors/model";
import type { Recipe, Side, Size } from "../../generate/recipe";
import type { Quality } from "./meaning";

export const ROOMS_BY_SIZE: Readonly<Record<Size, number>> = { tiny: 6, small: 10, medium: 15, large: 24, huge: 35 };

const size = (size: Size) => ({ room: { size }, floor: { rooms: ROOMS_BY_SIZE[size] } });
export const sized = (own: Size, very: Size, not: Size): Quality => ({
  ...size(own),
  very: size(very),
  not: size(not),
});
const light = (light: "dark" | "dim" | "lit") => ({ room: { light }, floor: { light } });
export const ofFloor = (floor: Recipe, not?: Recipe): Quality => ({ floor, not: not && { floor: not } });
export const difficulty = (own: number, very: number, not: number): Quality => ({
  ...ofFloor({ difficulty: own }, { difficulty: not }),
  very: ofFloor({ difficulty: very }),
});

export const oppositeOf = (side: Side): Side | undefined => {
  const at = COMPASS.indexOf(side as Compass);
  return at < 0 ? undefined : COMPASS[(at + 2) % 4];
};

/** The corner where two sides meet, if they do. */
export const cornerOf = (one: unknown, other: unknown): Side | undefined =>
  [`${one}-${other}`, `${other}-${one}`].find((side): side is Side => /^(?:north|south)-(?:east|west)$/.test(side));

export const sideQuality = (side: Side): Quality => ({
  room: { side },
  not: { room: { side: oppositeOf(side) } },
  local: true,
});

export const SMALL = sized("small", "tiny", "medium");
export const MEDIUM: Quality = size("medium");
export const LARGE = sized("large", "huge", "medium");
export const HUGE = sized("huge", "huge", "medium");
export const DARK: Quality = { ...light("dark"), not: light("lit"), slightly: light("dim") };
export const DIM: Quality = { ...light("dim"), not: light("lit") };
export const LIT: Quality = { ...light("lit"), not: light("dark"), slightly: light("dim") };
export const EASY = difficulty(2, 1, 4);
export const FAIR = difficulty(3, 3, 3);
export const HARD = difficulty(4, 5, 2);
export const EVERYDAY: Quality = { isIdle: true };

const dry = { room: { water: "dry" }, floor: { water: "none" } } as const;
const puddled = { room: { water: "pool" }, floor: { water: "few" } } as const;
const wet = (water: "shallow" | "deep", amount: "some" | "many"): Quality => ({
  room: { water },
  floor: { water: amount },
  very: { room: { water }, floor: { water: amount === "some" ? "many" : "all" } },
  slightly: { room: { water: "pool" }, floor: { water: "some" } },
  not: dry,
});
export const FLOODED = wet("shallow", "many");
export const WET = wet("shallow", "some");
export const DEEP = wet("deep", "many");
export const DAMP: Quality = { ...puddled, not: dry, very: WET };
export const DRY: Quality = { ...dry, not: WET, slightly: puddled };

export const unlocked = { room: { lock: "none" }, floor: { locks: "none" } } as const;
export const lockedBy = (lock: "key" | "switch" | "code"): Quality => ({
  room: { lock },
  floor: { locks: "some", lock_type: lock },
  not: unlocked,
  local: true,
});
export const LOCKED: Quality = { room: { lock: "any" }, floor: { locks: "some" }, not: unlocked, local: true };
export const SECRET: Quality = {
  room: { secret: true },
  not: { room: { secret: false }, floor: { secrets: "none" } },
  local: true,
};
const low = { room: { tall: false }, floor: { tall_rooms: "none" } } as const;
export const TALL: Quality = { room: { tall: true }, floor: { tall_rooms: "many" }, not: low, local: true };
export const LOW: Quality = { ...low, local: true };
export const CRACKED: Quality = {};
export const WANDERING: Quality = {};
export const START: Quality = { room: { role: "start" }, local: true };
export const GOAL: Quality = { room: { role: "goal" }, local: true };
export const DEAD_END: Quality = { room: { dead_end: true }, not: { room: { dead_end: false } }, local: true };
export const UP = ofFloor({ stack: "up" });
export const DOWN = ofFloor({ stack: "down" });
export const AT_WAR: Quality = { floor: { factions: 2 }, soft: true };
export const HALLS = ofFloor({ style: "halls" });
export const TOWER: Quality = { floor: { style: "tower", stack: "up" }, soft: true };
export const MAZE = ofFloor({ style: "maze" }, { style: "cycles" });
