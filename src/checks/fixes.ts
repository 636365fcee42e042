import { editSheet } from "../floors/edit-dungeon";
import { paintSquares, putThings, removeThings } from "../floors/edit-sheet";
import type { Dungeon } from "../floors/model";
import { compareThings } from "../floors/things";
import type { Change } from "./problem";

export const newSiteKey = ({ id }: Dungeon): Dungeon["site_key"] => ({ id: `${id}_site_key`, name: "Site Key" });

export const applyChanges = (dungeon: Dungeon, changes: readonly Change[]): Dungeon =>
  changes.reduce(applyChange, dungeon);

function applyChange(dungeon: Dungeon, { level, paint, remove = [], put = [], addSiteKey }: Change): Dungeon {
  if (addSiteKey) return { ...dungeon, site_key: newSiteKey(dungeon) };
  return editSheet(dungeon, level, (sheet) => {
    const painted = paint ? paintSquares(sheet, paint.squares, paint) : sheet;
    const cleared = removeThings(painted, (thing) => remove.some((one) => compareThings(one, thing) === 0));
    return putThings(cleared, put);
  });
}
