import { lazy } from "react";
import type { Thing } from "../../../floors/model";
import { closePanel, openPanel, usePanels } from "../../state/panels";

const Inspector = lazy(() => import("./inspector"));

/** False if it was not open. */
export function closeInspector(): boolean {
  const isOpen = usePanels.getState().panel?.type === Inspector;
  if (isOpen) closePanel();
  return isOpen;
}

export function inspect(level: number, { kind, x, y }: Thing): void {
  openPanel(<Inspector key={`${level} ${x} ${y} ${kind}`} level={level} kind={kind} x={x} y={y} show={inspect} />);
}
