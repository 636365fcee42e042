import { InputError } from "../floors/limits";
import { RECIPE_LIMITS } from "../generate/recipe";
import type { Palette } from "../palette/model";
import type { Fact } from "./facts";
import { sceneOf } from "./grammar/clauses";
import { phrasesOf } from "./grammar/phrases";
import { type Mention, mostOf, type Scene } from "./grammar/scene";
import { lexiconOf } from "./lexicon/lexicon";
import type { Ordinal } from "./lexicon/meaning";
import { DOWN, TALL, UP } from "./lexicon/qualities";
import { HINT } from "./wishes/claims";
import { ideasIn, wordsRead } from "./wishes/ideas";
import { settleKinds } from "./wishes/kinds";
import { reconcile } from "./wishes/reconcile";
import { Wishes } from "./wishes/wishes";
import { joinNumbers } from "./words/numbers";
import { chooseSenses } from "./words/senses";
import { type Correction, type Term, termsOf } from "./words/terms";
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

export function refuseLongDescription({ length }: string): void {
  if (length <= LONGEST_DESCRIPTION) return;
  throw new InputError(`The description is too long: ${length} characters, and the limit is ${LONGEST_DESCRIPTION}.`);
}

/** How many floors the text needs, and which of them each of its ordinals means. */
function storeysIn({ mentions }: Scene, terms: readonly Term[], ownLevel: number) {
  const counts = mentions.flatMap(({ noun, quantity }) => (noun.floor === "storey" && mostOf(quantity)) || []);
  const ordinals = new Set(mentions.flatMap(({ level }) => level ?? []));
  const highest = Math.max(0, ...[...ordinals].map((ordinal) => (typeof ordinal === "number" ? ordinal : 0)));
  // Of a floor that is being drafted on its own, "level 3" or "the bottom floor" only says which it is.
  const isPartOfMore = ownLevel > 1 || mentions.some(({ level, isBackdrop }) => level && isBackdrop);
  const isOneFloor = !counts.length && ordinals.size < 2 && (highest < 2 || isPartOfMore);
  const needed = isOneFloor
    ? 1
    : Math.min(
        Math.max(highest, counts.length ? 1 : 2, ordinals.size - Number(ordinals.has("every"))),
        RECIPE_LIMITS.floors[1],
      );
  const floors = Math.min(Math.max(needed, ...counts), RECIPE_LIMITS.floors[1]);
  const way = terms.findLast(({ quality }) => quality === UP || quality === DOWN)?.quality;
  const climbs = ({ kind, noun, adjectives, terms }: Mention) =>
    kind === "floor" &&
    (!!noun.implies?.floor?.stack ||
      (noun.floor === "storey" && adjectives.some(({ quality }) => quality === TALL)) ||
      (terms[0]?.words === "ground" && ordinals.has("top")));
  const goesUp = way ? way === UP : mentions.some(climbs);
  const levelsOf = (ordinal: Ordinal | undefined) => {
    if (ordinal === undefined || floors < 2) return [undefined];
    if (ordinal === "every") return Array.from({ length: floors }, (_, index) => index + 1);
    if (ordinal === "middle") return [Math.ceil(floors / 2)];
    if (typeof ordinal === "number") return [ordinal < 0 ? floors : Math.max(1, Math.min(Math.floor(ordinal), floors))];
    return [(ordinal === "top") === goesUp ? floors : 1];
  };
  return { needed, goesUp, levelsOf };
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
  const looked = termsOf(tokensOf(text), text, lexiconOf(palette), spellings);
  const terms = chooseSenses(joinNumbers(looked.terms));
  const scene = sceneOf(phrasesOf(terms));
  settleKinds(scene);
  if (isRoom)
    for (const mention of scene.mentions) if (mention.kind === "floor" && mention.noun.theme) mention.kind = "room";
  const { needed, goesUp, levelsOf } = storeysIn(scene, terms, level);
  const amendments = terms.filter(({ role }) => role === "instead");
  const isAmending = (start: number) => amendments.some(({ end }) => start >= end && start < end + 30);
  const wishes = new Wishes(scene, { text, levelsOf, isAmending });
  const { claims } = wishes;
  const floors = claims.get({ field: "floors" });
  if (needed > Number(floors?.value ?? 1))
    claims.add({ field: "floors", value: needed, terms: [], weight: floors?.weight ?? HINT });
  if (goesUp) claims.add({ field: "stack", value: "up", terms: [], weight: HINT });
  reconcile(
    claims,
    terms.some(({ role, words }) => role === "except" || words === "but"),
  );
  const { ideas, inIdeas } = ideasIn(text, terms, scene, wishes);
  return {
    facts: claims.all.map(({ level, room, field, value }) => ({ level, room, field, value })),
    ideas,
    corrections: looked.corrections,
    notes: [...claims.notes],
    words: wordsRead(text, terms, looked.corrections, claims, inIdeas),
  };
}
