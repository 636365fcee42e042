/** What a word or phrase of a revision stands for, and the questions that every stage asks of one. */

import type { Feature, Noun } from "../../describe/lexicon/meaning";
import type { Term } from "../../describe/words/term";
import type { Span } from "../../describe/words/tokens";
import { type CueSense, type Preposition, SENSE_TAGS } from "./vocabulary";

// biome-ignore format: a list of words
export const CUE_TAGS = [
  ...SENSE_TAGS, "room", "floor", "thing", "opener", "end", "all", "other", "break", "colon", "and", "is", "not", "the",
  "text", "unknown",
] as const;

export interface Cue extends Span, Omit<CueSense, "tag" | "link"> {
  readonly tag: (typeof CUE_TAGS)[number];
  /** A mention's are those of its name. */
  readonly words: string;
  readonly term: Term;
  /** The words that the grammar found to deny it. */
  readonly denial?: readonly Term[];
  /** The preposition before it. */
  link?: Preposition;
  readonly noun?: Noun;
  readonly feature?: Feature;
  readonly article?: Cue["tag"];
  readonly plural?: boolean;
  /** A quotation, as typed. */
  readonly text?: string;
  /** What the grammar takes a pronoun to stand for. */
  readonly meant?: Cue;
  /** The heading that it stands under, whether it is one of a list, and whether a verb of its own follows it. */
  readonly heading?: Cue;
  readonly isListed?: boolean;
  readonly isSubject?: boolean;
  /** The mention that an adjective stands before. */
  readonly whole?: Cue;
  /** Why its clause is not acted on, if that is known: the rest of a sentence that starts with the clause. */
  readonly why?: string;
  /** It is a room's name on some floor. */
  readonly isKnown?: boolean;
  /** "More" or "less" stood before it. */
  readonly isGraded?: boolean;
  /** Less of it is wanted than it says, or none. */
  isDenied?: boolean;
  /** It says how things are, and not how they are to be. */
  isRemark?: boolean;
}

/** A test of a cue, by its tag. */
export const is =
  (...tags: Cue["tag"][]) =>
  (cue?: Cue): boolean =>
    !!cue && tags.includes(cue.tag);

/** A test of a cue, by its words. */
export const says =
  (words: RegExp) =>
  (cue?: Cue): boolean =>
    !!cue && words.test(cue.words);

/** A test of a cue, by its preposition. */
export const follows =
  (...links: (Preposition | undefined)[]) =>
  (cue?: Cue): boolean =>
    !!cue && links.includes(cue.link);

export const isVerb = is("add", "make", "swap", "remove", "empty", "move", "rename", "furnish", "redo");
export const isRemoval = is("remove", "empty");
export const isBreak = is("break", "and", "reason", "condition");
export const isMention = is("room", "floor", "side", "thing", "opener", "end", "way", "other", "it", "here", "all");
export const endsSentence = says(/^[.?\n]$/);

const isMeasurable = is("size", "width", "length", "height", "light", "water", "difficulty", "lock");

export const isComparative = ({ words, isGraded }: Cue): boolean =>
  !!isGraded || /(?<!grind|kill|beginn|start)er$|^more$|^less$/.test(words);

/** The name of a scale, as "ceiling" is. */
export const isAspect = (cue: Cue): boolean => isMeasurable(cue) && !cue.sign;

/** "Room" or "area", which names no kind of room. */
export const isGeneric = ({ noun, words }: Cue): boolean => noun?.room === "generic" && !words.includes(" ");

export const isDefinite = ({ article }: Cue): boolean => article === "the" || article === "here";

export const isIndefinite = ({ article, number }: Cue): boolean =>
  article === "a" || article === "another" || article === "vague" || (!article && !!number);

/** "A room" and "two rooms", which are no certain ones. */
export const isUnnamed = (cue: Cue): boolean => isGeneric(cue) && isIndefinite(cue);

/** Which way a verb or an amount goes. */
export const signOf = (cue: Cue): number | undefined => (isRemoval(cue) ? -1 : is("add", "give")(cue) ? 1 : cue.sign);
