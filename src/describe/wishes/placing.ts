/** Where each piece of stuff is, which room each key opens, and which mentions are one and the same. */

import { addMention, isDefinite, isGeneric, type Mention, type Scene, type Statement } from "../grammar/scene";
import { BOSS, CEILING, ENDING } from "../lexicon/stuff";

export interface Placing {
  /** The rooms, floors or other stuff that it is in. */
  readonly homes: Map<Mention, Mention[]>;
  /** The rooms that a key, switch or code opens. */
  readonly opened: Map<Mention, Mention[]>;
  /** What is left to state between rooms. */
  readonly statements: readonly Statement[];
}

const append = (map: Map<Mention, Mention[]>, key: Mention, value: Mention) =>
  map.set(key, [...(map.get(key) ?? []), value]);

/** "A spider lair in the attic" is the attic. */
const isLairIn = ({ subject, link, object, terms }: Statement) =>
  link.relation === "in" &&
  !!(terms[0]?.words === "into" && object.determiner === "a" ? object : subject).noun.implies?.room?.lair;

/** "The Drip is a flooded room", "a room called The Drip": two mentions of one place become one. */
function merge(scene: Scene): Statement[] {
  const merged = new Map<Mention, Mention>();
  const current = (mention: Mention): Mention =>
    merged.has(mention) ? current(merged.get(mention) as Mention) : mention;
  for (const statement of scene.statements) {
    const [subject, object] = [current(statement.subject), current(statement.object)];
    const { relation } = statement.link;
    const name = object.naming[0]?.name;
    if (subject === object) continue;
    if (relation === "called" || relation === "says") {
      // "The last room is called Last Light" names a room, and says that it is the last.
      if (!name || subject.stuff?.quality?.room?.role) continue;
      if (subject.kind === "unknown" && relation === "called") subject.kind = "room";
      subject[relation] = object.naming[0];
      subject.adjectives.push(...object.adjectives);
      merged.set(object, subject);
    } else if (
      (relation === "same" || isLairIn(statement)) &&
      subject.kind !== "stuff" &&
      object.kind === "room" &&
      !(subject.kind === "floor")
    ) {
      const isNumbered = subject.noun.room === "generic" && !!subject.naming[1]?.range;
      const keepsSubject = isGeneric(object) || !!object.noun.implies?.room?.lair || !!subject.naming[0]?.name;
      if (!keepsSubject && !isNumbered && !isGeneric(subject) && !subject.noun.implies) continue;
      if (subject.naming[0]?.name && name) continue;
      const [kept, lost] = keepsSubject ? [subject, object] : [object, subject];
      kept.kind = "room";
      kept.quantity ??= lost.quantity;
      kept.adjectives.push(...lost.adjectives);
      kept.terms.push(...lost.terms);
      if (lost.noun.implies) kept.adjectives.push({ quality: lost.noun.implies, terms: lost.terms });
      merged.set(lost, kept);
    }
  }
  for (const mention of scene.mentions) mention.neededFor &&= current(mention.neededFor);
  for (const [at, sentence] of scene.sentences.entries()) scene.sentences[at] = sentence.map(current);
  scene.mentions.splice(0, Infinity, ...scene.mentions.filter((mention) => !merged.has(mention)));
  return scene.statements
    .map((statement) => ({ ...statement, subject: current(statement.subject), object: current(statement.object) }))
    .filter(({ subject, object }) => subject !== object);
}

const isLocked = ({ kind, adjectives }: Mention) =>
  kind === "room" &&
  adjectives.some(({ quality: { room }, negated }) => room?.lock && (room.lock !== "none") !== !!negated);

export function placeStuff(scene: Scene): Placing {
  const homes = new Map<Mention, Mention[]>();
  const opened = new Map<Mention, Mention[]>();
  const holders = new Map<Mention, Mention>();
  const statements: Statement[] = [];
  const merged = merge(scene);
  for (const statement of merged) {
    const { subject, object, negated } = statement;
    const { relation } = statement.link;
    const isOfFloor =
      relation === "holds" && subject.kind === "room" && /^(?:anywhere|on )/.test(object.terms.at(-1)?.words ?? "");
    if (relation === "and" || relation === "unknown" || isOfFloor) continue;
    if (relation === "reaches") {
      const goal = addMention(scene, { kind: "stuff", stuff: ENDING, terms: [...statement.terms] });
      if (object.kind === "room" && !negated) append(homes, goal, object);
      else scene.mentions.pop();
      continue;
    }
    const isFlipped =
      object.kind === "stuff" &&
      !subject.stuff?.opens &&
      (subject.kind !== "stuff" ||
        (!!subject.stuff?.home && !!object.stuff?.way) ||
        (!!subject.stuff?.way && (relation === "same" || !!object.stuff?.opens)) ||
        relation === "holds" ||
        relation === "needs" ||
        relation === "by");
    const [inner, outer] =
      isFlipped || (relation === "holds" && subject.kind === "floor") ? [object, subject] : [subject, object];
    // "A code on the vault".
    const isCodeOnDoor = inner.stuff?.opens === "code" && statement.terms[0]?.words === "on" && !isDefinite(inner);
    // "The winch room's lever opens the vault" lies in the winch room.
    const isKeptThere =
      !!statement.terms[0]?.possessive &&
      merged.some((other) => other.subject === subject && other.link.relation === "opens");
    const isLandmark =
      isFlipped && (relation === "beside" || relation === "behind" || relation === "before") && object.stuff?.home;
    // A lift "to the second floor" stands on the first.
    const isDestination = relation === "to" || relation === "leads";
    if (outer.kind === "floor" && outer.level && !isDestination && relation !== "beside") inner.level = outer.level;
    // "Under a flagstone in the chapel" is in the chapel, whatever a flagstone is.
    if (inner.kind === "unknown" && relation === "in") append(homes, inner, outer);
    else if (inner.kind !== "stuff" || isLandmark) statements.push(statement);
    else if (
      inner.stuff?.opens &&
      !isKeptThere &&
      (outer.kind === "room" || outer.stuff?.way) &&
      (isFlipped || relation === "to" || relation === "opens" || !!outer.stuff?.way || isCodeOnDoor)
    ) {
      if (negated) inner.negated = true;
      if (relation === "holds" && outer.kind === "room") holders.set(inner, outer);
      else append(opened, inner, outer);
    } else {
      // A secret door in a room hides no room; one that leads to it does.
      const isMerelyThere =
        inner.stuff?.field === "secrets" &&
        (relation === "in" ||
          relation === "between" ||
          (relation === "behind" && outer.kind !== "room") ||
          (relation === "holds" && inner === object && !inner.naming[0]?.words.includes("entr")));
      if (negated) inner.negated = !inner.negated;
      if (!isMerelyThere) append(homes, inner, outer);
    }
  }
  // "Two stores, with no water on the floor".
  for (const [stuff, places] of homes)
    if (stuff.negated && places.some(({ kind, level, naming }) => kind === "floor" && !level && naming.length))
      homes.delete(stuff);
  const placing = { homes, opened, statements: [...statements, ...joinedByWays(merged)] };
  placeLooseStuff(scene, placing);
  placeNearby(scene, merged, placing, holders);
  pairOpeners(scene, placing, holders);
  return placing;
}

/** "A door between the hall and the study", "a panel in the study leads to the vault": the two rooms adjoin. */
function joinedByWays(statements: readonly Statement[]): Statement[] {
  const firstRooms = new Map<Mention, Mention>();
  return statements.flatMap(({ subject, link, object, negated, terms }) => {
    const [way, room] = subject.stuff?.way ? [subject, object] : [object, subject];
    if (!way.stuff?.way || way.negated || way.plural || negated || room.kind !== "room" || link.relation === "and")
      return [];
    const first = firstRooms.get(way);
    if (!first) firstRooms.set(way, room);
    const isPlaced = (other: Statement) => other.subject === way && ["in", "between"].includes(other.link.relation);
    return first && first !== room && statements.some(isPlaced)
      ? { subject: room, link: { relation: "beside" as const }, object: first, terms }
      : [];
  });
}

/** "The ceiling is high" and "the door is locked" speak of the room just named. */
function placeLooseStuff({ mentions }: Scene, { homes }: Placing): void {
  let room: Mention | undefined;
  let boss: Mention | undefined;
  for (const mention of mentions) {
    const { kind, stuff, plural, negated } = mention;
    if (kind === "room" && !negated) room = mention;
    if (kind !== "stuff") continue;
    const isOfRoom =
      !plural &&
      (stuff === CEILING ||
        stuff?.quality?.room?.tall ||
        (stuff?.way && isDefinite(mention) && !mention.naming[0]?.possessive));
    if (room && isOfRoom && !homes.has(mention)) homes.set(mention, [room]);
    if (stuff !== BOSS) continue;
    if (boss && isDefinite(mention))
      append(homes, ...((homes.has(mention) ? [boss, mention] : [mention, boss]) as [Mention, Mention]));
    boss = mention;
  }
}

/** How many mentions apart two may be, in one sentence, to be tied with no word for it. */
const NEARBY = 3;

/**
 * A room that is named as if known, and of which nothing is then said, is named for the sake of whatever else its
 * sentence leaves unplaced: "it is in the chapel that they find the key".
 */
function placeNearby(
  { sentences }: Scene,
  statements: readonly Statement[],
  placing: Placing,
  holders: Map<Mention, Mention>,
): void {
  const { homes, opened } = placing;
  const tied = new Set<Mention>();
  for (const { subject, link, object } of statements) {
    if (
      link.relation === "and" ||
      (subject.kind !== "unknown" && object.kind !== "unknown" && subject.kind !== "floor" && object.kind !== "floor")
    )
      tied.add(subject).add(object);
  }
  for (const sentence of sentences) {
    for (const [at, mention] of sentence.entries()) {
      const { stuff, kind, negated, quantity } = mention;
      if (
        kind !== "stuff" ||
        !stuff ||
        negated ||
        typeof quantity === "string" ||
        !(stuff.content || stuff.home || stuff.opens)
      )
        continue;
      const own = roomsHolding(mention, homes);
      const isHoused = holders.has(mention) || own.length > 0;
      if (isHoused && (!stuff.opens || opened.has(mention))) continue;
      const isEnd =
        !!stuff.quality?.room?.role && !tied.has(mention) && !mention.adjectives.length && mention.determiner !== "a";
      const near = [
        ...sentence.slice(Math.max(0, at - NEARBY), at).reverse(),
        ...sentence.slice(at + 1, at + 1 + NEARBY),
      ];
      const room = near.find(
        (other) =>
          other.kind === "room" &&
          !other.negated &&
          !own.includes(other) &&
          (isEnd || (other.determiner === "the" && !other.isRepeated && !other.adjectives.length && !tied.has(other))),
      );
      if (!room) continue;
      append(isHoused ? opened : homes, mention, room);
      tied.add(room);
    }
  }
}

/** The rooms that some stuff is in, through whatever holds it: a key in a chest in the library. */
export function roomsHolding(mention: Mention, homes: Placing["homes"], depth = 4): Mention[] {
  return (homes.get(mention) ?? []).flatMap((home) =>
    home.kind === "room" ? [home] : home.kind !== "floor" && depth ? roomsHolding(home, homes, depth - 1) : [],
  );
}

/** Gives every key, switch and code the room that it opens, where the description leaves that unsaid. */
function pairOpeners({ mentions }: Scene, { homes, opened }: Placing, holders: Map<Mention, Mention>): void {
  const locks = new Map(mentions.filter(isLocked).map((room) => [room, "any"]));
  for (const mention of mentions) {
    const lock = mention.stuff?.quality?.room?.lock;
    if (lock && !mention.negated) for (const room of roomsHolding(mention, homes)) locks.set(room, lock);
  }
  for (const [opener, rooms] of opened) {
    const behind = rooms.flatMap((room) => (room.kind === "room" ? [room] : roomsHolding(room, homes)));
    if (behind.length) opened.set(opener, behind);
    else opened.delete(opener);
    for (const room of behind) locks.set(room, opener.stuff?.opens as string);
  }
  const taken = new Set(
    [...opened].flatMap(([opener, rooms]) => (homes.has(opener) || holders.has(opener) ? rooms : [])),
  );
  for (const opener of mentions) {
    const type = opener.kind === "stuff" && opener.stuff?.opens;
    if (!type) continue;
    const holder = holders.get(opener);
    // "A pantry with a key. The key is in the forge".
    const liesElsewhere =
      !!holder &&
      mentions.some(
        (other) =>
          other.stuff === opener.stuff &&
          isDefinite(other) &&
          !opened.has(other) &&
          homes.has(other) &&
          !homes.get(other)?.includes(holder) &&
          other.terms[0]?.start > opener.terms[0]?.start,
      );
    const isOwnLock =
      holder &&
      !opened.has(opener) &&
      !homes.get(opener)?.includes(holder) &&
      (roomsHolding(opener, homes).length > 0 ||
        (!isDefinite(opener) && (locks.has(holder) || type === "code" || liesElsewhere)));
    if (isOwnLock) {
      opened.set(opener, [holder]);
      locks.set(holder, type);
      if (homes.has(opener)) taken.add(holder);
    } else if (holder && !roomsHolding(opener, homes).length) homes.set(opener, [holder]);
    if (opened.has(opener) || opener.negated) continue;
    const start = opener.terms[0]?.start ?? 0;
    const own = roomsHolding(opener, homes);
    const free = mentions.filter(
      (room) => [type, "any"].includes(locks.get(room) ?? "") && !taken.has(room) && !own.includes(room),
    );
    const needing = own.includes(opener.neededFor as Mention) && isDefinite(opener) ? undefined : opener.neededFor;
    const room = needing ?? free.findLast(({ terms }) => terms[0]?.start < start) ?? free[0];
    if (!room) continue;
    opened.set(opener, [room]);
    locks.set(room, type);
    if (homes.has(opener)) taken.add(room);
  }
}
