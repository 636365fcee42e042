import { lazy } from "react";
import type { Thing } from "../../../floors/model";
import { closePanel, openPanel, usePanels } from "../../state/panels";

const Inspector = lazy(() => import("./inspector"));

export function closeInspector(): void {
  if (usePanels.getState().panel?.type === Inspector) closePanel();
}

export function inspect(level: number, { kind, x, y }: Thing): void {
  openPanel(<Inspector key={`${level} ${x} ${y} ${kind}`} level={level} kind={kind} x={x} y={y} show={inspect} />);
}
