import { FORMAT_KINDS } from "./format-kinds";
import { nameFromId } from "./lookup";
import type { Entry, Field, Item, Kind, Monster, Palette, PaletteDocument } from "./model";

export const PALETTE_FORMAT = 1;

type Row<Whole extends Entry> = Partial<Whole> & Pick<Entry, "id">;
type Designer = Pick<Kind, "letter"> & Partial<Pick<Kind, "group" | "fields" | "glyph">>;

export interface Table {
  readonly name?: string;
  readonly extends?: "default";
  readonly fixtures?: readonly (Row<Entry> & { readonly wall?: boolean; readonly designer: Designer })[];
  readonly monsters?: readonly Row<Monster>[];
  readonly items?: readonly Row<Item>[];
}

const formatKind = (id: string) => FORMAT_KINDS.find((kind) => kind.id === id);

const entry = ({ id, name = nameFromId(id), aliases = [], themes = [] }: Row<Entry>): Entry => ({
  id,
  name,
  aliases,
  themes: themes.map((theme) => theme.trim().toLowerCase()),
});

/** The order that a table's columns come in never shows in the document. */
function inOrder(field: Field): Field {
  const { name, type, label, hint, options, min, max, whole } = field;
  return { name, type, label, hint, options, min, max, whole, default: field.default ?? undefined };
}

/** Fills in what the rows leave out, and leaves behind the columns that only the game reads. */
export function documentFromTable(table: Table): PaletteDocument {
  return {
    format: PALETTE_FORMAT,
    name: table.name ?? "Game palette",
    extends: table.extends,
    kinds: (table.fixtures ?? []).map(({ designer: { letter, group, fields = [], glyph }, wall = false, ...row }) => ({
      ...entry(row),
      wall,
      letter,
      group: group ?? formatKind(row.id)?.group ?? "Fixtures",
      fields: fields.map(inOrder),
      glyph: glyph && { stroke: glyph.stroke, fill: glyph.fill },
    })),
    monsters: (table.monsters ?? []).map(({ tier = 1, height = 2, flying = false, ...row }) => ({
      ...entry(row),
      tier,
      height,
      flying,
    })),
    items: (table.items ?? []).map(({ tier = 1, group = "Items", ...row }) => ({ ...entry(row), tier, group })),
  };
}

/** A row for one of the format's own kinds may rename it, redraw it and add fields, but takes nothing away. */
function restyled(row: Kind): Kind {
  const own = formatKind(row.id);
  if (!own) return row;
  const added = row.fields.filter((field) => !own.fields.some(({ name }) => name === field.name));
  return { ...row, wall: own.wall, glyph: row.glyph ?? own.glyph, fields: [...own.fields, ...added] };
}

const merged = <Kept extends Entry>(base: readonly Kept[], added: readonly Kept[]): Kept[] => [
  ...new Map([...base, ...added].map((kept) => [kept.id, kept])).values(),
];

const FORMAT_ONLY: Palette = { name: "", kinds: FORMAT_KINDS, monsters: [], items: [] };

/** A document's entries merged into `base`. One with an id that is there already takes its place. */
export const paletteOver = (document: PaletteDocument, base: Palette = FORMAT_ONLY): Palette => ({
  name: document.name,
  kinds: merged(base.kinds, document.kinds.map(restyled)),
  monsters: merged(base.monsters, document.monsters),
  items: merged(base.items, document.items),
});
