/** Ways between rooms and floors: joined, walled off, hidden and looped. */

import { ANY, type CueClause, RANK, WITHIN } from "../clause";
import { type Cue, follows, is, isDefinite, isIndefinite, isRemoval, says, signOf } from "../cue";
import { at, type ClauseReading, isMeans, isSecret, isWay, type Step, takeDirection, takeStep } from "./reading";

export const loops: ClauseReading = (clause) => {
  const step = takeStep(clause, "loops");
  // "Another way into the vault", "a second exit", "more routes".
  const isNewWay = (cue: Cue) =>
    isWay(cue) && !isDefinite(cue) && !cue.feature?.field && (cue.tag === "way" || cue.article === "another");
  const way = clause.take((cue) => isNewWay(cue) || (step && cue.feature?.field === "loops"));
  const more = way && !step && takeDirection(clause, "amount", true);
  const sign = step?.sign ?? (more ? signOf(more) : way && isIndefinite(way) ? 1 : undefined);
  if (!sign || way?.isDenied) return undefined;
  const by = way && !way.plural ? 1 : way?.number;
  const wheres = clause.places(WITHIN, clause.anywhere);
  if (sign < 0) clause.beWary();
  return at(wheres, { verb: "count", of: "loops", way: sign > 0 ? "more" : "fewer", by });
};

const isFlight = (cue: Cue) => cue.feature?.content?.kind === "stairs";
const isClimb = says(/^(?:up|down|upwards?|downwards?|upstairs|downstairs|below|above)$/);

/** "Add stairs down", "a way up from the crypt", "a staircase to floor 2". */
export const stairs: ClauseReading = (clause) => {
  const climb = clause.take(isClimb);
  const isOther = (cue: Cue) => cue.number !== undefined || /next|other/i.test(clause.typed(cue));
  const floor = clause.take((cue) => cue.tag === "floor" && cue.link === "to" && (climb || isOther(cue)));
  const mayClimb = (cue: Cue) => (climb || floor) && (cue.tag === "way" || /^(?:ladder|steps|exit)$/.test(cue.words));
  if (!clause.take((cue) => (isFlight(cue) || mayClimb(cue)) && !isDefinite(cue) && !cue.isDenied)) return undefined;
  const way = climb && (/^(?:up|above)/.test(climb.words) ? "up" : "down");
  return at(clause.places(WITHIN, clause.anywhere), { verb: "stairs", way, toLevel: floor?.number || undefined });
};

/** Whether a new secret way is a room's own door, where "a secret passage to the vault" is one more. */
function isOwnDoor(clause: CueClause, way: Cue): boolean {
  if (isMeans(way)) return true;
  if (way.words === "secret") return way.article === "a" && !clause.find(is("add", "give", "amount"));
  return !!clause.find(is("make")) || /door|panel|entr|wall|book/.test(way.words);
}

export const hide: ClauseReading = (clause) => {
  const isDoor = (cue: Cue) => isWay(cue) && cue.tag !== "room" && (!cue.plural || isMeans(cue));
  const way = clause.take(isDoor);
  // "They should not find it".
  const unfound = clause.take((cue) => cue.tag === "find" && cue.isDenied);
  // "Make the way in a secret".
  const wanted =
    unfound ??
    (way && isDefinite(way) ? clause.take((cue) => isDoor(cue) && isSecret(cue) && !cue.isDenied) : undefined);
  const step: Step | undefined = takeStep(clause, "secret") ?? (wanted && { sign: 1, cue: wanted });
  if (step?.exact) return at(clause.places(WITHIN, clause.anywhere), step.exact);
  const isNew = way && !isDefinite(way);
  const hasRoom = clause.find((cue) => clause.isSpot(cue) && (step || cue.link !== "in"));
  if (!(step || (way && isSecret(way) && hasRoom)) || (isNew && !(hasRoom && isOwnDoor(clause, way)))) return undefined;
  // "Turn the secret passage into a corridor".
  const isUndone =
    way && isDefinite(way) && step?.cue.whole === way && clause.has((cue) => isDoor(cue) && cue.link === "into");
  const isOff = isUndone || step?.sign === -1 || way?.isDenied || (way && clause.take(isRemoval));
  if (isOff && clause.find(is("add"))) return undefined;
  if (way) clause.takeAll((cue) => cue.tag === "swap" || isDoor(cue) || (cue.tag === "travel" && isMeans(way)));
  // What it is disguised as.
  if (step) clause.take((cue) => cue.tag === "thing" && cue.link === "as");
  const hall = way && !isNew && clause.hallBetween();
  return at(hall ? [hall] : clause.places(), { verb: "hide", secret: !isOff });
};

/** Takes the two places that a way runs between, in the order that they were said. */
function takeEnds(clause: CueClause): Cue[] {
  const isEnd = (cue: Cue) => clause.isSpot(cue) || cue.tag === "other";
  const ends = [clause.spot(ANY, isEnd), clause.spot(ANY, isEnd)].filter((cue) => !!cue);
  return ends.sort((one, other) => one.start - other.start);
}

export const link: ClauseReading = (clause) => {
  // With three places named, "the hall" is the way between the other two.
  const hasThree = clause.cues.filter(clause.isNamed).length > 2;
  const ways = clause.takeAll(
    (cue) => isWay(cue) && (hasThree || cue.tag === "way" || !(isDefinite(cue) || cue.isKnown)),
  );
  const verbs = clause.takeAll(is("joined", "travel"));
  const verb = verbs.find(({ sign }) => sign === -1) ?? verbs.find(is("joined"));
  const isCloser = (cue: Cue) => isRemoval(cue) || /^(?:seal|close|shut)/.test(cue.words);
  const isClosed = (ways.length || verb?.words === "link") && clause.take(isCloser);
  const isDenied = [...ways, ...verbs].some((cue) => cue.isDenied && !cue.sign);
  clause.takeAll(says(/^open(?: up)?$/));
  const [a, b] = takeEnds(clause);
  if (!a) return undefined;
  const takeSecret = () => clause.takeAll(isSecret).length > 0 || ways.some(isSecret) || undefined;
  // "Connect them", "a door between them".
  const joinsThem = !b && a.words === "them" && (a.link ? a.link === "between" && ways.length : verb?.sign === 1);
  if (joinsThem && !isClosed && !isDenied) {
    const [where, to = where] = clause.list(a);
    return [{ verb: "join", where, to, secret: takeSecret() }];
  }
  const isRoute = b && a.link === "from" && follows("to", "into")(b) && !clause.find(is("make"));
  const isOfWay = verb || ways.length || isRoute || (b && verbs.length);
  // One room is joined to "it" only if a verb says so, or something has been named before.
  const hasEnds = b || (a.link && (verb ? !verb.isNoun : clause.context.last)) || (verb && a.words.endsWith("two"));
  const isOnlyNamed = ways.some(isDefinite) && !isClosed && !verb?.sign && !isDenied;
  // One more way does not make a room reachable "only through" another.
  const isSole = b?.link === "via" && clause.has(is("only"));
  // "Put the chapel beside the vault" is a change of its own.
  if (b?.link === "beside" && !a.link && is("add", "move")(clause.next(a, -1))) return undefined;
  if (!isOfWay || !hasEnds || isOnlyNamed || isSole) return undefined;
  const where = clause.whereOf(b && a);
  clause.takeLack();
  if (isClosed || isDenied || verb?.sign === -1) {
    // "Wall it up and add a secret one" are two changes.
    const isLater = (cue: Cue) => cue.start > a.start && !clause.areTogether(a, cue);
    if (
      clause.has(
        (cue) => (cue.tag === "add" && !cue.isRemark && cue !== clause.cues[0]) || (isSecret(cue) && isLater(cue)),
      )
    )
      return undefined;
    clause.takeAll((cue) => isSecret(cue) || is("remove", "empty", "swap")(cue));
    return clause.list(b ?? a).map((from) => ({ verb: "part", where, from }));
  }
  const isSneaked = verbs.some(says(/^(?:sneak|crawl)/)) || clause.has((cue) => cue.tag === "find" && cue.isDenied);
  const secret = takeSecret() || isSneaked || undefined;
  // "A smugglers' tunnel".
  clause.takeAll((cue) => cue.term.possessive && clause.rankOf(cue) < RANK.thing);
  return clause.list(b ?? a).map((to) => ({ verb: "join", where, to, secret }));
};
