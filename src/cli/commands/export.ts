import { type Command, Option } from "commander";
import { InputError, LIMITS } from "../../floors/limits";
import { type ExportChoices, FORMATS, type Format, type FormatEntry, PIXELS } from "../../formats/out/formats";
import { type OutputOptions, readDungeonFile, tell, wholeNumber, withOutput } from "../io";
import { loadPalette, type PaletteOptions, withPalette } from "../palette-option";

interface Options extends OutputOptions, PaletteOptions, Omit<ExportChoices, "format"> {
  readonly as: Format;
}

const PATIENCE_MS = 500;

export default (program: Command) =>
  withPalette(withOutput(program.command("export")))
    .description("write a dungeon for an engine, a tabletop or paper")
    .argument("<file>", "the dungeon file, or - for standard input")
    .addOption(new Option("--as <format>", "what to write").choices(Object.keys(FORMATS)).makeOptionMandatory())
    .option("--level <number>", "that floor alone", wholeNumber(1, LIMITS.floors))
    .option("--pixels <number>", `pixels a square (usually ${PIXELS.usual})`, wholeNumber(PIXELS.least, PIXELS.most))
    .option("--players", "leave out all that the players must not see")
    .action(async (path: string, options: Options) => {
      const { as: format, level, pixels, players } = options;
      const { isForTable }: FormatEntry = FORMATS[format];
      // Ignoring --players would hand the players every secret.
      const unused = !isForTable && (["pixels", "players"] as const).find((name) => options[name]);
      if (unused) throw new InputError(`--${unused} does not apply to --as ${format}.`);

      const [dungeon, palette] = [await readDungeonFile(path), await loadPalette(options)];
      const { exportDungeon } = await import("../../formats/out/export");
      const { stemFrom, writeFiles } = await import("../export-output");
      const surface = async () => (await import("../surface")).NODE_SURFACE;
      const request = { dungeon, palette, format, level, pixels, players, stem: stemFrom(options) };
      const { files, losses } = await exportDungeon(request, surface, showProgress());
      for (const written of await writeFiles(files, options)) tell(`Wrote ${written}`);
      for (const loss of losses) tell(`- ${loss}`);
    });

/** Silent for the first half second. A terminal has one line rewritten; a log gets a line at every quarter. */
function showProgress(): (share: number) => void {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : 25;
  const start = performance.now();
  let shown = 0;
  return (share) => {
    const percent = Math.floor((share * 100) / step) * step;
    if (percent <= shown || (percent === 100 && !shown) || performance.now() - start < PATIENCE_MS) return;
    shown = percent;
    stderr.write(`Exporting: ${percent}%${stderr.isTTY && percent < 100 ? "\r" : "\n"}`);
  };
}
