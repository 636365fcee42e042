import { capital } from "../floors/capital";
import { THING_FIELDS } from "../floors/file/schema";
import { memo } from "../floors/memo";
import type { Entry, Item, Kind, Monster, Palette } from "./model";

const indexed = memo((entries: readonly Entry[]) => new Map(entries.map((entry) => [entry.id, entry])));
const find = <Found extends Entry>(entries: readonly Found[], id: string) =>
  indexed(entries).get(id) as Found | undefined;

/** An id as words: "gravity_loom" is "Gravity loom". */
export const nameFromId = (id: string): string => capital(id.replace(/[_-]+/g, " "));

export const knowsKind = (palette: Palette, id: string): boolean => indexed(palette.kinds).has(id);

/** A kind that the palette lacks comes back as a question mark with no fields. */
export const kindOf = (palette: Palette, id: string): Kind =>
  find(palette.kinds, id) ?? {
    id,
    name: nameFromId(id),
    letter: "?",
    group: "Unknown",
    fields: [],
    aliases: [],
    themes: [],
    wall: false,
  };

export const monsterOf = (palette: Palette, id: string): Monster | undefined => find(palette.monsters, id);

export const itemOf = (palette: Palette, id: string): Item | undefined => find(palette.items, id);

/** The kinds that are not the format's own. */
export const fixturesOf: (palette: Palette) => readonly Kind[] = memo((palette) =>
  palette.kinds.filter((kind) => !THING_FIELDS.has(kind.id)),
);

export const suitsTheme = (entry: Entry, theme: string): boolean =>
  !entry.themes.length || entry.themes.includes(theme);

/** The height in metres from which a monster needs a tall ceiling, as every flyer does. */
const GIANT = 3;

export const needsHeight = (monster: Monster | undefined): boolean =>
  !!monster && (monster.flying || monster.height >= GIANT);
