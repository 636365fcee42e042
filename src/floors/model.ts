/** The dungeon in memory. Every value is immutable, so an edit shares all that it leaves alone. */

export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A square on a floor. Levels count from 1. */
export interface Place extends Square {
  readonly level: number;
}

export interface Box extends Square {
  readonly width: number;
  readonly height: number;
}

export const COMPASS = ["north", "east", "south", "west"] as const;
export type Compass = (typeof COMPASS)[number];

export const STEPS: Readonly<Record<Compass, Square>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const LOCK_TYPES = ["key", "switch", "code"] as const;
export type LockType = (typeof LOCK_TYPES)[number];

export interface Lock {
  readonly type: LockType;
  readonly name?: string;
  readonly code?: string;
  readonly own_key?: boolean;
  readonly needs?: number;
}

/** The reader vouches for a field only on the kinds that `file/schema.ts` gives it to: test `kind` first. */
export interface Thing extends Square {
  readonly kind: string;
  readonly name?: string;
  readonly type?: string;
  readonly facing?: Compass;
  readonly lift?: boolean;
  readonly leads?: "up" | "down" | "out";
  readonly pair?: string | number;
  readonly light?: "dark" | "dim" | "lit";
  readonly lock?: Lock;
  readonly style?: string;
  readonly one_way?: Compass;
  readonly opens?: readonly string[];
  readonly text?: string;
  readonly item?: string;
  readonly tier?: number;
  readonly items?: readonly string[];
  readonly monsters?: readonly string[];
  readonly faction?: string;
  readonly tell?: string;
  readonly [field: string]: unknown;
}

export interface DraftRecord {
  readonly seed?: number;
  readonly recipe?: unknown;
  readonly reading?: unknown;
  readonly ideas?: readonly string[];
  readonly manifest?: { readonly has?: readonly string[]; readonly lacks?: readonly string[] };
  readonly [field: string]: unknown;
}

export interface Sheet {
  readonly uid?: string;
  readonly revision?: number;
  readonly origin?: readonly [x: number, y: number];
  readonly tiles: readonly string[];
  readonly water?: readonly string[];
  readonly heights?: readonly string[];
  /** Sorted by y, x and kind, with at most one of a kind on a square. */
  readonly things: readonly Thing[];
  readonly description?: string;
  readonly draft?: DraftRecord;
  readonly [field: string]: unknown;
}

export interface Floor {
  readonly name?: string;
  readonly sheet: Sheet;
  readonly [field: string]: unknown;
}

export interface Dungeon {
  readonly id: string;
  readonly name: string;
  readonly placed?: { readonly entrance_at?: readonly [number, number, number]; readonly facing?: Compass };
  readonly stack?: "up" | "down";
  readonly site_key?: { readonly id?: string; readonly name?: string };
  /** Unlike the file's list, this one starts with floor 1: a floor's level is its index plus one. */
  readonly floors: readonly Floor[];
  readonly [field: string]: unknown;
}

export const EMPTY_SHEET: Sheet = { tiles: [], things: [] };

export const sheetAt = (dungeon: Dungeon, level: number): Sheet => dungeon.floors[level - 1].sheet;

export const floorName = (dungeon: Dungeon, level: number): string =>
  dungeon.floors[level - 1].name ?? `Floor ${level}`;

export const sameSquare = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y;

/** A square as a key for sets and maps, and as it is named in messages. */
export const squareKey = ({ x, y }: Square): string => `${x}, ${y}`;

/** Where the dungeon meets the ground, in the game's world. */
export const entranceAt = ({ placed }: Dungeon): readonly [number, number, number] => placed?.entrance_at ?? [0, 0, 0];

/** The way faced after so many quarter turns clockwise. */
export const turned = (facing: Compass, quarters: number): Compass =>
  COMPASS[(COMPASS.indexOf(facing) + quarters + 4) % 4];
