/** Locks, and what opens them. */

import type { LockType } from "../../../floors/model";
import { ANY, type CueClause } from "../clause";
import { type Cue, follows, is, isDefinite, isIndefinite, isRemoval, says } from "../cue";
import { at, type ClauseReading, FLOOR, isMeans, isSecret, isWay, takeStep } from "./reading";

function lockTypeOf({ feature, exact }: Cue): LockType | undefined {
  const type = feature?.opens ?? feature?.quality?.room?.lock ?? (exact?.verb === "lock" ? exact.type : undefined);
  return type === "any" || type === "none" ? undefined : type;
}

const isOpening = says(/^(?:open|unlock|close|shut)(?:s|es|ed)?$/);
const isNeed = says(/^(?:open|unlock|need|require|takes|enter)/);

/** Of two places, the one that holds the key: "in the barracks", "the barracks has the key". */
function takeKeyRoom(clause: CueClause, opener: Cue): Cue | undefined {
  if ([...clause.left].filter(clause.isSpot).length < 2) return undefined;
  const holds = (cue: Cue) =>
    /^(?:has|hold|contain)/.test(clause.next(cue)?.words ?? "") && clause.next(cue, 2) === opener;
  return (
    clause.spot(["in", "from"], (cue) => cue.start > opener.start) ??
    clause.spot([undefined], (cue) => holds(cue) || cue === clause.next(opener))
  );
}

/** Whether a key or code is spoken of as what a room asks for, and not as a thing that lies somewhere. */
function isAskedFor(clause: CueClause, opener: Cue): boolean {
  const opensRoom =
    clause.has((cue) => cue.link === "for" && clause.isNamed(cue)) && (isIndefinite(opener) || clause.has(isRemoval));
  if (follows("with", "without", "behind")(opener) || opensRoom || clause.has(isNeed) || clause.has(is("condition")))
    return true;
  const isLaid = lockTypeOf(opener) !== "code" && clause.cues.some((cue) => cue.link === "in" && clause.isSpot(cue));
  return lockTypeOf(opener) === "code"
    ? !isDefinite(opener) || clause.has(is("measure"))
    : !isDefinite(opener) && !isLaid;
}

export const lock: ClauseReading = (clause) => {
  const [opener] = clause.takeAll(is("opener"));
  const isAsked = opener && isAskedFor(clause, opener);
  // "It only opens with a key" and "no way in without a key" lock it.
  const isBarred = opener?.link === "without" && clause.has((cue) => cue.isDenied || cue.tag === "not");
  const opens = (cue: Cue) => isOpening(cue) && (!cue.words.endsWith("ed") || follows("by", "with")(opener));
  if (isAsked) clause.takeAll((cue) => (opens(cue) && !cue.isDenied) || (isBarred && cue.tag === "not"));
  const step = takeStep(clause, "lock");
  if (!step && !isAsked) return undefined;
  // "Get rid of the locked door".
  const isReplaced = step?.cue.whole && isDefinite(step.cue.whole) && !opener && clause.take(is("remove", "swap"));
  const isOff = step
    ? (step.sign < 0 && !isBarred) || isReplaced
    : !isBarred && (opener.isDenied || opener.link === "without" || !!clause.take(isRemoval));
  // "Remove the hall" is not about its lock.
  const isDoor = (cue: Cue) => isWay(cue) && cue.tag !== "room" && !isSecret(cue) && (!cue.plural || isMeans(cue));
  const isRemoved = (cue: Cue) => isOff && cue.feature?.scale && !cue.link;
  clause.takeAll((cue) => (isDoor(cue) && !isRemoved(cue)) || is("swap", "travel", "find")(cue));
  const keyRoom = opener && takeKeyRoom(clause, opener);
  if (keyRoom) clause.take(is("secret", "move"));
  const hall = clause.hallBetween();
  if (hall && clause.has(is("add")) && clause.has(is("it"))) return undefined;
  const wheres = hall ? [hall] : clause.places();
  if (isOff) return at(wheres, { verb: "unlock" });
  const code = clause.take(({ tag, words }) => tag === "measure" && /^\d{3,}$/.test(words))?.words;
  // Where it is barred, the "no" denies the way in and not the key.
  const isWanted = (cue: Cue) => (!cue.isDenied || (isBarred && cue === opener)) && cue.link !== "from";
  const named = clause.cues.filter((cue) => is("lock", "opener")(cue) && isWanted(cue));
  const type = code ? "code" : named.map(lockTypeOf).findLast(Boolean);
  return at(wheres, { verb: "lock", type, code, keyIn: keyRoom && clause.whereOf(keyRoom) });
};

/** "Let them walk into the vault", "they should not be able to get in". */
export const access: ClauseReading = (clause) => {
  const verbs = clause.takeAll(is("travel"));
  const isEntered = (cue: Cue) => cue.link === "into" || verbs.some(says(/^(?:enter|access)| in(?:to|side)?$/));
  const room = verbs.length ? clause.spot(ANY, (cue) => cue.tag === "room" && isEntered(cue)) : undefined;
  if (!room || verbs.some(({ isRemark }) => isRemark)) return undefined;
  clause.beWary();
  return at([clause.whereOf(room)], { verb: verbs.some(({ isDenied }) => isDenied) ? "lock" : "unlock" });
};

/** Takes the room whose key it is: "the key of the vault", "the key to the vault is too near". */
function takeOwner(clause: CueClause, key: Cue, isFar: boolean): Cue | undefined {
  const hasOther = (cue: Cue) => clause.find((other) => other !== cue && clause.isNamed(other));
  const isAfter = (cue: Cue) =>
    cue.link === "to" && ((isFar && cue.start > key.start) || (clause.next(key) === cue && hasOther(cue)));
  return clause.spot(ANY, (cue) => follows("of", "for")(cue) || isAfter(cue));
}

export const moveKey: ClauseReading = (clause) => {
  const key = clause.take((cue) => cue.tag === "opener" && !isIndefinite(cue) && !cue.isDenied);
  if (!key) return undefined;
  clause.takeAll((cue) => is("move", "add", "find", "travel")(cue) || cue.term === key.term);
  const way = clause
    .takeAll((cue) => cue.sign && (is("distance", "secret")(cue) || cue.words.startsWith("deep")))
    .at(-1);
  const isFar = way?.tag === "distance";
  const owner = takeOwner(clause, key, isFar);
  const to =
    clause.spot(["to", "into", "in", "beside", "by", "with"], (cue) => cue.tag !== "floor") ??
    (isFar ? undefined : clause.spot([undefined], (cue) => cue.tag === "room" || /(?:in|over) there/.test(cue.words)));
  clause.takeAll((cue) => cue.link === "from" || (is("way", "lock")(cue) && !!cue.article));
  if (!to && !way) return undefined;
  const isAway = way?.sign === 1;
  const goal = to && !(isAway && isFar && to.link === "beside") ? clause.whereOf(to) : isAway ? "further" : "nearer";
  const name = !owner && key.words.includes(" ") ? key.words : undefined;
  return [
    { verb: "move_key", where: name || (!owner && to?.tag === "it") ? FLOOR : clause.whereOf(owner), name, to: goal },
  ];
};
