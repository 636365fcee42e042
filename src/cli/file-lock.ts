import { realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import { InputError } from "../floors/limits";

/** A lock left by a killed process counts as free after `stale` ms, so the retries last longer than that. */
const WAITING = { stale: 5000, retries: { retries: 80, minTimeout: 5, maxTimeout: 120, randomize: true } };

/** The lock that the server and every command hold while they compare and replace a dungeon file. */
export async function withFileLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const real = await realpath(path).catch(async () => join(await realpath(dirname(path)), basename(path)));
  // The default answer to a lock that expired, as it does when a laptop sleeps, is to end the process.
  const release = await lock(real, { ...WAITING, realpath: false, onCompromised: () => {} }).catch((error) => {
    throw error.code === "ELOCKED" ? new InputError("Another program is writing the file. Try again.") : error;
  });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
