/** Terms to phrases. The work is in noun phrases: where each starts and stops when there is no punctuation to say. */

import type { Quantity } from "../../generate/recipe";
import type { Link, Noun, Ordinal, Quality, Role } from "../lexicon/meaning";
import { EVERYDAY } from "../lexicon/qualities";
import { bounded } from "../words/numbers";
import { isDeterminer } from "../words/senses";
import type { Term } from "../words/terms";

export interface Adjective {
  readonly quality: Quality;
  readonly degree?: "very" | "slightly";
  readonly negated?: boolean;
  readonly terms: readonly Term[];
}

/** A noun or an unknown word before the head, as in "goblin barracks" and "trap-free vault". */
export interface Modifier {
  readonly term: Term;
  readonly suffix?: Term;
}

export interface NounPhrase {
  readonly type: "noun";
  readonly terms: readonly Term[];
  determiner?: Role;
  quantity?: Quantity;
  ordinal?: Ordinal;
  readonly adjectives: Adjective[];
  readonly modifiers: Modifier[];
  /** With none, the phrase picks from what was just named: "two of them". */
  head?: Term;
  /** The "of Whispers" in "Hall of Whispers". */
  tail: readonly Term[];
}

export type Phrase =
  | NounPhrase
  | ({ readonly type: "adjective"; readonly order?: boolean } & Adjective)
  | { readonly type: "quantity"; readonly quantity: Quantity; readonly terms: readonly Term[] }
  | { readonly type: "link"; readonly link: Link; readonly terms: readonly Term[] }
  | { readonly type: "word"; readonly role: Role; readonly terms: readonly Term[] };

const isNominal = (term?: Term) => !!(term?.noun || term?.unknown || term?.name);
const isDegree = (term?: Term) => term?.role === "very" || term?.role === "slightly";
const looksLikeVerb = ({ words }: Term) => /(?:[^su]s|ed|ing|ly)$/.test(words);
const isPlace = (noun?: Noun) => !!(noun?.room || noun?.theme || noun?.floor);
const isCreature = (noun?: Noun) => noun?.stuff?.content?.kind === "pack" || !!noun?.stuff?.quality?.room?.lair;

/** "Down" and "versus" describe no noun that follows them. */
const standsAlone = (quality?: Quality) => !!(quality?.floor?.stack || quality?.floor?.factions);

/** Whether two nouns in a row are one compound, and not the end of one phrase and the start of the next. */
function compounds(first: Term, second: Term, phrase: NounPhrase, isDenied: boolean): boolean {
  const [a, b] = [first.noun, second.noun];
  if (first.name || second.name || a?.floor === "storey" || (a?.room === "generic" && !b?.floor)) return false;
  if (first.possessive) return true;
  // Filler came between them.
  if (second.start - first.end > 2 && !b?.floor && !(a?.room && b?.room === "generic")) return false;
  if (!a) return phrase.modifiers.length < 3;
  if (!b) return !!phrase.determiner && !isPlace(a) && !first.plural && !looksLikeVerb(second) && !a.stuff?.field;
  if (b.floor) return a.room !== "generic" && !(a.stuff?.field && isDenied);
  if (b.room === "generic") return !a.floor && !(second.plural && a.theme && !a.room);
  if (a.floor || a.stuff?.scale) return false;
  if (!isPlace(b)) {
    if (first.plural) return false;
    return isPlace(a)
      ? !!(b.stuff?.opens || (b.stuff?.way && !b.stuff.field) || b.stuff?.field === "doors")
      : !a.stuff || (isCreature(a) && isCreature(b)) || (!!phrase.determiner && !a.stuff.field);
  }
  if (!isPlace(a) || (a.stuff && !a.room)) {
    if (a.stuff?.quality?.room?.role) return !first.plural && b.room === "head";
    return !isDenied && (!!phrase.determiner || (!first.plural && typeof phrase.quantity !== "string"));
  }
  if (a.theme && b.theme) return !first.plural;
  return a.theme ? !!phrase.determiner : b.room === "head" && !!phrase.determiner && !first.plural;
}

class Chunker {
  private at = 0;
  readonly phrases: Phrase[] = [];
  private readonly terms: readonly Term[];

  constructor(terms: readonly Term[]) {
    this.terms = terms;
    while (this.at < terms.length) this.phrases.push(...this.next());
  }

  private next(): Phrase[] {
    const term = this.terms[this.at];
    const terms = [term];
    if (term.quality || isDegree(term)) {
      const adjective = this.isPredicate() && this.adjective();
      if (adjective) return [{ type: "adjective", ...adjective }];
    }
    if (
      isDeterminer(term) ||
      isNominal(term) ||
      term.quality ||
      term.range ||
      term.amount ||
      term.ordinal ||
      isDegree(term)
    ) {
      return this.nounPhrase();
    }
    this.at++;
    if (term.link) return [{ type: "link", link: term.link, terms }];
    if (term.order) return [{ type: "adjective", quality: term.order, order: true, terms }];
    return term.role ? [{ type: "word", role: term.role, terms }] : [];
  }

  /** Whether the adjective here describes what came before it, though a noun may follow. */
  private isPredicate(): boolean {
    const last = this.phrases.findLast((phrase) => phrase.type !== "word" || phrase.role !== "not");
    if (last?.type === "word") return ["is", "are", "it", "they", "nothing", "everything"].includes(last.role);
    if (last?.type !== "noun" || !last.head?.noun) return false;
    // "Library locked kitchen flooded" ends in an adjective, and "locked library flooded kitchen" does not.
    let end = this.at;
    while (end < this.at + 24 && (isNominal(this.terms[end]) || this.terms[end]?.quality || isDegree(this.terms[end])))
      end++;
    return !!this.terms[end - 1].quality && !standsAlone(this.terms[end - 1].quality);
  }

  private adjective(): Adjective | undefined {
    let end = this.at;
    while (isDegree(this.terms[end]) && end < this.at + 4) end++;
    const quality = this.terms[end]?.quality;
    if (!quality) return undefined;
    const terms = this.terms.slice(this.at, end + 1);
    this.at = end + 1;
    return { quality, terms, degree: isDegree(terms[0]) ? (terms[0].role as "very" | "slightly") : undefined };
  }

  /** Steps over what joins one adjective to the next, inside a phrase that has begun with "a", "the" or a number. */
  private skipJoint(): boolean {
    const joins = (term?: Term) => ["comma", "and", "but"].includes(term?.role ?? "");
    let end = this.at;
    while (joins(this.terms[end]) && end < this.at + 2) end++;
    let head = end;
    while (head < end + 12 && (this.terms[head]?.quality || isDegree(this.terms[head]) || joins(this.terms[head])))
      head++;
    if (end === this.at || !isNominal(this.terms[head]) || (joins(this.terms[head - 1]) && head > end)) return false;
    if (head === end && !this.terms[head].unknown) return false;
    this.at = end;
    return true;
  }

  private nounPhrase(): Phrase[] {
    const { terms } = this;
    const from = this.at;
    const phrase: NounPhrase = { type: "noun", terms: [], adjectives: [], modifiers: [], tail: [] };
    while (isDeterminer(terms[this.at])) phrase.determiner = terms[this.at++].role;
    this.readWords(phrase, from);
    this.readEnding(phrase);
    if (this.at === from) this.at++;
    const own = terms.slice(from, this.at);
    const { head, quantity, ordinal, adjectives } = phrase;
    const last = this.phrases.at(-1);
    const isValue =
      last?.type === "noun" || (last?.type === "word" && ["is", "are", "colon", "instead"].includes(last.role));
    const picks =
      (phrase.determiner === "another" || (Array.isArray(quantity) && !isValue)) &&
      (adjectives.length > 0 || !this.endsHere());
    if (head || ordinal || picks) return [{ ...phrase, terms: own }];
    const loose: Phrase[] = adjectives.map((adjective) => ({ type: "adjective", ...adjective }));
    return quantity === undefined ? loose : [{ type: "quantity", quantity, terms: own }, ...loose];
  }

  private endsHere = () =>
    this.at >= this.terms.length || ["stop", "line", "comma", "close"].includes(this.terms[this.at].role ?? "");

  private readWords(phrase: NounPhrase, from: number): void {
    const { terms } = this;
    const isDenied = ["not", "without"].includes(terms[from - 1]?.role ?? "");
    const isOpen = () => !!(phrase.determiner || phrase.quantity);
    for (let term = terms[this.at]; term; term = terms[this.at]) {
      const { head } = phrase;
      if (isNominal(term)) {
        if (head && !compounds(head, term, phrase, isDenied)) return;
        // A bare unknown word straight after a subject is its verb.
        if (head?.unknown && this.at === from + 1 && this.phrases.at(-1)?.type === "noun") return;
        if (head) phrase.modifiers.push({ term: head });
        phrase.head = term;
        this.at++;
      } else if (head && term.suffix && isPlace(terms[this.at + 1]?.noun)) {
        phrase.modifiers.push({ term: head, suffix: term });
        phrase.head = undefined;
        this.at++;
      } else if (
        head &&
        (head.unknown || head.possessive) &&
        (isOpen() || this.phrases.at(-1)?.type !== "noun") &&
        this.describesMore()
      ) {
        phrase.modifiers.push({ term: head });
        phrase.head = undefined;
      } else if (head) return;
      else if (term.words === "one" && (phrase.ordinal || phrase.adjectives.length)) {
        phrase.quantity = phrase.ordinal ? undefined : [1, 1];
        this.at++;
        return;
      } else if ((term.range || term.amount) && (phrase.quantity === undefined || term.amount)) {
        // In "a high ceiling" and "a small three-storey keep" the amount comes after other words.
        phrase.quantity ??= term.range ?? term.amount;
        this.at++;
        if (terms[this.at]?.role === "of")
          this.at +=
            isDeterminer(terms[this.at + 1]) ||
            terms[this.at + 1]?.role === "they" ||
            terms[this.at + 1]?.role === "that"
              ? 2
              : 1;
        if (terms[this.at - 1].role === "they" || terms[this.at - 1].role === "that") return;
      } else if (term.ordinal) {
        phrase.ordinal = term.ordinal;
        this.at++;
        if (!terms[this.at]?.noun?.floor && terms[this.at]?.words !== "one") return;
      } else {
        const adjective = this.adjective();
        if (adjective) phrase.adjectives.push(adjective);
        else if (isDegree(term)) this.at++;
        else if (!(isOpen() && (phrase.adjectives.length || phrase.modifiers.length) && this.skipJoint())) return;
        if (adjective && this.endsAtSide(adjective, from)) return;
        if (adjective && standsAlone(adjective.quality)) return;
      }
    }
  }

  /** After an unknown word or an owner: whether more adjectives and then a noun follow. */
  private describesMore(): boolean {
    let end = this.at + Number(this.terms[this.at].role === "comma" && isDeterminer(this.terms[this.at - 2]));
    const from = end;
    while (end < from + 6 && (this.terms[end]?.quality || isDegree(this.terms[end]))) end++;
    return end > from && isNominal(this.terms[end]);
  }

  /** "Barracks in the north armoury in the south" has no north armoury in it. */
  private endsAtSide({ quality, terms }: Adjective, from: number): boolean {
    if (!quality.room?.side || /ern|al$/.test(terms[0].words)) return false;
    const subject = this.phrases.slice(-3).findLast((phrase) => phrase.type === "noun");
    return (
      this.terms[from - 1]?.link?.relation === "in" &&
      (!subject || !!subject.head?.noun?.room) &&
      this.terms[this.at]?.noun?.room !== "generic"
    );
  }

  /** What follows the head and still belongs to it. */
  private readEnding(phrase: NounPhrase): void {
    const { head, quantity } = phrase;
    const [next, after] = this.terms.slice(this.at, this.at + 2);
    if (!head || !next) return;
    const isNumbered = next.range && next.range[0] === next.range[1] && quantity === undefined;
    if (next.suffix) phrase.quantity = quantity ?? next.suffix;
    else if (next.boundAfter && Array.isArray(quantity))
      phrase.quantity = bounded([quantity[0], quantity[1]], next.boundAfter);
    else if (
      isNumbered &&
      head.noun?.floor === "storey" &&
      !head.plural &&
      !phrase.modifiers.length &&
      (!phrase.determiner || after?.noun?.room !== "generic") &&
      !(after?.noun?.room === "generic" && phrase.adjectives.length)
    ) {
      phrase.ordinal = next.range?.[0];
    } else if (next.range && next.words.startsWith("x ")) phrase.quantity = next.range;
    else {
      // "Cell 4" is a name, and "a cell 4 tombs" is not.
      const isLabel = isNumbered && !isNominal(after) && !after?.quality && !after?.range && !head.words.includes(" ");
      if (head.noun?.room && !head.plural) phrase.tail = isLabel ? [next] : next.role === "of" ? this.tail() : [];
      this.at += phrase.tail.length;
      return;
    }
    this.at++;
  }

  private tail(): Term[] {
    const from = this.at + 1 + Number(this.terms[this.at + 1]?.role === "the");
    const first = this.terms[from];
    const isWord = (term?: Term) => !!term && (term.unknown || (term.noun && !isPlace(term.noun)));
    const length = isWord(first)
      ? 1 + Number(!!first.unknown && !first.words.endsWith("s") && isWord(this.terms[from + 1]))
      : first?.quality && isWord(this.terms[from + 1])
        ? 2
        : 0;
    return length ? this.terms.slice(this.at, from + length) : [];
  }
}

/** Filler and words such as "nice" are dropped first, so that they part nothing. */
export const phrasesOf = (terms: readonly Term[]): Phrase[] =>
  new Chunker(terms.filter(({ role, quality }) => role !== "filler" && quality !== EVERYDAY)).phrases;
