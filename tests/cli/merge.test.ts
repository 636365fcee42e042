import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeDungeon } from "../../src/floors/file/write";
import { CLI_PATH, scratchFolder, undercroft } from "../support/cli";
import { dungeonOf, sheetOf } from "../support/dungeons";
import { testWithGit } from "../support/git";

const FILE = "test.dungeon.json";
const fileOf = (row, revision) => writeDungeon(dungeonOf(sheetOf([row], [], { revision })));
const driver = (flags = "") => `"${process.execPath}" "${CLI_PATH}" merge %O %A %B -o %A --force ${flags}`;

/** A real repository in which `main` and `other` have each committed their version of the file. */
function diverged(base, ours, theirs) {
  const cwd = scratchFolder(onTestFinished);
  const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args) => spawnSync("git", args, { cwd, env, encoding: "utf8" });
  const commit = (text) => {
    if (text) writeFileSync(join(cwd, FILE), text);
    git("add", "-A");
    git("commit", "-m", "Draw");
  };
  git("init", "-b", "main");
  git("config", "user.name", "Test");
  git("config", "user.email", "test@example.com");
  git("config", "merge.undercroft.driver", driver());
  writeFileSync(join(cwd, ".gitattributes"), "*.dungeon.json merge=undercroft\n");
  commit(base);
  git("switch", "-c", "other");
  commit(theirs);
  git("switch", "main");
  commit(ours);
  return { git, text: () => readFileSync(join(cwd, FILE), "utf8") };
}

testWithGit("git merges two edits of one row", () => {
  const { git, text } = diverged(fileOf("....", 1), fileOf("+...", 2), fileOf("...c", 2));
  expect([git("merge", "other", "--no-edit").status, text()]).toEqual([0, fileOf("+..c", 3)]);
});

testWithGit("on a conflict git stops with both sides whole, and --prefer settles it", () => {
  const [ours, theirs] = [fileOf("++..", 2), fileOf(".c.c", 2)];
  const { git, text } = diverged(fileOf("....", 1), ours, theirs);
  const { status, stderr } = git("merge", "other");
  expect([status, stderr]).toEqual([1, expect.stringContaining("conflict: floor 1: Both sides painted (1, 0)")]);
  expect([text(), git("show", `:3:${FILE}`).stdout]).toEqual([ours, theirs]);
  git("-c", `merge.undercroft.driver=${driver("--prefer theirs")}`, "checkout", "--merge", FILE);
  expect(text()).toBe(fileOf("+c.c", 3));
});

testWithGit("a file that both branches added is a conflict", () => {
  const { git, text } = diverged(undefined, fileOf("+...", 1), fileOf("...c", 1));
  expect([git("merge", "other").stderr, text()]).toEqual([expect.stringContaining("no common"), fileOf("+...", 1)]);
});

test("the result goes to standard output, a conflict exits 1, and a broken side exits 2", () => {
  const cwd = scratchFolder(onTestFinished);
  const files = { base: fileOf("..", 1), a: fileOf("+.", 2), b: fileOf(".c", 2), c: fileOf("c.", 2), cut: '{"id":' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const merge = (theirs) => undercroft(["merge", "base", "a", theirs], { cwd });
  expect(merge("b")).toMatchObject({ status: 0, stdout: fileOf("+c", 3) });
  expect(merge("c")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("conflict") });
  expect(merge("cut")).toMatchObject({ status: 2, stderr: expect.stringContaining("cut: The file is cut short") });
});
