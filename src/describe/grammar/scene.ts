/** What a description mentions and what it states of each, before any of it is turned into a recipe. */

import type { Quantity } from "../../generate/recipe";
import type { Link, Noun, Ordinal, Role, Stuff } from "../lexicon/meaning";
import type { Term } from "../words/terms";
import type { Adjective } from "./phrases";

export interface Mention {
  /** A first guess, which `settleKinds` may change. */
  kind: "floor" | "room" | "stuff" | "unknown";
  readonly noun: Noun;
  stuff?: Stuff;
  /** The words of its name. */
  readonly naming: readonly Term[];
  /** The same, joined by spaces. */
  readonly words: string;
  /** Every term that refers to it. */
  readonly terms: Term[];
  readonly determiner?: Role;
  readonly plural: boolean;
  quantity?: Quantity;
  negated?: boolean;
  level?: Ordinal;
  /** "One of them": some of the rooms that another mention names. */
  readonly partOf?: Mention;
  parts?: readonly Mention[];
  /** Said as an exception, so it contradicts nothing. */
  readonly excepted?: boolean;
  readonly adjectives: Adjective[];
  /** A place named only to set the scene: the abbey in "a crypt under an abbey". */
  isBackdrop?: boolean;
  /** It has been mentioned again, so its first determiner no longer tells. */
  isRepeated?: boolean;
  /** For a key, switch or code that someone needs: the room in question at the time. */
  neededFor?: Mention;
  /** Its proper name, and what is written on it. */
  called?: Term;
  says?: Term;
}

export interface Statement {
  readonly subject: Mention;
  readonly link: Link | { readonly relation: "same" | "and" | "modifies"; readonly side?: undefined };
  readonly object: Mention;
  readonly negated?: boolean;
  readonly terms: readonly Term[];
}

export interface Scene {
  readonly mentions: Mention[];
  readonly statements: Statement[];
  /** What each sentence mentions, in order. */
  readonly sentences: Mention[][];
}

export const isGeneric = ({ noun, naming, kind }: Mention): boolean =>
  noun.room === "generic" && (naming.length < 2 || kind === "floor");
export const canBePlace = ({ noun }: Mention): boolean => !!(noun.theme || noun.floor || noun.building);
export const isDefinite = ({ determiner }: { determiner?: Role }): boolean =>
  determiner === "the" || determiner === "this" || determiner === "its";
/** Whether the hearer is expected to know it already. */
export const isGiven = (mention: Mention): boolean => isDefinite(mention) || !!mention.isRepeated;

export const mostOf = (quantity: Quantity | undefined): number | undefined =>
  typeof quantity === "object" ? (quantity[1] < Infinity ? quantity[1] : quantity[0]) : undefined;

export const wordsIn = (naming: readonly Term[]): string =>
  naming.length === 1 ? naming[0].words : naming.map(({ words }) => words).join(" ");

export function addMention(scene: Scene, fields: Partial<Mention> & Pick<Mention, "kind">): Mention {
  const { kind, noun = {}, stuff, naming = [], terms = [], adjectives = [], determiner, plural = false } = fields;
  const { quantity, negated, level, partOf, excepted, isBackdrop } = fields;
  // biome-ignore format: as with terms, all have one shape
  const mention: Mention = {
    kind, noun, stuff, naming, terms, adjectives, determiner, plural, quantity, negated, level, partOf, excepted,
    isBackdrop, isRepeated: false, parts: undefined, neededFor: undefined, called: undefined, says: undefined, words: wordsIn(naming),
  };
  scene.mentions.push(mention);
  return mention;
}
