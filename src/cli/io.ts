import { createReadStream, existsSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { type Command, InvalidArgumentError } from "commander";
import { readDungeon } from "../floors/file/read";
import { InputError, refuseLargeFile } from "../floors/limits";
import type { Dungeon } from "../floors/model";
import { printable } from "../floors/printable";
import { DUNGEON_SUFFIX } from "../sync/folder/protocol";

export const EXIT = { failed: 1, badInput: 2 } as const;

export interface OutputOptions {
  readonly output?: string;
  readonly force?: boolean;
}

export const withOutput = (command: Command): Command =>
  command
    .option("-o, --output <path>", "write the result there, not to standard output")
    .option("--force", "replace the output if it exists");

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

/** Messages quote what files hold, so each line is made safe for a terminal. */
export const tell = (message: string): void => console.error(message.split("\n").map(printable).join("\n"));

/** What went wrong in words, if it is the fault of the input or the system and not of this program. */
export const causeOf = (error: unknown): string | undefined =>
  error instanceof InputError
    ? error.message
    : getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];

/** Runs work on a file, and puts the file's name on whatever goes wrong with it. */
export async function aboutFile<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause = causeOf(error);
    throw cause ? new InputError(`${path === "-" ? "standard input" : path}: ${cause}`) : error;
  }
}

/** What each input held, so that a command never writes over a change made while it ran. */
const inputs = new Map<string, Buffer>();

async function bytesOf(path: string): Promise<Buffer> {
  const stats = path === "-" ? undefined : await stat(path);
  refuseLargeFile(stats?.size ?? 0);
  if (stats?.isFile()) return readFile(path);
  // A pipe has no size, and may never end.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stats ? createReadStream(path) : process.stdin) {
    size += chunk.length;
    refuseLargeFile(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for `-`, and hands its bytes to `read`. */
export const readInput = <Result>(path: string, read: (bytes: Uint8Array) => Result): Promise<Result> =>
  aboutFile(path, async () => {
    const bytes = await bytesOf(path);
    inputs.set(resolve(path), bytes);
    return read(bytes);
  });

export const readDungeonFile = (path: string): Promise<Dungeon> => readInput(path, readDungeon);

/** Chunks go to standard output as they are made, so that the largest results are never in memory whole. */
export async function writeOutput(
  data: string | Uint8Array | Generator<Uint8Array>,
  { output, force }: OutputOptions,
): Promise<void> {
  const chunks = typeof data === "string" ? [Buffer.from(data)] : data instanceof Uint8Array ? [data] : data;
  if (output === undefined || output === "-") {
    for (const chunk of chunks) await new Promise((written) => process.stdout.write(chunk, written));
    return;
  }
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const bytes = Buffer.concat([...chunks]);
  const write = async () => {
    if (existsSync(output)) {
      if (!force) throw new InputError("The file exists. Add --force to replace it.");
      // A rename would replace a device or a pipe, not write to it.
      if (!(await stat(output)).isFile()) return writeFile(output, bytes);
      const before = inputs.get(resolve(output));
      if (before && !before.equals(await readFile(output))) {
        throw new InputError("The file changed while the command ran, so it was left alone. Run the command again.");
      }
    }
    await writeFileAtomic(output, bytes);
  };
  await aboutFile(output, async () =>
    output.endsWith(DUNGEON_SUFFIX) ? (await import("./file-lock")).withFileLock(output, write) : write(),
  );
}
