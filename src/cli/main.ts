#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { InputError } from "../floors/limits";
import { EXIT } from "./io";

const commands = import.meta.glob<(program: Command) => void>("./commands/*.ts", { import: "default" });

const program = new Command("undercroft").description(description).version(version).exitOverride();

// Only the command asked for is loaded, which keeps start-up short.
const asked = commands[`./commands/${process.argv[2]}.ts`];
for (const load of asked ? [asked] : Object.values(commands)) (await load())(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has enough.
  if (error.code === "EPIPE") process.exit();
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.badInput;
  else if (error instanceof InputError) {
    console.error(`undercroft: ${error.message}`);
    process.exitCode = EXIT.badInput;
  } else throw error;
}
