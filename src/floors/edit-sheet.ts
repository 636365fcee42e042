import { boxAround, cornersOf, inBox } from "./boxes";
import { ALPHABETS, boxOf, LAYERS, type Layer } from "./grid";
import { InputError, LIMITS, refuseLargeFloor, refuseManyThings } from "./limits";
import type { Box, Sheet, Square, Thing } from "./model";
import { compareThings } from "./things";

/** A value for each layer to paint, as in a grid. A layer left out is not touched. */
export type Paint = Partial<Record<Layer, number>>;

const blankRows = (layer: Layer, box: Box): string[] => Array(box.height).fill(ALPHABETS[layer][0].repeat(box.width));

export const isBlankLayer = (layer: Layer, rows: readonly string[]): boolean => {
  const blank = ALPHABETS[layer][0].repeat(rows[0]?.length ?? 0);
  return rows.every((row) => row === blank);
};

/** Grows the rows to hold the squares. Only the origin moves, so every thing keeps its coordinates. */
export function growToHold(sheet: Sheet, squares: readonly Square[]): Sheet {
  const old = boxOf(sheet);
  const box = boxAround([...cornersOf(old), ...squares]);
  if (!box || (box.width === old.width && box.height === old.height)) return sheet;
  refuseLargeFloor(box.width, box.height);
  if (Math.max(Math.abs(box.x), Math.abs(box.y)) > LIMITS.coordinate - LIMITS.side) {
    throw new InputError(`That is too far from the centre: the limit is ${LIMITS.coordinate} squares.`);
  }
  const grown = (layer: Layer, rows: readonly string[]) => {
    const blank = ALPHABETS[layer][0];
    return blankRows(layer, box).map((empty, y) => {
      const row = rows[y + box.y - old.y];
      return row ? (blank.repeat(old.x - box.x) + row).padEnd(box.width, blank) : empty;
    });
  };
  return {
    ...sheet,
    origin: box.x || box.y ? [box.x, box.y] : undefined,
    tiles: grown("tiles", sheet.tiles),
    water: sheet.water && grown("water", sheet.water),
    heights: sheet.heights && grown("heights", sheet.heights),
  };
}

/** Paints squares, growing the sheet for new open ones. Gives back the same sheet if nothing changes. */
export function paintSquares(sheet: Sheet, squares: readonly Square[], paint: Paint): Sheet {
  let painted = paint.tiles ? growToHold(sheet, squares) : sheet;
  const box = boxOf(painted);
  const inside = squares.filter((square) => inBox(box, square));
  for (const layer of LAYERS) {
    const value = paint[layer];
    if (value === undefined) continue;
    const char = ALPHABETS[layer][value];
    const before = painted[layer] ?? blankRows(layer, box);
    const changed = new Map<number, string[]>();
    for (const square of inside) {
      const [x, y] = [square.x - box.x, square.y - box.y];
      if (before[y][x] === char) continue;
      const row = changed.get(y) ?? before[y].split("");
      row[x] = char;
      changed.set(y, row);
    }
    if (!changed.size) continue;
    const rows = before.map((row, y) => changed.get(y)?.join("") ?? row);
    painted = { ...painted, [layer]: layer !== "tiles" && isBlankLayer(layer, rows) ? undefined : rows };
  }
  return painted;
}

/** Adds things. One takes the place of any earlier thing of its kind on its square. */
export function putThings(sheet: Sheet, added: readonly Thing[]): Sheet {
  if (!added.length) return sheet;
  const sorted = [...sheet.things, ...added].sort(compareThings);
  const things = sorted.filter((thing, at) => at + 1 === sorted.length || compareThings(thing, sorted[at + 1]) !== 0);
  refuseManyThings(things.length);
  return { ...sheet, things };
}

export function removeThings(sheet: Sheet, isRemoved: (thing: Thing) => boolean): Sheet {
  const things = sheet.things.filter((thing) => !isRemoved(thing));
  return things.length === sheet.things.length ? sheet : { ...sheet, things };
}
