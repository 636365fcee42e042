/** Whether two nouns in a row are one compound, or the end of one phrase and the start of the next. */

import type { Noun } from "../lexicon/meaning";
import { CEILING, PASSAGES } from "../lexicon/stuff";
import { plays } from "../words/roles";
import type { Term } from "../words/terms";
import type { NounPhrase } from "./phrases";

export const isPlace = (noun?: Noun): boolean => !!(noun?.room || noun?.theme || noun?.floor);
const isCreature = ({ stuff }: Noun) => stuff?.content?.kind === "pack" || !!stuff?.quality?.room?.lair;
const denies = (term?: Term) => plays(term, "not", "without");
const looksLikeVerb = ({ words }: Term) => /(?:[^su]s|ed|ing|ly)$/.test(words);

/** "Vault door", "goblin chief", "bone altar". */
function makesStuff(a: Noun, b: Noun, hasDeterminer: boolean): boolean {
  if (isPlace(a))
    return !!(b.stuff?.opens || b.stuff === CEILING || (b.stuff?.way && (!b.stuff.field || b.stuff.field === "doors")));
  return !a.stuff || (isCreature(a) && isCreature(b)) || (hasDeterminer && !a.stuff.field);
}

/** "Goblin barracks" and "the prison kitchen", but not the dictated "no water library" or "kitchen pantry". */
function makesPlace({ noun: a = {}, plural, words }: Term, b: Noun, phrase: NounPhrase, before?: Term): boolean {
  const hasDeterminer = !!phrase.determiner;
  if (a.stuff?.quality?.room?.role) return !plural && (b.room === "head" || (hasDeterminer && /ing$/.test(words)));
  if (!isPlace(a) || (a.stuff && !a.room))
    return !denies(before) && (hasDeterminer || (!plural && typeof phrase.quantity !== "string"));
  if (a.building) return !plural && (hasDeterminer || b.room === "head");
  if (a.theme) return b.theme || b.room === "head" ? !plural : hasDeterminer;
  return b.room === "head" && (hasDeterminer || plays(before, "comma") || !!before?.line?.isNumbered) && !plural;
}

/** `before` is the term that the phrase follows. */
export function compounds(first: Term, second: Term, phrase: NounPhrase, before?: Term): boolean {
  const [a, b] = [first.noun, second.noun];
  if (first.name || second.name || a?.floor === "storey" || a?.room === "generic") return false;
  if (first.possessive) return true;
  if (second.followsFiller && !b?.floor && !(a?.room && b?.room === "generic")) return false;
  // "The beast master's room".
  if (second.possessive && !b && phrase.determiner && !first.plural) return true;
  if (!a) return phrase.modifiers.length < 3;
  // "The sewer outflow" is no sewer.
  const isPart = phrase.determiner === "the" && !!a.theme && !a.room;
  if (!b)
    return !!phrase.determiner && (isPart || !isPlace(a)) && !first.plural && !looksLikeVerb(second) && !a.stuff?.field;
  // "Smuggler tunnels".
  if (b.stuff === PASSAGES && isCreature(a) && !first.plural) return true;
  if (b.floor) return !(a.stuff?.field && denies(before));
  if (b.room === "generic")
    return (!a.floor || (!!phrase.determiner && !second.plural)) && !(second.plural && a.theme && !a.room);
  // "The tunnel junction", "a dungeon cell".
  if (a.floor || a.stuff?.scale)
    return (a.stuff === PASSAGES || first.words === "dungeon") && !!b.room && !!phrase.determiner && !first.plural;
  return isPlace(b) ? makesPlace(first, b, phrase, before) : !first.plural && makesStuff(a, b, !!phrase.determiner);
}
