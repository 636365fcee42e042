import type { Feature } from "../feature";
import { Badge } from "./badge";
import { OverlayChip } from "./overlay-chip";
import "./badge.css";

export default {
  start: () => void import("./checker").then(({ checkEveryEdit }) => checkEveryEdit()),
  controls: [
    { slot: "top", order: 10, Component: Badge },
    { slot: "thumb", order: 5, Component: OverlayChip },
  ],
} satisfies Feature;
