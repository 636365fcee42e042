import { changedSquares } from "../../floors/changes";
import { sheetAt } from "../../floors/model";
import { useDocument } from "./document";
import { flash, reveal } from "./map";
import { notify } from "./notices";
import { levelChanged, retrace } from "./retrace";
import { endPrompt } from "./tools";

export const undo = (): void => retraceAndShow("undo");
export const redo = (): void => retraceAndShow("redo");

function retraceAndShow(way: "undo" | "redo"): void {
  const before = useDocument.getState().dungeon;
  endPrompt();
  const isDone = retrace(way);
  const { dungeon, change } = useDocument.getState();
  notify(isDone ? change.name : `Nothing to ${way}`);
  const level = levelChanged(before, dungeon);
  if (!level) return;
  const squares = changedSquares(sheetAt(before, level), sheetAt(dungeon, level));
  reveal(level, squares);
  flash(squares);
}
