import type { Command } from "commander";
import type { Palette } from "../palette/model";
import { readInput } from "./io";

export interface PaletteOptions {
  readonly palette?: string;
}

export const withPalette = (command: Command): Command =>
  command.option("--palette <file>", "a game's palette or fixture table, in place of the default");

/** The palette that `--palette` names, or else the default. A broken one is bad input: a script must not get another. */
export async function loadPalette({ palette }: PaletteOptions): Promise<Palette> {
  if (palette === undefined) return (await import("../palette/default")).DEFAULT_PALETTE;
  return readInput(palette, (await import("../palette/read")).readPalette);
}
