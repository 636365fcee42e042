import { FileInput, FileOutput } from "lucide-react";
import { lazy } from "react";
import { openPanel } from "../../state/panels";
import type { Feature } from "../feature";

const ExportPanel = lazy(() => import("./export-panel"));
const ImportPanel = lazy(() => import("./import-panel"));

export default {
  menu: [
    { order: 20, label: "Export", icon: FileOutput, run: () => openPanel(<ExportPanel />) },
    { order: 22, label: "Import", icon: FileInput, run: () => openPanel(<ImportPanel />) },
  ],
} satisfies Feature;
