/** A revision is a short list of these. They are plain data, and name places as the words did. */

import type { LockType, Square } from "../floors/model";
import type { Direction } from "../floors/plan/stack";
import type { Content, Light, Quantified, RoomWish, Shape, Side, Size, Style } from "../generate/recipe";

/** A part of a floor. */
export type Where =
  /** A room by its name, kind or what it holds, such as "armoury", "room 3" or "entrance". `all` is for a plural. */
  | { readonly is: "room"; readonly name: string; readonly side?: Side; readonly all?: boolean }
  /** The room on a square, as the answer to "which?" */
  | { readonly is: "square"; readonly at: Square }
  | HallWay
  | { readonly is: "side"; readonly side: Side }
  | { readonly is: "selection" }
  | { readonly is: "floor" };

export interface HallWay {
  readonly is: "hall";
  readonly to: Where;
  readonly from?: Where;
}

/** How later operations mean the rooms that an earlier one has added or named, whatever others are called. */
export const calledNow = (name: string, count = 1): Where => ({
  is: "room",
  name: name.toLowerCase(),
  ...(count > 1 && { all: true }),
});

/** What a floor can have more or less of. */
export type Counted = Quantified | "rooms";

export type Resizing = "bigger" | "smaller" | "wider" | "narrower" | "longer" | "shorter";

interface Fields {
  /** With a `side`, only the wall on that side moves. */
  resize: {
    way?: Resizing;
    side?: Side;
    times?: number;
    squares?: number;
    size?: Size;
    width?: number;
    height?: number;
    /** The room whose size it is to have. */
    like?: Where;
  };
  reshape: { shape: Shape };
  move: { side?: Side; squares?: number; near?: Where; isAway?: boolean };
  /** `where` is what it opens off. */
  add: { room: RoomWish; isBehind?: boolean };
  remove: object;
  rename: { name: string };
  join: { to: Where; secret?: boolean };
  /** Closes the ways between the two. */
  part: { from: Where };
  /** To the next floor, unless it says which. */
  stairs: { way?: Direction; toLevel?: number };
  hide: { secret: boolean };
  /** A room that is locked already has its lock changed. */
  lock: { type?: LockType; code?: string; keyIn?: Where };
  unlock: object;
  /** The key, switch or code of `where`, or the one with that name. */
  move_key: { name?: string; to: Where | "further" | "nearer" };
  water: { water: NonNullable<RoomWish["water"]> | "lower" };
  ceiling: { way?: "higher" | "lower"; metres?: number };
  light: { light: Light | "darker" | "lighter" };
  /** `by` so many, `to` so many, or else a noticeable step. */
  count: { of: Counted; way: "more" | "fewer"; by?: number; to?: number };
  put: { content: Content };
  /** With no content, all that can be taken. */
  take: { content?: Content };
  /** Moves things, the entrance or the goal. */
  carry: { content: Content; to: Where };
  difficulty: { way: "harder" | "easier" };
  furnish: { as?: string };
  redo: { style?: Style; theme?: string };
}

export type Verb = keyof Fields;

export type Operation<Of extends Verb = Verb> = {
  [Own in Of]: Readonly<Fields[Own]> & {
    readonly verb: Own;
    readonly where: Where;
    /** If not the floor that is being revised. -1 is the last. */
    readonly level?: number;
  };
}[Of];
