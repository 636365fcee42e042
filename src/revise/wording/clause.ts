/** A run of cues that a reading takes from. What it leaves says how badly it fits. */

import { pluralOf } from "../../floors/counted";
import type { RoomWish } from "../../generate/recipe";
import type { Palette } from "../../palette/model";
import type { Where } from "../operation";
import { type Cue, follows, is, isBreak, isComparative, isDefinite, isGeneric, isIndefinite, isUnnamed } from "./cue";
import type { Preposition } from "./vocabulary";

export interface ClauseContext {
  readonly text: string;
  readonly palette: Palette;
  /** What "it" stands for. */
  readonly last?: Where;
  /** Where something was last moved to. */
  readonly there?: Where;
  /** What "them" and "both" stand for. */
  readonly several?: readonly Where[];
  /** The place that the clause before remarked on. */
  readonly topic?: Where;
  /** The room that some words describe. */
  wishOf(words: string): RoomWish | undefined;
}

/** The weight of a room, a thing or a quality, which no reading may leave out. */
export const TELLING = 3;
const SLIGHT = 0.4;

const WEIGHTS: Partial<Record<Cue["tag"], number>> = {
  ...{ break: 0, and: 0, reason: 0, condition: 0, make: 0, give: 0, add: 0, write: 0, only: 0 },
  ...{ here: 0.1, it: 0.1, vague: 0.1, look: 0.1, all: 0.2, another: 0.2, floor: 0.2, find: 0.2, fault: 0.2 },
  ...{ travel: 0.3, heading: 0.3, afresh: 0.4, says: 0.5, other: 1, move: 1.5, veto: 9 },
};
const UNKNOWN = { adverb: 0.1, adjective: 0.5, verb: 0.7, person: 0.7, noun: 0.8 };

/** "Another floor" and "more floors" are not the one in hand. */
const isOtherFloor = (cue: Cue) => cue.tag === "floor" && !isDefinite(cue) && !!(cue.article || cue.plural);

/** What it costs a reading to leave a cue out. */
export function weightOf(cue: Cue): number {
  if (cue.tag === "unknown") return UNKNOWN[cue.term.wordClass ?? "noun"];
  if (isOtherFloor(cue)) return TELLING;
  // A purpose, "a round room", and the walls and corners of any room.
  const isSlight = cue.link === "for" || (isGeneric(cue) && !cue.plural) || (cue.isNoun && is("joined", "shape")(cue));
  return isSlight || (cue.tag === "measure" && cue.number === undefined) ? SLIGHT : (WEIGHTS[cue.tag] ?? TELLING);
}

/** How surely a cue is a part of the floor. */
export const RANK = { none: 0, side: 1, unknown: 2, whole: 3, it: 4, here: 5, storey: 6, thing: 7, room: 8 } as const;

/** "A bigger armoury" is the one that there is, though its name may be another. "A second, bigger one" is not. */
function isChanged(room: Cue, cues: readonly Cue[]): boolean {
  if (room.article === "another") return false;
  const adjectives = cues.filter(({ whole }) => whole === room);
  const isAdded = cues.some(is("add", "give"));
  if (room.isKnown) return adjectives.some((cue) => isComparative(cue) || (cue.tag === "shape" && !isAdded));
  const isAlone = cues.every((cue) => cue === room || cue.whole === room || !weightOf(cue));
  return isAlone && !isAdded && !room.link && !isGeneric(room) && adjectives.some(isComparative);
}

function rankAmong(cue: Cue, cues: readonly Cue[]): number {
  switch (cue.tag) {
    case "room": {
      if (isIndefinite(cue) && !isChanged(cue, cues)) return RANK.none;
      return !isGeneric(cue) || cue.side ? RANK.room : cue.article ? RANK.it : RANK.none;
    }
    case "side":
      return cue.article || cue.link === "in" ? RANK.room : RANK.side;
    case "floor":
      return isOtherFloor(cue) ? RANK.none : cue.number ? RANK.storey : RANK.whole;
    case "end":
    case "thing":
      return isDefinite(cue) && !cue.plural && (cue.tag === "end" || cue.feature?.content) ? RANK.thing : RANK.none;
    case "other": {
      // The "ritual" of "make it taller, as the ritual is held there" is no room.
      const isAside = cues.some((one) => one.tag === "reason" && one.start < cue.start);
      return isDefinite(cue) && cue.link !== "for" && !isAside ? RANK.unknown : RANK.none;
    }
    case "all":
      return RANK.whole;
    case "it":
    case "here":
      return cue.tag === "here" && cue.isListed ? RANK.room : RANK[cue.tag];
    default:
      return RANK.none;
  }
}

export type Test = (cue: Cue) => unknown;
export type Prepositions = readonly (Preposition | undefined)[];

/** The prepositions of the place where something is done, and those of any place. */
export const WITHIN: Prepositions = [undefined, "in", "of", "to", "into", "for", "from", "off", "via"];
export const ANY: Prepositions = [...WITHIN, "with", "between", "behind", "beside", "by"];

export class CueClause {
  readonly left: Set<Cue>;
  /** What the reading has had to assume. */
  doubt = 0;

  constructor(
    readonly cues: readonly Cue[],
    readonly context: ClauseContext,
  ) {
    this.left = new Set(cues);
  }

  get cost(): number {
    let sum = this.doubt;
    for (const cue of this.left) sum += isUnnamed(cue) && this.next(cue, -1)?.tag === "add" ? TELLING : weightOf(cue);
    return sum;
  }

  /** Where a change goes that names no place, and could as well be of the whole floor. */
  get anywhere(): Where {
    const { heading } = this.cues[0];
    if (this.has(this.isOwned)) return this.whereOf();
    return heading?.tag === "room" ? this.whereOf(heading) : (this.context.topic ?? { is: "selection" });
  }

  /** For a change that loses something: whatever is left unexplained counts four times. */
  beWary(): void {
    this.doubt += 3 * this.cost;
  }

  /** Of all its cues, taken or not. */
  has(test: Test): boolean {
    return this.cues.some(test);
  }

  find(test: Test): Cue | undefined {
    for (const cue of this.left) if (test(cue)) return cue;
    return undefined;
  }

  take(test: Test): Cue | undefined {
    const cue = this.find(test);
    if (cue) this.left.delete(cue);
    return cue;
  }

  takeAll(test: Test): Cue[] {
    return [...this.left].filter((cue) => test(cue) && this.left.delete(cue));
  }

  /** Takes the "not" of a remark that says what is lacking. */
  takeLack(): void {
    this.take((cue) => cue.tag === "not" && cue.isRemark);
  }

  next(cue: Cue, by = 1): Cue | undefined {
    return this.cues[this.cues.indexOf(cue) + by];
  }

  /** Whether no mark or "and" stands between two cues. */
  areTogether(one: Cue, other: Cue): boolean {
    const [from, to] = [one.start, other.start].sort((a, b) => a - b);
    return !this.has((cue) => isBreak(cue) && cue.start > from && cue.start < to);
  }

  /** The words of a cue, as they were typed. */
  typed({ start, end }: Cue): string {
    return this.context.text.slice(start, end);
  }

  rankOf(cue?: Cue): number {
    return cue ? rankAmong(cue, this.cues) : RANK.none;
  }

  /** One part of the floor, if only as "it". */
  readonly isSpot = (cue?: Cue): boolean => this.rankOf(cue) >= RANK.it;

  /** "Its traps". */
  readonly isOwned = (cue: Cue): boolean => /\b(?:its|their) /i.test(this.typed(cue)) && cue.tag !== "text";

  /** A room, a side or a thing, by its name. */
  readonly isNamed = (cue?: Cue): boolean => this.rankOf(cue) >= RANK.thing;

  /** Takes the surest part of the floor that has one of some prepositions. */
  spot(links: Prepositions, test: Test = () => true): Cue | undefined {
    const fitting = [...this.left].filter((cue) => links.includes(cue.link) && test(cue));
    const best = Math.max(RANK.side, ...fitting.map((cue) => this.rankOf(cue)));
    const spot = this.take((cue) => fitting.includes(cue) && this.rankOf(cue) === best);
    if (spot?.tag === "room" && !spot.isKnown && !spot.article) this.doubt += 0.3;
    return spot;
  }

  /** A spot with those that are listed after it. */
  list(first: Cue): Where[] {
    if (/^(?:them|both|they|each)$/.test(first.words) && this.context.several) return [...this.context.several];
    const other = this.cues.slice(this.cues.indexOf(first) + 1).find((cue) => !isBreak(cue));
    // In "remove the pantry and the kitchen will do" the kitchen is no object.
    const isApart = other === this.next(first) || (other?.isSubject && this.cues[0].tag === "remove");
    const isListed = other?.isListed && !isApart && this.rankOf(other) === RANK.room;
    const next = isListed && this.take((cue) => cue === other && follows(undefined, first.link)(cue));
    return [this.whereOf(first), ...(next ? this.list(next) : [])];
  }

  /** Where something is done: with no place named, to "it". What follows "remove" is no place. */
  places(links = WITHIN, otherwise = this.whereOf()): Where[] {
    const removal = this.cues.find(is("remove"));
    const isRemoved = (cue: Cue) =>
      removal && cue.start > removal.start && !cue.link && cue.tag === "room" && this.next(cue)?.link !== "of";
    const first = this.spot(links, (cue) => !isRemoved(cue));
    return first ? this.list(first) : [otherwise];
  }

  /** The hall "between the vault and the crypt". */
  hallBetween(): Where | undefined {
    if (!this.find(follows("between"))) return undefined;
    const [from, to] = [this.spot(ANY), this.spot(ANY)];
    return { is: "hall", from: this.whereOf(from), to: this.whereOf(to) };
  }

  whereOf(cue?: Cue): Where {
    const it = this.context.last ?? { is: "selection" };
    if (!cue || cue.tag === "it") return (cue?.words.endsWith("there") && this.context.there) || it;
    const { tag, side, words, article, plural } = cue;
    if (tag === "side" && side) return { is: "side", side };
    if (tag === "floor" || tag === "all") return { is: "floor" };
    if (tag === "here" || (isGeneric(cue) && article === "here")) return { is: "selection" };
    const all = plural || article === "all";
    const own = cue.link === "beside" ? undefined : side;
    if (isGeneric(cue) && !own) return all ? { is: "floor" } : it;
    return {
      is: "room",
      name: plural && tag !== "other" ? pluralOf(words) : words,
      ...(own && { side: own }),
      ...(all && { all }),
    };
  }
}
