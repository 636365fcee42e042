import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI_PATH = fileURLToPath(new URL("../../dist/cli/undercroft.js", import.meta.url));

/** Runs the built command. Gives `status`, `stdout` and `stderr`. */
export const undercroft = (args, options = {}) =>
  spawnSync(process.execPath, [CLI_PATH, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });

/** A folder that goes when `onEnd` says so: pass it `onTestFinished` or `afterAll`. */
export function scratchFolder(onEnd) {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
