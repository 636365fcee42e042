/** What a reader carries from one clause to the next: what "it", "they" and "except" would refer to. */

import type { Ordinal } from "../lexicon/meaning";
import { isAnyRoom, isOpener, isStorey } from "../lexicon/traits";
import type { Term } from "../words/term";
import { mayMeanFloor } from "./attachment";
import type { Adjective } from "./phrases";
import { addMention, isGiven, type Mention, type Scene, type Statement, type Tie } from "./scene";

/** How many mentions back a pronoun can reach. */
const MEMORY = 24;
const LOCATING = new Set(["beside", "between", "behind", "before", "by", "in", "via"]);

export class Discourse {
  readonly scene: Scene = { mentions: [], statements: [], sentences: [] };
  /** The floor that the sentence, or the heading over it, is about. */
  level?: Ordinal;
  /** The subject of the latest sentence that had one. */
  topic?: Mention;
  /** The sentence follows another on its line. */
  goesOn = false;
  /** What was last said, to be said again of another ("so is the vault") or denied of it ("except the vault"). */
  lastSaid?: Adjective | Mention;
  private readonly recent: Mention[] = [];
  private group: readonly Mention[] = [];
  private list: readonly Mention[] = [];

  note(mention: Mention, group: readonly Mention[]): void {
    if (this.recent.push(mention) > MEMORY) this.recent.shift();
    if (mention.kind === "room") this.group = group;
    if (mention.kind === "room" && group.length > 1) this.list = group;
    this.scene.sentences.at(-1)?.push(mention);
  }

  get latest(): Mention | undefined {
    return this.recent.at(-1);
  }

  get lastStatement(): Statement | undefined {
    return this.scene.statements.at(-1);
  }

  /** The last room named, or else the last thing that may turn out to be one. */
  room(other?: Mention): Mention | undefined {
    const usable = (mention: Mention) => mention !== other && !mention.negated;
    return (
      this.recent.findLast((mention) => usable(mention) && mention.kind === "room") ??
      this.recent.findLast(
        (mention) => usable(mention) && mention.kind === "floor" && !!mention.noun.theme && !!mention.noun.room,
      )
    );
  }

  /** The room that "it" means as a subject. In "a pantry off the kitchen", the kitchen is only a landmark. */
  roomInFocus(): Mention | undefined {
    const room = this.room();
    const placing = this.lastStatement;
    const isLandmark = placing && placing.object === room && LOCATING.has(placing.link.relation) && isGiven(room);
    return isLandmark && ["room", "unknown"].includes(placing.subject.kind) && this.topic !== room
      ? placing.subject
      : room;
  }

  /** A key, switch or code among the last few mentions. */
  key(): Mention | undefined {
    return this.recent.slice(-4).findLast(isOpener);
  }

  /** What "one" or "another" is one of, unless several rooms have been named since. */
  lastThing(): Mention | undefined {
    const last = this.recent.slice(-5).findLast(({ kind, plural }) => kind === "stuff" || plural);
    return last?.kind === "stuff" ? last : undefined;
  }

  floor(): Mention {
    return addMention(this.scene, { kind: "floor", level: this.level });
  }

  /** The rooms that "the former" and "the last two" pick from. */
  lastList(): Mention[] {
    return this.list.length ? [...this.list] : this.they();
  }

  they(): Mention[] {
    const { latest } = this;
    if (latest?.kind === "stuff" && latest.plural && !latest.negated && !this.room()) return [latest];
    if (latest?.plural && isStorey(latest.noun)) return [addMention(this.scene, { kind: "floor", level: "every" })];
    if (latest?.plural && isAnyRoom(latest.noun)) return [latest];
    if (this.group.length > 1 || this.group[0]?.plural) return [...this.group];
    const rooms = [...new Set(this.recent.filter(({ kind, negated }) => kind === "room" && !negated).reverse())];
    return rooms.length > 1 ? rooms.slice(0, 2) : [this.floor()];
  }

  /** What "it" is when an adjective follows. In "a crypt with a chapel. It is dark", the crypt is. */
  itFor({ quality }: Adjective): Mention {
    const { latest, topic } = this;
    if (latest?.kind === "unknown" && latest === topic && latest.determiner && quality.local) return latest;
    const room = this.roomInFocus();
    return !room || (mayMeanFloor(quality) && topic?.kind === "floor" && room !== topic) ? this.floor() : room;
  }

  describe(mentions: readonly Mention[], adjective: Adjective): void {
    for (const mention of mentions) mention.adjectives.push(adjective);
    if (mentions.length) this.lastSaid = adjective;
  }

  state(statement: Statement): void {
    if (statement.subject !== statement.object) this.scene.statements.push(statement);
  }

  tie(subject: Mention, relation: Tie, object: Mention, terms: readonly Term[] = []): void {
    this.state({ subject, link: { relation }, object, terms });
  }

  /** Says of `mention` what was last said, or its opposite. */
  repeat(mention: Mention, isOpposite: boolean): void {
    const said = this.lastSaid;
    if (said === mention) return;
    if (said && "kind" in said) {
      if (mention.kind === "stuff") this.treatAlike(mention, said, isOpposite);
      else this.putAlike(mention, said, isOpposite);
    } else if (mention.kind === "stuff") {
      // "Anything goes except traps".
      if (isOpposite) mention.negated = true;
    } else if (said) mention.adjectives.push({ ...said, negated: !!said.negated !== isOpposite, degree: undefined });
  }

  /** "Traps are banned, and so are locks", "the loot is in the vault, and so are the traps". */
  private treatAlike(stuff: Mention, said: Mention, isOpposite: boolean): void {
    stuff.negated = (said.negated || said.quantity === "none") !== isOpposite;
    const placing = this.lastStatement;
    if (placing?.subject === said && !isOpposite) this.state({ ...placing, subject: stuff });
  }

  /** "No water, except in the cistern". */
  private putAlike(place: Mention, said: Mention, isOpposite: boolean): void {
    const copy = addMention(this.scene, {
      ...said,
      terms: [...said.terms],
      adjectives: [...said.adjectives],
      negated: !!said.negated !== isOpposite,
      quantity: said.stuff?.scale && !isOpposite ? said.quantity : undefined,
      excepted: true,
    });
    this.tie(copy, "in", place);
  }
}
