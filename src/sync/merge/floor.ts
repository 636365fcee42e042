import { boxOfAll, changedSquares } from "../../floors/changes";
import { LIMITS } from "../../floors/limits";
import type { Floor, Sheet } from "../../floors/model";
import { sameValue } from "../../floors/same-value";
import { mergeSquares, squaresOf } from "./squares";
import { mergeThings } from "./things";
import { changedSide, mapVersions, mergeFields, type Referee, type Versions } from "./values";

const drawingOf = (sheet: Sheet) => ({ ...squaresOf(sheet), things: sheet.things });

const unnumbered = (floor: Floor) => ({ ...floor, sheet: { ...floor.sheet, uid: undefined, revision: undefined } });

/** Whether a floor was left alone. Its `uid` is written down when others move, which is no change to it. */
export const sameFloor = (a: Floor, b: Floor): boolean => a === b || sameValue(unnumbered(a), unnumbered(b));

/** Pinning an idea takes it off the draft's list, which does not make the draft a new one. */
export const isFreshDraft = (base: Sheet, sheet: Sheet): boolean =>
  sheet.draft !== undefined && !sameValue({ ...base.draft, ideas: 0 }, { ...sheet.draft, ideas: 0 });

function mergeDrawing(sheets: Versions<Sheet>, referee: Referee): Partial<Sheet> {
  const { base, ours, theirs } = sheets;
  const side = changedSide(mapVersions(sheets, drawingOf));
  if (side) return drawingOf(sheets[side]);

  const drafts = [ours, theirs].filter((sheet) => isFreshDraft(base, sheet)).length;
  const refuse = (message: string) => {
    referee.conflict(message, changedSquares(ours, theirs));
    const kept = sheets[referee.prefer];
    return { ...drawingOf(kept), draft: kept.draft, ...(drafts > 0 && { wanderers: kept.wanderers }) };
  };
  if (drafts === 2) return refuse("Both sides drafted this floor.");
  if (drafts === 1) return refuse("One side drafted this floor while the other drew on it.");
  const { width, height } = boxOfAll(ours, theirs);
  if (Math.max(width, height) > LIMITS.side) {
    return refuse(`Together the two sides would be over ${LIMITS.side} squares across.`);
  }
  const things = mergeThings(
    mapVersions(sheets, (sheet) => sheet.things),
    referee,
  );
  if (things.length > LIMITS.things) return refuse(`Together the two sides would have over ${LIMITS.things} things.`);
  return { ...mergeSquares(sheets, referee), things };
}

export function mergeFloor(floors: Versions<Floor>, referee: Referee): Floor {
  const sheets = mapVersions(floors, (floor) => floor.sheet);
  const [ours, theirs] = [sheets.ours.revision ?? 0, sheets.theirs.revision ?? 0];
  const side = changedSide(floors);
  if (side && (sheets[side].revision ?? 0) === Math.max(ours, theirs)) return floors[side];

  const drawing = mergeDrawing(sheets, referee);
  const settled = Object.fromEntries([...Object.keys(drawing), "revision"].map((name) => [name, undefined]));
  const clash = (field: string, values: string) =>
    referee.conflict(`Both sides changed the floor's "${field}": ${values}.`);
  const rest = mapVersions(sheets, (sheet) => ({ ...sheet, ...settled }));
  const sheet = { ...mergeFields(rest, referee.prefer, clash), ...drawing, revision: Math.max(ours, theirs) + 1 };
  const outer = mapVersions(floors, (floor) => ({ ...floor, sheet: undefined }));
  return { ...mergeFields(outer, referee.prefer, clash), sheet: sheet as Sheet };
}
