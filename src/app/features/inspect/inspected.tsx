import { lazy } from "react";
import type { Thing } from "../../../floors/model";
import { openPanel } from "../../state/panels";

const Inspector = lazy(() => import("./inspector"));

export function inspect(level: number, { kind, x, y }: Thing): void {
  openPanel(<Inspector key={`${level} ${x} ${y} ${kind}`} level={level} kind={kind} x={x} y={y} show={inspect} />);
}
