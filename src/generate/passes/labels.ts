import type { Site } from "../layout/site";

/** Names each room that has no label, in the middle of its top row. A label shares its square with other things. */
export function labelRooms(site: Site): boolean {
  const { brief, random, grid } = site;
  for (const { part, footprint, left, top } of site.rooms) {
    const { name, type, wish, drawn } = part;
    const [row, first, last] = footprint.runs;
    const [x, y] = [left + ((first + last) >> 1), top + row];
    const isTheirs = drawn !== undefined && (brief.drawn?.labels[drawn] || (brief.area && !brief.stockOnly));
    if (isTheirs || !site.isInHand(y * grid.width + x)) continue;
    const light = wish?.light ?? brief.recipe.light ?? type?.light ?? random.pick(brief.theme.lights);
    site.things.push({ kind: "room", x: grid.x + x, y: grid.y + y, name, type: type?.id, light });
  }
  return true;
}
