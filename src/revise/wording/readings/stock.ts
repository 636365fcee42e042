/** Things put in, taken out, moved and counted. */

import { isBoss } from "../../../describe/lexicon/traits";
import { capital } from "../../../floors/capital";
import { sameValue } from "../../../floors/same-value";
import { type Content, QUANTITIES } from "../../../generate/recipe";
import type { Counted } from "../../operation";
import { ANY, type CueClause, RANK, WITHIN } from "../clause";
import { type Cue, follows, is, isDefinite, isGeneric, isIndefinite, isRemoval, isUnnamed, says, signOf } from "../cue";
import type { Alteration } from "../vocabulary";
import { takeName } from "./names";
import { at, type ClauseReading, FLOOR, isBeside, takeHall } from "./reading";

/** These have no plural, and a number before one counts coins. */
const isMass = says(/(?:furniture|treasure|loot|gold|clutter|decor|combat|lore)$/);

const SEVERAL = 3;

function contentOf(cue: Cue): Content | undefined {
  const { feature, number, words } = cue;
  const role = feature?.quality?.room?.role;
  const end = role && !feature?.content && { kind: role === "start" ? "entrance" : "goal" };
  const content = isBoss(feature) ? { kind: "pack", boss: true } : end || feature?.content;
  const name = content?.kind === "npc" && !/npc| to /.test(words) ? capital(words) : undefined;
  return content && { ...content, count: isMass(cue) ? undefined : number, name };
}

const isStock = (cue: Cue) => is("thing", "end")(cue) || (cue.tag === "room" && !!cue.feature && !cue.isKnown);

export const carry: ClauseReading = (clause) => {
  const isMeant = (cue: Cue) =>
    isDefinite(cue) || (cue.tag === "end" && !isIndefinite(cue)) || (cue.article !== "a" && clause.find(is("move")));
  const thing = clause.take((cue) => isStock(cue) && follows(undefined, "of")(cue) && isMeant(cue));
  const content = thing && contentOf(thing);
  if (!content) return undefined;
  const isVerb = (cue: Cue) => is("move", "add", "make")(cue) || (cue.tag === "secret" && !cue.whole);
  const [verb] = clause.takeAll((cue) => isVerb(cue) || /(?:out|away)$/.test(cue.words));
  const to =
    clause.spot(["to", "into"]) ??
    clause.spot(["in"], (cue) => cue === clause.cues.findLast(follows("in"))) ??
    (thing.tag === "end" ? clause.spot([undefined], is("room", "here")) : undefined);
  if (!to || (!verb && (thing.plural || thing.isRemark || clause.find(is("unknown"))))) return undefined;
  if (!verb && thing.tag !== "end") clause.doubt += 1;
  const from = clause.spot(["from", "in", "of", "off"]);
  return [{ verb: "carry", where: from ? clause.whereOf(from) : FLOOR, content, to: clause.whereOf(to) }];
};

const COUNTED_BY_ADJECTIVE: Partial<Record<Cue["tag"], Counted>> = {
  secret: "secrets",
  lock: "locks",
  water: "flooded_rooms",
};
const COUNTED_BY_OPENER = { key: "keys", switch: "switches", code: "locks" } as const;

/** What a floor has so many of, if a thing is one of those. A hidden door is a secret. */
function takeCounted(clause: CueClause, thing: Cue): Counted | undefined {
  const isOwn = (cue: Cue) =>
    isUnnamed(thing)
      ? cue.whole === thing || [clause.next(thing, -1), clause.next(thing)].includes(cue)
      : (cue.whole === thing || clause.next(cue) === thing) && cue.words !== "hide";
  const isCounted = (cue: Cue) => (cue.sign === 1 || cue.words === "lock") && COUNTED_BY_ADJECTIVE[cue.tag];
  const adjective = is("way", "room")(thing) && clause.cues.find((cue) => isOwn(cue) && isCounted(cue));
  if (adjective) {
    clause.left.delete(adjective);
    return COUNTED_BY_ADJECTIVE[adjective.tag];
  }
  if (isGeneric(thing)) return "rooms";
  const { field, opens } = thing.feature ?? {};
  return QUANTITIES.find((one) => one === field) ?? (opens && COUNTED_BY_OPENER[opens]);
}

/** More of a thing, or less of it, as the word that governs it says. */
function stocking(clause: CueClause, thing: Cue, verb: Cue | undefined, isPlaced: boolean): Alteration | undefined {
  const { article, isDenied } = thing;
  const [of, content] = [takeCounted(clause, thing), contentOf(thing)];
  const number = isMass(thing) ? undefined : thing.number;
  const isMany = thing.plural || article === "all" || (!isIndefinite(thing) && isMass(thing));
  const isMinus = !!number && /\S -$/.test(clause.context.text.slice(0, thing.start));
  const isOut = !verb && /^out of /i.test(clause.context.text.slice(thing.end).trimStart());
  const isTaken = isDenied || isMinus || isOut || (!!verb && signOf(verb) === -1);
  const isSome = verb?.tag === "amount" || article === "vague" || !!clause.take(is("vague"));
  // "The chest" is there already, and a revision makes no lock that takes several keys.
  if ((!isTaken && !isSome && isDefinite(thing)) || (thing.feature?.opens && number)) return undefined;
  // "Remove the empty rooms" means certain ones.
  if (of === "rooms" && isDefinite(thing) && (!isSome || verb?.whole)) return undefined;
  // "A second exit" is a loop, and "make it a dead end" adds none.
  if (
    (thing.tag === "end" && (article === "another" || number)) ||
    (of === "dead_ends" && isPlaced && clause.has(is("make")))
  )
    return undefined;
  const isOneInPlace = (isPlaced && !isSome && (number || !isMany || isTaken)) || (thing.tag === "opener" && !isMany);
  if (content && (!of || content.name || isOneInPlace)) {
    const count = number ?? (isSome || article === "a" ? 1 : undefined);
    if (isTaken) return { verb: "take", content: { ...content, count } };
    // A pack has its own number.
    const isSeveral = thing.plural && content.kind !== "pack";
    return { verb: "put", content: isSeveral ? { ...content, count: number ?? SEVERAL } : content };
  }
  if (!of) return undefined;
  const total = clause.take((cue) => cue.tag === "measure" && cue.link === "to")?.number;
  const to = total ?? (clause.take(is("only")) && number);
  if (to !== undefined) return { verb: "count", of, way: "more", to };
  const measure = clause.take((cue) => cue.tag === "measure" && !cue.unit);
  const by = number ?? measure?.number ?? (isMany || (isSome && article !== "a") ? undefined : 1);
  if (isTaken && !isSome && (by === undefined || isDenied))
    return of === "rooms" ? undefined : { verb: "count", of, way: "fewer", to: 0 };
  return { verb: "count", of, way: isTaken ? "fewer" : "more", by };
}

/** Takes the word that says whether a thing is to come or go. */
function takeVerb(clause: CueClause, thing: Cue, things: readonly Cue[]): Cue | undefined {
  const isTaking = (cue: Cue) => cue.words === "take" && clause.has(follows("from"));
  // "Trim the traps".
  const isScaling = (cue: Cue) =>
    cue.tag === "size" &&
    !!cue.sign &&
    !cue.whole &&
    isDefinite(thing) &&
    !!thing.plural &&
    clause.areTogether(cue, thing);
  const governs = (cue: Cue) =>
    is("add", "give", "remove", "amount")(cue) ||
    (cue.tag === "empty" && !cue.whole && (cue.start < thing.start || clause.areTogether(cue, thing))) ||
    cue.words === "hide" ||
    isTaking(cue) ||
    isScaling(cue);
  const verbs = clause.cues.filter(governs);
  const [before, last] = [-2, -1].map((at) => verbs.filter((cue) => cue.start < thing.end).at(at));
  const later = verbs.find((cue) => cue.start >= thing.end && !things.includes(clause.next(cue) as Cue));
  // "It has a trap, remove it".
  const isPut = is("add", "give");
  const found = later && (!last || (isPut(last) && !isPut(later))) ? later : last;
  if (!found) return undefined;
  // "Remove a lot of traps" takes some.
  const isPart = before && isRemoval(before) && clause.next(before) === found;
  const sign = isPart || isTaking(found) ? -1 : found.sign;
  const tag = isPart || isScaling(found) ? "amount" : isTaking(found) ? "remove" : found.tag;
  const verb: Cue = { ...found, tag, sign };
  // In "double the chapel and add skeletons" the first verb is another change.
  const agrees = (cue: Cue) =>
    governs(cue) && signOf(cue) === signOf(verb) && (!cue.usual || cue.isRemark || clause.areTogether(cue, thing));
  clause.takeAll((cue) => cue === found || agrees(cue));
  return verb;
}

/** "Trap the chest". */
const isDoneTo = (verb?: Cue) => verb?.tag === "thing" && verb.term.order;

/** Takes what is to come or go, and not what only says where. */
function takeThings(clause: CueClause): Cue[] {
  const isPlace = (cue: Cue) =>
    (cue.tag === "end" && cue.link === "in") ||
    (cue.article === "all" && (cue.link === "in" || (cue === clause.cues[0] && !clause.has(isRemoval)))) ||
    (isDefinite(cue) && !cue.plural && (!follows(undefined, "of", "with")(cue) || isDoneTo(clause.next(cue, -1))));
  const hasSubject = clause.find((cue) => !cue.link && clause.isSpot(cue));
  const isRooms = (cue: Cue) =>
    isGeneric(cue) && follows(undefined, "of")(cue) && (cue.plural || (isIndefinite(cue) && !hasSubject));
  const isFitting = (cue: Cue) => is("way", "opener")(cue) && (cue.feature?.field || !isDefinite(cue));
  return clause.takeAll(
    (cue) => !isPlace(cue) && cue.link !== "for" && (isStock(cue) || isFitting(cue) || isRooms(cue)),
  );
}

const isBare = ({ article, number, isDenied }: Cue) => !article && !number && !isDenied;

export const stock: ClauseReading = (clause) => {
  if (clause.has(says(/^(?:move|shift|relocate)/))) return undefined;
  // In "call it the Den and add goblins" the name is the room's.
  const called = clause.take(
    (cue) => cue.tag === "rename" && clause.has((one) => isStock(one) && one.start < cue.start),
  );
  const name = called && takeName(clause, called);
  const { text, start = Infinity } = clause.take(is("text")) ?? {};
  const isWritten = text && (clause.takeAll(is("says", "write")).length || !clause.has(is("make", "swap", "unknown")));
  const all = takeThings(clause);
  // A count keeps no size or place, so "a big room" and "a room behind the chapel" are left to be new rooms.
  // "Remove a room by the chapel" does not say which.
  const rooms = all.find(isGeneric);
  if (rooms && clause.has(isRemoval) && clause.has((cue) => cue.link && clause.isNamed(cue) && cue.tag === "room"))
    return undefined;
  const isTrait = (cue: Cue) => cue.whole === rooms && (cue.tag === "size" || rooms?.article === "a");
  if (rooms && (clause.has(isTrait) || clause.has(isBeside))) clause.doubt += all.length > 1 ? 2 : 0.05;
  // A loop is made of halls: "a corridor that makes a loop".
  const isLoop = all.some(({ feature }) => feature?.field === "loops");
  if (isLoop) clause.takeAll(is("way", "joined", "travel"));
  const things = all.filter((cue) => !(isLoop && cue.tag === "way" && cue.feature?.field !== "secrets"));
  const isPlaced = !!clause.find((cue) => clause.rankOf(cue) > RANK.it || cue.words.startsWith("each"));
  const hall = clause.find((cue) => cue.tag === "way" && cue.link === "in") && takeHall(clause);
  const links = ANY.filter((link) => link !== "between");
  const wheres = hall ? [hall] : clause.places(links, clause.has(says(/ there$/)) ? clause.whereOf() : clause.anywhere);
  if (!things.length)
    return !!isWritten && !called && isPlaced && at(wheres, { verb: "put", content: { kind: "note", text } });
  const changes = things.map((thing): Alteration | undefined => {
    const verb = takeVerb(clause, thing, things);
    // "Soldiers would not cross the dungeon" is a story.
    if (!verb && isBare(thing) && (thing.isSubject || thing.isRemark) && !isPlaced) return undefined;
    if (!verb && isBare(thing) && !isPlaced) clause.doubt += 1;
    const [change, content] = [stocking(clause, thing, verb, isPlaced), contentOf(thing)];
    // A text is that of the thing just before it.
    const { feature } = things.findLast((one) => one.start < (called?.start ?? start)) ?? things[0];
    if ((!text && !called) || thing.feature !== feature) return change;
    const isPut = content && !thing.isDenied && !(verb && signOf(verb) === -1);
    return isPut ? { verb: "put", content: { ...content, name: name ?? content.name, text } } : undefined;
  });
  const isEpithet = (cue: Cue) => things.includes(cue.whole as Cue) && is("size", "difficulty", "secret")(cue);
  clause.takeAll((cue) => isEpithet(cue) || (cue.tag === "furnish" && cue.start < things[0].start));
  // "Rig it with a trap" names one twice.
  const distinct = changes.filter((change, at) => !at || !sameValue(change, changes[at - 1]));
  return distinct.every((change) => !!change) && at(wheres, ...distinct);
};

/** "Swap the goblins for skeletons". */
export const swap: ClauseReading = (clause) => {
  const isChanged = clause.has((cue) => cue.tag === "thing" && follows("to", "into")(cue));
  const verb = clause.take(is("swap")) ?? (isChanged && clause.take(is("make")));
  const things = [clause.take(is("thing")), clause.take(is("thing"))];
  const [old, next] = things.map((cue) => cue && contentOf(cue));
  if (!verb || !old || !next) return undefined;
  const wheres = clause.places(WITHIN, { is: "room", name: `rooms with ${things[0]?.words}`, all: true });
  return at(wheres, { verb: "take", content: old }, { verb: "put", content: next });
};

export const empty: ClauseReading = (clause) => {
  const all = clause.take((cue) => cue.tag === "all" || /^(?:contents|stuff)$/.test(cue.words));
  const [verb] = clause.takeAll(
    (cue) => (cue.tag === "empty" && !cue.whole?.article) || (all && is("remove", "move")(cue)),
  );
  if (!verb) return undefined;
  const wheres = clause.places();
  clause.beWary();
  // "It feels empty" is a complaint.
  return at(wheres, verb.isRemark ? { verb: "count", of: "fixtures", way: "more" } : { verb: "take" });
};
