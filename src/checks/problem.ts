import type { Layout } from "../floors/layout";
import { memo } from "../floors/memo";
import type { Dungeon, Place, Square, Thing } from "../floors/model";
import type { Ends, Stack } from "../floors/plan/stack";
import type { Palette } from "../palette/model";

/** The floor that a rule is asked about. */
export interface Subject extends Layout, Ends {
  readonly layout: Layout;
  readonly level: number;
  readonly stack: Stack;
  readonly palette: Palette;
}

/** An edit as plain data, so that it can come from a worker. */
export interface Change {
  readonly level: number;
  readonly paint?: { readonly squares: readonly Square[]; readonly tiles?: number; readonly heights?: number };
  readonly remove?: readonly Thing[];
  /** Each takes the place of any thing of its kind on its square. */
  readonly put?: readonly Thing[];
  readonly addSiteKey?: boolean;
}

export interface Fix {
  readonly label: string;
  /** Ways to make it, best first. Each is a list of changes; the one that leaves the fewest problems is taken. */
  readonly options: readonly (readonly Change[])[];
}

export interface Problem {
  readonly rule: string;
  readonly message: string;
  /** The squares at fault, on the problem's own floor. */
  readonly squares: readonly Square[];
  /** Other places in the sentence, such as where a key lies. They may be on any floor. */
  readonly also?: readonly Place[];
  /** It comes of another problem, and will go when that one does. */
  readonly follows?: boolean;
  /** The way round a lock, square by square. */
  readonly way?: readonly Place[];
  readonly fixes?: readonly Fix[];
}

/** A problem as a rule gives it. What is costly is left until the problem is known to be listed. */
export interface Fault extends Omit<Problem, "rule" | "way" | "fixes"> {
  readonly way?: () => readonly Place[] | undefined;
  readonly fixes?: () => readonly Fix[];
}

export type Faults = Iterable<Fault>;

export const fixOf = (label: string, ...changes: Change[]): Fix => ({ label, options: [changes] });

/** A dungeon with a stack's things and no squares: enough to tell which names are in use. */
export const thingsOf = memo(
  ({ layouts }: Stack): Dungeon => ({
    id: "",
    name: "",
    floors: layouts.map(({ things }) => ({ sheet: { tiles: [], things } })),
  }),
);
