import { ROCK } from "../grid";
import { indexOf, type Layout, thingsOfKind } from "../layout";
import { addTo } from "../lists";
import { memo } from "../memo";
import type { Thing } from "../model";

/** Doors or panels side by side from wall to wall, with a way in and a way out: one door, however wide. */
export interface Span {
  readonly squares: readonly number[];
  /** What to add to an index to step through it, south or east. */
  readonly through: number;
}

export interface Spans {
  /** The doors and panels on each open square that has any. */
  readonly leaves: ReadonlyMap<number, readonly Thing[]>;
  /** Lacks the squares whose door does not stand across a passage. */
  readonly spanAt: ReadonlyMap<number, Span>;
}

export const spansOf: (layout: Layout) => Spans = memo((layout) => {
  const { tiles, width } = layout.grid;
  const leaves = new Map<number, Thing[]>();
  for (const thing of [...thingsOfKind(layout, "door"), ...thingsOfKind(layout, "panel")]) {
    const at = indexOf(layout, thing);
    if (tiles[at] !== ROCK) addTo(leaves, at, thing);
  }
  const spanAt = new Map<number, Span>();
  const tryFrom = (first: number, across: number, through: number) => {
    if (tiles[first - across] !== ROCK) return;
    if (spanAt.has(first)) return;
    const squares = [first];
    let at = first + across;
    for (; leaves.has(at) && !spanAt.has(at); at += across) squares.push(at);
    if (tiles[at] !== ROCK || !squares.some((leaf) => tiles[leaf - through] && tiles[leaf + through])) return;
    const span = { squares, through };
    for (const leaf of squares) spanAt.set(leaf, span);
  };
  for (const at of leaves.keys()) tryFrom(at, 1, width);
  for (const at of leaves.keys()) tryFrom(at, width, 1);
  return { leaves, spanAt };
});
