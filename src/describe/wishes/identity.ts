/** Decides which mentions speak of the same room, and names each room. */

import type { RoomWish } from "../../generate/recipe";
import { are, isDefinite, isGeneric, type Phrase, phrasePattern } from "../grammar/phrase";
import type { Discourse } from "../grammar/scene";
import type { Ordinal } from "../lexicon/meaning";
import { isFixture } from "../lexicon/traits";
import { neededIn } from "../odds/needed";
import type { Odds } from "../odds/odds";
import { isShortFor, keyWords, pairCues, sideOf } from "../odds/pair-cues";
import { markOf, nameOf, titled } from "./naming";
import type { Whereabouts } from "./whereabouts";

export interface Room {
  name: string;
  ordinal?: Ordinal;
  readonly mentions: Phrase[];
}

/** "The hall" may be any of the last few rooms, and "a hall" the last. One further back must have a word of its name. */
const [NEAR, REACH, MOST_TRIED] = [4, 60, 6];
const isTelling = are("!generic&!lair");
const namesEntry = are("way|measured|end|stairs|boss");
const isBare = are("bare&!plural");
const isNamedAgain = are("!generic&!keyed");
/** "The large room", but not "the room with the chest", which may be any. */
const isPointedAt = phrasePattern("generic&definite&!plural&!keyed > !=with&!=where&!that&!preposition");
const isTheRoom = are("generic&definite&!plural&!keyed");
const isThis = are("these&!plural");
/** "The room", but not "the large room". */
const isBareRoom = (mention: Phrase) => isTheRoom(mention) && !mention.terms.some(({ quality }) => quality?.room);

/** "The north tower" is not the south tower, nor "the wet lab" the dry one. */
function areToldApart(...pair: Phrase[]): boolean {
  const [one, other] = pair.map(
    ({ terms }): Partial<RoomWish> => Object.assign({}, ...terms.map(({ quality }) => quality?.room)),
  );
  const sides = pair.map(sideOf);
  const isDry = ({ water }: Partial<RoomWish>) => water && water === "dry";
  return [sides, [one, other].map(isDry), [one.light, other.light].map((light) => light && light === "lit")].some(
    ([a, b]) => a !== undefined && b !== undefined && a !== b,
  );
}

export class Rooms {
  readonly all: Room[] = [];
  private readonly byMention = new Map<Phrase, Room>();
  /** How many rooms have asked for each name. */
  private readonly names = new Map<string, number>();

  /** The one last spoken of comes last. */
  private readonly recent = new Set<Room>();

  constructor(
    private readonly scene: Discourse,
    chances: Map<Phrase, number>,
    private readonly where: Whereabouts,
    private readonly text: string,
    private readonly odds: Odds,
  ) {
    // In "the last chamber is a chapel", the chamber is the chapel.
    const sameAs = (mention: Phrase) =>
      where.from(mention, "same").find(({ to, by }) => chances.has(to) && !by.negated)?.to;
    const aliases = [...chances.keys()].filter(sameAs);
    for (const [mention, chance] of chances) if (!sameAs(mention)) this.place(mention, chance);
    for (const mention of aliases) {
      const room = this.of(sameAs(mention));
      if (room) this.join(room, mention);
      else this.place(mention, chances.get(mention) as number);
    }
    // What proved too doubtful is no room to the later stages either.
    for (const mention of chances.keys()) if (!this.of(mention)) chances.delete(mention);
    this.keepTogether();
    // Three cells that are each told apart are the Cell, Cell 2 and Cell 3.
    const isSharedOut = ({ mentions: [all] }: Room) =>
      where
        .to(all, "among")
        .reduce((sum, { from }) => sum + (this.of(from) && !markOf(from) ? (from.count ?? 1) : 0), 0) >=
      (all.count ?? Infinity);
    for (const room of this.all.toSorted((a, b) => Number(isSharedOut(a)) - Number(isSharedOut(b))))
      this.name(room, this.ownName(room));
  }

  of = (mention?: Phrase): Room | undefined => this.byMention.get(mention as Phrase);

  /** Rooms that are tied together are on one floor: "the vault is behind the library on floor 2". */
  keepTogether(): void {
    for (const { kind, from, to } of this.scene.ties) {
      const [one, other] = [from, to].map(this.of);
      if (!one || !other) continue;
      one.ordinal ??= other.ordinal;
      if (kind !== "in") other.ordinal ??= one.ordinal;
    }
  }

  private holdsKey = (mention: Phrase) =>
    this.where.to(mention, "in").some(({ from }) => from.feature?.opens) && !this.where.from(mention, "in").length;

  /** Gives a mention its room, unless it is too doubtful to have one. */
  private place(mention: Phrase, chance: number): void {
    const ordinal = this.where.ordinalOf(mention);
    const isApart = this.where.from(mention, "among").length || (mention.isKeyed && !mention.head);
    const isAlike = ({ mentions }: Room) => keyWords(mentions[0]).includes(keyWords(mention).at(-1) as string);
    const earlier = isApart ? [] : [...this.recent].slice(-REACH).reverse();
    // "Upstairs is a nursery. Its key is in the parlour".
    const mayBeElsewhere =
      isDefinite(mention.whole ?? mention) && (this.where.isPassing(mention) || this.holdsKey(mention));
    const near = isDefinite(mention) ? NEAR : 1;
    let [known, most, tried]: [Room | undefined, number, number] = [undefined, 0, 0];
    earlier.forEach((room, since) => {
      const isElsewhere = ordinal && room.ordinal && ordinal !== room.ordinal && !mayBeElsewhere;
      if (isElsewhere || (since >= near && !isAlike(room)) || tried++ >= MOST_TRIED) return;
      const same = this.chanceOfSame(mention, room.mentions, since);
      if (same > most) [known, most] = [room, same];
    });
    // "The room" is one that has been spoken of, unless a wish goes on to say which.
    const isBack = isBareRoom(mention) && (neededIn(this.scene).isProse || isPointedAt(this.scene.phrases, mention.at));
    // In an entry of a key, "this cavern" is the entry's own room.
    const isOwn =
      isBack || [mention, ...this.where.to(mention, "same").map(({ from }) => from)].some((one) => isThis(one));
    const entry = isOwn && mention.topic?.isKeyed && this.of(mention.topic);
    if (entry) this.join(entry, mention);
    else if (known && (most > 0.5 || isBack)) this.join(known, mention);
    else if (chance * (1 - most) >= 1) this.join({ name: "", mentions: [] }, mention);
  }

  private join(room: Room, mention: Phrase): void {
    const isNew = room.mentions.push(mention) === 1;
    if (isNew) this.all.push(room);
    if (isNew || !this.where.isPassing(mention)) room.ordinal ??= this.where.ordinalOf(mention);
    this.byMention.set(mention, room);
    this.recent.delete(room);
    this.recent.add(room);
  }

  /** Plain words settle it, and the trees the rest. */
  private chanceOfSame(mention: Phrase, mentions: readonly Phrase[], since: number): number {
    const [first] = mentions;
    if (
      mention.determiner === "another" ||
      (mention.determiner === "a" && mention.terms[1]?.ordinal === 2) ||
      areToldApart(mention, first)
    )
      return 0;
    // "These cells" may be counted later.
    const isCountedNow = isDefinite(first) && first.plural && mention.plural && !first.quantity;
    const pointsBack =
      isCountedNow ||
      isDefinite(mention) ||
      mention.determiner === "every" ||
      (isBare(mention) && (mention.sentence !== first.sentence || first.determiner === "a"));
    // "The office" is the warden's office, unless there is an office too.
    if (isShortFor(mention, first) && pointsBack && mention.negated === first.negated && isNamedAgain(mention))
      return keyWords(mention).length === keyWords(first).length ? 1 : 0.9;
    // "5. Kitchen, stairs to the cellar" speaks of the entry that follows.
    if (mention.isKeyed && !first.isKeyed && !isGeneric(first) && String(keyWords(mention)) === String(keyWords(first)))
      return 1;
    const isSaidAgain = mention.terms.slice(1).every(({ words }) => first.terms.some((term) => term.words === words));
    const isPointed = isPointedAt(this.scene.phrases, mention.at) || (isTheRoom(mention) && !isBareRoom(mention));
    if (isSaidAgain && isPointed && !first.plural) return 0.8;
    return this.odds("same", pairCues(this.scene, mention, mentions, since), [mention, ...mentions]);
  }

  /** A room with no name of its own is named for what it is like or what it holds. */
  private ownName({ mentions }: Room): string {
    const first =
      mentions.find(({ name }) => name) ??
      (isGeneric(mentions[0]) ? mentions.find((one) => isTelling(one)) : undefined) ??
      mentions[0];
    const name = nameOf(first, this.text);
    if (!isGeneric(first) && name !== "Place")
      return (isFixture(first.noun.feature) || first.naming[0]?.ordinal) &&
        first.naming.length === 1 &&
        !first.name &&
        !first.isKeyed
        ? `${name} Room`
        : name;
    const held = this.where
      .to(first, "in")
      .find(({ from }) => (from.feature?.content || (first.isKeyed && namesEntry(from))) && !from.negated)?.from;
    const mark = markOf(first) || held?.head?.words;
    return mark && name !== "Chamber" ? titled(`${mark} room`) : titled(`${markOf(first)} chamber`.trim());
  }

  /** Rooms that would share a name are told apart: the Tower and the South Tower, or else Tower 2. */
  private name(room: Room, own: string): void {
    const [first] = room.mentions;
    const keyOf = (name: string) => `${room.ordinal} ${name.toLowerCase()}`;
    const mark = first && !isGeneric(first) ? markOf(first) : "";
    const uses = (name: string) => this.names.set(keyOf(name), (this.names.get(keyOf(name)) ?? 0) + 1).get(keyOf(name));
    const number = first?.negated ? 1 : uses(own);
    const marked = `${titled(mark)} ${own}`;
    room.name = number === 1 ? own : mark && uses(marked) === 1 ? marked : `${own} ${number}`;
  }

  /** A room that the words need and do not name, such as the one that the boss in the north is in. */
  add(name: string, ordinal?: Ordinal): Room {
    const room = { name, ordinal, mentions: [] };
    this.name(room, name);
    return room;
  }
}
