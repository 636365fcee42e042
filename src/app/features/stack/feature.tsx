import { Layers } from "lucide-react";
import { lazy } from "react";
import type { Square } from "../../../floors/model";
import { openPanel } from "../../state/panels";
import { useTools } from "../../state/tools";
import { IconButton } from "../../ui/button";
import type { Feature } from "../feature";
import { GhostChip } from "./ghost-chip";

const StackPanel = lazy(() => import("./stack-panel"));

const StackButton = () => (
  <IconButton icon={Layers} label="Stack of floors" onClick={() => openPanel(<StackPanel />)} />
);

let goThrough: ((square: Square) => boolean) | undefined;

export default {
  start() {
    import("./travel").then((travel) => {
      goThrough = travel.goThrough;
    });
  },
  controls: [
    { slot: "floors", order: 10, Component: StackButton },
    { slot: "thumb", order: 4, Component: GhostChip },
  ],
  // With Select in hand a tap is for editing the lift or stairs.
  taps: [{ order: 10, handle: (square) => useTools.getState().toolId !== "select" && !!goThrough?.(square) }],
} satisfies Feature;
