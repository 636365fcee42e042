import { THING_FIELDS } from "../../floors/file/schema";
import { ROCK, ROOM } from "../../floors/grid";
import type { Kind } from "../../palette/model";
import type { Unplaced } from "../brief";
import type { Site } from "../layout/site";
import type { Room } from "../layout/space";
import { spotIn } from "../layout/spots";
import { howMany } from "../quantity";
import { countOf, ranked } from "../rank";
import { type Stage, welcomes } from "./stage";

export const fixtureOf = ({ id, fields }: Kind): Unplaced => ({
  ...Object.fromEntries(fields.flatMap((field) => (field.default === undefined ? [] : [[field.name, field.default]]))),
  kind: id,
});

/** Furnishes each room with one telling piece, and larger ones with matching pairs as well. */
export function furnish(stage: Stage): void {
  const { site, supplies } = stage;
  const { random, brief } = site;
  const byId = new Map(supplies.fixtures.map((kind) => [kind.id, kind]));
  const inWalls = supplies.fixtures.filter(({ wall }) => wall);
  const rooms = ranked(stage.rooms, ({ squares }) => -squares.length * (1 + random.share()));
  const usual = rooms.reduce(
    (sum, { squares }) => sum + 0.5 + squares.length / 20,
    site.hallways ? site.hallways.squares.length / 40 : 0,
  );
  const present = countOf(site.things, ({ kind }) => !THING_FIELDS.has(kind));
  let missing = howMany(brief.recipe.fixtures, usual + (brief.area ? present : 0), random) - present;
  const put = (at: number | undefined, kind: Kind) => {
    if (at === undefined || missing <= 0) return;
    site.put(at, fixtureOf(kind));
    missing--;
  };

  const { hallways } = site;
  if (hallways && inWalls.length) {
    const walls = random.shuffled(site.mouthsOf(hallways)).filter(({ at }) => site.grid.tiles[at] === ROCK);
    for (const { at } of walls.slice(0, hallways.squares.length / 40))
      if (!site.taken.has(at)) put(at, random.pick(inWalls));
  }
  for (let round = 0; round < 6 && missing > 0 && byId.size; round++) {
    for (const room of rooms) {
      const suited = (room.part.type?.fixtures ?? []).flatMap((id) => byId.get(id) ?? []);
      const isSpacious = room.squares.length >= 20 * round || brief.recipe.fixtures !== undefined;
      const kind =
        suited[round] ??
        (round < 2 && suited.length ? suited[0] : random.pick(round && inWalls.length ? inWalls : supplies.fixtures));
      const isCounted = room.part.wish?.has?.some((content) => content.kind === kind.id);
      const isPadding = !suited.length || round > Math.max(1, suited.length - 1);
      if (
        !isSpacious ||
        isCounted ||
        !welcomes(room, kind.id) ||
        (isPadding && brief.recipe.fixtures === undefined && random.chance(0.7))
      )
        continue;
      if (round && kind === suited[0] && !kind.wall) continue;
      const isMiddleTaken = site.taken.has(room.squares[room.squares.length >> 1]);
      const at = spotIn(site, room, round ? "corner" : kind.wall ? "wall" : isMiddleTaken ? "back" : "middle");
      put(at, kind);
      if (at !== undefined && round) put(mirrorOf(site, room, at), kind);
    }
  }
}

/** The free square across the room from this one, unless it is in a doorway. */
function mirrorOf(site: Site, { middle, squares }: Room, at: number): number | undefined {
  const { x, y } = site.cell(at);
  const { tiles, width } = site.grid;
  return [y * width + 2 * middle.x - x, (2 * middle.y - y) * width + x].find(
    (other) =>
      squares.includes(other) &&
      !site.taken.has(other) &&
      site.isInHand(other) &&
      site.steps.every((step) => tiles[other + step] <= ROOM),
  );
}
