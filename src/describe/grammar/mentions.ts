/** From a noun phrase to what it mentions, which may have been mentioned before. */

import { distance } from "fastest-levenshtein";
import type { Noun, Ordinal } from "../lexicon/meaning";
import type { Term } from "../words/terms";
import type { NounPhrase } from "./phrases";
import { addMention, isDefinite, isGeneric, type Mention, mostOf, type Scene, wordsIn } from "./scene";

/** How many mentions back a name is looked for. No floor has room for more. */
const REACH = 300;
/** More rooms than this are taken for all that the floor has. */
const MOST_ALIKE = 6;

/** The room already mentioned that these words mean. "The cellar" may be the wine cellar; "a cellar" is not. */
function earlierRoom(scene: Scene, phrase: NounPhrase, naming: readonly Term[], level?: Ordinal): Mention | undefined {
  const words = wordsIn(naming);
  const named = (isMatch: (other: string) => boolean) => {
    const { mentions } = scene;
    for (let at = mentions.length - 1; at >= 0 && at >= mentions.length - REACH; at--) {
      const room = mentions[at];
      const isOnFloor = level === undefined || room.level === undefined || room.level === level;
      if (room.kind !== "stuff" && !room.negated && !room.partOf && isOnFloor && isMatch(room.words)) return room;
    }
    return undefined;
  };
  const same = named((other) => other === words);
  if (isDefinite(phrase) || !phrase.determiner) {
    const sideOf = ({ adjectives }: Pick<Mention, "adjectives">) =>
      adjectives.find(({ quality }) => quality.room?.side)?.quality;
    if (same && sideOf(phrase) && sideOf(same) && sideOf(same) !== sideOf(phrase)) return undefined;
    if (same && (isDefinite(phrase) || !(phrase.adjectives.length && same.adjectives.length))) return same;
    const [asRoom, asEnd, asStart] = [`${words} room`, ` ${words}`, `${words} `];
    const short = words.replace(/ room$/, "");
    if (!isDefinite(phrase)) return named((other) => other === asRoom);
    const isSpeltAlike = (other: string) => words.length > 5 && other[0] === words[0] && distance(other, words) < 2;
    return named(
      (other) => other.endsWith(asEnd) || other.startsWith(asStart) || other === short || isSpeltAlike(other),
    );
  }
  const isPlain = !phrase.adjectives.length && phrase.quantity === undefined;
  return phrase.determiner === "every" ||
    (phrase.determiner === "a" && isPlain && same?.kind === "room" && same.determiner !== "a")
    ? same
    : undefined;
}

function guessKind(scene: Scene, phrase: NounPhrase, noun: Noun): Mention["kind"] {
  const { head, adjectives, quantity, determiner } = phrase;
  const isLocal = adjectives.some(({ quality }) => quality.local);
  // A ship's decks are its floors, but "a car deck" is a room.
  if (
    head?.words === "deck" &&
    !head.plural &&
    determiner &&
    phrase.modifiers.length &&
    phrase.modifiers.every(({ term }) => term.unknown)
  )
    return "room";
  if (noun.floor || phrase.ordinal) return "floor";
  // "Twelve silent rooms" is a count, and "three guard rooms" is not.
  const isFlavoured = phrase.modifiers.length > 0 && phrase.modifiers.every(({ term }) => term.unknown);
  if (noun.room === "generic" && isFlavoured && !isLocal && (mostOf(quantity) ?? 0) > MOST_ALIKE) return "floor";
  if (noun.room === "generic" && !phrase.modifiers.length && !phrase.tail.length) {
    const count = mostOf(quantity);
    const hasTotal = scene.mentions.some(
      (other) => other.kind === "floor" && isGeneric(other) && mostOf(other.quantity),
    );
    // "Every room", "the room count".
    if (determiner === "every" || head?.words.includes(" ")) return "floor";
    // "Two of the rooms".
    if (count && phrase.terms.some(({ role }) => role === "of")) return "room";
    if (count === undefined) return head?.plural && !isLocal ? "floor" : "room";
    return !isLocal && (count > 3 ? !hasTotal || !adjectives.length : !hasTotal && !adjectives.length && count > 1)
      ? "floor"
      : "room";
  }
  if (noun.theme && !noun.stuff) {
    const isCrowded = scene.mentions.some(
      (other) => other.kind === "room" || (other.kind === "floor" && other.noun.theme),
    );
    const isSecond =
      scene.mentions.some((other) => other.kind === "floor" && other.noun.theme) &&
      scene.mentions.some(({ kind }) => kind === "room");
    if (head?.plural && mostOf(quantity)) return "room";
    if (determiner === "this" || (!noun.room && !(isSecond && determiner === "a"))) return "floor";
    return isCrowded || typeof quantity === "object" || phrase.tail.length ? "room" : "floor";
  }
  if (head?.name) return "room";
  // "A fountain" is a fixture and "a well" a room, but "the pumps" are not the Pumps.
  if (noun.room && !(noun.stuff && head?.plural)) return "room";
  return noun.stuff ? "stuff" : "unknown";
}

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

/** The mention that a noun phrase makes, or the earlier one that it refers to. */
export function mentionOf(
  scene: Scene,
  phrase: NounPhrase,
  { level, negated, excepted, room, isAmending, isIntroduced }: Setting,
): Mention {
  const { head, modifiers, tail, determiner, quantity } = phrase;
  const terms = [...phrase.terms];
  const adjectives = [...phrase.adjectives];
  if (!head && !phrase.ordinal) {
    // In "three cells, one flooded and one locked", both are cells.
    const whole = room?.partOf ?? room;
    const partOf = whole && (whole.plural || (mostOf(whole.quantity) ?? 0) > 1) ? whole : undefined;
    // "A small one", with no room yet for it to be one of.
    if (
      room?.kind !== "room" &&
      adjectives.length &&
      !adjectives.some(({ quality }) => quality.local) &&
      (mostOf(quantity) ?? 1) === 1
    )
      return addMention(scene, { kind: "floor", terms, adjectives, level, negated });
    const { noun, naming } = partOf ?? { noun: { room: "generic" as const }, naming: [] };
    const part = addMention(scene, { kind: "room", noun, naming, terms, quantity, adjectives, partOf, level });
    if (partOf) partOf.parts = [...(partOf.parts ?? []), part];
    return part;
  }
  const noun = head?.noun ?? {};
  const naming = head ? [...modifiers.flatMap(({ term, suffix }) => (suffix ? [] : term)), head, ...tail] : [];
  const kind = guessKind(scene, phrase, noun);
  const isNameless = noun.room === "generic" && naming.length < 2;
  const meansLast = isNameless && kind === "room" && isDefinite(phrase) && !adjectives.length && !isIntroduced;
  const isNamed = head && !isNameless && !noun.floor && kind !== "stuff" && !negated;
  const earlier = meansLast ? room : isNamed ? earlierRoom(scene, phrase, naming, level) : undefined;
  if (earlier) {
    earlier.terms.push(...terms);
    earlier.adjectives.push(...adjectives);
    earlier.quantity = (isAmending ? quantity : earlier.quantity) ?? earlier.quantity ?? quantity;
    earlier.isRepeated = true;
    return earlier;
  }
  const isEachFloor = determiner === "every" && noun.floor === "storey";
  const mention = addMention(scene, {
    kind,
    noun,
    stuff: noun.stuff,
    naming,
    terms,
    determiner,
    plural: !!head?.plural,
    quantity,
    negated,
    excepted,
    adjectives,
    level: phrase.ordinal ?? (isEachFloor ? "every" : level),
  });
  for (const { term, suffix } of modifiers) if (term.noun) addModifier(scene, mention, term, suffix);
  // A room of spiders has spiders in it. The Hall of Kings need have no king.
  for (const term of tail) if (term.noun?.stuff?.content || term.noun?.stuff?.field) addModifier(scene, mention, term);
  return mention;
}

/** Whether a place is said to hold what it is named for: "a goblin camp" is, and "the king's bedroom" is not. */
function isInhabitant({ noun, possessive, words }: Term, place: Mention): boolean {
  const isLair = place.noun.room === "generic" || !!place.noun.implies?.room?.lair;
  if (isLair || words === "boss") return true;
  return !noun?.stuff?.lacking && !noun?.stuff?.quality?.room?.lair && (!possessive || place.kind === "floor");
}

function addModifier(scene: Scene, head: Mention, term: Term, suffix?: Term): void {
  const noun = term.noun as Noun;
  const terms = suffix ? [term, suffix] : [term];
  const fields = { noun, naming: [term], terms, plural: !!term.plural, level: head.level };
  const state = (subject: Mention, relation: "in" | "modifies") =>
    scene.statements.push({ subject, link: { relation }, object: head, terms });
  if (
    head.kind === "stuff" &&
    (noun.room || noun.theme) &&
    (head.stuff?.opens || head.stuff?.way || (noun.room && !noun.stuff))
  ) {
    // "The vault door", "the armoury's key".
    const phrase: NounPhrase = { type: "noun", terms, determiner: "the", adjectives: [], modifiers: [], tail: [] };
    const object = earlierRoom(scene, phrase, [term]) ?? addMention(scene, { ...fields, kind: "room" });
    scene.statements.push({ subject: head, link: { relation: "to" }, object, terms });
  } else if (suffix) {
    state(addMention(scene, { ...fields, kind: "stuff", stuff: noun.stuff, quantity: suffix.suffix }), "in");
  } else if (noun.theme && (head.noun.floor || !noun.stuff)) {
    if (head.kind === "floor" || !noun.room) addMention(scene, { ...fields, kind: "floor", isBackdrop: true });
  } else if (noun.room && head.noun.floor) addMention(scene, { ...fields, kind: "room" });
  else if (noun.stuff && (head.kind === "stuff" || isInhabitant(term, head))) {
    state(
      addMention(scene, {
        ...fields,
        kind: "stuff",
        stuff: noun.stuff,
        negated: head.negated && head.kind === "stuff",
      }),
      "modifies",
    );
  }
}
