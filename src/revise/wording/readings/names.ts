/** New names. */

import { titled } from "../../../describe/wishes/naming";
import { countOf } from "../../../generate/rank";
import { ANY, type CueClause, RANK } from "../clause";
import { type Cue, follows, is, isBreak, isIndefinite, isVerb } from "../cue";
import type { ClauseReading } from "./reading";

const CAPITALS = /(?:the )?\p{Lu}[\p{L}'’-]+(?: (?:(?:of|the|and|&) )*(?:\p{Lu}[\p{L}'’-]*|\d+))*/gu;
const LEAD =
  /^(?:'s|[\s:=,>→-]|(?:is|to|as|into|be|now|should|must|will|shall|of|for|it|read|say|changed?|renamed?|needs?|actually|just)\b)+/i;
const TRAIL = /(?:\s+(?:please|pls|plz|instead|now|from now on|thanks|thank you|for me|ok|okay|on the map))*\s*$/i;

const asName = (typed: string): string =>
  typed === typed.toLowerCase() ? titled(typed) : typed.replace(/^the /, "The ");

/** Takes a run of capitalised words that is no room's name yet. One that only starts a sentence must be an unknown or a room. */
function takeCapitalised(clause: CueClause): string | undefined {
  const [from, to] = [clause.cues[0].start, clause.cues[clause.cues.length - 1].end];
  const { text } = clause.context;
  for (const { 0: name, index } of [...text.slice(from, to).matchAll(CAPITALS)].reverse()) {
    const [start, end] = [from + index, from + index + name.length];
    const isInside = (cue: Cue) => cue.start < end && cue.end > start;
    const inside = clause.cues.filter(isInside);
    const opensSentence = /(?:^|[.?!\n])\s*$/.test(text.slice(0, start));
    const isWord = opensSentence && !inside.every(is("unknown", "room"));
    if (isWord || !inside.length || !inside.every((cue) => clause.left.has(cue))) continue;
    clause.takeAll(isInside);
    return name;
  }
  return undefined;
}

const isObject = (cue?: Cue) => cue?.article || cue?.number || cue?.tag === "it";

/** Takes all that follows a cue. */
function takeRest(clause: CueClause, after: Cue): string | undefined {
  const rest = clause.takeAll(({ start }) => start >= after.end);
  if (!rest.length || rest[0].tag === "and" || rest.every(({ isRemark, tag }) => isRemark && tag === "fault"))
    return undefined;
  // An order that follows is no part of a name.
  const startsOrder = (cue: Cue, at: number) =>
    (isBreak(rest[at - 1]) && cue.tag !== "unknown") ||
    ((isVerb(cue) || cue.sign || cue.tag === "give") && isObject(rest[at + 1]));
  clause.doubt += 2 * countOf(rest.entries(), ([at, cue]) => cue.tag === "break" || (at && startsOrder(cue, at)));
  const { text } = clause.context;
  const { end } = rest[rest.length - 1];
  const typed = text.slice(after.end, end + text.slice(end).search(/$|[.,;!?\n]| (?:and|then|but|so|because) /));
  return typed.replace(LEAD, "").replace(TRAIL, "");
}

/** Takes the name that is given after a cue: in quotation marks, in capitals, or else all the rest. */
export function takeName(clause: CueClause, after: Cue): string | undefined {
  const name = clause.take(is("text"))?.text ?? takeCapitalised(clause) ?? takeRest(clause, after);
  return name && !/^something /.test(name) ? asName(name) : undefined;
}

/** "The hall is now the Moot", where only the capital tells that it is a name. */
export const retitle: ClauseReading = (clause) => {
  const [first, second] = clause.cues.filter((cue) => !is("make", "swap", "says")(cue) && cue.tag !== "unknown");
  const isThing = second && (second.isKnown || second.article === "a" || second.sign || second.feature);
  if (isThing || !clause.isSpot(first) || clause.has(is("rename"))) return undefined;
  if (second && !follows(undefined, "to", "into", "as", "by")(second)) return undefined;
  clause.takeAll((cue) => cue === first || is("swap", "says")(cue));
  const name = clause.take(is("text"))?.text ?? takeCapitalised(clause);
  clause.doubt += 0.7;
  return !!name && [{ verb: "rename", where: clause.whereOf(first), name: asName(name) }];
};

export const rename: ClauseReading = (clause) => {
  const verb = clause.find(is("rename"));
  // "A room called the Moot" is a new one.
  if (!verb || clause.find((cue) => cue.start < verb.start && is("room", "thing")(cue) && isIndefinite(cue)))
    return undefined;
  const isLast = (cue: Cue) => cue === clause.cues.at(-1) && cue.start > verb.start && !follows("of", "for", "in")(cue);
  const isSubject = (cue: Cue) => clause.rankOf(cue) >= RANK.unknown && !isLast(cue);
  const hasIt = clause.next(verb)?.tag === "it";
  const subject =
    clause.spot(ANY, (cue) => isSubject(cue) && cue.isKnown && !(hasIt && cue.start > verb.start)) ??
    clause.spot(ANY, (cue) => isSubject(cue) && (cue.start < verb.start || cue === clause.next(verb)));
  const verbs = clause.takeAll((cue) => cue === verb || (is("rename", "swap", "says")(cue) && !cue.term.isCapital));
  const object = clause.take((cue) => cue.tag === "it" && verbs.includes(clause.next(cue, -1) as Cue));
  // "Rename the vault" gives no name.
  if (!subject && !object && clause.next(verb)?.isKnown) return undefined;
  const said = [subject, object, ...verbs].filter((cue) => !!cue);
  const name = takeName(clause, said.sort((a, b) => b.end - a.end)[0]);
  return !!name && [{ verb: "rename", where: clause.whereOf(subject), name }];
};
