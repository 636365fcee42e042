import { expect, test } from "vitest";
import { editFloor, openDungeon, sheetInView, takeOutsideChange, useDocument } from "../../src/app/state/document";
import { retrace } from "../../src/app/state/retrace";
import { editSheet } from "../../src/floors/edit-dungeon";
import { dungeonOf, sheetOf } from "../support/dungeons";

const tiled = (row) => (sheet) => ({ ...sheet, tiles: [row] });

test.each([
  ["++.c", "...c", "Undid: Paint", 3],
  ["+c..", ".c..", "Partly undid: Paint", 3],
  ["cc..", "cc..", "Could not undo: Paint", 2],
])("an undo after %s came from elsewhere says how much it took back", (outside, left, said, revision) => {
  openDungeon(dungeonOf(sheetOf(["...."], [], { revision: 1 })));
  editFloor("Paint", tiled("++.."));
  takeOutsideChange(editSheet(useDocument.getState().dungeon, 1, tiled(outside)));
  retrace("undo");
  expect(sheetInView()).toMatchObject({ tiles: [left], revision });
  expect(useDocument.getState().change.name.split(".")[0]).toBe(said);
});
