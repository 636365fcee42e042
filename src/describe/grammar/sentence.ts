import type { Role } from "../lexicon/meaning";
import type { Term } from "../words/term";
import type { Discourse } from "./discourse";
import { staysDenied } from "./negation";
import { type Adjective, hasRole, type Phrase } from "./phrases";
import { isRoom, type Mention, type Statement, type Tie } from "./scene";

/** A link that waits for its object, or has one and may take more. */
export interface OpenLink {
  readonly link: Statement["link"];
  readonly terms?: readonly Term[];
  /** What it may speak of, likeliest first. With none, it speaks of the subject that follows. */
  readonly subjects: readonly (readonly Mention[])[];
  readonly negated?: boolean;
  object?: Mention;
}

/** What each small word does to its sentence. */
export type WordReaders = Partial<Record<Role, (sentence: Sentence, term: Term) => void>>;

/** Where the reader is in one sentence, and what the clause in hand is waiting for. */
export class Sentence {
  at = 0;
  subject: Mention[] = [];
  /** The clause's mentions in groups joined by "and", the latest first. */
  groups: Mention[][] = [];
  first?: Mention;
  open?: OpenLink;
  /** Said before the subject: "In the north is a chapel", "lock the vault". */
  readonly fronted: ((subject: Mention) => void)[] = [];
  /** What was said so of the subject, for the rest of its list: "lock the vault and the study". */
  shared: Sentence["fronted"] = [];
  /** What the last adjective described, for the next one in its list. */
  described: readonly Mention[] = [];
  /** What the words in brackets are about. */
  aside: Mention[] = [];
  /** A subject that a comma has parted from its verb. */
  interrupted?: Mention[];
  hasCopula = false;
  /** The clause is a name and a colon, so the rest of it is notes on what is named. */
  isField = false;
  isSubjectIt = false;
  /** "Nothing is locked". */
  isSubjectDenied = false;
  /** `first` is the last phrase that it has denied. */
  denial?: { readonly isWide: boolean; first?: Phrase };
  echo?: "except" | "likewise";
  isExcepting = false;
  /** Left out of what is about to be said: "all but the chapel is dark". */
  readonly exceptions: Mention[] = [];
  /** Said of every room listed after it: "Flooded: cellar, cistern". */
  label?: Adjective;

  /** `isUnderDenial` is for the items of a list headed "Avoid:". */
  constructor(
    readonly told: Discourse,
    readonly phrases: readonly Phrase[],
    private readonly isUnderDenial: boolean,
  ) {}

  get before(): Phrase | undefined {
    let at = this.at - 1;
    while (hasRole(this.phrases[at], "not")) at--;
    return this.phrases[at];
  }

  get next(): Phrase | undefined {
    return this.phrases[this.at + 1];
  }

  /** What came before, leaving out a link that still waits: the "in" of "in the north" is part of the adjective. */
  get beforeLink(): Phrase | undefined {
    return this.waiting ? this.peek(-2) : this.before;
  }

  /** The phrase that is this many after the one in hand. */
  peek(offset: number): Phrase | undefined {
    return this.phrases[this.at + offset];
  }

  /** The last few phrases. */
  behind(count: number): Phrase[] {
    return this.phrases.slice(Math.max(0, this.at - count), this.at);
  }

  /** A word such as "actually" has just been said. */
  get isCorrecting(): boolean {
    return hasRole(this.peek(-1), "instead") || hasRole(this.peek(-2), "instead");
  }

  /** The last mention of the clause. */
  get latest(): Mention | undefined {
    return this.groups[0]?.at(-1);
  }

  /** The link that still needs its object. */
  get waiting(): OpenLink | undefined {
    return this.open?.object ? undefined : this.open;
  }

  waitsFor(...relations: readonly Tie[]): boolean {
    return !!this.waiting && relations.includes(this.waiting.link.relation);
  }

  get hasUnusedDenial(): boolean {
    return !!this.denial && !this.denial.first;
  }

  /** The last room of the clause. */
  get room(): Mention | undefined {
    return this.groups.find((group) => group.some(isRoom))?.findLast(isRoom);
  }

  /** Whether the phrase in hand is denied. A denial lasts only as long as its list. */
  takeDenial(): boolean {
    const { denial, phrases, at } = this;
    if (denial && (!denial.first || staysDenied(phrases, at, denial.first, denial.isWide))) {
      denial.first = phrases[at];
      return true;
    }
    this.denial = undefined;
    return this.isUnderDenial;
  }

  startClause(subject: Mention[] = []): void {
    this.subject = subject;
    this.groups = subject.length ? [subject] : [];
    this.open = undefined;
    this.described = [];
    this.shared = [];
    this.hasCopula = this.isField = this.isSubjectIt = this.isSubjectDenied = false;
  }

  /** Called at a verb: "the brig, luckily for its occupant, is dry". */
  resumeSubject(): void {
    if (!this.interrupted || !hasRole(this.before, "comma")) return;
    this.startClause(this.interrupted);
    this.interrupted = undefined;
  }

  /** Only the last few groups can still be spoken of, which keeps a sentence of any length quick to read. */
  addGroup(mention: Mention): void {
    this.groups = [[mention], ...this.groups.slice(0, 5)];
    this.described = [];
  }

  /** A singular verb takes only the last of a list: "a kitchen, a pantry and the vault is locked". */
  narrowSubject(isSingular: boolean): void {
    const last = this.subject.at(-1);
    if (!last || hasRole(this.before, "they")) return;
    const isNew = ({ determiner, isRepeated }: Mention) => determiner === "a" && !isRepeated;
    const isLikeLast = (mention: Mention) => isNew(mention) === isNew(last);
    this.subject = isSingular && !this.isSubjectDenied ? [last] : this.subject.filter(isLikeLast);
  }
}
