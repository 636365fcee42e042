import { History } from "lucide-react";
import { lazy } from "react";
import { openPanel } from "../../state/panels";
import type { Feature } from "../feature";

const HistoryPanel = lazy(() => import("./history-panel"));

export default {
  menu: [{ order: 30, label: "History", icon: History, run: () => openPanel(<HistoryPanel />) }],
} satisfies Feature;
