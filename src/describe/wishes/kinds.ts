/** Settles what each mention is, now that all that is said of it is known. */

import {
  heldBy,
  holdersOf,
  isDescribed,
  isGeneric,
  isRoom,
  type Mention,
  mostOf,
  properNameOf,
  type Scene,
  type Statement,
  statementsByMention,
} from "../grammar/scene";
import { monster, PASSAGES } from "../lexicon/stuff";
import { isFixture, isOpener, isStartOrGoal, takesRoom } from "../lexicon/traits";
import { firstAnswer, type Maybe } from "../rules";
import { actsAsRoom } from "./room-signs";
import { settleStuff } from "./stuff-kinds";
import { settleThemed, surveyOf } from "./themed";

interface Evidence {
  readonly about: readonly Statement[];
  /** It is the first room that the text names. */
  readonly isFirstRoom: boolean;
}

/** What a mention turns out to be, where the first guess was wrong. */
type Revision = (mention: Mention, evidence: Evidence) => Maybe<Partial<Mention>>;

/** "Two rooms called Echo". */
const namedRooms: Revision = (mention, { about }) =>
  mention.kind === "floor" &&
  isGeneric(mention) &&
  about.some(({ link, object }) => link.relation === "called" && properNameOf(object)) && {
    kind: "room",
    quantity: mention.quantity ?? [1, 1],
  };

/** "A courtyard with a well": a word for both a room and a thing is the thing when it is in a room. */
const thingInRoom: Revision = (mention, { about }) =>
  isRoom(mention) &&
  !!mention.noun.stuff &&
  !about.some(({ subject }) => isOpener(subject)) &&
  holdersOf(mention, about).some(isRoom) && { kind: "stuff" };

/** "It ends at the altar" asks for a room that has one. */
const endAtFixture: Revision = (mention, { about }) => {
  if (mention.kind !== "stuff" || mention.determiner !== "the" || !isFixture(mention) || about.length !== 1)
    return false;
  const { field, opens, quality } = mention.stuff ?? {};
  const [{ subject, link }] = about;
  return !(field || opens || quality) && link.relation === "in" && isStartOrGoal(subject) && { kind: "room" };
};

const WALKED_THROUGH = /(?:hallway|corridor|tunnel|passage|passageway)$/;

/** "A hallway with a trap in it" is one place among the others, and so is dug as a room. */
const furnishedPassage: Revision = (mention, { about }) => {
  if (mention.stuff !== PASSAGES || mention.plural || !WALKED_THROUGH.test(mention.words)) return false;
  if (isDescribed(mention, ({ room }) => room?.secret || room?.lock)) return false;
  const isFurnished = heldBy(mention, about).some((held) => takesRoom(held) && !held.negated && !held.plural);
  return isFurnished && { kind: "room", stuff: undefined };
};

/** "A museum with a vault". */
const wholeBuilding: Revision = (mention, { about, isFirstRoom }) =>
  isFirstRoom && !!mention.noun.building && !actsAsRoom(mention, about) && { kind: "floor" };

/** "One for each sin" names no room. */
const mereNumber: Revision = ({ kind, naming, adjectives, partOf }, { about }) =>
  kind === "room" &&
  !naming.length &&
  !adjectives.length &&
  about.every(({ link }) => link.relation === "to" || (link.relation === "and" && !partOf)) && { kind: "unknown" };

/** Whatever lurks in a room or guards it is a monster, though the palette has none of its name. */
const actsAsCreature = (mention: Mention, about: readonly Statement[]) =>
  about.some(
    ({ subject, link, object }) => link.isOfCreature && (link.relation === "in" ? subject : object) === mention,
  );

/** "A grue lurks in the cellar", "a locked fromagerie". */
const unheardOf: Revision = (mention, { about }) => {
  const head = mention.naming.at(-1);
  if (mention.kind !== "unknown" || mention.isBackdrop || !head?.unknown) return false;
  if (head.wordClass !== "abstract" && actsAsCreature(mention, about))
    return { kind: "stuff", stuff: { ...monster(mention.words), lacking: true } };
  return !head.wordClass && actsAsRoom(mention, about) && { kind: "room" };
};

const REVISIONS: readonly Revision[] = [
  namedRooms,
  thingInRoom,
  endAtFixture,
  furnishedPassage,
  wholeBuilding,
  mereNumber,
  unheardOf,
];

const mayBeTheme = ({ noun, isBackdrop, negated, plural, quantity }: Mention) =>
  !!noun.theme && !noun.stuff && !isBackdrop && !negated && !(plural && mostOf(quantity));

export function settleKinds(scene: Scene): void {
  const statements = statementsByMention(scene);
  const survey = surveyOf(scene.mentions);
  const firstRoom = scene.mentions.find((mention) => isRoom(mention) && mention.naming.length);
  for (const mention of scene.mentions) {
    const about = statements.get(mention) ?? [];
    const revised = firstAnswer(REVISIONS, mention, { about, isFirstRoom: mention === firstRoom });
    if (revised) Object.assign(mention, revised);
    else if (mayBeTheme(mention)) settleThemed(mention, about, survey);
    if (mention.kind === "stuff") settleStuff(mention, about);
  }
}
