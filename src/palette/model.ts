/** What can be placed, met and found. Plain immutable data, so it can be sent to a worker as it is. */

/** The side of the box that a glyph is drawn in, and the width of its line. */
export const GLYPH_BOX = 24;
export const GLYPH_LINE = 1.6;

/** SVG path data. Fill `stroke` with paper and outline it in ink, with round caps and joins; then fill `fill` with ink. */
export interface Glyph {
  readonly stroke: string;
  readonly fill?: string;
}

/** The types that a table may give to a field. */
export const FIELD_TYPES = [
  "text",
  "paragraph",
  "number",
  "flag",
  "choice",
  "direction",
  "item",
  "items",
  "monsters",
] as const;

export interface Field {
  readonly name: string;
  /** The last three tie things together, and only the format's own kinds have them. */
  readonly type: (typeof FIELD_TYPES)[number] | "lock" | "opens" | "pair";
  readonly label?: string;
  readonly hint?: string;
  /** The values of a choice, or suggestions for a text. */
  readonly options?: readonly string[];
  /** The range of a number. For a list, `max` is its greatest length. */
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  /** What a newly placed thing starts with. */
  readonly default?: unknown;
}

export interface Entry {
  readonly id: string;
  readonly name: string;
  /** Other words for it, in the singular. */
  readonly aliases: readonly string[];
  /** The ids of the themes that it suits. None means all. */
  readonly themes: readonly string[];
}

export interface Kind extends Entry {
  readonly letter: string;
  readonly group: string;
  readonly fields: readonly Field[];
  /** Without one, the kind shows its letter. */
  readonly glyph?: Glyph;
  /** It can take a wall's place. */
  readonly wall: boolean;
}

export interface Monster extends Entry {
  /** From 1, the weakest. The default palette goes up to 5. */
  readonly tier: number;
  /** Metres. */
  readonly height: number;
  readonly flying: boolean;
}

export interface Item extends Entry {
  /** From 1, the commonest. The default palette goes up to 3. */
  readonly tier: number;
  readonly group: string;
}

export interface Palette {
  readonly name: string;
  /** The format's own kinds, then the fixtures. */
  readonly kinds: readonly Kind[];
  readonly monsters: readonly Monster[];
  readonly items: readonly Item[];
}

/** A palette as a file: what its table says and no more, so the format's own kinds are only there to be restyled. */
export interface PaletteDocument extends Palette {
  readonly format: number;
  readonly extends?: "default";
}
