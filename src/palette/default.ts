import table from "../../fixtures.json";
import { documentFromTable, paletteOver, type Table } from "./build";
import type { Palette } from "./model";

/** The same palette as `public/palette.json`, for code that cannot wait for a file. */
export const DEFAULT_PALETTE: Palette = paletteOver(documentFromTable(table as Table));
