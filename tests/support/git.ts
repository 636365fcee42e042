import { spawnSync } from "node:child_process";
import { test } from "vitest";

/** A test that needs real git, and so is skipped on a machine that has none. */
export const testWithGit = test.skipIf(spawnSync("git", ["--version"]).status !== 0);
