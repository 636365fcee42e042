/** The first guess at what a noun phrase mentions: the floor, a room or some stuff. */

import type { Noun } from "../lexicon/meaning";
import { isAnyRoom } from "../lexicon/traits";
import type { NounPhrase } from "./phrases";
import { isDescribed, isGeneric, isLocal, isRoom, type Mention, mostOf, REACH, type Scene } from "./scene";

/** More rooms than this are taken for all that the floor has. */
const MOST_ALIKE = 6;

/** What the floor is, and how many rooms it has, is said early. */
const hasMention = ({ mentions }: Scene, test: (mention: Mention) => unknown) => mentions.slice(0, REACH).some(test);
const isThemedFloor = ({ kind, noun }: Mention) => kind === "floor" && noun.theme;
const isTotal = (mention: Mention) => mention.kind === "floor" && isGeneric(mention) && mostOf(mention.quantity);

const isFlavoured = ({ modifiers }: NounPhrase) => modifiers.length > 0 && modifiers.every(({ term }) => term.unknown);

/** A ship's decks are its floors, but "a car deck" is a room. */
const isNamedDeck = (phrase: NounPhrase) =>
  phrase.head?.words === "deck" && !phrase.head.plural && !!phrase.determiner && isFlavoured(phrase);

/** "Twelve silent rooms" is a count, and "three guard rooms" is not. */
const isFlavouredTotal = (phrase: NounPhrase) =>
  isFlavoured(phrase) && !isDescribed(phrase, isLocal) && (mostOf(phrase.quantity) ?? 0) > MOST_ALIKE;

/** Whether plain "rooms" are all that the floor has. */
function areAllRooms(scene: Scene, phrase: NounPhrase): boolean {
  const { head, determiner, adjectives, quantity, terms } = phrase;
  // "Every room", "the room count".
  if (determiner === "every" || head?.words.includes(" ")) return true;
  if (isDescribed(phrase, isLocal)) return false;
  const count = mostOf(quantity);
  if (count === undefined) return !!head?.plural;
  // "Two of the rooms".
  if (count <= 1 || terms.some(({ role }) => role === "of")) return false;
  if (count > 3) return !adjectives.length || !hasMention(scene, isTotal);
  return !adjectives.length && !hasMention(scene, isTotal);
}

/** Whether a word for a theme, such as "crypt", names the floor. */
function isTheme(scene: Scene, { head, determiner, quantity, tail }: NounPhrase, noun: Noun): boolean {
  if (head?.plural && mostOf(quantity)) return false;
  if (determiner === "this") return true;
  const [hasRoom, hasTheme] = [hasMention(scene, isRoom), hasMention(scene, isThemedFloor)];
  if (!noun.room && !(hasRoom && hasTheme && determiner === "a")) return true;
  return !hasRoom && !hasTheme && typeof quantity !== "object" && !tail.length;
}

export function guessKind(scene: Scene, phrase: NounPhrase, noun: Noun): Mention["kind"] {
  const { head, modifiers, tail } = phrase;
  if (isNamedDeck(phrase)) return "room";
  if (noun.floor || phrase.ordinal || (isAnyRoom(noun) && isFlavouredTotal(phrase))) return "floor";
  if (isAnyRoom(noun) && !modifiers.length && !tail.length) return areAllRooms(scene, phrase) ? "floor" : "room";
  if (noun.theme && !noun.stuff) return isTheme(scene, phrase, noun) ? "floor" : "room";
  // "A fountain" is a fixture and "a well" a room, but "the pumps" are not the Pumps.
  if (head?.name || (noun.room && !(noun.stuff && head?.plural))) return "room";
  return noun.stuff ? "stuff" : "unknown";
}
