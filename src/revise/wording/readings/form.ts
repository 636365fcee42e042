/** A room's size, shape and place. */

import { cornerOf, oppositeOf } from "../../../describe/lexicon/qualities";
import { SQUARE_METRES } from "../../../floors/plan/plan";
import type { Side } from "../../../generate/recipe";
import { type CueClause, RANK } from "../clause";
import { type Cue, follows, is, isAspect, isRemoval, says } from "../cue";
import type { Alteration } from "../vocabulary";
import { at, type ClauseReading, FLOOR, type Step, takeHall, takeStep } from "./reading";

const RESIZINGS = { size: ["smaller", "bigger"], width: ["narrower", "wider"], length: ["shorter", "longer"] } as const;
type Extent = keyof typeof RESIZINGS;

const squaresOf = ({ number, unit }: Cue) =>
  number === undefined ? undefined : Math.round(unit === "metres" ? number / SQUARE_METRES : number) || 1;

/** "3 squares wide" and "to 8 metres", as against "3 squares wider". */
export const isAbsolute = (measure: Cue, cue: Cue): boolean =>
  measure.link === "to" || (measure.link !== "by" && (isAspect(cue) || /^(?:wide|long|high|tall)$/.test(cue.words)));

const isWall = ({ tag, term }: Cue) => term.words === "wall" && (tag === "side" || !!term.plural);
const isSquares = ({ unit }: Cue) => unit === "rows" || unit === "columns" || unit === "squares";

/** A size with no word for it: "add two rows", "more squares", "move the north wall out", "open up the hall". */
function impliedStep(clause: CueClause, scale: Extent): Step | undefined {
  if (clause.find(is("size", "width", "length"))) return undefined;
  const hasPassage = clause.find(({ tag, feature }) => tag === "way" && feature?.scale);
  const cue =
    scale === "size"
      ? (clause.find(isWall) && clause.take(is("move"))) || (clause.find(isSquares) && clause.take(is("amount")))
      : scale === "width" && hasPassage && clause.take(says(/^open/));
  const verb = cue || (scale === "size" && clause.find(isSquares) && clause.take(is("add", "give", "remove")));
  if (!verb) return undefined;
  const isLess = isRemoval(verb) || /^(?:bring|pull)/.test(verb.words) || (verb.tag === "amount" && verb.sign === -1);
  return { sign: isLess ? -1 : 1, cue: verb };
}

function resizing(scale: Extent, { sign, cue, exact }: Step, measure: Cue | undefined, isHall: boolean): Alteration {
  const own = measure?.unit === "rows" ? "length" : measure?.unit === "columns" ? "width" : scale;
  const way = RESIZINGS[own][Number(sign > 0)];
  if (measure?.number === undefined)
    return exact?.verb === "resize"
      ? { ...exact, ...(exact.times && scale !== "size" && { way }) }
      : { verb: "resize", way };
  const { number, unit, link } = measure;
  if (unit === "times" || unit === "share")
    return { verb: "resize", way, times: unit === "times" || link === "to" ? number : 1 + sign * number };
  const squares = squaresOf(measure);
  if (own === "size" || !isAbsolute(measure, cue)) return { verb: "resize", way, squares };
  if (isHall) return { verb: "resize", way: number === 1 && !cue.isRemark ? "narrower" : "wider" };
  return { verb: "resize", [own === "width" ? "width" : "height"]: squares };
}

export const resize =
  (scale: Extent): ClauseReading =>
  (clause) => {
    const step = impliedStep(clause, scale) ?? takeStep(clause, scale);
    if (!step) return undefined;
    // "Boost the loot" is of no room.
    if (clause.has((cue) => cue.tag === "thing" && !cue.link)) return undefined;
    const hall = takeHall(clause);
    const isTowards = (cue: Cue) => cue.tag === "side" && (cue.link === "to" || !cue.article);
    const towards = clause.take((cue) => isWall(cue) || isTowards(cue) || /^(?:left|right)/.test(cue.words));
    const change = resizing(scale, step, clause.take(is("measure")), !!hall);
    // A bigger dungeon has more rooms.
    const isWhole = scale === "size" && !hall && !clause.find((cue) => cue.tag !== "floor" && clause.isSpot(cue));
    if (isWhole && clause.take((cue) => cue.tag === "floor" && !cue.link))
      return at([FLOOR], { verb: "count", of: "rooms", way: step.sign > 0 ? "more" : "fewer" });
    // "Wider and longer" is one change.
    const isBoth = scale !== "size" && clause.take((cue) => is("width", "length")(cue) && cue.sign === step.sign);
    const way = isBoth ? { way: RESIZINGS.size[Number(step.sign > 0)] } : undefined;
    return at(hall ? [hall] : clause.places(), { ...change, ...way, side: towards?.side } as Alteration);
  };

/** "As big as the chapel", "the same size as the crypt". */
export const matchSize: ClauseReading = (clause) => {
  const size = clause.take((cue) => cue.tag === "size" && !cue.words.endsWith("er"));
  const like = size && clause.spot(["as"], (cue) => cue.tag === "room" && clause.next(size) === cue);
  return like && at(clause.places(), { verb: "resize", like: clause.whereOf(like) });
};

export const reshape: ClauseReading = (clause) => {
  const shapes = clause.takeAll(is("shape"));
  const wanted = shapes.findLast((cue) => !cue.isDenied && !cue.isNoun && cue.link !== "from");
  const { exact, isDenied, isNoun } = wanted ?? shapes[0] ?? {};
  if (exact?.verb !== "reshape" || (isNoun && !isDenied)) return undefined;
  const shape = isDenied ? (exact.shape === "plain" ? "round" : "plain") : exact.shape;
  clause.take((cue) => is("swap", "redo")(cue) || cue.words === "more");
  // "Round like a tower".
  clause.take((cue) => cue.link === "as" && cue.article && !cue.isKnown);
  return clause.places().flatMap((where) => {
    const isWide = where.is === "side" || where.is === "floor";
    return at([where], shape === "cave" && isWide ? { verb: "redo", style: "cavern" } : { verb: "reshape", shape });
  });
};

const opposite = (side?: Side) => side?.replace(/\w+/g, (word) => oppositeOf(word as Side) ?? word) as Side | undefined;

export const move: ClauseReading = (clause) => {
  const [verb] = clause.takeAll((cue) => cue.tag === "move" || (cue.tag !== "redo" && /(?:^| )go$/.test(cue.words)));
  const subject = clause.spot([undefined, "with"], (cue) => !is("side", "floor", "all")(cue));
  const far = clause.takeAll(is("distance")).at(-1);
  const isOther = (cue: Cue) => clause.isNamed(cue) && cue.tag !== "side";
  const other = clause.spot(["beside", "by", "to", "from", "behind"], isOther);
  const towards =
    clause.take((cue) => cue.tag === "side" && cue.term.words !== "wall") ??
    clause.take((cue) => cue.tag === "heading" || (verb && /^(?:higher|lower)$/.test(cue.words)));
  const beside = other?.link === "beside" ? other.side : undefined;
  const way = towards ? (towards.side ?? (towards.sign === 1 ? "north" : "south")) : beside;
  // "To the top left", "up and to the right".
  const across = clause.take((cue) => is("side", "heading")(cue) && cornerOf(way, cue.side));
  const side = cornerOf(way, across?.side) ?? way;
  const isPlaced = other && (verb || far || follows("beside", "by")(other));
  if (!(verb || clause.rankOf(subject) > RANK.unknown) || !(side || isPlaced || (verb && far))) return undefined;
  const measure = clause.take(is("measure"));
  clause.take((cue) => cue.tag === "amount" && cue.sign === 1);
  // With no verb, it may be a room to add or a side to change.
  if (!verb) clause.doubt += subject?.article || subject?.isKnown ? 0.3 : 2;
  return at(subject ? clause.list(subject) : [clause.whereOf()], {
    verb: "move",
    // "It is too far north".
    side: far?.isDenied && towards ? opposite(side) : side,
    squares: measure && squaresOf(measure),
    near: other && clause.whereOf(other),
    isAway: (other && (far ? far.sign === 1 : other.link === "from")) || undefined,
  });
};
