/** Rooms added, removed, and made into something else. */

import { titled } from "../../../describe/wishes/naming";
import type { RoomWish, Style } from "../../../generate/recipe";
import { roomCalled, themeCalled } from "../../../palette/lookup";
import { calledNow, type Operation } from "../../operation";
import { ANY, type CueClause, RANK, WITHIN } from "../clause";
import { type Cue, follows, is, isAspect, isBreak, isDefinite, isGeneric, isIndefinite, isRemoval } from "../cue";
import type { Alteration } from "../vocabulary";
import { takeName } from "./names";
import { at, type ClauseReading, isBeside, isSecret, takeHall } from "./reading";

export const remove: ClauseReading = (clause) => {
  const [verb] = clause.takeAll(is("remove"));
  if (!verb || clause.has((cue) => cue.tag === "thing" && clause.isOwned(cue))) return undefined;
  const hall = clause.find((cue) => cue.tag === "way" && !cue.feature?.field && !cue.plural) && takeHall(clause);
  const isObject = (cue: Cue) => cue.tag !== "all" && (cue.link !== "of" || clause.next(verb) === cue);
  const first = hall ? undefined : clause.spot([undefined, "with", "of"], isObject);
  const wheres = hall ? [hall] : first && clause.list(first);
  if (!wheres) return undefined;
  clause.beWary();
  return at(wheres, { verb: "remove" });
};

/** "A cistern" is a room as well as water. */
const isRoomKind = (cue: Cue) => (cue.tag === "room" || (cue.tag === "water" && !!cue.noun?.room)) && !isDefinite(cue);

/** "Library furniture" and "a cave look" name no room. */
function isStyle(clause: CueClause, cue: Cue): boolean {
  const next = clause.next(cue);
  return (
    cue.tag === "room" &&
    !!next &&
    !next.article &&
    (next.tag === "look" || next.words === "shape" || next.feature?.field === "fixtures")
  );
}

function takeNewRoom(clause: CueClause, hasVerb: boolean): Cue | undefined {
  const isNew = (cue: Cue) => {
    if (isIndefinite(cue)) return !clause.rankOf(cue);
    if (cue.link) return false;
    if (cue.isKnown) return /^(?:add|build|create)/.test(clause.next(cue, -1)?.words ?? "");
    // With no verb: "study behind the library", "laundry please".
    return hasVerb || clause.cues.length === 1 || clause.has((other) => other !== cue && isBeside(other));
  };
  const isBecome = (cue: Cue) => cue.link === "as" || (cue.link === "into" && !clause.has(is("way")));
  return clause.take((cue) => isRoomKind(cue) && isNew(cue) && !isBecome(cue) && !isStyle(clause, cue));
}

/** Takes what "a room" is to be: "a room for a laundry", "a secret room, a study", "and make it a study". */
function takeKind(clause: CueClause, room: Cue): Cue | undefined {
  const isKind = (cue: Cue) =>
    cue.tag === "room" &&
    (!cue.isKnown || isIndefinite(cue) || (cue.link === "as" && !cue.article)) &&
    !isGeneric(cue) &&
    follows(undefined, "for", "as")(cue);
  return clause.take(
    (cue) =>
      isKind(cue) && cue.start > room.start && (!isDefinite(cue) || cue.link === "as" || isBreak(clause.next(cue, -1))),
  );
}

/** Takes what is said of a new room: its adjectives, and what it comes "with". */
function takeTraits(clause: CueClause, rooms: readonly Cue[]): Cue[] {
  const [{ start }] = rooms;
  const isOwn = (cue: Cue) => rooms.includes(cue.whole as Cue) || rooms.includes(clause.next(cue) as Cue);
  const isQuality = (cue: Cue) =>
    (cue.sign && !is("joined", "amount", "distance")(cue)) || (cue.tag === "empty" && isOwn(cue));
  const isOrder = (cue: Cue) => {
    const next = clause.next(cue);
    return !next?.link && (next?.article === "the" || (next?.tag === "it" && !!cue.term.order && !isSecret(cue)));
  };
  const isHeld = (cue: Cue) =>
    (is("thing", "opener")(cue) || isAspect(cue)) &&
    cue.start > start &&
    clause.has((one) => one.link === "with" && one.start <= cue.start);
  return clause.takeAll((cue) => (isQuality(cue) && (isOwn(cue) || !isOrder(cue))) || isHeld(cue));
}

/** The description reader knows what a room's words ask for. */
function wishFor(clause: CueClause, room: Cue, traits: readonly Cue[]): RoomWish {
  const own = clause
    .typed(room)
    .replace(/^(?:(?:an?|one) )?(?:the|second|third|fourth|fifth|new|more|another|extra|additional) /i, "a ");
  const rest = traits.flatMap((cue) =>
    cue.whole === room
      ? []
      : `, ${cue.isDenied && !cue.sign ? "without " : cue.sign ? "" : "with "}${clause.typed(cue)}`,
  );
  const article = room.article || room.number ? "" : "a ";
  // To that reader, "two flooded rooms" are a share of the floor's.
  const count = isGeneric(room) && room.plural ? room.number : undefined;
  const words = count ? own.replace(/^\S+(?: more)?(.*)s$/i, "a$1") : `${article}${own}`;
  // Read beside "a crypt", "dark" would be said of a whole floor.
  const [named, described] = [words, `a room${rest.join("")}`].map((text) => clause.context.wishOf(text));
  const has = [...(named?.has ?? []), ...(described?.has ?? [])];
  const name = (/^an? \w+$/i.test(words) && isGeneric(room) ? described : named)?.name ?? titled(room.words);
  return { ...named, ...described, name, ...(has.length && { has }), ...(count && { count }) };
}

/** Takes the room or side that a new one is to open off. */
function takeHost(clause: CueClause, room: Cue): Cue | undefined {
  const called = clause.cues.find(is("rename"));
  // What follows a comma or "called", and the "it" of "make it secret", are the new room.
  const isOwn = (cue: Cue) =>
    !cue.link &&
    cue.start > room.start &&
    (cue.tag === "it" || !clause.areTogether(room, cue) || (called && cue.start > called.start));
  const isHost = (cue: Cue) => !isOwn(cue) && (cue.tag !== "room" || cue.isKnown || isDefinite(cue));
  return clause.spot(["beside", "behind", "off", "by", "between"], clause.isNamed) ?? clause.spot(ANY, isHost);
}

/** "The castle needs a laundry" and "the servants need one" name no room. */
const isSite = ({ tag, isKnown, link, noun }: Cue) =>
  !isKnown && !link && !!(noun?.building || noun?.theme || tag === "other");

function takeNewName(clause: CueClause): string | undefined {
  const called = clause.take(is("rename"));
  const it = called && clause.take((cue) => cue.tag === "it" && cue === clause.next(called));
  const name = called ? takeName(clause, it ?? called) : clause.take(is("text"))?.text;
  return name?.replace(/^The /, "");
}

export const addRoom: ClauseReading = (clause) => {
  const isVerb = (cue: Cue) =>
    is("add", "give")(cue) ||
    /^(?:hide|hid|conceal)s?$/.test(cue.words) ||
    (cue.tag === "travel" && follows("to", "into")(clause.next(cue)));
  const [verb] = clause.takeAll(isVerb);
  const first = takeNewRoom(clause, !!verb);
  if (!first || clause.has((cue) => cue.tag === "rename" && cue.start < first.start)) return undefined;
  // A way "from it" to another room is a change of its own.
  if (clause.has((cue) => cue.tag === "it" && cue.link === "from") && clause.has(follows("to"))) return undefined;
  const ways = clause.takeAll((cue) => cue.tag === "way" && !isDefinite(cue));
  // "The cellar leads to a library", but "make the cellar a library" adds none.
  const isLedTo = first.link === "to" && !clause.has(is("make", "swap"));
  if (!verb && !isLedTo && clause.find((cue) => !cue.link && clause.isSpot(cue) && cue.start < first.start))
    return undefined;
  const host = takeHost(clause, first);
  const other = host?.link === "between" ? clause.spot([undefined]) : undefined;
  const name = takeNewName(clause);
  const room = (isGeneric(first) && takeKind(clause, first)) || first;
  const side = clause.take(is("side"))?.side ?? (host?.link === "beside" ? host.side : undefined);
  const traits = takeTraits(clause, [first, room]);
  // "Add a room" is one more room.
  const isAny =
    isGeneric(room) &&
    !name &&
    ((room.plural && !(room.number && (verb || host || traits[0]?.whole))) || !(traits.length || host));
  if (isAny) return undefined;
  clause.takeAll((cue) => (is("joined", "amount")(cue) && cue.sign === 1) || is("travel", "it")(cue));
  if (verb) clause.takeLack();
  const secret = verb?.tag === "secret" || [...traits, ...ways].some(isSecret);
  const own = wishFor(clause, room, traits);
  const wish = { ...own, name: name || own.name, side: side ?? own.side, secret: secret || own.secret };
  const kin = host?.words === "others" && { ...room, plural: true };
  const where = host && !isSite(host) ? clause.whereOf(kin || host) : clause.anywhere;
  const added: Operation = { verb: "add", where, room: wish, isBehind: clause.has(follows("behind")) || undefined };
  return other
    ? [added, { verb: "join", where: calledNow(wish.name, wish.count), to: clause.whereOf(other) }]
    : [added];
};

/** "Redo the east side", "I hate the east side", "furnish it". */
export const redo: ClauseReading = (clause) => {
  const verbs = clause.takeAll(is("redo", "furnish", "afresh", "swap"));
  const hasPlace = clause.find((cue) => clause.rankOf(cue) >= RANK.whole);
  const isDisliked = clause.find((cue) => cue.tag === "side" && cue.article) && clause.take(is("fault"));
  const verb = verbs.find(is("redo")) ?? (hasPlace && verbs.find(is("afresh"))) ?? isDisliked;
  if (verb) clause.takeAll((cue) => isRemoval(cue) || cue.tag === "not" || cue.words === "start");
  const wheres = clause.places([...WITHIN, "with"]);
  if (!verb) return verbs.some(is("furnish")) && at(wheres, { verb: "furnish" });
  if (verb.tag !== "redo") clause.doubt += 0.3 + clause.cost;
  const style = verbs.findLast(({ exact, link }) => exact && link !== "from");
  return at(wheres, style?.exact ?? { verb: "redo" });
};

/** Takes what a place is to become. */
function takeNewKind(clause: CueClause, isFurnished: boolean): Cue | undefined {
  const isKind = (cue: Cue) =>
    isRoomKind(cue) ||
    (cue.tag === "room" && follows("as", "into")(cue) && !cue.isKnown) ||
    (cue.tag === "floor" && cue.noun?.implies) ||
    (cue.tag === "other" && isIndefinite(cue) && isFurnished);
  const isPlaced = (cue: Cue) =>
    isBeside(cue) || follows("between", "by")(cue) || (cue.link === "in" && !isStyle(clause, cue));
  const hasPlace = (cue: Cue) => cue.link || clause.has((other) => other !== cue && clause.rankOf(other));
  const kinds = [...clause.left].filter(
    (cue) => isKind(cue) && !isGeneric(cue) && !isPlaced(cue) && hasPlace(cue) && !(cue.isRemark && cue.link === "as"),
  );
  // "Swap the kitchen and the armoury" moves them.
  if (clause.has(is("swap")) && clause.has(is("and"))) return undefined;
  const kind = kinds.findLast(({ link, article }) => link || article) ?? kinds.at(-1);
  return clause.take((cue) => cue === kind);
}

/** In "make the south caves" the two words look like one mention. */
function sideAsCaves(clause: CueClause): Operation[] | undefined {
  const isCaves = ({ plural, words }: Cue) =>
    plural && themeCalled(clause.context.palette, words)?.styles[0] === "cavern";
  const { side } = clause.take((cue) => cue.side && isCaves(cue)) ?? {};
  return side && [{ verb: "redo", where: { is: "side", side }, style: "cavern" }];
}

/** "Make the cellar a library" furnishes it, and "make the south wing caves" drafts it again. */
export const turnInto: ClauseReading = (clause) => {
  const { palette } = clause.context;
  const verbs = clause.takeAll(is("furnish", "redo", "swap", "make", "afresh"));
  const isFurnished = verbs.some(is("furnish"));
  const kind = takeNewKind(clause, isFurnished);
  if (!kind) return verbs.length > 0 && sideAsCaves(clause);
  const isSaid =
    verbs.length > 0 ||
    (follows("as", "into")(kind) && !kind.isRemark && clause.has(clause.isSpot)) ||
    isStyle(clause, kind);
  // "The vault should be a library", but not "the vault is a mess" or "give the vault a library".
  const isPlain = (kind.article || kind.link || kind.plural) && !kind.isRemark && !clause.find(is("add", "give"));
  if (!isSaid && !(isPlain && clause.find((cue) => clause.rankOf(cue) >= RANK.side))) return undefined;
  const theme = themeCalled(palette, kind.noun?.theme ?? kind.words);
  const style = kind.noun?.implies?.floor?.style ?? (theme?.styles[0] as Style | undefined);
  if (!style && !roomCalled(palette, kind.words)) clause.doubt += 1;
  const isPart = (cue: Cue) => (is("shape", "way")(cue) ? style === "cavern" : isGeneric(cue) && cue.plural);
  clause.takeAll(
    (cue) => isPart(cue) || cue.feature?.field === "fixtures" || (cue.tag === "thing" && cue.link === "with"),
  );
  const traits = clause.takeAll(({ whole, exact }) => whole === kind && exact).map(({ exact }) => exact as Alteration);
  return clause.places().flatMap((where) => {
    const isMany = where.is !== "room" && (verbs.some(is("redo")) || kind.plural);
    const isWide = where.is === "side" || where.is === "floor" || !kind.noun?.room || isMany;
    if (style && isWide && !isFurnished) return at([where], { verb: "redo", style, theme: theme?.id });
    const change: Alteration =
      style === "cavern" ? { verb: "reshape", shape: "cave" } : { verb: "furnish", as: titled(kind.words) };
    return at([where], change, ...traits);
  });
};
