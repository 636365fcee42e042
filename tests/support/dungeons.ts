import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readDungeon } from "../../src/floors/file/read";
import { compareThings } from "../../src/floors/things";

export const DEEP_WORKS_PATH = fileURLToPath(new URL("../../examples/deep_works.dungeon.json", import.meta.url));

export const deepWorks = () => readDungeon(readFileSync(DEEP_WORKS_PATH));

export const sheetOf = (tiles, things = [], fields = {}) => ({
  tiles,
  things: things.toSorted(compareThings),
  ...fields,
});

export const dungeonOf = (...sheets) => ({ id: "test", name: "Test", floors: sheets.map((sheet) => ({ sheet })) });
