/** What the grammar's patterns can ask of a cue. Each tag is a test of its own name. */

import { anyMatches, type Pattern, patternsWith, type Rewrite, rewritten } from "../../describe/grammar/patterns";
import {
  CUE_TAGS,
  type Cue,
  endsSentence,
  is,
  isAspect,
  isBreak,
  isComparative,
  isDefinite,
  isGeneric,
  isIndefinite,
  isMention,
  isUnnamed,
  isVerb,
  says,
} from "./cue";

export const isMatter = (cue: Cue): boolean => is("thing", "opener", "way")(cue) || isAspect(cue);
export const isGist = (cue: Cue): boolean => !!cue.sign || isMatter(cue) || is("room", "side", "other")(cue);
/** "The vault is tiny" can only be a complaint, where "the vault is flooded" may be a wish. */
export const isOfDegree = is("size", "width", "length", "height", "difficulty", "loops", "amount", "distance");

const WISH = /\b(?:should|must|ought|shall|would|could|can|want\w*|wanna|wish|prefer|need\w*|let|please|pls|plz|be)\b/;
const isSmall = is("idle", "is", "not", "give", "link");
export const isWish = (cue: Cue): boolean => cue.tag === "wish" || (isSmall(cue) && WISH.test(cue.words));
export const isDislike = (cue: Cue): boolean =>
  cue.tag === "fault" ||
  (cue.tag === "not" && /like|hate|fan|care for|sick|tired|stand|fed up|enough of/.test(cue.words));

export const isSpeaker = says(/^(?:i|we|you|us|me|u|ya)\b/);
export const isOthers = (cue: Cue): boolean => cue.term.role === "people" && !isSpeaker(cue);

export const cuePattern = patternsWith<Cue>({
  ...Object.fromEntries(CUE_TAGS.map((tag) => [tag, is(tag)])),
  any: () => true,
  break: isBreak,
  stop: endsSentence,
  query: says(/^\?$/),
  small: is("idle", "very"),
  verb: isVerb,
  mention: isMention,
  matter: isMatter,
  aspect: isAspect,
  gist: isGist,
  wishing: isWish,
  dislike: isDislike,
  step: ({ sign }) => sign,
  lessening: ({ tag, sign }) => tag === "remove" || (tag === "amount" && sign === -1),
  degree: isOfDegree,
  quality: (cue) => cue.sign && is("size", "width", "length", "height", "shape", "light", "difficulty")(cue),
  comparative: isComparative,
  attributive: ({ whole }) => whole,
  noun: ({ isNoun }) => isNoun,
  suffix: ({ term }) => term.suffix,
  sided: ({ side }) => side,
  ordinal: ({ term }) => term.ordinal,
  numbered: ({ number }) => number,
  // A pronoun that stands for a thing.
  standing: ({ meant }) => is("thing", "opener")(meant),
  counted: ({ feature }) => feature?.field,
  definite: isDefinite,
  indefinite: isIndefinite,
  // A kind of room, and no room of the floor.
  kind: (cue) => cue.tag === "room" && !cue.isKnown && !isDefinite(cue) && !isGeneric(cue),
  // The "room" of "more room".
  space: (cue) =>
    cue.tag === "room" && isGeneric(cue) && !cue.plural && !cue.number && (cue.article ?? "vague") === "vague",
  // "It has to go".
  going: says(/ go$/),
  past: says(/ed$/),
  gerund: says(/^\w+ing\b/),
  speaker: isSpeaker,
  others: isOthers,
  adjective: ({ term }) => term.wordClass === "adjective",
  unnamed: isUnnamed,
  // A floor has so many flooded, locked or hidden rooms, but its dark or dry ones are not counted.
  state: (cue) => is("water", "lock", "secret")(cue) && cue.sign === -1,
  nameless: (cue) => isGeneric(cue) && isDefinite(cue),
  every: ({ tag, article }) => tag === "all" || article === "all",
  remark: ({ isRemark }) => isRemark,
  // It is a complaint as it stands.
  turned: ({ isDenied, isComplaint }) => isDenied || isComplaint,
  ordering: (cue) => !cue.isRemark && cue.words !== "can" && (isWish(cue) || isVerb(cue)),
  like: ({ link, words }) => link === "as" && words !== "to be",
});

/** Whether any of some patterns matches at a cue. */
export function anyOf(...sources: string[]) {
  const patterns = sources.map(cuePattern);
  return (cues: readonly Cue[], at: number): boolean => anyMatches(patterns, cues, at);
}

export const turned = (cue: Cue): Cue => ({ ...cue, sign: cue.sign && -cue.sign, isDenied: !cue.isDenied });
export const retagged = (cue: Cue, tag: Cue["tag"]): Cue => ({ ...cue, tag, sign: undefined });
export const vetoed = (cue: Cue, why: string): Cue => ({ ...retagged(cue, "veto"), why });

type Changes = Readonly<Record<string, Cue["tag"] | Partial<Cue> | ((cue: Cue) => Cue)>>;

function changed(cue: Cue, change?: Changes[string]): Cue {
  if (typeof change === "object") return { ...cue, ...change };
  return typeof change === "string" ? retagged(cue, change) : (change?.(cue) ?? cue);
}

/** A table whose rows say what becomes of each named part of a pattern. Parts that they leave out are kept. */
export function rewriting(rows: readonly (readonly [string, Changes])[]) {
  const table = rows.map(([source, changes]): [Pattern<Cue>, Rewrite<Cue>] => [
    cuePattern(source),
    (parts) => Object.entries(parts).flatMap(([part, cues]) => cues.map((cue) => changed(cue, changes[part]))),
  ]);
  return (cues: readonly Cue[]): Cue[] => rewritten(table, cues);
}
