/** A noun phrase in its sentence: what it mentions, whether that is denied, and what it takes from its neighbours. */

import { isAnyRoom, isOpener, isStartOrGoal } from "../lexicon/traits";
import { isUnknownVerb, readAction } from "./actions";
import { mentionOf } from "./mentions";
import { takePart } from "./parts";
import { asNounPhrase, hasRole, isLinkOf, isPredicate, isVerb, type NounPhrase, nounOf } from "./phrases";
import { addMention, isGeneric, isRoom, type Mention } from "./scene";
import type { Sentence } from "./sentence";

/** "Locked rooms: vault, armoury". */
function headsList(sentence: Sentence, { head, adjectives, modifiers }: NounPhrase): boolean {
  if (!head?.plural || !isAnyRoom(head.noun) || !hasRole(sentence.next, "colon") || sentence.denial) return false;
  return sentence.peek(2)?.type !== "quantity" && adjectives.length + modifiers.length > 0;
}

function readListHeading(sentence: Sentence, { terms, adjectives }: NounPhrase): void {
  addMention(sentence.told.scene, { kind: "floor", terms: terms.filter(({ quality }) => !quality) });
  [sentence.label] = adjectives;
  sentence.startClause();
}

/** "Neither the forge nor the study is". */
function verbFollows(sentence: Sentence): boolean {
  let ahead = 1;
  while (ahead < 6 && hasRole(sentence.peek(ahead), "or") && sentence.peek(ahead + 1)?.type === "noun") ahead += 2;
  return isVerb(sentence.peek(ahead));
}

type Denied = "noun" | "predicate" | undefined;

/** What a denial that is in force denies here, if anything. */
function takeDenial(sentence: Sentence, phrase: NounPhrase): Denied {
  const noun = nounOf(phrase);
  const isKnown = phrase.determiner === "the";
  // "They should not see the vault" denies the seeing.
  if (isKnown && noun?.room && (sentence.before?.type === "action" || sentence.waitsFor("holds", "reaches")))
    sentence.denial = undefined;
  if (!sentence.takeDenial()) return undefined;
  // "No room is locked" denies the lock, not the rooms.
  const isSubject = !sentence.waiting && ((isKnown && isPredicate(sentence.next)) || verbFollows(sentence));
  return isSubject && !noun?.stuff ? "predicate" : "noun";
}

/** In "a ghost in the nursery and another in the attic", the noun that is left unsaid is the ghost. */
function withHead({ told, before, next }: Sentence, phrase: NounPhrase): NounPhrase {
  if (phrase.head || phrase.ordinal || phrase.adjectives.length || !isLinkOf(next, "in", "to", "leads")) return phrase;
  const thing = before && told.lastThing();
  return thing ? { ...phrase, head: thing.naming.at(-1) } : phrase;
}

function mentionIn(sentence: Sentence, phrase: NounPhrase, denied: Denied, room?: Mention): Mention {
  const { told, before, next } = sentence;
  if (denied === "predicate" && isAnyRoom(nounOf(phrase)) && !phrase.modifiers.length)
    return addMention(told.scene, { kind: "floor", terms: [...phrase.terms] });
  const mention = mentionOf(told.scene, withHead(sentence, phrase), {
    level: told.level,
    negated: denied === "noun",
    excepted: sentence.isExcepting,
    isIntroduced: isLinkOf(next, "called") || !!asNounPhrase(next)?.head?.name,
    isAmending: hasRole(before, "instead") || before?.type === "noun",
    room,
  });
  // "Not trap-free".
  if (mention.negated && mention.quantity === "none") [mention.negated, mention.quantity] = [false, "some"];
  return mention;
}

/** "Its door" is the last room's. In "the bindery holds its key", the key is another room's. */
function tieToOwner(sentence: Sentence, mention: Mention, room?: Mention): void {
  if (mention.kind !== "stuff" || isStartOrGoal(mention)) return;
  const owner = isOpener(mention) && sentence.waitsFor("holds") ? sentence.told.room(room) : room;
  if (owner) sentence.told.tie(mention, "to", owner);
}

/** "A locked library and armoury" shares its adjective. */
function shareAdjectives(sentence: Sentence, mention: Mention): void {
  const { before, next } = sentence;
  const previous = asNounPhrase(sentence.peek(-2));
  if (!hasRole(before, "and") || !previous?.determiner || !sentence.room) return;
  if (next?.type === "adjective" || isVerb(next)) return;
  mention.adjectives.push(...previous.adjectives.filter(({ quality }) => !quality.room?.side));
}

/** "There is a place called The Kettle" and "all is lit except the crypt" each name one room. */
function isOneRoom({ before, next, echo }: Sentence, mention: Mention, { determiner }: NounPhrase): boolean {
  if (echo && mention.noun.room && !isGeneric(mention)) return true;
  return mention.words === "place" && determiner === "a" && isLinkOf(next, "called") && !!before;
}

/** Keeps what "so is the vault" would repeat. */
function remember({ told }: Sentence, mention: Mention, { adjectives }: NounPhrase): void {
  const adjective = adjectives.at(-1);
  if (mention.kind === "stuff" && !isOpener(mention)) told.lastSaid = mention;
  else if (adjective) told.lastSaid = { ...adjective, negated: mention.negated };
}

function readMention(sentence: Sentence, phrase: NounPhrase): void {
  const { told, next, echo } = sentence;
  const denied = takeDenial(sentence, phrase);
  const room = told.room();
  const mention = mentionIn(sentence, phrase, denied, room);
  if (phrase.determiner === "its") tieToOwner(sentence, mention, room);
  if (phrase.terms.length === 1 && isRoom(mention)) shareAdjectives(sentence, mention);
  if (mention.kind === "floor" && isOneRoom(sentence, mention, phrase)) mention.kind = "room";
  if (sentence.label) told.describe([mention], sentence.label);
  if (!hasRole(next, "and", "or")) sentence.echo = undefined;
  // "All but the chapel is dark" has yet to say what the chapel is not.
  if (echo === "except" && sentence.subject.length && mention.kind !== "stuff") {
    sentence.exceptions.push(mention);
    return;
  }
  if (echo) told.repeat(mention, echo === "except");
  takePart(sentence, mention, phrase);
  if (denied === "predicate") {
    sentence.isSubjectDenied = true;
    if (!hasRole(next, "or")) sentence.denial = undefined;
  }
  told.note(mention, sentence.groups[0]);
  if (!sentence.echo) remember(sentence, mention, phrase);
}

export function readNoun(sentence: Sentence, phrase: NounPhrase): void {
  if (isUnknownVerb(sentence, phrase)) readAction(sentence, phrase.terms);
  else if (headsList(sentence, phrase)) readListHeading(sentence, phrase);
  else readMention(sentence, phrase);
}
