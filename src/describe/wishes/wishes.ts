/** Turns a settled scene into claims about floors and rooms. */

import type { Amount, Content, Count, Quantity, Range, Recipe, Side } from "../../generate/recipe";
import type { Adjective } from "../grammar/phrases";
import { addMention, isDefinite, isGeneric, type Mention, mostOf, type Scene, type Statement } from "../grammar/scene";
import type { Effect, Ordinal, Quality, Stuff } from "../lexicon/meaning";
import { lockedBy, SECRET, TALL, UP } from "../lexicon/qualities";
import { BOSS, DIFFICULTY, PASSAGES, SIZE } from "../lexicon/stuff";
import type { Term } from "../words/terms";
import { type Claim, Claims, FIRM, HINT, VAGUE, type Weight } from "./claims";
import { isOneRoom, namesOf, titled } from "./naming";
import { type Placing, placeStuff, roomsHolding } from "./placing";

const COUNTS: Readonly<Record<Amount, number>> = { none: 0, few: 3, some: 3, many: 5 };
const OPPOSITE = new Map(Object.entries({ north: "south", south: "north", east: "west", west: "east" }));

/** A bound with its open end closed not far off. */
function closed([least, most]: Range): Count {
  if (most === Infinity) return [least, Math.max(least + 2, Math.ceil(least * 1.25))];
  return least === most ? least : [least || Math.floor(most * 0.75), most];
}

function effectOf({ quality, negated, degree }: Adjective): Effect | undefined {
  return negated ? (degree === "very" && quality.slightly) || quality.not : (degree && quality[degree]) || quality;
}

/** A mention's own words: those that are neither adjectives nor unknown. */
const nounTerms = ({ terms, adjectives }: Mention) =>
  terms.filter((term) => {
    if (term.quality) return !adjectives.some((adjective) => adjective.terms.includes(term));
    return !term.unknown && (!term.noun || Object.values(term.noun).some(Boolean));
  });

const isDenied = ({ negated, quantity }: Mention) => !!negated || quantity === "none" || mostOf(quantity) === 0;

export interface Setting {
  readonly text: string;
  readonly levelsOf: (ordinal: Ordinal | undefined) => readonly (number | undefined)[];
  /** Whether a word such as "actually" comes just before this place in the text. */
  readonly isAmending: (start: number) => boolean;
}

export class Wishes {
  readonly claims = new Claims();
  /** Things asked for that the palette lacks. */
  readonly lacking = new Set<Mention>();
  /** Words that were understood and ask for nothing more. */
  readonly understood = new Set<Term>();
  private readonly placing: Placing;
  private readonly names: Map<Mention, string>;
  private readonly scene: Scene;
  private readonly setting: Setting;

  constructor(scene: Scene, setting: Setting) {
    [this.scene, this.setting] = [scene, setting];
    this.placing = placeStuff(scene);
    this.names = namesOf(
      scene.mentions.filter(({ kind }) => kind === "room"),
      this.placing.homes,
      setting.text,
    );
    this.shareLevels();
    const mentions = [...scene.mentions];
    for (const mention of mentions) if (mention.kind === "stuff" && !isDenied(mention)) this.house(mention);
    for (const mention of mentions) {
      if (mention.kind === "floor") this.floor(mention);
      else if (mention.kind === "room") this.room(mention);
      else if (mention.kind === "stuff") this.stuff(mention, mention.stuff as Stuff);
    }
    for (const statement of this.placing.statements) this.neighbours(statement);
    this.nameFactions();
  }

  /** "The vault is behind the library on floor 2" puts both there. */
  private shareLevels(): void {
    for (const { subject, object } of this.placing.statements) {
      if (subject.kind !== "room" || object.kind !== "room") continue;
      subject.level ??= object.level;
      object.level ??= subject.level;
    }
  }

  /** "Orcs at war with goblins" names the two sides. */
  private nameFactions(): void {
    const sides = this.scene.mentions.filter(
      ({ stuff, plural, negated }) => stuff?.content?.kind === "pack" && stuff.content.id && plural && !negated,
    );
    if (sides.length !== 2 || this.claims.get({ field: "factions" })?.value !== 2) return;
    const faction_names = sides.map(({ naming }) =>
      titled(this.setting.text.slice(naming[0].start, naming[naming.length - 1].end).toLowerCase()),
    );
    this.claims.addAll({ faction_names }, { terms: [], weight: HINT });
  }

  /** Claims the effect's fields for a room, or for the floor if the mention is no room. */
  private claim(about: Mention, effect: Effect | undefined, terms: readonly Term[], weight: Weight = FIRM): void {
    const room = this.names.get(about);
    const fields = room === undefined ? effect?.floor : effect?.room;
    const amends = about.excepted || this.setting.isAmending(terms[0]?.start ?? 0);
    for (const level of this.setting.levelsOf(about.level)) {
      const claim: Omit<Claim, "field" | "value"> = { level, room, terms, weight, amends };
      const { floors, stack, joined_by, ...own } = (fields ?? {}) as Recipe;
      this.claims.addAll(own, claim);
      this.claims.addAll({ floors, stack, joined_by }, { ...claim, level: undefined });
    }
  }

  private describe(about: Mention, adjective: Adjective): void {
    const effect = effectOf(adjective);
    const isSizeWord = !this.names.has(about) && effect?.floor?.rooms;
    const weight =
      adjective.quality.soft || (adjective.negated && effect?.room?.light) ? HINT : isSizeWord ? VAGUE : FIRM;
    if (this.names.has(about) && !effect?.room) this.claim({ ...about }, effect, adjective.terms, weight);
    else this.claim(about, effect, adjective.terms, weight);
  }

  private floor(mention: Mention): void {
    const { noun, quantity, negated, called } = mention;
    const terms = nounTerms(mention);
    const isRooms = isGeneric(mention);
    const count = typeof quantity === "object" ? closed(quantity) : undefined;
    const claim = (floor: Recipe, weight?: Weight) => this.claim(mention, { floor }, terms, weight);
    if (!noun.theme || !negated) for (const term of terms) if (!term.range || mention.level) this.understood.add(term);
    if (isRooms && count !== undefined) claim({ rooms: count });
    else if (isRooms && (quantity === "many" || quantity === "few"))
      claim({ rooms: quantity === "few" ? 6 : 24 }, VAGUE);
    if (
      noun.floor === "storey" &&
      quantity !== undefined &&
      (mention.plural || mostOf(quantity) !== 1 || !mention.adjectives.length)
    ) {
      claim({
        floors:
          typeof quantity === "object"
            ? Math.max(
                quantity[0],
                Math.floor(((mostOf(quantity) ?? 1) + quantity[0]) / 2),
                quantity[0] ? 1 : quantity[1],
              )
            : COUNTS[quantity as Amount] || 1,
      });
    }

    if (noun.theme && !negated) claim({ theme: noun.theme }, mention.isBackdrop ? HINT : FIRM);
    if (noun.implies) this.describe(mention, { quality: noun.implies, negated, terms });
    if (called) this.claim(mention, { floor: { name: called.name } }, [called]);
    for (const adjective of mention.adjectives) {
      const own = { ...adjective, negated: !!adjective.negated !== !!(negated && isRooms) };
      const size = isRooms && effectOf(own)?.room?.size;
      if (size) this.claim(mention, { floor: { room_size: size } }, adjective.terms);
      else if (adjective.quality === TALL && noun.floor === "storey" && count) this.claim(mention, UP, adjective.terms);
      else if (adjective.quality === SECRET && isRooms && !own.negated) claim({ secrets: "many" });
      else this.describe(mention, own);
    }
  }

  private room(mention: Mention): void {
    const { noun, quantity, called, plural } = mention;
    const name = this.names.get(mention) as string;
    const terms = [...mention.terms.filter(({ quality }) => !quality), ...(called ? [called] : [])];
    if (isDenied(mention)) {
      // "No flooded rooms" is about the water, and "no kitchen" about the room.
      const floor = { ...mention };
      for (const term of terms) if (isGeneric(mention)) this.understood.add(term);
      if (isGeneric(mention))
        for (const adjective of mention.adjectives) this.describe(floor, { ...adjective, negated: true });
      else if (noun.stuff?.field) this.claim(floor, noun.stuff.quality?.not, terms, HINT);
      else this.claim(floor, { floor: { without: [{ kind: "room", name }] } }, terms);
      return;
    }
    const asked = typeof quantity === "object" ? quantity[0] || quantity[1] : COUNTS[quantity as Amount];
    const parts = this.scene.mentions.filter(({ partOf }) => partOf === mention);
    const count =
      (asked ?? (plural && !isOneRoom(mention) ? 2 : 1)) -
      parts.reduce((sum, part) => sum + (mostOf(part.quantity) ?? 1), 0);
    if (count < 1) return void terms.forEach((term) => void this.understood.add(term));
    this.claim(mention, { room: { name } }, terms);
    if (count > 1)
      this.claim(
        mention,
        { room: { count } },
        terms.filter((term) => term.range || term.amount),
      );
    if (noun.implies?.room) this.claim(mention, noun.implies, [], HINT);
    if (noun.stuff?.content && noun.stuff.content.kind !== "item")
      this.claim(mention, { room: { has: [noun.stuff.content] } }, [], HINT);
    if (noun.theme && mention === this.scene.mentions.find(({ kind }) => kind === "room" || kind === "floor")) {
      this.claim({ ...mention }, { floor: { theme: noun.theme } }, [], HINT);
    }
    const own = new Set(mention.adjectives.flatMap((adjective) => Object.keys(effectOf(adjective)?.room ?? {})));
    const inherited = mention.partOf?.adjectives.filter(
      ({ quality }) => !Object.keys(quality.room ?? {}).some((field) => own.has(field)),
    );
    for (const adjective of [...(inherited ?? []), ...mention.adjectives]) this.describe(mention, adjective);
  }

  /** A room made for stuff that has a place on the map but no room named: "the boss is in the north". */
  private homeFor(mention: Mention): Mention {
    const [known] = roomsHolding(mention, this.placing.homes);
    if (known) return known;
    const role = mention.stuff?.quality;
    const sharing =
      role &&
      this.scene.mentions.find(
        (other) => other.stuff?.quality === role && roomsHolding(other, this.placing.homes).length,
      );
    if (sharing) return this.homeFor(sharing);
    const home = addMention(this.scene, { kind: "room", level: mention.level });
    const name = mention.stuff?.home ?? titled(`${mention.naming.at(-1)?.words ?? "side"} room`);
    this.names.set(home, name);
    this.placing.homes.set(mention, [home]);
    this.claim(home, { room: { name } }, []);
    if (role) this.claim(home, role, nounTerms(mention));
    return home;
  }

  private house(mention: Mention): void {
    const { homes } = this.placing;
    const sides = mention.adjectives.filter(({ quality }) => quality.room?.side);
    // In "the boss is at the end", the end is the boss's room.
    const holder = homes.get(mention)?.find(({ stuff }) => stuff?.home && stuff.quality);
    if (mention.stuff !== BOSS && !holder && (!sides.length || mention.stuff?.scale || mention.stuff?.way)) return;
    const [known] = roomsHolding(mention, homes);
    if (holder && known && !homes.has(holder)) homes.set(holder, [known]);
    if (holder) this.homeFor(holder);
    const home = this.homeFor(mention);
    for (const side of sides) this.describe(home, side);
  }

  private stuff(mention: Mention, stuff: Stuff): void {
    const negated = isDenied(mention);
    const rooms = [...new Set(roomsHolding(mention, this.placing.homes))].filter((room) => !room.negated);
    if (stuff.lacking && !negated) this.lacking.add(mention);
    if (stuff.opens) this.opener(mention, stuff, rooms, negated);
    else if (stuff.scale)
      for (const owner of rooms.length ? rooms : [mention]) this.aspect(mention, stuff, owner, negated);
    else if (rooms.length && (stuff.content || stuff.quality?.room))
      for (const room of rooms) this.inRoom(mention, stuff, room, negated);
    else if (rooms.length && stuff.way && !negated) for (const term of nounTerms(mention)) this.understood.add(term);
    else this.onFloor(mention, stuff, negated);
  }

  /** "Lighting: low", "its ceiling is vaulted". */
  private aspect(mention: Mention, stuff: Stuff, owner: Mention, negated: boolean): void {
    const { quantity, adjectives } = mention;
    const terms = nounTerms(mention);
    const count = mostOf(quantity);
    const amount = negated
      ? "none"
      : typeof quantity === "string"
        ? quantity
        : adjectives.length || count
          ? undefined
          : "some";
    const quality = amount && stuff.scale?.[amount];
    if (quality) this.describe(owner, { quality, terms });
    else if (count && stuff === DIFFICULTY)
      this.claim(owner, { floor: { difficulty: count > 5 ? Math.ceil(count / 2) : count } }, terms);
    else if (count && stuff === SIZE) this.claim(owner, { floor: { rooms: count } }, terms);
    for (const adjective of adjectives) {
      // Narrow corridors make no small dungeon.
      const { size, shape } = adjective.quality.room ?? {};
      if (stuff !== PASSAGES || !(size || shape))
        this.describe(stuff === PASSAGES ? mention : owner, negated ? { ...adjective, negated } : adjective);
    }
    if (!count) for (const term of terms) this.understood.add(term);
  }

  private contentOf(mention: Mention, content: Content): Content {
    const { quantity, called, says, plural, naming } = mention;
    const count =
      typeof quantity === "object"
        ? quantity[0] || quantity[1]
        : quantity === "many"
          ? 3
          : plural && content.kind !== "pack" && content.kind !== "item"
            ? 2
            : undefined;
    const person =
      content.kind === "npc" && naming.at(-1)?.words !== "npc" && !naming.at(-1)?.words.includes(" to ")
        ? titled(naming.map(({ words }) => words).join(" "))
        : undefined;
    const name = called?.name ?? person;
    return {
      ...content,
      ...(count && (count > 1 || content.id) && { count: Math.min(Math.ceil(count), 150) }),
      ...(name && { name }),
      ...(says && { text: says.name }),
    };
  }

  private termsOf(mention: Mention): Term[] {
    const { called, says, stuff } = mention;
    const isNamed = stuff?.content?.kind === "npc";
    return [...(isNamed ? mention.terms : nounTerms(mention)), ...[called, says].flatMap((term) => term ?? [])];
  }

  private inRoom(mention: Mention, { content, quality }: Stuff, room: Mention, negated: boolean): void {
    const terms = this.termsOf(mention);
    const isModifier = room.naming.includes(mention.naming[0]);
    if (content) {
      const fields = negated ? { without: [content] } : { has: [this.contentOf(mention, content)] };
      this.claim(room, { room: fields }, terms, isModifier ? HINT : FIRM);
    }
    const degree = mention.quantity === "few" ? "slightly" : undefined;
    const water = mention.adjectives.find(({ quality }) => quality.room?.water);
    if (quality)
      this.describe(room, { quality: (quality.room?.water && water?.quality) || quality, negated, degree, terms });
    if (mention.stuff === BOSS && !negated) this.claim(room, { room: { role: "goal" } }, [], HINT);
    if (!negated && (mention.stuff?.way || mention.stuff?.field === "water")) {
      for (const adjective of mention.adjectives) if (isOfPlace(adjective.quality)) this.describe(room, adjective);
    }
  }

  private onFloor(mention: Mention, { field, content, quality }: Stuff, negated: boolean): void {
    const { quantity, noun } = mention;
    const terms = this.termsOf(mention);
    const claim = (floor: Recipe, weight?: Weight) => this.claim(mention, { floor }, terms, weight);
    const asked: Quantity = negated ? "none" : typeof quantity === "object" ? closed(quantity) : (quantity ?? "some");
    const amount = typeof asked === "string" ? asked : "some";
    if (noun.theme && !negated) claim({ theme: noun.theme }, HINT);
    if (field === "factions")
      claim({ factions: negated ? 0 : (mostOf(quantity) ?? (mention.plural || !mention.determiner ? 2 : 1)) });
    else if (field === "water" || field === "wanderers")
      claim({ [field]: quantity || negated ? amount : (quality?.floor?.water ?? amount) });
    else if (field) claim({ ...(!negated && { lock_type: quality?.floor?.lock_type }), [field]: asked });
    else if (quality?.floor || quality?.not?.floor) this.claim(mention, negated ? quality.not : quality, terms);
    else if (content && !quality) claim(negated ? { without: [content] } : { has: [this.contentOf(mention, content)] });
    else if (quality) for (const term of terms) this.understood.add(term);
    if (field && content && !negated && this.contentOf(mention, content).name)
      claim({ has: [this.contentOf(mention, content)] });
    if (field === "packs" && negated) this.claim(mention, { floor: { wanderers: "none" } }, [], HINT);
    for (const adjective of mention.adjectives) {
      const { floor, room } = adjective.quality;
      if (!negated && (floor?.difficulty || (field === "water" && room?.water))) this.describe(mention, adjective);
    }
  }

  private opener(mention: Mention, { opens, content }: Stuff, places: readonly Mention[], negated: boolean): void {
    const terms = [
      ...nounTerms(mention),
      ...mention.adjectives.flatMap(({ quality, terms }) => (quality === SECRET ? terms : [])),
    ];
    const locked = lockedBy(opens ?? "key");
    const rooms = this.placing.opened.get(mention) ?? [];
    const digits =
      opens === "code" ? mention.terms.find(({ range, words }) => range && /^\d{2,12}$/.test(words))?.words : undefined;
    for (const room of rooms) {
      this.claim(room, negated ? locked.not : locked, terms, negated ? HINT : FIRM);
      if (digits) this.claim(room, { room: { code: digits } }, terms);
      if (places[0] && !negated) this.claim(room, { room: { key_in: this.names.get(places[0]) } }, terms);
    }
    if (rooms.length) return;
    if (!places.length)
      this.claim(
        mention,
        negated ? (opens === "key" ? locked.not : { floor: { without: [{ kind: opens as string }] } }) : locked,
        terms,
        negated ? FIRM : HINT,
      );
    for (const room of places) this.claim(room, { room: { [negated ? "without" : "has"]: [content] } }, terms);
  }

  private neighbours({ subject, link, object, negated, terms }: Statement): void {
    if (subject.kind !== "room" || subject.negated || negated || (object.kind !== "room" && !object.stuff?.home))
      return;
    const other = object.kind === "room" ? object : this.homeFor(object);
    const [name, otherName] = [this.names.get(subject), this.names.get(other)] as [string, string];
    if (other === subject || other.negated) return;
    if (link.side && link.relation === "beside") {
      this.claim(subject, { room: { side: link.side } }, terms, VAGUE);
      this.claim(other, { room: { side: OPPOSITE.get(link.side) as Side } }, terms, HINT);
    } else if (link.relation === "behind" || link.relation === "via")
      this.claim(subject, { room: { behind: otherName } }, terms);
    else if (link.relation === "before") this.claim(other, { room: { behind: name } }, terms);
    else if (
      ["beside", "between", "by", "leads"].includes(link.relation) ||
      (link.relation === "in" && isDefinite(other) && terms[0]?.words !== "from")
    ) {
      this.claim(subject, { room: { beside: [otherName] } }, terms);
    }
  }
}

/** Said of a door or of water, these are true of the room too. */
const isOfPlace = ({ room }: Quality) => !!(room?.lock || room?.secret || room?.water);
