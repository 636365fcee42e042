/** Settles what each mention is, now that all that is said of it is known: is "a crypt" the floor, or a room on it? */

import { canBePlace, isDefinite, isGeneric, type Mention, mostOf, type Scene, type Statement } from "../grammar/scene";
import { LOCKED, SECRET } from "../lexicon/qualities";
import { BOSS, CEILING, ENTRANCE, monster, opener, PASSAGES, SECRET_ENTRANCES, SECRETS } from "../lexicon/stuff";

const UNDER = new Set(["under", "beneath", "below", "underneath"]);
const NEIGHBOURLY = new Set(["beside", "between", "behind", "before", "leads"]);

/** Whether this is said of an unknown word only if it names a room: "the boss waits in the X", "Start: X", "an X with a chest in it". */
function isRoomBy({ subject, link: { relation }, object, terms }: Statement, mention: Mention): boolean {
  const { opens, quality, content, home, field } = (subject === mention ? object : subject).stuff ?? {};
  if (relation === "same") return !!quality?.room?.role;
  if (subject === mention)
    return (
      relation === "holds" &&
      !!mention.determiner &&
      (["chest", "pack", "trap"].includes(content?.kind ?? "") || (field === "water" && mention.determiner === "the"))
    );
  if (mention.determiner !== "the" || relation === "holds") return false;
  return (
    !!(opens || quality?.room?.role || quality?.floor?.joined_by) ||
    (!!home && /^in(?:side)?$|\bin$/.test(terms[0]?.words ?? ""))
  );
}

/** Whatever lurks in a room or guards it is a monster, though the palette has none of its name. */
const actsAsCreature = (mention: Mention, about: readonly Statement[]) =>
  about.some(
    ({ subject, link, object }) => "isOfCreature" in link && (link.relation === "in" ? subject : object) === mention,
  );

/** Whether something is said of it that is said only of rooms. */
function actsAsRoom(mention: Mention, about: readonly Statement[]): boolean {
  const isUnknown = mention.kind === "unknown";
  const hasRoomAdjective = mention.adjectives.some(({ quality: { local, room }, negated }) =>
    isUnknown
      ? !negated && (room?.lock || room?.secret || room?.water || room?.role || room?.side)
      : local && !room?.has && !room?.shape && !negated,
  );
  return (
    hasRoomAdjective ||
    about.some(({ subject, link, object, terms }) => {
      const { relation } = link;
      const other = subject === mention ? object : subject;
      // "Before he fled", "after dark".
      const isTime = !mention.determiner && /^(?:before|after|past)$/.test(terms[0]?.words);
      if (NEIGHBOURLY.has(relation))
        return !isUnknown || (object === mention && other.kind === "room" && !isTime) || !!other.stuff?.way;
      if (relation === "and") return !isUnknown && other.kind === "room" && !!mention.noun.room;
      // "The crypt is beneath the chapel".
      const isOffRoom = relation === "in" && subject === mention && other.kind === "room" && isDefinite(other);
      if (isOffRoom && isDefinite(mention) && mention.noun.room) return true;
      if (
        relation === "same" &&
        (other.stuff === BOSS ||
          other.stuff?.opens ||
          other.noun.implies?.room?.lair ||
          (isGeneric(other) && other.kind === "room")) &&
        mention.noun.room
      )
        return true;
      if (relation === "reaches") return object === mention && (!isUnknown || mention.determiner === "the");
      const isMarker = other.stuff?.opens || other.stuff?.quality?.room?.role;
      if (isUnknown) return isRoomBy({ subject, link, object, terms }, mention);
      // "A lab with a keypad", "the crypt is reached by a secret passage".
      const isWayIn =
        subject === mention && !!other.stuff?.way && !other.plural && !other.negated && !!mention.noun.room;
      if (
        isWayIn &&
        (relation === "via" ||
          relation === "needs" ||
          (other.stuff?.quality?.room?.lock && other.stuff.quality !== LOCKED))
      )
        return true;
      if (relation === "to" && object === mention && other.stuff?.way && !other.plural && mention.noun.room)
        return true;
      const isPlaced =
        relation === "in" && object === mention && other.kind === "stuff" && mention.determiner !== "this";
      return (
        (!!isMarker && relation !== "holds" && relation !== "modifies") ||
        (isPlaced &&
          !other.negated &&
          !!mention.noun.room &&
          (!!other.stuff?.quality?.room?.lair ||
            (mention.determiner === "the" &&
              (!other.plural ||
                (!other.quantity &&
                  !!other.stuff?.home &&
                  (mention.noun.theme !== "cave" || mention.naming.length > 1))))))
      );
    })
  );
}

/** "A cavern with a high roof and a dragon" is one room. "A cavern with dragons and no traps" is a floor. */
function holdsOnlySingles(mention: Mention, about: readonly Statement[]): boolean {
  const others = about.map(({ subject, object }) => (subject === mention ? object : subject));
  const isSingle = ({ stuff, plural, negated, determiner }: Mention) =>
    !!determiner && !plural && !negated && !!(stuff?.content || stuff?.home || stuff === CEILING);
  return !!mention.noun.room && !mention.adjectives.length && others.length > 0 && others.every(isSingle);
}

/** Whether it has rooms or floors in it. */
const containsRooms = (mention: Mention, about: readonly Statement[]) =>
  about.some(({ subject, link: { relation }, object }) => {
    const inner =
      relation === "holds" && subject === mention
        ? object
        : relation === "in" && object === mention
          ? subject
          : undefined;
    if (relation === "same") return subject.kind === "floor" && !isGeneric(subject) && subject !== mention;
    return !!inner && !inner.noun.stuff && (inner.kind === "room" || inner.kind === "floor");
  });

/** "A courtyard with a well": a word for both a room and a thing is the thing when it is in a room. */
const isInRoom = (mention: Mention, about: readonly Statement[]) =>
  !about.some(({ subject }) => subject.stuff?.opens) &&
  about.some(({ subject, link: { relation }, object }) =>
    relation === "holds"
      ? object === mention && subject.kind === "room"
      : relation === "in" && subject === mention && object.kind === "room",
  );

/** "It ends at the altar" asks for a room that has one. */
const isEndAtFixture = (mention: Mention, about: readonly Statement[]) =>
  mention.kind === "stuff" &&
  mention.determiner === "the" &&
  !!mention.stuff?.content &&
  !(
    mention.stuff.field ||
    mention.stuff.home ||
    mention.stuff.opens ||
    mention.stuff.quality ||
    mention.stuff.content.id
  ) &&
  about.length === 1 &&
  about[0].link.relation === "in" &&
  !!about[0].subject.stuff?.quality?.room?.role;

/** "A hallway with a trap in it" is one place among the others, and so is dug as a room. */
const isFurnishedPassage = (mention: Mention, about: readonly Statement[]) =>
  mention.stuff === PASSAGES &&
  !mention.plural &&
  !mention.adjectives.some(({ quality }) => quality.room?.secret || quality.room?.lock) &&
  /(?:hallway|corridor|tunnel|passage|passageway)$/.test(mention.words) &&
  about.some(({ subject, link: { relation }, object }) => {
    const held =
      relation === "holds" && subject === mention
        ? object
        : relation === "in" && object === mention
          ? subject
          : undefined;
    return !!(held?.stuff?.content || held?.stuff?.home) && !held.negated && !held.plural;
  });

const isOnlyFlooded = ({ adjectives }: Mention) =>
  adjectives.every(({ quality: { room } }) => room?.water && room.water !== "dry");

const isWatered = ({ adjectives }: Mention) => adjectives.some(({ quality }) => quality.room?.water);

/** A valve that opens a room is its switch, and an amulet that does is its key. */
function settleOpener(mention: Mention, about: readonly Statement[]): void {
  const { content, opens, home, field } = mention.stuff ?? {};
  if (!content || opens || home || field) return;
  const opensRoom = about.some(
    ({ subject, link, object, terms }) =>
      subject === mention && link.relation === "opens" && object.kind === "room" && /open|unlock/.test(terms[0]?.words),
  );
  if (opensRoom) mention.stuff = opener(content.kind === "item" ? "key" : "switch");
}

function settleStuff(mention: Mention, about: readonly Statement[]): void {
  settleOpener(mention, about);
  // "The entrance to the vault" is its door.
  const isDoorway = about.some(
    ({ subject, link, object }) =>
      subject === mention &&
      link.relation === "to" &&
      object.kind === "room" &&
      !object.noun.building &&
      !object.noun.premises,
  );
  if (mention.stuff === ENTRANCE && isDoorway && /^(?:entr|way)/.test(mention.words)) mention.stuff = PASSAGES;
  for (const [at, adjective] of [...mention.adjectives.entries()].reverse()) {
    const { stuff } = mention;
    const isWayOut = !!stuff?.quality?.room?.role && adjective.quality === SECRET;
    const turned = isWayOut
      ? SECRETS
      : (stuff?.becomes ?? (stuff?.way ? SECRET_ENTRANCES : undefined))?.get(adjective.quality);
    if (!turned) continue;
    // "A locked secret door" keeps the second adjective for the room behind it.
    if (stuff?.quality && stuff.field !== turned.field && !isWayOut) continue;
    mention.stuff = stuff?.field === turned.field && stuff !== CEILING ? stuff : turned;
    mention.negated = !!mention.negated !== !!adjective.negated;
    mention.terms.push(...adjective.terms);
    mention.adjectives.splice(at, 1);
  }
}

export function settleKinds({ mentions, statements }: Scene): void {
  const about = new Map<Mention, Statement[]>(mentions.map((mention) => [mention, []]));
  for (const statement of statements) {
    about.get(statement.subject)?.push(statement);
    about.get(statement.object)?.push(statement);
  }
  const hasDefiniteRooms = mentions.some(({ kind, determiner }) => kind === "room" && determiner === "the");
  const firstPlace = mentions.find(({ kind, naming }) => kind === "room" && naming.length);
  // "Mostly dry, but the grotto is flooded".
  const wateredFloors = mentions.filter((mention) => mention.kind === "floor" && isWatered(mention)).length;
  let hasTheme = false;
  for (const mention of mentions) {
    const said = about.get(mention) as Statement[];
    const { noun, kind } = mention;
    const isThemed =
      !!noun.theme && !noun.stuff && !mention.isBackdrop && !(mention.plural && mostOf(mention.quantity));
    const head = mention.naming.at(-1);
    const isUnheardOf = kind === "unknown" && !mention.isBackdrop && !!head?.unknown;
    const isNamedFew =
      kind === "floor" &&
      isGeneric(mention) &&
      said.some(({ link, object }) => link.relation === "called" && object.naming[0]?.name);
    // "Two rooms called Echo".
    if (isNamedFew) [mention.kind, mention.quantity] = ["room", mention.quantity ?? [1, 1]];
    else if (kind === "room" && noun.stuff && isInRoom(mention, said)) mention.kind = "stuff";
    else if (isEndAtFixture(mention, said)) mention.kind = "room";
    else if (isFurnishedPassage(mention, said)) [mention.kind, mention.stuff] = ["room", undefined];
    else if (noun.building && mention === firstPlace && !actsAsRoom(mention, said)) mention.kind = "floor";
    // "One for each sin" names no room.
    else if (
      kind === "room" &&
      !mention.naming.length &&
      !mention.adjectives.length &&
      said.every(({ link }) => link.relation === "to" || (link.relation === "and" && !mention.partOf))
    )
      mention.kind = "unknown";
    else if (isUnheardOf && head.wordClass !== "abstract" && actsAsCreature(mention, said))
      [mention.kind, mention.stuff] = ["stuff", { ...monster(mention.words), lacking: true }];
    else if (isUnheardOf && !head.wordClass && actsAsRoom(mention, said)) mention.kind = "room";
    else if (isThemed && !mention.negated) {
      const isHeld = said.some(
        ({ subject, link, object }) =>
          link.relation === "holds" &&
          object === mention &&
          (canBePlace(subject) || (subject.kind === "floor" && !!noun.room)) &&
          !subject.level,
      );
      // "The lab is dark and the cistern is flooded".
      const holdsWater = said.some(({ subject, object }) => (subject.stuff ?? object.stuff)?.field === "water");
      const isWet = holdsWater || isWatered(mention);
      // "The floor is bright. The mausoleum is dark".
      const followsFloor = mentions[0] !== mention && !!mentions[0].noun.floor && mentions[0].adjectives.length > 0;
      const isOneOfSeveral =
        !!noun.room &&
        mention.determiner === "the" &&
        (((hasDefiniteRooms || followsFloor) && mention.adjectives.length > 0) ||
          (isWet &&
            (hasDefiniteRooms ||
              wateredFloors > 1 ||
              mention.naming.length > 1 ||
              (isOnlyFlooded(mention) && noun.theme !== "cave"))));
      const backdrop = said.find(
        ({ subject, object, terms }) => subject === mention && canBePlace(object) && UNDER.has(terms[0]?.words),
      );
      if (backdrop && mention.determiner !== "the" && !actsAsRoom(mention, said))
        [mention.kind, backdrop.object.isBackdrop] = ["floor", true];
      else if (containsRooms(mention, said) && !(hasTheme && noun.room)) mention.kind = "floor";
      else if (
        actsAsRoom(mention, said) ||
        isOneOfSeveral ||
        holdsOnlySingles(mention, said) ||
        (isHeld && (hasTheme || !!noun.room || mention.determiner === "a"))
      )
        mention.kind = "room";
      hasTheme ||= mention.kind === "floor";
    }
    if (mention.kind === "stuff") settleStuff(mention, said);
  }
}
