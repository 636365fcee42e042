import { Library } from "lucide-react";
import { lazy } from "react";
import { openPanel } from "../../state/panels";
import type { Feature } from "../feature";

const LibraryPanel = lazy(() => import("./library-panel"));

export default {
  menu: [{ order: 10, label: "Dungeons", icon: Library, run: () => openPanel(<LibraryPanel />) }],
} satisfies Feature;
