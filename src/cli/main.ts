#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { InputError } from "../floors/limits";
import { causeOf, EXIT, tell } from "./io";

const commands = import.meta.glob<(program: Command) => void>("./commands/*.ts", { import: "default" });

async function main(): Promise<void> {
  const program = new Command("undercroft").description(description).version(version).exitOverride();
  // Only the command asked for is loaded, which keeps start-up short.
  const [first] = process.argv.slice(2);
  const asked = commands[`./commands/${first}.ts`];
  const needed = asked ? [asked] : ["--version", "-V"].includes(first) ? [] : Object.values(commands);
  for (const load of needed) (await load())(program);
  await program.parseAsync();
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has enough.
  if (error.code === "EPIPE") process.exit();
  tell(`undercroft: standard output: ${causeOf(error) ?? error.message}`);
  process.exit(EXIT.badInput);
});

main().catch((error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.badInput;
  else if (error instanceof InputError) {
    tell(`undercroft: ${error.message}`);
    process.exitCode = EXIT.badInput;
  } else throw error;
});
