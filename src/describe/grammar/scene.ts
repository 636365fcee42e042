/** What a description mentions and what it states of each, before any of it is turned into a recipe. */

import type { Quantity } from "../../generate/recipe";
import type { Link, Noun, Ordinal, Quality, Role, Stuff } from "../lexicon/meaning";
import { isAnyRoom } from "../lexicon/traits";
import type { Term } from "../words/term";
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
  readonly parts: Mention[];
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

/** What a link says, or what two nouns say of each other with none. */
export type Tie = Link["relation"] | "same" | "and" | "modifies";

export interface Statement {
  readonly subject: Mention;
  readonly link: Omit<Link, "relation"> & { readonly relation: Tie };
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

/** How many mentions are searched for one that another refers to, so that no text takes more than linear time. */
export const REACH = 300;

export const isGeneric = ({ noun, naming, kind }: Mention): boolean =>
  isAnyRoom(noun) && (naming.length < 2 || kind === "floor");
export const canBePlace = ({ noun }: Mention): boolean => !!(noun.theme || noun.floor || noun.building);
export const isDefinite = ({ determiner }: { determiner?: Role }): boolean =>
  determiner === "the" || determiner === "this" || determiner === "its";
/** Whether the hearer is expected to know it already. */
export const isGiven = (mention: Mention): boolean => isDefinite(mention) || !!mention.isRepeated;

/** Its name, if a name is all that was said: “Grey Rest”. */
export const properNameOf = ({ naming }: Mention): string | undefined => naming[0]?.name;
export const isRoom = ({ kind }: Mention): boolean => kind === "room";
export const isRoomOrFloor = ({ kind }: Mention): boolean => kind === "room" || kind === "floor";
/** It comes in an amount, such as "lots of", and not in a number. */
export const hasAmount = ({ quantity }: Mention): boolean => typeof quantity === "string";

/** Whether any of its adjectives, denied or not, passes the test. */
export const isDescribed = (
  { adjectives }: Pick<Mention, "adjectives">,
  test: (quality: Quality) => unknown,
): boolean => adjectives.some(({ quality }) => test(quality));
export const isLocal = ({ local }: Quality): boolean => !!local;

export const otherIn = ({ subject, object }: Statement, mention: Mention): Mention =>
  subject === mention ? object : subject;

/** The place and what it has in it, whether "it holds" or "is in it" said so. */
function holdingIn({ subject, link: { relation }, object }: Statement): readonly Mention[] {
  return relation === "holds" ? [subject, object] : relation === "in" ? [object, subject] : [];
}

/** What a place is said to have in it. */
export const heldBy = (place: Mention, statements: readonly Statement[]): Mention[] =>
  statements.filter((statement) => holdingIn(statement)[0] === place).map((statement) => otherIn(statement, place));

/** What is said to have a thing in it. */
export const holdersOf = (thing: Mention, statements: readonly Statement[]): Mention[] =>
  statements.filter((statement) => holdingIn(statement)[1] === thing).map((statement) => otherIn(statement, thing));

/** The statements that each mention is part of. */
export function statementsByMention({ mentions, statements }: Scene): Map<Mention, Statement[]> {
  const about = new Map<Mention, Statement[]>();
  for (const mention of mentions) about.set(mention, []);
  for (const statement of statements) {
    about.get(statement.subject)?.push(statement);
    about.get(statement.object)?.push(statement);
  }
  return about;
}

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
    isBackdrop, isRepeated: false, parts: [], neededFor: undefined, called: undefined, says: undefined,
    words: wordsIn(naming),
  };
  scene.mentions.push(mention);
  return mention;
}
