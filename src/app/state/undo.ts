import { raiseRevisions } from "../../floors/edit-dungeon";
import { type Dungeon, sheetAt } from "../../floors/model";
import { changedSquares } from "../../sync/changes";
import { mergeDungeons } from "../../sync/merge/merge";
import { levelWithin, useDocument } from "./document";
import { flash, reveal } from "./map";
import { notify } from "./notices";
import { endPrompt } from "./tools";

export const undo = (): void => travel("undo");
export const redo = (): void => travel("redo");

function travel(way: "undo" | "redo"): void {
  const state = useDocument.getState();
  const step = state[way].at(-1);
  endPrompt();
  if (!step) {
    notify(`Nothing to ${way}`);
    return;
  }
  const isUndo = way === "undo";
  const [from, to] = isUndo ? [step.after, step.before] : [step.before, step.after];
  // What has come from elsewhere since the step must stay, so then only the step's own difference is applied.
  const isAllMine = step.outsideChanges === state.outsideChanges;
  const dungeon = raiseRevisions(state.dungeon, isAllMine ? to : mergeDungeons(from, state.dungeon, to).dungeon);
  const name = `${isUndo ? "Undid" : "Redid"}: ${step.name}`;
  const back = isUndo ? "redo" : "undo";
  const changed = levelChanged(state.dungeon, dungeon);
  const level = changed ?? levelWithin(dungeon, step.levels[isUndo ? 0 : 1]);
  useDocument.setState({
    dungeon,
    level,
    change: { name, source: "edit" },
    [way]: state[way].slice(0, -1),
    [back]: [...state[back], step],
  });
  notify(name);
  if (!changed) return;
  const squares = changedSquares(sheetAt(state.dungeon, level), sheetAt(dungeon, level));
  reveal(level, squares);
  flash(squares);
}

/** The one floor whose sheet differs, if there is just one. */
function levelChanged(before: Dungeon, after: Dungeon): number | undefined {
  const levels = after.floors.flatMap((floor, index) => (floor.sheet === before.floors[index]?.sheet ? [] : index + 1));
  return levels.length === 1 && before.floors.length === after.floors.length ? levels[0] : undefined;
}
