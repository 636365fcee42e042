import { putThings } from "../../../floors/edit-sheet";
import type { Thing } from "../../../floors/model";
import { closePanel } from "../../state/panels";
import { ask } from "../../state/tools";

/** A pin may stand on rock: the next draft digs a room there. */
export function askWhereToPin(text: string): void {
  closePanel();
  ask({
    message: `Tap where “${text.length > 40 ? `${text.slice(0, 39)}…` : text}” goes`,
    tool(host) {
      let pins: Thing[] = [];
      return {
        move({ x, y }) {
          pins = [{ kind: "pin", x, y, text }];
          return { sheet: putThings(host.sheet(), pins) };
        },
        finish: () => host.edit("Pin an idea", (sheet) => putThings(sheet, pins)),
      };
    },
  });
}
