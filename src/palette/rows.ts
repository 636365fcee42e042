import * as v from "valibot";
import { list, maybeFlag, number, oneOf, record, text, whole } from "../floors/file/schema";
import { validate } from "../floors/file/validate";
import { InputError } from "../floors/limits";
import { COMPASS } from "../floors/model";
import { FIELD_TYPES, type Field } from "./model";

const maybeList = <Item extends v.GenericSchema>(item: Item) => v.optional(list(item));
const matching = (pattern: RegExp, expected: string) => v.pipe(text, v.regex(pattern, expected));
const name = matching(/\S/, "text that is not empty");
const id = matching(/^\S(.*\S)?$/, "a name with no space at either end");
const tier = v.optional(whole(0, Number.MAX_SAFE_INTEGER));
const path = matching(/^(\s*M[\d\s.,+\-eMLHVCSQTAZ]*)?$/i, 'SVG path data, such as "M4 4h16v16H4z"');

const isShort = (letter: string) => [...new Intl.Segmenter().segment(letter.slice(0, 64))].length <= 2;

const field = record({
  name: id,
  type: oneOf(FIELD_TYPES),
  label: v.optional(name),
  hint: v.optional(text),
  options: maybeList(name),
  min: v.optional(number),
  max: v.optional(number),
  whole: maybeFlag,
});

/** Checked by schema, so that a default of "3" or "true" is read as what it means. */
const TYPED_DEFAULTS = new Map<string, v.GenericSchema>([
  ["number", record({ default: v.optional(number) })],
  ["flag", record({ default: maybeFlag })],
]);

const entry = { id, name: v.optional(name), aliases: maybeList(name), themes: maybeList(name) };

const ROWS = {
  fixtures: record({
    ...entry,
    wall: maybeFlag,
    designer: record({
      letter: v.pipe(
        name,
        v.check((letter) => letter.length <= 2 || isShort(letter), "one or two characters"),
      ),
      group: v.optional(name),
      fields: maybeList(field),
      glyph: v.optional(record({ stroke: path, fill: v.optional(path) })),
    }),
  }),
  monsters: record({
    ...entry,
    tier,
    height: v.optional(v.pipe(number, v.gtValue(0, "a number of metres above 0"))),
    flying: maybeFlag,
  }),
  items: record({ ...entry, tier, group: v.optional(name) }),
};

export type Catalogue = keyof typeof ROWS;
export const CATALOGUES = Object.keys(ROWS) as Catalogue[];

const heading = record({
  name: v.optional(name),
  extends: v.optional(v.picklist(["default"], '"default"')),
  fixtures: maybeList(v.unknown()),
  monsters: maybeList(v.unknown()),
  items: maybeList(v.unknown()),
});

export function checkHeading(table: unknown): asserts table is v.InferInput<typeof heading> {
  validate(heading, table, () => "The palette");
}

export function checkRow(catalogue: Catalogue, row: unknown, where: string): { id: string } {
  validate(ROWS[catalogue], row, () => where);
  if (catalogue === "fixtures") {
    const names = new Set<string>();
    for (const field of (row as v.InferInput<typeof ROWS.fixtures>).designer.fields ?? []) {
      const typed = TYPED_DEFAULTS.get(field.type);
      if (typed) validate(typed, field, () => `${where}, field "${field.name}"`);
      const fault = names.has(field.name) ? "is given twice" : faultOf(field);
      if (fault) throw new InputError(`${where}: the field "${field.name}" ${fault}.`);
      names.add(field.name);
    }
  }
  return row;
}

function faultOf(field: Field): string | undefined {
  if (["kind", "x", "y"].includes(field.name)) return "has a name that every thing uses already";
  if (field.type === "choice" && !field.options?.length) return 'is a choice with no "options"';
  if ((field.min ?? -Infinity) > (field.max ?? Infinity)) return 'has a "min" above its "max"';
  if (field.default !== undefined && field.default !== null && !fits(field, field.default))
    return 'has a "default" that it cannot hold';
  return undefined;
}

function fits({ type, options, min = -Infinity, max = Infinity, whole }: Field, value: unknown): boolean {
  switch (type) {
    case "number":
      return typeof value === "number" && value >= min && value <= max && (!whole || Number.isInteger(value));
    case "flag":
      return typeof value === "boolean";
    case "choice":
    case "direction":
      return (type === "choice" ? (options ?? []) : COMPASS).some((option) => option === value);
    case "items":
    case "monsters":
      return Array.isArray(value) && value.length <= max && value.every((member) => typeof member === "string");
    default:
      return typeof value === "string";
  }
}
