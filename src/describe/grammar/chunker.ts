/** Terms to phrases. The work is in noun phrases: where each starts and stops when there is no punctuation to say. */

import type { Quality } from "../lexicon/meaning";
import { EVERYDAY } from "../lexicon/qualities";
import { isAnyRoom, isOpener, isPlace } from "../lexicon/traits";
import { isBreak, isDegree, isDeterminer, isNominal, plays } from "../words/roles";
import type { Term } from "../words/term";
import { QUOTE } from "../words/tokens";
import { compounds } from "./compounds";
import { endOfRun, LOOKAHEAD, readEnding } from "./endings";
import { type Adjective, hasRole, type NounPhrase, nounOf, type Phrase } from "./phrases";

const isDescriptive = (term?: Term) => !!term?.quality || isDegree(term);
const startsNounPhrase = (term: Term) =>
  isDeterminer(term) || isNominal(term) || isDescriptive(term) || !!(term.range || term.amount || term.ordinal);

/** "Down" and "versus" describe no noun that follows them. */
const standsAlone = (quality?: Quality) => !!(quality?.floor?.stack || quality?.floor?.factions);

/** A larger number with no noun, such as a year, picks no rooms. */
const MOST_PICKED = 200;

class Chunker {
  private at = 0;
  readonly phrases: Phrase[] = [];

  constructor(private readonly terms: readonly Term[]) {
    while (this.at < terms.length) this.phrases.push(...this.next());
  }

  private next(): Phrase[] {
    const term = this.terms[this.at];
    const terms = [term];
    const adjective = isDescriptive(term) && this.isPredicate() && this.adjective();
    if (adjective) return [{ type: "adjective", ...adjective }];
    if (startsNounPhrase(term)) return this.nounPhrase();
    this.at++;
    if (term.isAction) return [{ type: "action", terms }];
    if (term.link) return [{ type: "link", link: term.link, terms }];
    if (term.order) return [{ type: "adjective", quality: term.order, order: true, terms }];
    return term.role ? [{ type: "word", role: term.role, terms }] : [];
  }

  /** Whether the adjective here describes what came before it, though a noun may follow. */
  private isPredicate(): boolean {
    const last = this.phrases.slice(-2).findLast(({ terms }) => !plays(terms[0], "not"));
    if (last?.type === "word") return plays(last, "is", "are", "it", "they", "nothing", "everything");
    const noun = nounOf(last);
    if (!noun) return false;
    // "Vault locked key in study" has no locked key in it.
    if (noun.room && this.terms[this.at].quality?.room?.lock && isOpener(this.terms[this.at + 1]?.noun)) return true;
    // "Library locked kitchen flooded" ends in an adjective, and "locked library flooded kitchen" does not.
    const { quality } = this.terms[endOfRun(this.terms, this.at, (term) => isNominal(term) || isDescriptive(term)) - 1];
    return !!quality && !standsAlone(quality);
  }

  private adjective(): Adjective | undefined {
    const end = endOfRun(this.terms, this.at, isDegree);
    const quality = this.terms[end]?.quality;
    if (!quality) return undefined;
    const terms = this.terms.slice(this.at, end + 1);
    this.at = end + 1;
    return { quality, terms, degree: isDegree(terms[0]) ? (terms[0].role as Adjective["degree"]) : undefined };
  }

  private nounPhrase(): Phrase[] {
    const from = this.at;
    // biome-ignore format: as with terms, all have one shape
    const phrase: NounPhrase = {
      type: "noun", terms: [], adjectives: [], modifiers: [], tail: [],
      determiner: undefined, quantity: undefined, ordinal: undefined, head: undefined,
    };
    while (isDeterminer(this.terms[this.at])) phrase.determiner = this.terms[this.at++].role;
    while (
      this.at < Math.min(this.terms.length, from + LOOKAHEAD) &&
      (phrase.head ? this.afterNoun(phrase, from) : this.beforeNoun(phrase, from))
    );
    this.at = Math.max(readEnding(phrase, this.terms, this.at), from + 1);
    const terms = this.terms.slice(from, this.at);
    const { head, quantity, ordinal, adjectives } = phrase;
    phrase.terms = terms;
    if (head || ordinal || this.picks(phrase)) return [phrase];
    const loose: Phrase[] = adjectives.map((adjective) => ({ type: "adjective", ...adjective }));
    return quantity === undefined ? loose : [{ type: "quantity", quantity, terms }, ...loose];
  }

  /** With no noun, "two are locked" picks from what was just named, and "rooms: two" only counts. */
  private picks({ determiner, quantity, adjectives }: NounPhrase): boolean {
    if (determiner === "another") return true;
    if (typeof quantity !== "object" || quantity[1] === Infinity || quantity[0] >= MOST_PICKED) return false;
    const last = this.phrases.at(-1);
    const isValue = last?.type === "noun" || hasRole(last, "is", "are", "colon", "instead");
    return !isValue && (adjectives.length > 0 || !isBreak(this.terms[this.at]));
  }

  /** "Traps: none Loot: plenty" has lost its line breaks. */
  private isNextField({ determiner, modifiers }: NounPhrase, from: number): boolean {
    const isValue = plays(this.terms[from - 1], "colon") && this.at > from && !determiner && !modifiers.length;
    return isValue && this.terms[this.at + 1]?.words === ":";
  }

  /** Takes one more step while the phrase has no noun. False if the phrase has ended. */
  private beforeNoun(phrase: NounPhrase, from: number): boolean {
    const term = this.terms[this.at];
    if (isNominal(term)) {
      if (this.isNextField(phrase, from)) return false;
      phrase.head = this.terms[this.at++];
      return true;
    }
    if (term.words === "one" && (phrase.ordinal || phrase.adjectives.length)) {
      // "The last one", "a flooded one".
      phrase.quantity = phrase.ordinal ? undefined : term.range;
      this.at++;
      return false;
    }
    if (term.amount || (term.range && phrase.quantity === undefined)) return this.quantity(phrase);
    if (term.ordinal) {
      phrase.ordinal = term.ordinal;
      const next = this.terms[++this.at];
      return !!next?.noun?.floor || next?.words === "one";
    }
    return this.description(phrase, from);
  }

  /** Takes an adjective, or what joins it to the next. */
  private description(phrase: NounPhrase, from: number): boolean {
    const term = this.terms[this.at];
    // "A non-flooded cellar", "a not very big crypt".
    const negated = !!phrase.determiner && plays(term, "not") && isDescriptive(this.terms[this.at + 1]);
    if (negated) this.at++;
    const adjective = this.adjective();
    if (adjective) {
      phrase.adjectives.push({ ...adjective, negated });
      return !standsAlone(adjective.quality) && !this.endsAtSide(adjective, from);
    }
    if (isDegree(term)) return ++this.at > 0;
    const isOpen = (phrase.determiner || phrase.quantity) && phrase.adjectives.length + phrase.modifiers.length;
    return !!isOpen && this.skipJoint();
  }

  /** Takes one more step after a noun, which then turns out to be a modifier. False if it is the head. */
  private afterNoun(phrase: NounPhrase, from: number): boolean {
    const term = this.terms[this.at];
    const head = phrase.head as Term;
    // A bare unknown word straight after a subject is its verb.
    if (head.unknown && this.at === from + 1 && this.phrases.at(-1)?.type === "noun") return false;
    const suffix = term.suffix && isPlace(this.terms[this.at + 1]?.noun) ? term : undefined;
    // "Kitchen has loot gallery has traps" has no loot gallery in it.
    const isObject = !phrase.determiner && head.noun?.stuff && this.terms[from - 1]?.link?.verb;
    if (isObject && this.terms[this.at + 1]?.link?.verb) return false;
    const goesOn = isNominal(term)
      ? compounds(head, term, phrase, this.terms[from - 1]) || this.endsInRoom(phrase)
      : suffix || ((head.unknown || head.possessive) && this.describesMore(phrase));
    if (!goesOn) return false;
    phrase.modifiers.push({ term: head, suffix });
    phrase.head = undefined;
    if (suffix) this.at++;
    return true;
  }

  /** All that stands between "the" and "room" is the room's name: "the grave goods room". */
  private endsInRoom({ determiner, head, modifiers }: NounPhrase): boolean {
    const [middle, last] = this.terms.slice(this.at, this.at + 2);
    const isOneName = last?.words === "room" && !last.plural && !last.followsFiller && !middle.followsFiller;
    return !!determiner && !modifiers.length && isOneName && !head?.noun?.floor && !isAnyRoom(head?.noun);
  }

  private quantity(phrase: NounPhrase): boolean {
    const [term, of, whole] = this.terms.slice(this.at, this.at + 3);
    phrase.quantity ??= term.range ?? term.amount;
    const isPronoun = plays(of, "of") && plays(whole, "they", "that");
    this.at += plays(of, "of") ? 2 + Number(isPronoun || isDeterminer(whole)) : 1;
    return !isPronoun;
  }

  /** Steps over what joins one adjective to the next: "a dark, wet and hidden shrine". */
  private skipJoint(): boolean {
    const joins = (term?: Term) => plays(term, "comma", "and", "but");
    const end = endOfRun(this.terms, this.at, joins);
    const at = endOfRun(this.terms, end, (term) => isDescriptive(term) || joins(term));
    const reachesNoun =
      at === end
        ? this.terms[at]?.unknown || (this.terms[at + 1]?.suffix && isPlace(this.terms[at + 2]?.noun))
        : isNominal(this.terms[at]) && !joins(this.terms[at - 1]);
    if (end === this.at || !reachesNoun) return false;
    this.at = end;
    return true;
  }

  /** After an unknown word or an owner: whether more adjectives and then a noun follow. */
  private describesMore(phrase: NounPhrase): boolean {
    const from = this.at + Number(plays(this.terms[this.at], "comma") && !!phrase.determiner);
    const end = endOfRun(this.terms, from, isDescriptive);
    return end > from && isNominal(this.terms[end]);
  }

  /** "Barracks in the north armoury in the south" has no north armoury in it. */
  private endsAtSide({ quality, terms }: Adjective, from: number): boolean {
    if (!quality.room?.side || /ern|al$/.test(terms[0].words)) return false;
    const subject = this.phrases.slice(-3).findLast((phrase) => phrase.type === "noun");
    const isOfRoom = !subject || !!nounOf(subject)?.room;
    const relation = this.terms[from - 1]?.link?.relation;
    return (relation === "in" || relation === "to") && isOfRoom && !isAnyRoom(this.terms[this.at]?.noun);
  }
}

const isDropped = ({ role, quality }: Term) => role === "filler" || quality === EVERYDAY;

/** Filler and words such as "nice" are dropped first, so that they part nothing. */
export function phrasesOf(terms: readonly Term[]): Phrase[] {
  for (let at = 1; at < terms.length; at++)
    terms[at].followsFiller = isDropped(terms[at - 1]) && terms[at - 1].words !== QUOTE;
  const kept = terms.filter((term) => !isDropped(term));
  // Filler takes its commas with it after a verb: "the vault is, of course, locked".
  const isPair = (at: number) =>
    plays(kept[at - 1], "is", "are") && kept[at].role === "comma" && kept[at + 1]?.role === "comma";
  return new Chunker(kept.filter((_, at) => !isPair(at) && !(at > 0 && isPair(at - 1)))).phrases;
}
