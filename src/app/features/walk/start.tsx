import type { Tool } from "../../../canvas/tools/tool";
import { gridOf, ROCK, tileAt } from "../../../floors/grid";
import type { Place, Square } from "../../../floors/model";
import { useDocument } from "../../state/document";
import { notifyError } from "../../state/notices";
import { closePanel, openPanel } from "../../state/panels";
import { ask } from "../../state/tools";

/** With no place, the walk goes on from where it was left, or starts at the entrance. */
export function startWalking(from?: Place): void {
  // Not `lazy`, because React would then hold the screen back for up to 300 ms.
  import("./walk-screen").then(({ WalkScreen }) => openPanel(<WalkScreen from={from} />), notifyError);
}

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
