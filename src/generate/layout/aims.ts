import { forbids, howMany, rangeOf } from "../quantity";
import type { Random } from "../random";
import { clamp } from "../rank";
import type { FloorRecipe } from "../recipe";

/** What one try aims for, within what the recipe allows. */
export interface Aims {
  readonly loops: number;
  readonly mostLoops: number;
  readonly deadEnds: number;
  /** How many rooms the shortest way to the goal passes through, both ends counted. */
  readonly path: number;
}

/** From this many rooms, four loops would make a floor of long dead-end branches. */
const LARGE = 40;

export function aimsFor(recipe: FloorRecipe, rooms: number, random: Random): Aims {
  const loops = rooms < LARGE ? clamp(1.4 + Math.min(rooms / 12, 2.1) + random.share(), 2, 4) : rooms / 9;
  const deadEnds = Math.max(1, rooms * (recipe.dead_ends === "many" ? 0.21 : 0.16));
  const pathShare = forbids(recipe.loops) ? 0.7 : 0.34 + 0.14 * random.share();
  return {
    loops:
      recipe.loops === "many" ? Math.max(5, Math.round(loops * 2), rooms >> 2) : howMany(recipe.loops, loops, random),
    mostLoops: rangeOf(recipe.loops)[1],
    deadEnds: howMany(recipe.dead_ends, deadEnds, random),
    path: Math.max(2, Math.round(rooms * pathShare)),
  };
}
