import { addTo } from "../floors/lists";
import type { Dungeon, Sheet, Thing } from "../floors/model";
import { itemsIn, monstersIn } from "../floors/things";
import { itemOf, knowsKind, monsterOf } from "../palette/lookup";
import type { Palette } from "../palette/model";
import { at } from "./words";

/** What cannot be built. It refuses nothing. */
export const notUnderstood = (dungeon: Dungeon, palette: Palette): string[] =>
  dungeon.floors.flatMap(({ sheet }, index) =>
    strangersOn(sheet, palette).map((line) => `Floor ${index + 1}: ${line}`),
  );

function strangersOn({ things, draft }: Sheet, palette: Palette): string[] {
  const lacking = new Map<string, Thing[]>();
  const lack = (name: string, thing: Thing) => lacking.get(name)?.at(-1) === thing || addTo(lacking, name, thing);
  for (const thing of things) {
    if (!knowsKind(palette, thing.kind)) lack(`kind "${thing.kind}"`, thing);
    for (const id of monstersIn(thing)) if (!monsterOf(palette, id)) lack(`monster "${id}"`, thing);
    for (const id of itemsIn(thing)) if (!itemOf(palette, id)) lack(`item "${id}"`, thing);
  }
  const where = ([first, ...rest]: Thing[]) => `${at(first)}${rest.length ? ` and ${rest.length} more` : ""}`;
  return [
    ...[...lacking].map(([name, places]) => `the palette has no ${name}, used ${where(places)}.`),
    ...things.flatMap((pin) =>
      pin.kind === "pin" ? `the pin "${pin.text ?? ""}" ${at(pin)} is still only a wish.` : [],
    ),
    ...(draft?.ideas ?? []).map((idea) => `the idea "${idea}" was not placed.`),
    ...(draft?.manifest?.lacks ?? []).map((lack) => `the draft wanted "${lack}", which the palette lacked.`),
  ];
}
