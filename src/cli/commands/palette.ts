import type { Command } from "commander";
import { readPaletteDocument } from "../../palette/read";
import { writePalette } from "../../palette/write";
import { type OutputOptions, readInput, withOutput, writeOutput } from "../io";

export default function palette(program: Command): void {
  withOutput(program.command("palette"))
    .description("turn a fixture table into the palette document, or name its bad rows")
    .argument("<table>", "the fixture table, or - for standard input")
    .action(async (table: string, options: OutputOptions) => {
      await writeOutput(writePalette(await readInput(table, readPaletteDocument)), options);
    });
}
