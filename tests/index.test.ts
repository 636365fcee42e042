import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import { expect, test } from "vitest";
import { checkDungeon, draftDungeon, planDungeon, readDungeon, writeDungeon } from "../dist/library/index.js";
import { dungeonJsonSchema } from "../scripts/json-schema";
import { undercroft } from "./support/cli";
import { DEEP_WORKS_PATH } from "./support/dungeons";

const example = readFileSync(DEEP_WORKS_PATH, "utf8");

test("the built library gives what the commands give", () => {
  const json = (command) => JSON.parse(undercroft([command, DEEP_WORKS_PATH, "--json"]).stdout);
  expect(json("check")).toEqual(JSON.parse(JSON.stringify(checkDungeon(readDungeon(example)))));
  expect(json("plan")).toEqual(JSON.parse(JSON.stringify(planDungeon(readDungeon(example)))));
  const { dungeon } = draftDungeon("a small mine", { seed: 9 });
  expect(writeDungeon(dungeon)).toBe(undercroft(["draft", "a small mine", "--seed", "9"]).stdout);
});

test("the library sees what its caller changes in a dungeon that it has checked", () => {
  const dungeon = readDungeon(example);
  expect(checkDungeon(dungeon).ok).toBe(true);
  dungeon.floors[0].sheet.things.push({ kind: "trap", x: 0, y: 0 });
  expect(checkDungeon(dungeon).ok).toBe(false);
});

test("the shipped JSON Schema is fresh, passes real files and fails broken ones", () => {
  const shipped = readFileSync("public/dungeon.schema.json", "utf8");
  expect(shipped, "run: npm run schema").toBe(dungeonJsonSchema());
  const validate = new Ajv({ strict: false }).compile(JSON.parse(shipped));
  const passes = (text) => validate(JSON.parse(text));
  expect(passes(example)).toBe(true);
  expect(passes(writeDungeon(draftDungeon("three floors of crypt", { seed: 4 }).dungeon))).toBe(true);
  expect(passes(example.replace('"type":"key"', '"type":"spell"'))).toBe(false);
  expect(passes(example.replace("##...#", "##.?.#"))).toBe(false);
});
