/** Whether two nouns in a row are one compound, or the end of one phrase and the start of the next. */

import type { Noun } from "../lexicon/meaning";
import { CEILING, PASSAGES } from "../lexicon/stuff";
import { isAnyRoom, isMeasured, isMonster, isPlace, isStartOrGoal, isStorey } from "../lexicon/traits";
import { plays } from "../words/roles";
import type { Term } from "../words/term";
import type { NounPhrase } from "./phrases";

const isCreature = (noun: Noun) => isMonster(noun) || !!noun.stuff?.quality?.room?.lair;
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
  if (isStartOrGoal(a)) return !plural && (b.room === "head" || (hasDeterminer && /ing$/.test(words)));
  if (!isPlace(a) || (a.stuff && !a.room))
    return !denies(before) && (hasDeterminer || (!plural && typeof phrase.quantity !== "string"));
  if (a.building) return !plural && (hasDeterminer || b.room === "head");
  if (a.theme) return b.theme || b.room === "head" ? !plural : hasDeterminer;
  return b.room === "head" && (hasDeterminer || plays(before, "comma") || !!before?.line?.isNumbered) && !plural;
}

/** "The bone pile", and "the sewer outflow", which is no sewer. */
function takesUnknown({ noun: a = {}, plural }: Term, second: Term, { determiner }: NounPhrase): boolean {
  if (!determiner || plural || isMeasured(a) || looksLikeVerb(second)) return false;
  return !isPlace(a) || (determiner === "the" && !!a.theme && !a.room);
}

/** "The guard room", but not "a dungeon rooms" or "sewer rooms". */
function namesRoom(a: Noun, { plural }: Term, { determiner }: NounPhrase): boolean {
  return plural ? !a.floor && !(a.theme && !a.room) : !a.floor || !!determiner;
}

/** `before` is the term that the phrase follows. */
export function compounds(first: Term, second: Term, phrase: NounPhrase, before?: Term): boolean {
  const [a, b] = [first.noun, second.noun];
  const isOneThing = !!phrase.determiner && !first.plural;
  if (first.name || second.name || isStorey(a) || isAnyRoom(a)) return false;
  if (first.possessive) return true;
  if (second.followsFiller && !b?.floor && !(a?.room && isAnyRoom(b))) return false;
  // "The beast master's room".
  if (second.possessive && !b && isOneThing) return true;
  if (!a) return phrase.modifiers.length < 3;
  if (!b) return takesUnknown(first, second, phrase);
  // "Smuggler tunnels".
  if (b.stuff === PASSAGES && isCreature(a) && !first.plural) return true;
  if (b.floor) return !(isMeasured(a) && denies(before));
  if (isAnyRoom(b)) return namesRoom(a, second, phrase);
  // "The tunnel junction", "a dungeon cell".
  if (a.floor || a.stuff?.scale) return (a.stuff === PASSAGES || first.words === "dungeon") && !!b.room && isOneThing;
  return isPlace(b) ? makesPlace(first, b, phrase, before) : !first.plural && makesStuff(a, b, !!phrase.determiner);
}
