/** Collects the facts that a description claims, and decides between those that cannot all hold. */

import { AMOUNTS, type Content, type Range } from "../../generate/recipe";
import { type Fact, keyOf, limitsOf } from "../facts";
import { captionOf } from "../labels";
import { cornerOf } from "../lexicon/qualities";
import { overlapOf } from "../words/numbers";
import type { Term } from "../words/term";

export interface Claim extends Fact {
  /** The words that say it. */
  readonly terms: readonly Term[];
  /** A hint gives way to a vague claim, and that to a firm one, with no contradiction. */
  readonly weight: Weight;
  /** It corrects what came before, or is an exception to it. */
  readonly amends?: boolean;
}

export const HINT = 0;
export const VAGUE = 1;
export const FIRM = 2;
export type Weight = typeof HINT | typeof VAGUE | typeof FIRM;

const spanOf = (value: unknown): Range | undefined =>
  typeof value === "number" ? [value, value] : Array.isArray(value) ? [value[0], value[1]] : undefined;

const isNone = (value: unknown) => value === "none" || value === "dry" || value === 0;

const isCounted = ({ terms }: Claim) => terms.some(({ range }) => range);

/** The value that says what both do, if one only narrows the other. */
function narrowed(field: string, old: unknown, value: unknown): unknown {
  if (old === value) return value;
  if (field === "has" || field === "without") {
    const [one, other] = [old, value] as Content[];
    const differs = (part: "count" | "text") => one[part] && other[part] && one[part] !== other[part];
    return differs("count") || differs("text") ? undefined : { ...one, ...other };
  }
  if (isNone(old) || isNone(value)) return isNone(old) && isNone(value) ? value : undefined;
  if (field === "lock") return old === "any" ? value : value === "any" ? old : undefined;
  if (field === "water")
    return ["deep", "all", "shallow", "many", "some"].find((most) => most === old || most === value);
  if (field === "light") return old !== "lit" && value !== "lit" ? "dark" : undefined;
  if (field === "difficulty") return Math.abs(Number(old) - Number(value)) < 2 ? value : undefined;
  const [a, b] = [spanOf(old), spanOf(value)];
  if (a && b) {
    const both = overlapOf(a, b);
    return both && both[0] === both[1] ? both[0] : both;
  }
  if (!AMOUNTS.some((amount) => amount === old || amount === value)) return undefined;
  return a || value === "some" ? old : b || old === "some" ? value : undefined;
}

function combinedSide(old: Claim, claim: Claim): unknown {
  if (old.value === claim.value) return claim.value;
  const mayMeet = !claim.amends && !old.amends && !claim.weight === !old.weight;
  const corner = mayMeet ? cornerOf(old.value, claim.value) : undefined;
  // What has rooms to its east and its west lies between them.
  return corner ?? (old.weight || claim.weight ? undefined : "centre");
}

/** The value that two claims of one field come to, unless one must give way. */
function combined(old: Claim, claim: Claim): unknown {
  if (claim.field === "side") return combinedSide(old, claim);
  // "Beds" gives way to "15 beds".
  const [stated, unstated] = [old, claim].sort((a, b) => Number(isCounted(b)) - Number(isCounted(a)));
  const isMerePlural = claim.field === "has" && !isCounted(unstated) && (stated.value as Content).count;
  return isMerePlural
    ? { ...(unstated.value as Content), ...(stated.value as Content) }
    : narrowed(claim.field, old.value, claim.value);
}

export class Claims {
  readonly notes = new Set<string>();
  /** Words whose claim lost to another. They were understood, so they are no idea. */
  readonly overruled = new Set<Term>();
  private readonly claims = new Map<string, Claim>();

  get all(): Claim[] {
    return [...this.claims.values()];
  }

  get({ level, room, field }: Omit<Fact, "value">): Claim | undefined {
    return this.claims.get(keyOf({ level, room, field, value: undefined }));
  }

  drop(claim: Claim): void {
    this.claims.delete(keyOf(claim));
    // No note tells of a lost hint, so its words are left to be an idea.
    if (claim.weight > HINT) for (const term of claim.terms) this.overruled.add(term);
  }

  add(asked: Claim): void {
    const claim = this.withinLimits(asked);
    const key = keyOf(claim);
    const old = this.claims.get(key);
    if (!old) return void this.claims.set(key, claim);
    const value = combined(old, claim);
    if (value !== undefined) {
      const weight = Math.max(old.weight, claim.weight) as Weight;
      return void this.claims.set(key, {
        ...claim,
        value,
        weight,
        terms: old.terms.length < 200 ? [...old.terms, ...claim.terms] : old.terms,
      });
    }
    const [first, last] = claim.terms[0]?.start < old.terms[0]?.start ? [claim, old] : [old, claim];
    const firstHolds = last.weight === HINT || (first.weight > last.weight && !last.amends);
    const [loser, winner] = firstHolds ? [last, first] : [first, last];
    // "Small, 12 rooms" and "big, sprawling" are no contradiction, and "tiny, 40 rooms" is one.
    const ratio = (spanOf(winner.value)?.[0] ?? 0) / (spanOf(loser.value)?.[0] ?? 0);
    const isNear = winner.weight === VAGUE ? ratio > 0.6 && ratio < 1.7 : ratio > 0.35 && ratio < 2.2;
    const isClash = loser.weight === VAGUE ? !isNear : loser.weight === winner.weight;
    const isTold = isClash && loser.weight > HINT && !last.amends;
    this.drop(loser);
    if (isTold) this.contradict(loser, winner);
    // What gives way with no note is read as what took its place.
    this.claims.set(
      key,
      isTold || loser.weight === HINT ? winner : { ...winner, terms: [...winner.terms, ...loser.terms].slice(0, 200) },
    );
  }

  contradict(loser: Fact, winner: Fact): void {
    this.notes.add(`“${captionOf(loser)}” contradicts “${captionOf(winner)}”. Using “${captionOf(winner)}”.`);
  }

  private withinLimits(claim: Claim): Claim {
    const { value } = claim;
    const asked = spanOf(value);
    if (!asked) return claim;
    const [least, most] = limitsOf(claim);
    const [low, high] = asked.map((end) => Math.min(most, Math.max(least, Math.round(end))));
    if (low === value && high === value) return claim;
    const limited = { ...claim, value: low === high ? low : [low, high] };
    if (asked[0] > most || asked[1] < least) {
      this.notes.add(
        `“${captionOf(claim)}” is outside the limits of ${least} to ${most}. Using “${captionOf(limited)}”.`,
      );
    }
    return limited;
  }
}
