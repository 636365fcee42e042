/** The part that a mention takes in its clause: an object, one more in a list, or a new subject. */

import { isOpener, isStorey } from "../lexicon/traits";
import { continues, join } from "./lists";
import { hasRole, isVerb, LONGEST_LIST, type NounPhrase } from "./phrases";
import { relate } from "./relating";
import { isGeneric, isRoom, type Mention } from "./scene";
import type { Sentence } from "./sentence";
import { appositionOf, stateUnspoken } from "./unspoken";

/** Gives a mention its part, and says whether it has. */
type Part = (sentence: Sentence, mention: Mention, phrase: NounPhrase) => boolean;

const startsClause = ({ next }: Sentence) => isVerb(next) || (hasRole(next, "colon") && next?.terms[0].words !== "(");
const isJoined = ({ before }: Sentence) => hasRole(before, "and", "or", "comma");

/**
 * In "the east side of the fortress is flooded", the fortress is no new subject. Nor is the god in "the temple of the
 * god".
 */
const whole: Part = ({ told, before, waiting, subject: [part] }, mention) => {
  if (!hasRole(before, "of") || waiting || (mention.kind !== "floor" && mention.kind !== "unknown")) return false;
  mention.isBackdrop = mention.kind === "unknown";
  if (!part) return true;
  // "The third level of my dungeon".
  if (isStorey(part.noun) && part.level && !isStorey(mention.noun)) part.isBackdrop = true;
  if (mention.level) part.level ??= mention.level;
  // "A workshop of seven rooms".
  if (mention.quantity) told.tie(part, "holds", mention);
  return true;
};

/** "The top floor of three". */
const floorCount: Part = ({ before, subject: [floor] }, mention, { head, quantity }) => {
  if (!hasRole(before, "of") || head || !quantity || !isStorey(floor?.noun)) return false;
  mention.kind = "floor";
  floor.quantity = quantity;
  return true;
};

/** "A key, which the barman hid in the cellar" goes on about the key. */
const bystander: Part = (sentence, { kind }) =>
  kind === "unknown" && hasRole(sentence.before, "that") && !!sentence.subject[0]?.stuff && !startsClause(sentence);

/** These leave the clause as it was. */
const ASIDES: readonly Part[] = [whole, floorCount, bystander];

/** "The orrery, a tall room". */
const apposition: Part = (sentence, mention) => {
  const { told, latest, waiting, groups } = sentence;
  const relation = latest && !waiting && !startsClause(sentence) && appositionOf(sentence, latest, mention);
  if (!relation) return false;
  for (const owner of relation === "holds" ? groups[0] : [latest]) told.tie(owner, relation, mention);
  if (relation !== "same") sentence.addGroup(mention);
  return true;
};

/** "Next to the chapel". */
const object: Part = (sentence, mention) => {
  const { waiting } = sentence;
  if (!waiting || (waiting.link.relation === "to" && !waiting.subjects.length && startsClause(sentence))) return false;
  relate(sentence, waiting, mention);
  sentence.addGroup(mention);
  return true;
};

/** "With a chest and an altar". */
const furtherObject: Part = (sentence, mention) => {
  const { open } = sentence;
  if (!open?.object || !isJoined(sentence) || startsClause(sentence) || !continues(sentence, open, mention))
    return false;
  relate(sentence, open, mention);
  join(sentence, mention);
  return true;
};

function isValue(sentence: Sentence, { kind, stuff, negated }: Mention): boolean {
  const { before, subject, open, hasCopula, isField } = sentence;
  if (hasCopula && (!before || hasRole(before, "is", "are", "colon"))) return true;
  // "Make it the goal" has no verb between the two.
  if (hasRole(before, "it") && stuff?.home && stuff.quality) return true;
  // "Kitchen: north, monsters".
  return isField && isJoined(sentence) && !open && isRoom(subject[0]) && kind === "stuff" && !negated;
}

/** "The start is a cell" and "Boss room: crypt" name one place twice. "Vault: chest" and "Rooms: vault" do not. */
function namesSubject({ before, subject: [subject] }: Sentence, mention: Mention): boolean {
  if (hasRole(before, "is", "are")) return true;
  if (subject.kind === "unknown") return isGeneric(mention);
  return !isRoom(subject) || (isRoom(mention) && !!before);
}

/** "The start is a cell", "Vault: chest". */
const value: Part = (sentence, mention) => {
  const { subject } = sentence;
  if (!subject.length || !isValue(sentence, mention) || startsClause(sentence)) return false;
  sentence.open = { link: { relation: namesSubject(sentence, mention) ? "same" : "holds" }, subjects: [subject] };
  relate(sentence, sentence.open, mention);
  sentence.addGroup(mention);
  return true;
};

/** "The vault and the study". */
const furtherSubject: Part = (sentence, mention) => {
  const { subject, open, hasCopula, described } = sentence;
  if (!subject.length || open || hasCopula || described.length || !isJoined(sentence)) return false;
  join(sentence, mention);
  [sentence.subject] = sentence.groups;
  return true;
};

/** "The key to the vault and the code to the lab are in the office". */
const isSecondKey = ({ before, open, hasCopula, subject }: Sentence, mention: Mention) =>
  isOpener(mention) && isOpener(subject[0]) && hasRole(before, "and") && open?.link.relation === "to" && !hasCopula;

const newSubject: Part = (sentence, mention, { terms }) => {
  if (sentence.before?.type === "noun") stateUnspoken(sentence, mention, !!terms[0].followsFiller);
  const keys = isSecondKey(sentence, mention) && [...sentence.subject, mention];
  sentence.startClause([mention]);
  if (keys) sentence.subject = keys;
  sentence.told.topic = sentence.first ?? mention;
  return true;
};

const PARTS: readonly Part[] = [apposition, object, furtherObject, value, furtherSubject, newSubject];

/** "Lock the vault and the study" locks both. "Lock the vault and the study is dark" does not. */
function sharesFronted(sentence: Sentence, mention: Mention, { adjectives }: NounPhrase): boolean {
  const { subject, next } = sentence;
  if (startsClause(sentence) || next?.type === "adjective" || adjectives.length) return false;
  return isRoom(mention) || (mention.kind === "stuff" && subject.length > 1 && mention.determiner === "a" && !next);
}

/** Says of a subject what was said before it. */
function sayFronted(sentence: Sentence, mention: Mention, phrase: NounPhrase): void {
  if (sentence.fronted.length) sentence.shared = sentence.fronted.splice(0).slice(-LONGEST_LIST);
  else if (sentence.shared.length && !sharesFronted(sentence, mention, phrase)) sentence.shared = [];
  for (const say of sentence.shared) say(mention);
}

export function takePart(sentence: Sentence, mention: Mention, phrase: NounPhrase): void {
  const { told, open } = sentence;
  // "The depths of a crypt".
  if (mention.noun.theme && mention.determiner === "a" && hasRole(sentence.before, "of")) mention.kind = "floor";
  const takes = (part: Part) => part(sentence, mention, phrase);
  if (ASIDES.some(takes)) return;
  PARTS.some(takes);
  if (!sentence.first) told.topic = sentence.first = mention;
  if (phrase.ordinal && (sentence.subject[0] === mention || !open?.subjects.length)) told.level = phrase.ordinal;
  if (sentence.subject.includes(mention) && (mention.kind !== "unknown" || mention.determiner))
    sayFronted(sentence, mention, phrase);
}
