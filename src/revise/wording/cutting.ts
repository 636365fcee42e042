/** Cuts the cues into the clauses, each with one reading, that leave the least unexplained. */

import { type ClauseContext, TELLING, weightOf } from "./clause";
import { type Cue, endsSentence, is, isAspect, isBreak, isGeneric, isUnnamed, isVerb } from "./cue";
import { cuePattern } from "./cue-tests";
import { bestReading } from "./readings/best";

/** In cues. */
const LONGEST_CLAUSE = 18;

/** In the units of `weightOf`. A cut is free where a mark or "and" shows it. */
const COSTS = { clause: 0.5, cutAtVerb: 0.5, cut: 1.6, overComma: 0.1, overStop: 0.3 };
/** Words that are not read cost a little less than words that a reading leaves out. */
const UNREAD = 0.9;

export interface ClauseSpan {
  readonly from: number;
  readonly to: number;
  readonly isRead: boolean;
}

const sharesRoom = cuePattern("break&!and < step|empty > and|=, step|empty and? step? room:room&definite");

const isPredicate = (cue: Cue) =>
  isVerb(cue) || cue.tag === "give" || cue.isRemark || cue.isSubject || (cue.sign && !cue.whole);

/** The room of "flood and lock the vault" serves twice, as does the verb of "remove the traps and the chest". */
export function clauseOf(cues: readonly Cue[], from: number, to: number): Cue[] {
  const own = cues.slice(from, to);
  const [{ article, number }] = own;
  if (cues[from - 1].tag !== "and" || !(article || number) || own.some(isPredicate))
    return [...own, ...((own.length === 1 && sharesRoom(cues, from)?.parts.room) || [])];
  const earlier = cues.slice(Math.max(0, from - LONGEST_CLAUSE), from);
  const verb = earlier.findLast((cue) => isVerb(cue) || is("joined", "veto", "not")(cue));
  const isShared = article === "the" || verb?.tag === "add" || (verb?.tag === "remove" && own.length === 1);
  return verb && isShared && (verb.tag !== "remove" || isBreak(cues[to])) ? [verb, ...own] : own;
}

function costOfCut(cues: readonly Cue[], at: number): number {
  const [before, cue, next] = cues.slice(at - 1, at + 2);
  if (!cue || isBreak(cue) || isBreak(before)) return 0;
  // An order is not parted from its object, nor an adjective from its noun, and "they plan to flood it" holds no order.
  if (isBreak(cues[at - 2]) && before.sign && cue.article === "the" && !cue.link) return Infinity;
  if (before.whole?.article || before.whole?.number) return Infinity;
  // "Lock two rooms" and "make some rooms flooded" add none.
  if (((before.sign || isAspect(before)) && isUnnamed(cue)) || (isUnnamed(before) && cue.sign && isBreak(next)))
    return Infinity;
  const isOrder = (isVerb(cue) || (cue.sign && cue.tag !== "distance")) && !cue.isRemark && cue.link !== "to";
  return (isOrder && !isBreak(next)) || (cue.isRemark && !before.isRemark) ? COSTS.cutAtVerb : COSTS.cut;
}

/** "Add a room" has no cue that weighs much, and is still worth reading. */
const costUnread = (cue: Cue) => UNREAD * (isGeneric(cue) ? 1 : Math.min(TELLING, weightOf(cue)));

/** The cheapest way to take the cues from one on, given that from each later one. */
function cheapestFrom(cues: readonly Cue[], from: number, rest: readonly number[], context: ClauseContext) {
  let best = { cost: Infinity, to: from + 1, isRead: false };
  let [unread, joins, hasDenial] = [0, 0, false];
  const opening = costOfCut(cues, from);
  const goesOn = (to: number) => to <= from + LONGEST_CLAUSE || (best.cost === Infinity && opening < COSTS.cut);
  for (let to = from + 1; to < cues.length && goesOn(to); to++) {
    const last = cues[to - 1];
    unread += costUnread(last);
    hasDenial ||= is("veto", "not", "remove")(last);
    if (isBreak(last)) {
      joins += endsSentence(last) ? COSTS.overStop : COSTS.overComma;
      continue;
    }
    const cutting = costOfCut(cues, to);
    const after = cutting + rest[to];
    // What is not read must end where a clause plainly does, or a part of it could be taken for an order.
    const isPlain = Math.max(cutting, opening) < COSTS.cut && !(cutting > 0 && hasDenial);
    if (isPlain && unread + after < best.cost) best = { cost: unread + after, to, isRead: false };
    const least = COSTS.clause + joins + after;
    const reading = least < best.cost && to <= from + LONGEST_CLAUSE && bestReading(clauseOf(cues, from, to), context);
    if (reading && least + reading.cost < best.cost) best = { cost: least + reading.cost, to, isRead: true };
  }
  return best;
}

export function cut(cues: readonly Cue[], context: ClauseContext): ClauseSpan[] {
  const costs = Array<number>(cues.length + 1).fill(0);
  const firsts: ClauseSpan[] = [];
  for (let from = cues.length - 1; from > 0; from--) {
    const { cost, to, isRead } = isBreak(cues[from])
      ? { cost: costs[from + 1], to: from + 1, isRead: false }
      : cheapestFrom(cues, from, costs, context);
    costs[from] = cost;
    firsts[from] = { from, to, isRead };
  }
  const stretches: ClauseSpan[] = [];
  for (let from = 1; from < cues.length; from = firsts[from].to) if (!isBreak(cues[from])) stretches.push(firsts[from]);
  return stretches;
}
