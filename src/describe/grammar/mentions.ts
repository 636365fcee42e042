/** From a noun phrase to what it mentions, which may have been mentioned before. */

import type { Noun, Ordinal } from "../lexicon/meaning";
import { isAnyRoom, isLair, isMeasured, isOpener, isStorey, isWay } from "../lexicon/traits";
import type { Term } from "../words/term";
import { guessKind } from "./guessing";
import type { NounPhrase } from "./phrases";
import { earlierRoom } from "./reference";
import {
  addMention,
  isDefinite,
  isDescribed,
  isLocal,
  type Mention,
  mostOf,
  type Scene,
  type Tie,
  wordsIn,
} from "./scene";

interface Setting {
  readonly level?: Ordinal;
  readonly negated: boolean;
  readonly excepted: boolean;
  /** It follows a word such as "actually", or comes straight after another try at saying it. */
  readonly isAmending: boolean;
  /** Its name follows, so it is no room that has been named already. */
  readonly isIntroduced: boolean;
  /** The room that "it" would mean. */
  readonly room?: Mention;
}

/** For a phrase with no noun. In "three cells, one flooded and one locked", both are cells. */
function pickedBy(scene: Scene, phrase: NounPhrase, { level, negated, room }: Setting): Mention {
  const { quantity } = phrase;
  const [terms, adjectives] = [[...phrase.terms], [...phrase.adjectives]];
  // "A small one", with no room yet for it to be one of.
  const isOne = adjectives.length > 0 && !isDescribed(phrase, isLocal) && (mostOf(quantity) ?? 1) === 1;
  if (isOne && room?.kind !== "room") return addMention(scene, { kind: "floor", terms, adjectives, level, negated });
  const whole = room?.partOf ?? room;
  const partOf = whole && (whole.plural || (mostOf(whole.quantity) ?? 0) > 1) ? whole : undefined;
  const { noun, naming } = partOf ?? { noun: { room: "generic" as const }, naming: [] };
  const part = addMention(scene, { kind: "room", noun, naming, terms, quantity, adjectives, partOf, level });
  partOf?.parts.push(part);
  return part;
}

type Naming = Pick<Mention, "kind" | "noun" | "naming">;

function referentOf(scene: Scene, phrase: NounPhrase, { kind, noun, naming }: Naming, setting: Setting) {
  if (isAnyRoom(noun) && naming.length < 2) {
    // "The room" is the last one.
    const meansLast = kind === "room" && isDefinite(phrase) && !phrase.adjectives.length && !setting.isIntroduced;
    return meansLast ? setting.room : undefined;
  }
  const mayBeRoom = phrase.head && !noun.floor && kind !== "stuff" && !setting.negated;
  return mayBeRoom ? earlierRoom(scene, phrase, wordsIn(naming), setting.level) : undefined;
}

function mentionAgain(earlier: Mention, { terms, adjectives, quantity }: NounPhrase, isAmending: boolean): Mention {
  earlier.terms.push(...terms);
  earlier.adjectives.push(...adjectives);
  earlier.quantity = isAmending ? (quantity ?? earlier.quantity) : (earlier.quantity ?? quantity);
  earlier.isRepeated = true;
  return earlier;
}

/** The mention that a noun phrase makes, or the earlier one that it refers to. */
export function mentionOf(scene: Scene, phrase: NounPhrase, setting: Setting): Mention {
  const { head, modifiers, tail, determiner, quantity, ordinal } = phrase;
  if (!head && !ordinal) return pickedBy(scene, phrase, setting);
  const noun = head?.noun ?? {};
  const naming = head ? [...modifiers.filter(({ suffix }) => !suffix).map(({ term }) => term), head, ...tail] : [];
  const kind = guessKind(scene, phrase, noun);
  const earlier = referentOf(scene, phrase, { kind, noun, naming }, setting);
  if (earlier) return mentionAgain(earlier, phrase, setting.isAmending);
  const mention = addMention(scene, {
    kind,
    noun,
    stuff: noun.stuff,
    naming,
    terms: [...phrase.terms],
    adjectives: [...phrase.adjectives],
    determiner,
    plural: !!head?.plural,
    quantity,
    negated: setting.negated,
    excepted: setting.excepted,
    level: ordinal ?? (determiner === "every" && isStorey(noun) ? "every" : setting.level),
  });
  for (const { term, suffix } of modifiers) if (term.noun) addModifier(scene, mention, term, suffix);
  // A room of spiders has spiders in it. The Hall of Kings need have no king.
  for (const term of tail) if (term.noun?.stuff?.content || isMeasured(term.noun)) addModifier(scene, mention, term);
  return mention;
}

/** Whether a place is said to hold what it is named for: "a goblin camp" is, and "the king's bedroom" is not. */
function isInhabitant({ noun, possessive, words }: Term, place: Mention): boolean {
  if (isAnyRoom(place.noun) || isLair(place.noun) || words === "boss") return true;
  return !noun?.stuff?.lacking && !noun?.stuff?.quality?.room?.lair && (!possessive || place.kind === "floor");
}

/** "The vault door", "the armoury's key". */
function isOwnerOf(head: Mention, { room, theme, stuff }: Noun): boolean {
  if (head.kind !== "stuff") return false;
  return isOpener(head) || isWay(head) ? !!(room || theme) : !!room && !stuff;
}

/** What a noun before the head mentions in its own right. */
function addModifier(scene: Scene, head: Mention, term: Term, suffix?: Term): void {
  const noun = term.noun as Noun;
  const { stuff } = noun;
  const terms = suffix ? [term, suffix] : [term];
  const add = (kind: Mention["kind"], fields?: Partial<Mention>) =>
    addMention(scene, { kind, noun, naming: [term], terms, plural: !!term.plural, level: head.level, ...fields });
  const state = (subject: Mention, relation: Tie, object: Mention) =>
    scene.statements.push({ subject, link: { relation }, object, terms });
  if (isOwnerOf(head, noun))
    state(head, "to", earlierRoom(scene, { determiner: "the", adjectives: [] }, term.words) ?? add("room"));
  // "A trap-free vault".
  else if (suffix) state(add("stuff", { stuff, quantity: suffix.suffix }), "in", head);
  else if (noun.theme && (head.noun.floor || !stuff)) {
    // "The prison kitchen".
    if (head.kind === "floor" || !noun.room) add("floor", { isBackdrop: true });
  } else if (noun.room && head.noun.floor) add("room");
  else if (stuff && (head.kind === "stuff" || isInhabitant(term, head)))
    state(add("stuff", { stuff, negated: head.negated && head.kind === "stuff" }), "modifies", head);
}
