import { boxOfAll, rowsIn } from "../../floors/changes";
import { isBlankLayer } from "../../floors/edit-sheet";
import type { Layer } from "../../floors/grid";
import { type Sheet, type Square, squareKey } from "../../floors/model";
import { changedSide, mapVersions, type Referee, type Versions } from "./values";

type Squares = Pick<Sheet, "origin" | Layer>;

export const squaresOf = ({ origin, tiles, water, heights }: Sheet): Squares => ({ origin, tiles, water, heights });

const CHANGE: Readonly<Record<Layer, string>> = {
  tiles: "painted",
  water: "set the water of",
  heights: "set the ceiling of",
};

function listSquares(squares: readonly Square[]): string {
  const listed = squares.slice(0, 6).map((square) => `(${squareKey(square)})`);
  return listed.join(", ") + (squares.length > listed.length ? ` and ${squares.length - listed.length} more` : "");
}

/** Merges square by square and layer by layer, in coordinates, so it does not matter which way a sheet grew. */
export function mergeSquares(sheets: Versions<Sheet>, referee: Referee): Squares {
  const side = changedSide(mapVersions(sheets, squaresOf));
  if (side) return squaresOf(sheets[side]);
  const box = boxOfAll(sheets.ours, sheets.theirs);

  const mergeLayer = (layer: Layer) => {
    const rows = mapVersions(sheets, (sheet) => rowsIn(sheet, layer, box));
    const clashes: Square[] = [];
    const merged = rows.base.map((base, y) => {
      const [ours, theirs] = [rows.ours[y], rows.theirs[y]];
      if (theirs === base || theirs === ours) return ours;
      if (ours === base) return theirs;
      const codes: number[] = [];
      for (let x = 0; x < box.width; x++) {
        const was = base.charCodeAt(x);
        const our = ours.charCodeAt(x);
        const their = theirs.charCodeAt(x);
        const clash = our !== was && their !== was && our !== their;
        if (clash) clashes.push({ x: box.x + x, y: box.y + y });
        codes.push(our === was || (clash && referee.prefer === "theirs") ? their : our);
      }
      return String.fromCharCode(...codes);
    });
    if (clashes.length) referee.conflict(`Both sides ${CHANGE[layer]} ${listSquares(clashes)} differently.`, clashes);
    return merged;
  };
  const unlessBlank = (layer: Layer) => {
    const rows = mergeLayer(layer);
    return isBlankLayer(layer, rows) ? undefined : rows;
  };
  return {
    origin: box.x || box.y ? [box.x, box.y] : undefined,
    tiles: mergeLayer("tiles"),
    water: unlessBlank("water"),
    heights: unlessBlank("heights"),
  };
}
