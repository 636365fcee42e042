import * as v from "valibot";
import { FORMAT, LIMITS } from "../limits";
import { COMPASS, LOCK_TYPES } from "../model";

export const oneOf = <const Options extends readonly string[]>(options: Options) =>
  v.picklist(options, `one of ${options.map((option) => `"${option}"`).join(", ")}`);

export const whole = (least: number, most: number) => {
  const expected = `a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : " up"}`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(least, expected), v.maxValue(most, expected));
};

const OBJECT = "an object in { }";
/** Valibot takes a list for an object, which would let `"placed": [1, 2, 3]` pass as saying nothing. */
export function record<Entries extends v.ObjectEntries>(entries: Entries): v.LooseObjectSchema<Entries, typeof OBJECT> {
  const object = v.looseObject(entries, OBJECT);
  const run: (typeof object)["~run"] = (dataset, config) =>
    Array.isArray(dataset.value) && dataset.value.length
      ? (v.never(OBJECT)["~run"](dataset, config) as never)
      : object["~run"](dataset, config);
  return { ...object, "~run": run };
}
export const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, "a list in [ ]");

export const text = v.string("text in quotes");
const nonEmptyText = v.pipe(text, v.nonEmpty("text that is not empty"));
export const number = v.number("a number");
const count = whole(0, Number.MAX_SAFE_INTEGER);
const coordinate = whole(-LIMITS.coordinate, LIMITS.coordinate);
export const maybeText = v.optional(text);
const maybeTexts = v.optional(list(text));
export const maybeFlag = v.optional(v.boolean("true or false"));
const maybeCompass = v.optional(oneOf(COMPASS));

const lock = v.optional(
  record({
    type: oneOf(LOCK_TYPES),
    name: maybeText,
    code: maybeText,
    own_key: maybeFlag,
    needs: v.optional(whole(1, LIMITS.things)),
  }),
);

const opener = { name: maybeText, opens: maybeTexts };
const teller = { name: maybeText, text: maybeText, item: maybeText };

/** The kinds that the format defines, with their fields in the order they are written. Any other is a fixture. */
export const THING_FIELDS: ReadonlyMap<string, v.ObjectEntries> = new Map(
  Object.entries<v.ObjectEntries>({
    entrance: { facing: maybeCompass },
    exit: { lift: maybeFlag, leads: v.optional(oneOf(["up", "down", "out"])) },
    lift: {},
    stairs: { pair: v.optional(v.union([text, number], "a name or a number")) },
    goal: {},
    room: { name: maybeText, type: maybeText, light: v.optional(oneOf(["dark", "dim", "lit"])) },
    door: { lock, style: maybeText, one_way: maybeCompass },
    panel: { lock },
    cracked_wall: {},
    window: {},
    key: opener,
    switch: opener,
    note: teller,
    npc: teller,
    item: teller,
    chest: { lock, tier: v.optional(count), items: maybeTexts },
    pack: { monsters: maybeTexts, tier: v.optional(count), faction: maybeText },
    trap: { type: maybeText, tell: maybeText },
    pin: { text: maybeText },
  }),
);

const position = { kind: nonEmptyText, x: coordinate, y: coordinate };
const fixtureSchema = record(position);
const kindSchemas = new Map([...THING_FIELDS].map(([kind, fields]) => [kind, record({ ...position, ...fields })]));

export const thingSchema = (kind: unknown): v.GenericSchema => kindSchemas.get(kind as string) ?? fixtureSchema;

/** Things are checked one at a time, each against `thingSchema` of its kind. */
export const sheetSchema = record({
  uid: v.optional(nonEmptyText),
  revision: v.optional(count),
  origin: v.optional(v.strictTuple([coordinate, coordinate], "[x, y]")),
  tiles: list(text),
  water: maybeTexts,
  heights: maybeTexts,
  things: v.optional(list(v.unknown())),
  wanderers: v.optional(number),
  description: maybeText,
  draft: v.optional(
    record({
      seed: v.optional(number),
      recipe: v.optional(v.unknown()),
      reading: v.optional(v.unknown()),
      ideas: maybeTexts,
      manifest: v.optional(record({ has: maybeTexts, lacks: maybeTexts })),
    }),
  ),
});

export const floorSchema = record({ level: v.optional(whole(2, LIMITS.floors)), name: maybeText, sheet: sheetSchema });

export const fileSchema = record({
  format: v.optional(v.literal(FORMAT, `${FORMAT}`)),
  id: nonEmptyText,
  name: text,
  placed: v.optional(
    record({ entrance_at: v.optional(v.strictTuple([number, number, number], "[x, y, z]")), facing: maybeCompass }),
  ),
  stack: v.optional(oneOf(["up", "down"])),
  site_key: v.optional(record({ id: maybeText, name: maybeText })),
  first_floor: v.optional(record({ name: maybeText })),
  sheet: sheetSchema,
  floors: v.optional(list(floorSchema)),
});
