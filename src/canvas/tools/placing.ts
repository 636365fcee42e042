import { putThings } from "../../floors/edit-sheet";
import { gridOf, ROCK, tileAt } from "../../floors/grid";
import type { Thing } from "../../floors/model";
import type { Tool, ToolHost } from "./tool";

/** Carries one thing under the finger and sets it down on an open square. A miss asks again. */
export function placing(
  fields: Partial<Thing> & { kind: string },
  place: (host: ToolHost, thing: Thing) => void,
): Tool {
  const tool: Tool = (host) => {
    let thing: Thing | undefined;
    return {
      move({ x, y }) {
        thing = tileAt(gridOf(host.sheet()), x, y) === ROCK ? undefined : { ...fields, x, y };
        return thing ? { sheet: putThings(host.sheet(), [thing]) } : { label: "Solid rock" };
      },
      finish() {
        if (thing) place(host, thing);
        else host.ask(`The ${fields.kind} needs an open square`, tool);
      },
    };
  };
  return tool;
}
