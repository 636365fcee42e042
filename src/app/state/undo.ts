import { changedSquares } from "../../floors/changes";
import { sheetAt } from "../../floors/model";
import { reveal } from "./camera";
import { useDocument } from "./document";
import { flash } from "./map";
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

/** Tells of the edit just made and offers to undo it, for when a panel covers the undo button. */
export function notifyUndoable(message: string): void {
  const lastStep = () => useDocument.getState().undo.at(-1);
  const step = lastStep();
  notify(message, { action: { label: "Undo", run: () => lastStep() === step && undo() } });
}
