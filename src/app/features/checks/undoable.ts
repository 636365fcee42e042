import { useDocument } from "../../state/document";
import { notify } from "../../state/notices";
import { undo } from "../../state/undo";

/** Tells of the edit just made and offers to undo it, for when a panel covers the undo button. */
export function notifyUndoable(message: string): void {
  const step = useDocument.getState().undo.at(-1);
  notify(message, { action: { label: "Undo", run: () => useDocument.getState().undo.at(-1) === step && undo() } });
}
