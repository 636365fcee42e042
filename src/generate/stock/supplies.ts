import { fixturesOf, suitsTheme } from "../../palette/lookup";
import type { Entry, Item, Kind, Monster } from "../../palette/model";
import type { Brief } from "../brief";
import type { Content } from "../recipe";

/** Whether a list of things wished away covers this one. */
export const bans = (without: readonly Content[] | undefined, kind: string, id?: string): boolean =>
  !!without?.some((one) => one.kind === kind && (one.id === undefined || one.id === id));

/** What the palette offers a floor that nobody has to ask for. */
export interface Supplies {
  readonly monsters: readonly Monster[];
  readonly items: readonly Item[];
  readonly fixtures: readonly Kind[];
}

export function suppliesOf({ palette, theme, recipe }: Brief): Supplies {
  // What was asked for by number is not handed out beyond that number.
  const counted = recipe.has?.filter(
    ({ count, id, kind }) => count && (id || !["pack", "item", "chest"].includes(kind)),
  );
  const withheld = [...(recipe.without ?? []), ...(counted ?? [])];
  const offered = <One extends Entry>(entries: readonly One[], isBanned: (id: string) => boolean) => {
    const allowed = entries.filter(({ id }) => !isBanned(id));
    const suited = allowed.filter((entry) => theme.tags.some((tag) => suitsTheme(entry, tag)));
    // A game's palette may have themes of its own, and none of ours.
    return suited.length ? suited : allowed;
  };
  return {
    monsters: offered(palette.monsters, (id) => bans(withheld, "pack", id)),
    items: offered(
      palette.items,
      (id) => bans(withheld, "item", id) || withheld.some((one) => one.kind === "chest" && one.id === id),
    ),
    fixtures: offered(fixturesOf(palette), (id) => bans(withheld, id)),
  };
}
