import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder, undercroft } from "../support/cli";
import { DEEP_WORKS_PATH } from "../support/dungeons";

test("wrong usage exits 2, and help exits 0", () => {
  for (const args of [[], ["dig"], ["check"], ["check", DEEP_WORKS_PATH, "--loud"]]) {
    expect(undercroft(args), args.join(" ")).toMatchObject({ status: 2, stdout: "" });
  }
  expect(undercroft(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("draft") });
});

test("a file that cannot be read is named in one line, with the cause", () => {
  const folder = scratchFolder(onTestFinished);
  const huge = join(folder, "huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 2 ** 30);
  for (const [path, cause] of [
    [join(folder, "absent.json"), "no such file"],
    [folder, "directory"],
    [huge, "too large: 1024 MB"],
  ]) {
    const { status, stderr } = undercroft(["check", path]);
    expect(status).toBe(2);
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(`${path}: `)]);
    expect(stderr).toContain(cause);
  }
});

test("an output that exists is replaced only with --force, and never by bad input", () => {
  const output = join(scratchFolder(onTestFinished), "mine.dungeon.json");
  writeFileSync(output, "mine");
  expect(undercroft(["import", DEEP_WORKS_PATH, "-o", output]).stderr).toContain("--force");
  expect(undercroft(["import", "-", "-o", output, "--force"], { input: "{" }).status).toBe(2);
  expect(readFileSync(output, "utf8")).toBe("mine");
  expect(undercroft(["import", DEEP_WORKS_PATH, "-o", output, "--force"]).status).toBe(0);
  expect(readFileSync(output, "utf8")).toBe(readFileSync(DEEP_WORKS_PATH, "utf8"));
});

test("a message cannot send the terminal commands", () => {
  const input = JSON.stringify({
    id: "a",
    name: "A",
    sheet: { tiles: [], things: [{ kind: "\u001b[2J", x: 0.5, y: 0 }] },
  });
  expect(undercroft(["check", "-"], { input }).stderr).toMatch(/thing 1 \( \[2J at 0.5, 0\)/);
});
