import { sameValue } from "../../floors/same-value";
import type { FloorLines } from "../content";

/** A new line, a run of old lines, or an old line with `text` written over it from `column` on. */
type Piece = string | [first: number, count: number] | [line: number, column: number, text: string];

function diffLines(before: readonly string[], after: readonly string[]): Piece[] {
  if (before === after) return [[0, before.length]];
  const pieces: Piece[] = [];
  let positions: Map<string, number> | undefined;
  let next = 0;
  for (const [index, line] of after.entries()) {
    let old: number | undefined = next;
    if (before[next] !== line) {
      positions ??= new Map(before.map((text, at) => [text, at]));
      old = before[index] === line ? index : positions.get(line);
    }
    const last = pieces.at(-1);
    if (old === undefined) pieces.push(overwrite(before[index], index, line));
    else if (Array.isArray(last) && last.length === 2 && old === next) last[1]++;
    else pieces.push([old, 1]);
    if (old !== undefined) next = old + 1;
  }
  return pieces;
}

function overwrite(old: string | undefined, index: number, line: string): Piece {
  if (old?.length !== line.length) return line;
  let [start, end] = [0, line.length];
  while (old[start] === line[start]) start++;
  while (old[end - 1] === line[end - 1]) end--;
  return [index, start, line.slice(start, end)];
}

/** What turns one version of a floor into another, as JSON. */
export const makePatch = (before: FloorLines, after: FloorLines): string =>
  JSON.stringify(after.map((lines, part) => diffLines(before[part], lines)));

export function applyPatch(before: FloorLines, patch: string): FloorLines {
  const parts: Piece[][] = JSON.parse(patch);
  const patched = (old: readonly string[], pieces: readonly Piece[]) => {
    // Sharing a list that did not change spares copying it, and hashing it again.
    if (sameValue(pieces, [[0, old.length]])) return old;
    const lines: string[] = [];
    for (const piece of pieces) {
      if (typeof piece === "string") lines.push(piece);
      else if (piece.length === 2) lines.push(...old.slice(piece[0], piece[0] + piece[1]));
      else {
        const [index, column, text] = piece;
        lines.push(old[index].slice(0, column) + text + old[index].slice(column + text.length));
      }
    }
    return lines;
  };
  return before.map((old, part) => patched(old, parts[part])) as unknown as FloorLines;
}
