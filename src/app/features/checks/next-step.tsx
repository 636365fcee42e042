import { placing } from "../../../canvas/tools/placing";
import type { NextStep } from "../../../checks/check";
import { putThings } from "../../../floors/edit-sheet";
import { showFloor, useDocument } from "../../state/document";
import { closePanel } from "../../state/panels";
import { ask, chooseTool } from "../../state/tools";
import { Button } from "../../ui/button";

interface Advice {
  readonly title: string;
  readonly why: string;
  /** The kinds of thing that would each do. None means drawing. */
  readonly kinds: readonly string[];
}

const ADVICE: Readonly<Record<NextStep, Advice>> = {
  room: {
    title: "draw a room",
    why: "Drag on the map with the Room tool, or describe the floor with Draft.",
    kinds: [],
  },
  entrance: {
    title: "mark the entrance",
    why: "The checks walk the floor from where the party arrives.",
    kinds: ["entrance"],
  },
  goal: {
    title: "mark the goal or the exit",
    why: "The party needs somewhere to get to.",
    kinds: ["goal", "exit"],
  },
  "way-on": {
    title: "add the way on",
    why: "Whatever comes next is lined up with this floor's lift.",
    kinds: ["lift"],
  },
};

export function NextStepCard({ level, step }: { level: number; step: NextStep }) {
  const isOnlyFloor = useDocument(({ dungeon }) => dungeon.floors.length === 1);
  const { title, why, kinds } = ADVICE[step];
  const begin = (kind?: string) => {
    closePanel();
    showFloor(level);
    if (kind)
      ask({
        message: `Tap where the ${kind} goes`,
        tool: placing({ kind }, (host, thing) => host.edit(`Place the ${kind}`, (sheet) => putThings(sheet, [thing]))),
      });
    else chooseTool("room");
  };
  return (
    <section className="checks-next">
      <h3>
        Next{isOnlyFloor ? "" : ` on floor ${level}`}: {title}
      </h3>
      <p className="hint">{why}</p>
      <div className="cluster">
        {(kinds.length ? kinds : [undefined]).map((kind, index) => (
          <Button key={kind ?? "room"} look={index ? "plain" : "primary"} onClick={() => begin(kind)}>
            {kind ? `Place the ${kind}` : "Draw a room"}
          </Button>
        ))}
      </div>
    </section>
  );
}
