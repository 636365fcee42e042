/** What two nouns in a row say of each other, when no word between them says how. */

import { CEILING } from "../lexicon/stuff";
import { isVerb } from "./negation";
import { hasRole, isLinkOf } from "./outline";
import { isGeneric, type Mention } from "./scene";
import type { Sentence } from "./sentence";

/** What a noun says of the one before it, with no more than a comma between. */
export function appositionOf(
  { told, before, next, phrases, at }: Sentence,
  last: Mention,
  mention: Mention,
): "same" | "holds" | "needs" | undefined {
  const { stuff, determiner, plural, negated, naming, kind } = mention;
  const isNamed = ({ naming }: Mention) => !!naming[0]?.name;
  if (negated || (plural && stuff !== CEILING) || last.negated) return undefined;
  if (before?.type === "noun") {
    const isMadeInto = last.determiner === "the" && determiner === "a" && phrases[at - 2]?.type !== "link";
    // "One of them a shrine", "make “Grey Rest” a locked room", "call the last room “Grey Rest”".
    if (
      kind === "room" &&
      last.kind === "room" &&
      (!last.naming.length || ((isNamed(last) || isMadeInto) && isGeneric(mention)))
    )
      return "same";
    if (isNamed(mention) && last.stuff?.home) return "same";
    // "Make the cistern a lair".
    if (
      last.kind === "room" &&
      ((isMadeInto && mention.noun.implies?.room?.lair && naming.length === 1) || (isNamed(mention) && isGeneric(last)))
    )
      return "same";
    // "Give the crypt a code lock".
    const isGift =
      last.noun.room &&
      last.determiner === "the" &&
      (determiner === "a" || stuff === CEILING) &&
      stuff &&
      !isLinkOf(next, "in", "to");
    if (!isGift || phrases[at - 2]?.type === "link") return undefined;
    // "The archive wants a code, the armoury a key".
    return told.scene.statements.at(-1)?.link.relation === "needs" ? "needs" : "holds";
  }
  if (!hasRole(before, "comma")) return undefined;
  // "The goal, a reliquary, is locked".
  if (last.kind !== "room")
    return last.stuff?.quality?.room?.role &&
      last.determiner === "the" &&
      kind === "room" &&
      determiner === "a" &&
      hasRole(next, "comma")
      ? "same"
      : undefined;
  // "A tall room, the rotunda, is locked".
  if (
    isGeneric(last) &&
    last.determiner === "a" &&
    kind === "room" &&
    (determiner === "the" || isNamed(mention)) &&
    hasRole(next, "comma")
  )
    return "same";
  // "The orrery, a tall room in the east".
  if (isGeneric(mention) && determiner === "a" && (last.determiner === "the" || isNamed(last))) return "same";
  if (next && !hasRole(next, "comma", "and", "that")) return undefined;
  // "The airlock, start", "the crypt, the last room, is tall", "vault, code lock".
  const { role, lock } = stuff?.quality?.room ?? {};
  return (role && determiner !== "a" && naming.length) || (lock && !determiner) ? "same" : undefined;
}

/** For nouns that dropped filler has brought together. */
export function stateUnspoken({ told, groups, next }: Sentence, mention: Mention, hasFillerBefore: boolean): void {
  const last = groups[0]?.at(-1);
  if (!last || last.negated || mention.negated) return;
  const { stuff, kind, noun } = mention;
  // "Whose key the priest keeps", "they enter the kitchen".
  const isIn =
    (last.stuff?.opens && stuff?.home && isVerb(next)) ||
    (last.stuff?.quality?.room?.role && kind === "room" && !noun.theme && !isVerb(next) && groups.length === 1);
  // "A vault you have to crawl to".
  const isNeeded =
    last.kind === "room" &&
    hasFillerBefore &&
    !mention.determiner &&
    !mention.plural &&
    stuff?.quality?.room &&
    !isVerb(next) &&
    stuff.field;
  if (isIn || isNeeded)
    told.state({ subject: last, link: { relation: isIn ? "in" : "needs" }, object: mention, terms: [] });
}
