/** Gives every key, switch and code the room that it opens, where the description leaves that unsaid. */

import { isDefinite, isRoom, type Mention, REACH, type Scene } from "../grammar/scene";
import { isOpener } from "../lexicon/traits";
import { isHoused, type Placing, roomsHolding } from "./homes";

const isLocked = (mention: Mention) =>
  isRoom(mention) &&
  mention.adjectives.some(({ quality: { room }, negated }) => room?.lock && (room.lock !== "none") !== !!negated);

const startOf = ({ terms }: Mention) => terms[0]?.start;

class Pairing {
  /** The type of each room's lock, or "any". */
  private readonly locks = new Map<Mention, string | undefined>();
  /** The rooms whose key has been given a place. */
  private readonly taken = new Set<Mention>();
  /** The rooms that are locked or may turn out to be, in the order of the text. */
  private readonly lockable: readonly Mention[];
  private readonly knownKeys: readonly Mention[];

  constructor(
    mentions: readonly Mention[],
    private readonly placing: Placing,
  ) {
    this.noteLocks(mentions);
    this.noteOpened();
    const mayBeLocked = new Set([...placing.holders.values(), ...mentions.map(({ neededFor }) => neededFor)]);
    this.lockable = mentions.filter((room) => this.locks.has(room) || mayBeLocked.has(room)).slice(0, REACH);
    this.knownKeys = mentions.filter((key) => isOpener(key) && isDefinite(key)).slice(0, REACH);
  }

  /** "A locked vault", "a lab with a keypad". */
  private noteLocks(mentions: readonly Mention[]): void {
    for (const room of mentions.filter(isLocked)) this.locks.set(room, "any");
    for (const mention of mentions) {
      const type = !mention.negated && mention.stuff?.quality?.room?.lock;
      if (type) for (const room of roomsHolding(mention, this.placing.homes)) this.locks.set(room, type);
    }
  }

  /** A key to a door opens the room that the door is of. */
  private noteOpened(): void {
    const { homes, opened, holders } = this.placing;
    for (const [key, places] of opened) {
      const rooms = places.flatMap((place) => (isRoom(place) ? [place] : roomsHolding(place, homes)));
      if (rooms.length) opened.set(key, rooms);
      else opened.delete(key);
      for (const room of rooms) this.locks.set(room, key.stuff?.opens);
      if (homes.has(key) || holders.has(key)) for (const room of rooms) this.taken.add(room);
    }
  }

  /** "A pantry with a key. The key is in the forge". */
  private liesElsewhere(key: Mention, holder: Mention): boolean {
    const { homes, opened } = this.placing;
    const isSame = (other: Mention) => other.stuff === key.stuff && startOf(other) > startOf(key) && !opened.has(other);
    return this.knownKeys.some((other) => isSame(other) && homes.get(other)?.includes(holder) === false);
  }

  /** Whether "a room with a key" is locked by it. */
  private locksHolder(key: Mention, holder: Mention): boolean {
    const { homes, opened } = this.placing;
    if (opened.has(key) || homes.get(key)?.includes(holder)) return false;
    if (isHoused(key, homes)) return true;
    return (
      !isDefinite(key) && (this.locks.has(holder) || key.stuff?.opens === "code" || this.liesElsewhere(key, holder))
    );
  }

  /** The room that the key was needed for, or else the last one before it with a lock that it fits. */
  private roomFor(key: Mention): Mention | undefined {
    const own = roomsHolding(key, this.placing.homes);
    if (key.neededFor && !(own.includes(key.neededFor) && isDefinite(key))) return key.neededFor;
    const fits = (type?: string) => type === "any" || type === key.stuff?.opens;
    const isFree = (room: Mention) => fits(this.locks.get(room)) && !this.taken.has(room) && !own.includes(room);
    const start = startOf(key) ?? 0;
    return this.lockable.findLast((room) => startOf(room) < start && isFree(room)) ?? this.lockable.find(isFree);
  }

  private open(room: Mention, key: Mention): void {
    this.placing.opened.set(key, [room]);
    this.locks.set(room, key.stuff?.opens);
    if (this.placing.homes.has(key)) this.taken.add(room);
  }

  pair(key: Mention): void {
    const { homes, opened, holders } = this.placing;
    const holder = holders.get(key);
    if (holder && this.locksHolder(key, holder)) this.open(holder, key);
    else if (holder && !isHoused(key, homes)) homes.set(key, [holder]);
    const room = !opened.has(key) && !key.negated && this.roomFor(key);
    if (room) this.open(room, key);
  }
}

export function pairOpeners({ mentions }: Scene, placing: Placing): void {
  const pairing = new Pairing(mentions, placing);
  for (const mention of mentions) if (mention.kind === "stuff" && isOpener(mention)) pairing.pair(mention);
}
