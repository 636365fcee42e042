import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scratchFolder, undercroft } from "../support/cli";

const folder = scratchFolder(afterAll);
function saved(name, content) {
  writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  return join(folder, name);
}
const roomsIn = (sheet) => sheet.things.filter(({ kind }) => kind === "room");
const drawn = (fields) => ({
  id: "mine",
  name: "Mine",
  sheet: { revision: 4, tiles: [".....", ".....", "....."], things: [], ...fields },
});

test("gives a passing dungeon on standard output and the reading on standard error", () => {
  const words = "a smal pump level with a flooded cistern, a locked armoury and a singing mirror";
  const { status, stdout, stderr } = undercroft(["draft", words, "--seed", "7"]);
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /Cistern: flooded\n {2}Armoury: locked\nCorrected: “smal” to “small”\nKept as an idea: “a singing mirror”/,
  );
  const { sheet } = JSON.parse(stdout);
  expect(sheet).toMatchObject({
    description: words,
    draft: { seed: 7, ideas: ["a singing mirror"], manifest: { lacks: [] } },
  });
  expect(sheet.draft.reading).toContainEqual({ words: "locked", as: "Armoury: locked" });
  expect(undercroft(["check", "-"], { input: stdout }).status).toBe(0);
  expect(undercroft(["draft", "-", "--seed", "7"], { input: `\uFEFF${words}\r\n` }).stdout).toBe(stdout);
});

test("with --onto and no words, grows round the drawing by the saved description, choices and seed", () => {
  const choices = { changes: [{ field: "rooms", value: 7, was: 6 }] };
  const path = saved("drawn.json", drawn({ description: "tiny, with a chapel", choices, draft: { seed: 9 } }));
  const before = readFileSync(path, "utf8");
  const { sheet } = JSON.parse(undercroft(["draft", "--onto", path]).stdout);
  expect(sheet).toMatchObject({
    revision: 5,
    choices,
    draft: { seed: 9, recipe: { rooms: 7, wishes: [{ name: "Chapel" }] } },
  });
  const [x, y] = sheet.origin ?? [0, 0];
  expect(sheet.tiles.slice(-y, 3 - y).map((row) => row.slice(-x, 5 - x))).toEqual(drawn().sheet.tiles);
  expect(readFileSync(path, "utf8")).toBe(before);
});

test("--replace starts afresh, --stock-only changes no square, and --recipe stands in for words", () => {
  const first = undercroft(["draft", "--recipe", saved("recipe.json", { rooms: 9, packs: "none" })]).stdout;
  const path = saved("drafted.json", first);
  expect(roomsIn(JSON.parse(first).sheet)).toHaveLength(9);
  expect(roomsIn(JSON.parse(undercroft(["draft", "tiny", "--onto", path, "--replace"]).stdout).sheet)).toHaveLength(6);
  const { sheet } = JSON.parse(undercroft(["draft", "lots of monsters", "--onto", path, "--stock-only"]).stdout);
  expect(sheet.tiles).toEqual(JSON.parse(first).sheet.tiles);
  expect(sheet.things.some(({ kind }) => kind === "pack")).toBe(true);
});

test.each([
  [[], /Say what to draft/],
  [["a".repeat(20_001)], /too long: 20001 characters/],
  [["tiny", "--level", "2"], /add --onto/],
  [["--onto", saved("one.json", drawn()), "--level", "2"], /no floor 2: the dungeon has 1/],
  [["--recipe", saved("bad.json", { roms: 3 })], /bad\.json: .*roms/],
])("refuses bad input %#", (args, message) => {
  expect(undercroft(["draft", ...args])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
