import { type Score, scoreFloor } from "../checks/metrics";
import { firstBrokenRule, problemsOf } from "../checks/rules";
import { InputError } from "../floors/limits";
import type { Brief } from "./brief";
import { castOf } from "./cast/cast";
import { BREAKING_STRAIN, groundOf } from "./layout/ground";
import { Site } from "./layout/site";
import { Random } from "./random";
import { clamp } from "./rank";
import { stock } from "./stock/stock";
import { layOut } from "./try";
import { missedWishes } from "./wishes/floor";
import type { Miss } from "./wishes/inspection";

export interface DraftedFloor {
  readonly site: Site;
  readonly score: Score;
  readonly misses: readonly Miss[];
}

const MOST_TRIES = 40;
/** Large floors get fewer tries, since each costs more and they differ less. */
const ROOMS_TRIED = 600;
const SQUARES_TRIED = 400_000;
/** How many tries in a row may fail, or miss a wish, before the next are made easier. */
const PATIENCE = 16;
const MOST_STRAIN = BREAKING_STRAIN + 5;

interface Try {
  readonly site: Site;
  readonly misses: number;
  readonly score: number;
}

/** The best of the tries that pass every hard rule, stocked. Meeting wishes counts for more than any score. */
export function draftFloor(brief: Brief, onProgress?: (done: number) => void): DraftedFloor {
  const cast = castOf(brief);
  let ground = groundOf(brief, cast, 0);
  const tries = Math.round(
    clamp(Math.min(ROOMS_TRIED / cast.parts.length, SQUARES_TRIED / ground.clearance.length), 4, MOST_TRIES),
  );
  const patience = Math.min(PATIENCE, tries);
  // An area cannot be made any larger, so easing soon stops helping.
  const mostStrain = brief.area ? BREAKING_STRAIN - 2 : MOST_STRAIN;
  let best: Try | undefined;
  let lastLaid: Site | undefined;
  for (let attempt = 1, counted = 0, sinceEased = 0; counted < tries; attempt++) {
    if (best?.misses !== 0 && ++sinceEased > patience) {
      // Once there is a floor to give, a size that was wished for is not given up for the sake of another wish.
      if (ground.strain >= (best ? Math.max(BREAKING_STRAIN - 1, best.site.ground.strain) : mostStrain)) break;
      ground = groundOf(brief, cast, ground.strain + 1);
      sinceEased = 0;
    }
    if (attempt > tries * 6 && best?.misses === 0) break;
    const site = new Site(brief, cast, ground, new Random(brief.seed, brief.level, 0, attempt));
    if (!layOut(site)) continue;
    lastLaid = site;
    const stack = site.stack();
    const score = scoreFloor(stack, 1);
    const misses = missedWishes(site, score, false).length;
    if (!misses) counted++;
    onProgress?.(Math.max(counted / (tries + 1), ground.strain / (MOST_STRAIN + 1)));
    // An easier try sprawls, so it wins only by meeting more. Only a try that would win need be held to the rules.
    const scoresMore = best && misses === best.misses && score.score > best.score && ground === best.site.ground;
    if (best && misses >= best.misses && !scoresMore) continue;
    if (firstBrokenRule(stack, 1, brief.palette)) {
      if (!misses) counted--;
      continue;
    }
    best = { site, misses, score: score.score };
    if (!misses && score.score >= score.most) break;
  }
  const kept = brief.drawn?.labels.length ?? 0;
  // An area that is too tight for as many rooms as it had gets fewer.
  if (!best && brief.usualRooms && brief.usualRooms > kept)
    return draftFloor({ ...brief, usualRooms: (brief.usualRooms + kept) >> 1 }, onProgress);
  if (!lastLaid && !brief.untied && !brief.area) return draftFloor({ ...brief, untied: true }, onProgress);
  if (!lastLaid && brief.style !== "cycles" && !brief.area)
    return draftFloor({ ...brief, style: "cycles", lattice: false }, onProgress);
  if (!best || !stock(best.site)) throw new InputError(whyNot(brief, best?.site ?? lastLaid));
  const score = scoreFloor(best.site.stack(), 1);
  return { site: best.site, score, misses: missedWishes(best.site, score, true) };
}

function whyNot({ level, palette, area }: Brief, site: Site | undefined): string {
  const problem = site && problemsOf(site.stack(), 1, palette)[0];
  const cause = area
    ? "The area has no space for the rooms and halls that it needs: select a larger one."
    : "Its rooms could not all be dug and joined.";
  return `Floor ${level} cannot be drafted so that it passes the rules. ${problem?.message ?? cause}`;
}
