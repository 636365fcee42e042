/** Questions that every stage asks of a term. */

import type { Role } from "../lexicon/meaning";
import type { Term } from "./term";

type Maybe = Term | undefined;

export const plays = (term: { readonly role?: Role } | undefined, ...roles: readonly Role[]): boolean =>
  roles.includes(term?.role as Role);

export const isDeterminer = (term: Maybe): boolean => plays(term, "a", "another", "the", "this", "every", "its");

/** The end of the text is a break too. */
export const isBreak = (term: Maybe): boolean => !term || plays(term, "stop", "line", "comma", "close");

export const isNominal = (term: Maybe): boolean => !!(term?.noun || term?.name || (term?.unknown && !term.isAction));

export const isDegree = (term: Maybe): boolean => plays(term, "very", "slightly");
