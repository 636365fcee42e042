import { lazy } from "react";
import { dismiss } from "../../state/notices";
import { openPanel } from "../../state/panels";

const SyncPanel = lazy(() => import("./sync-panel"));
const QuestionPanel = lazy(() => import("./question-panel"));

export function showQuestion(): void {
  dismiss("question");
  openPanel(<QuestionPanel />);
}

export const showSync = (): void => openPanel(<SyncPanel onCompare={showQuestion} />);
