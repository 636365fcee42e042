import { lazy } from "react";
import type { Tool } from "../../../canvas/tools/tool";
import { gridOf, ROCK, tileAt } from "../../../floors/grid";
import type { Place, Square } from "../../../floors/model";
import { useDocument } from "../../state/document";
import { closePanel, openPanel } from "../../state/panels";
import { ask } from "../../state/tools";

const WalkScreen = lazy(() => import("./walk-screen"));

/** With no place, the walk goes on from where it was left, or starts at the entrance. */
export const startWalking = (from?: Place): void => openPanel(<WalkScreen from={from} />);

const chooseSquare: Tool = (host) => {
  let chosen: Square | undefined;
  return {
    move({ x, y }) {
      chosen = tileAt(gridOf(host.sheet()), x, y) === ROCK ? undefined : { x, y };
      return { label: chosen ? "Walk from here" : "Solid rock" };
    },
    finish() {
      if (chosen) startWalking({ ...chosen, level: useDocument.getState().level });
      else host.ask("A walk starts on an open square", chooseSquare);
    },
  };
};

export function askWhereToWalk(): void {
  closePanel();
  ask({ message: "Tap where the walk starts", tool: chooseSquare });
}
