/** The phrases that a sentence is made of, and what is asked of them. */

import type { Quantity } from "../../generate/recipe";
import type { Link, Noun, Ordinal, Quality, Relation, Role } from "../lexicon/meaning";
import type { Term } from "../words/term";

export interface Adjective {
  readonly quality: Quality;
  readonly degree?: "very" | "slightly";
  readonly negated?: boolean;
  readonly terms: readonly Term[];
}

/** A noun or an unknown word before the head, as in "goblin barracks" and "trap-free vault". */
interface Modifier {
  readonly term: Term;
  readonly suffix?: Term;
}

export interface NounPhrase {
  readonly type: "noun";
  terms: readonly Term[];
  determiner?: Role;
  quantity?: Quantity;
  ordinal?: Ordinal;
  readonly adjectives: Adjective[];
  readonly modifiers: Modifier[];
  /** With none, the phrase picks from what was just named: "two of them". */
  head?: Term;
  /** The "of Whispers" in "Hall of Whispers". */
  tail: readonly Term[];
}

export type QuantityPhrase = {
  readonly type: "quantity";
  readonly quantity: Quantity;
  readonly terms: readonly Term[];
};

export type Phrase =
  | NounPhrase
  | ({ readonly type: "adjective"; readonly order?: boolean } & Adjective)
  | QuantityPhrase
  | { readonly type: "action"; readonly terms: readonly Term[] }
  | { readonly type: "link"; readonly link: Link; readonly terms: readonly Term[] }
  | { readonly type: "word"; readonly role: Role; readonly terms: readonly Term[] };

export const hasRole = (phrase: Phrase | undefined, ...roles: readonly Role[]): boolean =>
  phrase?.type === "word" && roles.includes(phrase.role);

export const isLinkOf = (phrase: Phrase | undefined, ...relations: readonly Relation[]): boolean =>
  phrase?.type === "link" && relations.includes(phrase.link.relation);

export const isVerb = (phrase?: Phrase): boolean =>
  hasRole(phrase, "is", "are") ||
  (phrase?.type === "link" && !!phrase.link.verb) ||
  (phrase?.type === "action" && !phrase.terms[0].words.endsWith("ing"));

/** A link or an adjective, either of which says something of the noun before it. */
export const isPredicate = (phrase?: Phrase): boolean => phrase?.type === "link" || phrase?.type === "adjective";

export const asNounPhrase = (phrase?: Phrase): NounPhrase | undefined => (phrase?.type === "noun" ? phrase : undefined);
export const nounOf = (phrase?: Phrase): Noun | undefined => asNounPhrase(phrase)?.head?.noun;
export const determinerOf = (phrase?: Phrase): Role | undefined => asNounPhrase(phrase)?.determiner;

/** How many items of a list are kept in view, so that no text takes more than linear time. */
export const LONGEST_LIST = 24;
