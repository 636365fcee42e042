import { expect, test } from "vitest";
import { draftFromWords } from "../../src/describe/drafting";
import { interpret } from "../../src/describe/interpret";
import { cleared, isBlank, isUntouched } from "../../src/describe/redraft";
import { editSheet } from "../../src/floors/edit-dungeon";
import { removeThings } from "../../src/floors/edit-sheet";
import { readDungeon } from "../../src/floors/file/read";
import { writeDungeon } from "../../src/floors/file/write";
import { DEFAULT_PALETTE as palette } from "../../src/palette/default";
import { dungeonOf, sheetOf } from "../support/dungeons";

const drafted = (text, onto?) => draftFromWords({ words: interpret(text, palette), seed: 1, palette, onto }).dungeon;
const withoutChests = (sheet) => removeThings(sheet, ({ kind }) => kind === "chest");
const tower = drafted("three tiny floors");

test("a draft is untouched, in a file too, until something on it changes", () => {
  const { floors } = readDungeon(writeDungeon(tower));
  expect(floors.map(({ sheet }) => isUntouched(sheet))).toEqual([true, true, true]);
  expect(isUntouched(withoutChests(floors[0].sheet))).toBe(false);
});

test("a draft grown round a drawing is never taken for one that may be replaced", () => {
  const dungeon = dungeonOf(sheetOf(["....", "....", "...."]));
  expect(isUntouched(drafted("tiny", { dungeon, level: 1 }).floors[0].sheet)).toBe(false);
});

test("clearing a floor keeps its words, and takes only untouched floors with it", () => {
  const { floors } = cleared(tower, 1);
  expect(floors).toHaveLength(1);
  expect(isBlank(floors[0].sheet)).toBe(true);
  expect(floors[0].sheet.description).toBe("three tiny floors");
  const changed = editSheet(tower, 3, withoutChests);
  expect(cleared(changed, 1).floors.slice(1)).toEqual(changed.floors.slice(1));
  expect(cleared(tower, 2).floors).toHaveLength(3);
});
