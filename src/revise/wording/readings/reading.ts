/** What the readings share. */

import type { Operation, Where } from "../../operation";
import { ANY, type CueClause, RANK } from "../clause";
import { type Cue, follows, is, isAspect, isBreak, isDefinite, isRemoval, says, signOf } from "../cue";
import type { Alteration, Scale } from "../vocabulary";

/** It takes the cues that it can explain as one kind of change, or gives nothing. */
export type ClauseReading = (clause: CueClause) => readonly Operation[] | undefined | false;

export const FLOOR: Where = { is: "floor" };

/** Each change at each place. */
export const at = (wheres: readonly Where[], ...changes: Alteration[]): Operation[] =>
  wheres.flatMap((where) => changes.map((change) => ({ ...change, where }) as Operation));

export const isBeside = follows("beside", "behind", "off");

export const isSecret = (cue: Cue): boolean =>
  (cue.tag === "secret" && cue.sign === 1) || cue.feature?.field === "secrets";

/** These may also be a room, a loop or where the party starts. */
const mayBeWay = says(/(?:^| )(?:hall|short ?cut|entrance|entry|exit|way (?:in|out))$/);
export const isWay = (cue: Cue): boolean =>
  cue.tag === "way" || (mayBeWay(cue) && !(cue.isKnown && cue.words.includes(" ")));

/** A way by which a room is entered: "through a door", "behind secret doors". */
export const isMeans = (cue: Cue): boolean => isWay(cue) && follows("behind", "via", "by")(cue);

/** "The hall to the vault", "the corridors". */
export function takeHall(clause: CueClause): Where | undefined {
  const leadsOn = (next?: Cue) => (clause.rankOf(next) === RANK.room && next?.link) || next?.tag === "travel";
  const way = clause.take(
    (cue) => (cue.tag === "way" && !(cue.plural && cue.feature?.field)) || (isWay(cue) && leadsOn(clause.next(cue))),
  );
  if (!way) return undefined;
  clause.take((cue) => cue.tag === "joined" && cue.sign === 1 && (cue.start > way.start || cue.whole === way));
  const [first, second] = [clause.spot(ANY), clause.spot(ANY, clause.isNamed)];
  const [from, to] = second && first?.link !== "to" ? [first, second] : [second, first];
  if (to?.tag === "floor" || (!to && (way.plural || way.article === "all"))) return { is: "hall", to: FLOOR };
  const { last } = clause.context;
  if (!from && !clause.isNamed(to) && (!last || last.is === "hall")) return last ?? { is: "selection" };
  return { is: "hall", to: clause.whereOf(to), ...(from && { from: clause.whereOf(from) }) };
}

/** Takes the cues that say which way to go on a scale. Those that disagree with the first are left. */
export function takeDirection(clause: CueClause, scale: Scale, hasAspect: boolean): Cue | undefined {
  const isOwn = (cue: Cue) =>
    hasAspect ? is(scale, "amount")(cue) || isRemoval(cue) : cue.tag === scale || cue.usual === scale;
  // Once the scale is named, "a bigger ceiling" and "add light" will do.
  // A quality is no count, though: "an easy way" is not one way fewer.
  const isBorrowed = (cue: Cue) =>
    scale !== "amount" && (scale === "lock" ? is("difficulty") : is("size", "height", "difficulty"))(cue);
  const tests = hasAspect ? [isOwn, isBorrowed, is("add", "give")] : [isOwn];
  const found = tests.flatMap((test) => [...clause.left].filter((cue) => test(cue) && signOf(cue)));
  // An order outweighs the remark that led to it.
  const isOrdered = clause.has((cue) => isBreak(cue) && cue.start > (found[0]?.start ?? 0));
  const first = (isOrdered && found.find(({ isRemark }) => !isRemark)) || found[0];
  if (!first) return undefined;
  const agrees = (cue: Cue) => signOf(cue) === signOf(first) && (cue === first || isOwn(cue) || cue.tag === "amount");
  const taken = clause.takeAll(agrees);
  return taken.findLast(({ exact, isDenied }) => exact && !isDenied) ?? first;
}

export interface Step {
  readonly sign: number;
  /** The cue that gives the way, and the scale's own name if that was said. */
  readonly cue: Cue;
  readonly aspect?: Cue;
  readonly exact?: Alteration;
}

/** A scale with its way. An aspect that is only named is wanted: "water in the crypt", but not "the water". */
export function takeStep(clause: CueClause, scale: Scale): Step | undefined {
  const [aspect] = clause.takeAll((cue) => cue.tag === scale && isAspect(cue));
  const cue = takeDirection(clause, scale, !!aspect);
  const isTakenOut = aspect && isDefinite(aspect) && clause.find(follows("from", "off")) && !cue?.sign;
  if (aspect?.isDenied || (aspect?.link === "without" && !cue?.sign) || isTakenOut)
    return { sign: -1, cue: { ...aspect, tag: "remove" }, aspect };
  if (cue) return { sign: signOf(cue) as number, cue, aspect, exact: cue.isDenied ? undefined : cue.exact };
  if (!aspect) return undefined;
  const heading = clause.take(says(/^(?:up|down)/));
  if (heading) return { sign: heading.side === "north" ? 1 : -1, cue: heading, aspect };
  const isWanted = !isDefinite(aspect) && is("water", "light", "lock")(aspect);
  const isSet =
    clause.find((one) => one.link === "into" || one.tag === "measure") || aspect.feature?.quality?.room?.lock;
  return isWanted || isSet ? { sign: 1, cue: aspect, aspect } : undefined;
}
