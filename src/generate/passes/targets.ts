import { memo } from "../../floors/memo";
import type { Site } from "../layout/site";
import { forbids, howMany, rangeOf } from "../quantity";
import { clamp } from "../rank";

/** What each try aims for, within what the recipe allows. */

export const loopsWanted = memo(({ brief: { recipe }, cast, random }: Site): number => {
  const rooms = cast.parts.length;
  if (recipe.loops === "few") return random.between(1, 2);
  const usual = rooms < 40 ? clamp(1.9 + rooms / 12, 2, 4) + random.share() - 0.5 : rooms / 9;
  if (recipe.loops === "many") return Math.max(5, Math.round(usual * 2), rooms < 7 ? 0 : rooms >> 2);
  return howMany(recipe.loops, rooms < 40 ? clamp(usual, 2, 4) : usual, random);
});

export const deadEndsWanted = memo(({ brief: { recipe }, cast, random }: Site): number => {
  const usual = Math.max(1, cast.parts.length * 0.16);
  return howMany(recipe.dead_ends, recipe.dead_ends === "many" ? usual * 1.3 : usual, random);
});

/** How many rooms the shortest way to the goal should pass through, both ends counted. */
export const pathWanted = memo(({ brief: { recipe }, cast, random }: Site): number => {
  const share = forbids(recipe.loops) ? 0.7 : 0.34 + 0.14 * random.share();
  return Math.max(2, Math.round(cast.parts.length * share));
});

export const mostLoops = ({ brief }: Site): number => rangeOf(brief.recipe.loops)[1];
