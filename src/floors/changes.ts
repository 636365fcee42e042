import { boxAround, cornersOf } from "./boxes";
import { ALPHABETS, boxOf, LAYERS, type Layer } from "./grid";
import type { Box, Sheet, Square, Thing } from "./model";
import { sameValue } from "./same-value";
import { compareThings } from "./things";

interface ThingChanges {
  readonly removed: Thing[];
  readonly added: Thing[];
  /** From a thing as it was to the same kind on the same square as it is. */
  readonly edited: Map<Thing, Thing>;
}

export function thingChanges(before: readonly Thing[], after: readonly Thing[]): ThingChanges {
  const changes: ThingChanges = { removed: [], added: [], edited: new Map() };
  if (before === after) return changes;
  for (let old = 0, now = 0; old < before.length || now < after.length; ) {
    const order = old === before.length ? 1 : now === after.length ? -1 : compareThings(before[old], after[now]);
    if (order < 0) changes.removed.push(before[old]);
    else if (order > 0) changes.added.push(after[now]);
    else if (!sameValue(before[old], after[now])) changes.edited.set(before[old], after[now]);
    if (order <= 0) old++;
    if (order >= 0) now++;
  }
  return changes;
}

export const boxOfAll = (...sheets: Sheet[]): Box =>
  boxAround(sheets.flatMap((sheet) => cornersOf(boxOf(sheet)))) ?? { x: 0, y: 0, width: 0, height: 0 };

/** A layer's rows as seen through `box`, with blanks where the sheet does not reach. */
export function rowsIn(sheet: Sheet, layer: Layer, box: Box): readonly string[] {
  const own = boxOf(sheet);
  const rows = sheet[layer];
  if (rows && sameValue(own, box)) return rows;
  const blank = ALPHABETS[layer][0];
  const empty = blank.repeat(box.width);
  return Array.from({ length: box.height }, (_, y) => {
    const row = rows?.[y + box.y - own.y];
    if (row === undefined) return empty;
    if (own.x === box.x && own.width === box.width) return row;
    const shifted = own.x > box.x ? empty.slice(0, own.x - box.x) + row : row.slice(box.x - own.x);
    return shifted.slice(0, box.width).padEnd(box.width, blank);
  });
}

/** The squares of `from` on which `to` differs, once for each layer in which it does. */
function repaintedSquares(from: Sheet, to: Sheet): Square[] {
  const box = boxOf(from);
  const isAligned = sameValue(box, boxOf(to));
  const touched = LAYERS.filter((layer) => !isAligned || from[layer] !== to[layer]);
  const squares: Square[] = [];
  for (const layer of touched) {
    const [before, after] = [rowsIn(from, layer, box), rowsIn(to, layer, box)];
    for (let y = 0; y < box.height; y++) {
      const [old, now] = [before[y], after[y]];
      if (old === now) continue;
      for (let x = 0; x < box.width; x++) if (old[x] !== now[x]) squares.push({ x: box.x + x, y: box.y + y });
    }
  }
  return squares;
}

/** Every square on which two sheets differ, in a layer or in a thing, once each. */
export function changedSquares(before: Sheet, after: Sheet): Square[] {
  if (before === after) return [];
  const { removed, added, edited } = thingChanges(before.things, after.things);
  const all = [
    repaintedSquares(after, before),
    sameValue(boxOf(before), boxOf(after)) ? [] : repaintedSquares(before, after),
    [...removed, ...added, ...edited.keys()],
  ].flat();
  return [...new Map(all.map(({ x, y }) => [y * 2 ** 22 + x, { x, y }])).values()];
}
