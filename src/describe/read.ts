import { InputError } from "../floors/limits";
import type { Palette } from "../palette/model";
import type { Fact } from "./facts";
import { phrasesOf } from "./grammar/chunker";
import { sceneOf } from "./grammar/clauses";
import { lexiconOf } from "./lexicon/lexicon";
import { chooseSenses } from "./senses/senses";
import { ideasIn, wordsRead } from "./wishes/ideas";
import { settleKinds } from "./wishes/kinds";
import { sharePremises } from "./wishes/premises";
import { wishesIn } from "./wishes/wishes";
import { spellOut } from "./words/ellipsis";
import { withLayout } from "./words/layout";
import { joinNumbers } from "./words/numbers";
import { type Correction, termsOf } from "./words/terms";
import { tokensOf } from "./words/tokens";

export const LONGEST_DESCRIPTION = 20_000;

export interface WordsRead {
  readonly words: string;
  /** What they were taken to ask for, or "idea", "grammar" or "overruled". */
  readonly as: string;
  /** The spelling that they were read in, if it is not the one typed. */
  readonly corrected?: string;
}

export interface Reading {
  readonly facts: readonly Fact[];
  /** The phrases that could not be placed, as typed. */
  readonly ideas: readonly string[];
  readonly corrections: readonly Correction[];
  /** Contradictions and limits, each a sentence that says what was done about it. */
  readonly notes: readonly string[];
  /** Every word of the text, in order. */
  readonly words: readonly WordsRead[];
}

function refuseLongDescription({ length }: string): void {
  if (length <= LONGEST_DESCRIPTION) return;
  throw new InputError(`The description is too long: ${length} characters, and the limit is ${LONGEST_DESCRIPTION}.`);
}

interface Options {
  /** The floor that is described, if it is one of a dungeon. */
  readonly level?: number;
  /** Words that are not to be corrected. */
  readonly spellings?: readonly string[];
  /** The text describes one room, so "a crypt" is that room and not a theme. */
  readonly isRoom?: boolean;
}

/** Reads English as the facts of a recipe. */
export function readDescription(
  text: string,
  palette: Palette,
  { level = 1, spellings, isRoom }: Options = {},
): Reading {
  refuseLongDescription(text);
  const looked = termsOf(withLayout(tokensOf(text)), text, lexiconOf(palette), spellings);
  const terms = chooseSenses(spellOut(joinNumbers(looked.terms)));
  const scene = sceneOf(phrasesOf(terms));
  settleKinds(scene);
  if (!isRoom) sharePremises(scene);
  if (isRoom)
    for (const mention of scene.mentions) if (mention.kind === "floor" && mention.noun.theme) mention.kind = "room";
  const wishes = wishesIn(scene, text, terms, level);
  const { claims } = wishes;
  const inOrder = terms.toSorted((a, b) => a.start - b.start);
  const { ideas, inIdeas } = ideasIn(text, inOrder, wishes);
  return {
    facts: claims.all.map(({ level, room, field, value }) => ({ level, room, field, value })),
    ideas,
    corrections: looked.corrections,
    notes: [...claims.notes],
    words: wordsRead(text, inOrder, looked.corrections, claims, inIdeas),
  };
}
