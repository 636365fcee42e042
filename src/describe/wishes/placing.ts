/** Sorts a scene's statements: those that put stuff somewhere, those that say what a key opens, and the rest. */

import { addTo } from "../../floors/lists";
import { addMention, isDefinite, isRoom, type Mention, type Scene, type Statement, type Tie } from "../grammar/scene";
import { ENDING } from "../lexicon/stuff";
import { isOpener, isWay } from "../lexicon/traits";
import type { Placing } from "./homes";
import { pairOpeners } from "./keys";
import { placeLooseStuff } from "./loose";
import { mergeMentions } from "./merging";

const says = ({ link }: Statement, ...relations: readonly Tie[]) => relations.includes(link.relation);

const subjectsOf = (statements: readonly Statement[], ...relations: readonly Tie[]) =>
  new Set(statements.filter((statement) => says(statement, ...relations)).map(({ subject }) => subject));

/** "A chapel with no traps anywhere" says nothing of the chapel. */
const isOfWholeFloor = (statement: Statement) =>
  says(statement, "holds") &&
  isRoom(statement.subject) &&
  /^(?:anywhere|on )/.test(statement.object.terms.at(-1)?.words ?? "");

/**
 * Whether the object is stuff that belongs to the subject, as in "a vault with a chest" and "a door that is a
 * secret".
 */
function isObjectOwned(statement: Statement): boolean {
  const { subject, object } = statement;
  if (object.kind !== "stuff" || isOpener(subject)) return false;
  if (subject.kind !== "stuff" || says(statement, "holds", "needs", "by")) return true;
  return (!!subject.stuff?.home && isWay(object)) || (isWay(subject) && (says(statement, "same") || isOpener(object)));
}

/** "A vault behind the boss" places the vault. */
const isLandmark = (statement: Statement) =>
  says(statement, "beside", "behind", "before") && !!statement.object.stuff?.home && isObjectOwned(statement);

/** Whether a statement says that a key opens this room or door, and not that it lies there. */
function saysOpens(statement: Statement, key: Mention, place: Mention): boolean {
  if (isWay(place)) return true;
  // "A code on the vault".
  const isCodeOnDoor = key.stuff?.opens === "code" && statement.terms[0]?.words === "on" && !isDefinite(key);
  return isRoom(place) && (isObjectOwned(statement) || says(statement, "to", "opens") || isCodeOnDoor);
}

/** A secret door in a room hides no room. One that leads to it does, and so does its "secret entrance". */
function isMerelyThere(statement: Statement, thing: Mention, place: Mention): boolean {
  if (thing.stuff?.field !== "secrets") return false;
  if (says(statement, "holds")) return thing === statement.object && !thing.naming[0]?.words.includes("entr");
  return says(statement, "in", "between") || (says(statement, "behind") && !isRoom(place));
}

/** `knownToOpen` are the keys of which it is said outright what they open. */
function place(statement: Statement, placing: Placing, knownToOpen: ReadonlySet<Mention>): void {
  const { subject, object, negated, terms } = statement;
  const isFlipped = isObjectOwned(statement) || (says(statement, "holds") && subject.kind === "floor");
  const [inner, outer] = isFlipped ? [object, subject] : [subject, object];
  // A lift "to the second floor" stands on the first.
  if (outer.kind === "floor" && outer.level && !says(statement, "to", "leads", "beside")) inner.level = outer.level;
  // "The winch room's lever opens the vault" lies in the winch room.
  const isKeptThere = !!terms[0]?.possessive && knownToOpen.has(subject);
  // "Under a flagstone in the chapel" is in the chapel, whatever a flagstone is.
  if (inner.kind === "unknown" && says(statement, "in")) addTo(placing.homes, inner, outer);
  else if (inner.kind !== "stuff" || isLandmark(statement)) placing.statements.push(statement);
  else if (isOpener(inner) && !isKeptThere && saysOpens(statement, inner, outer)) {
    if (negated) inner.negated = true;
    if (says(statement, "holds") && isRoom(outer)) placing.holders.set(inner, outer);
    else addTo(placing.opened, inner, outer);
  } else {
    if (negated) inner.negated = !inner.negated;
    if (!isMerelyThere(statement, inner, outer)) addTo(placing.homes, inner, outer);
  }
}

/** "They must reach the vault" makes it the goal. */
function placeGoal(scene: Scene, { object, negated, terms }: Statement, { homes }: Placing): void {
  if (isRoom(object) && !negated)
    addTo(homes, addMention(scene, { kind: "stuff", stuff: ENDING, terms: [...terms] }), object);
}

/** "A door between the hall and the study", "a panel in the study leads to the vault": the two rooms adjoin. */
function joinedByWays(statements: readonly Statement[]): Statement[] {
  const placed = subjectsOf(statements, "in", "between");
  const firstRooms = new Map<Mention, Mention>();
  const joined: Statement[] = [];
  for (const statement of statements) {
    const { subject, object, negated, terms } = statement;
    const [way, room] = isWay(subject) ? [subject, object] : [object, subject];
    const isOneWay = isWay(way) && placed.has(way) && !way.negated && !way.plural;
    if (!isOneWay || negated || !isRoom(room) || says(statement, "and")) continue;
    const first = firstRooms.get(way);
    if (!first) firstRooms.set(way, room);
    else if (first !== room) joined.push({ subject: room, link: { relation: "beside" }, object: first, terms });
  }
  return joined;
}

const isNamedFloor = ({ kind, level, naming }: Mention) => kind === "floor" && !level && naming.length > 0;

export function placeStuff(scene: Scene): Placing {
  const placing: Placing = { homes: new Map(), opened: new Map(), holders: new Map(), statements: [] };
  const statements = mergeMentions(scene);
  const knownToOpen = subjectsOf(statements, "opens");
  for (const statement of statements) {
    if (says(statement, "reaches")) placeGoal(scene, statement, placing);
    else if (!says(statement, "and", "unknown") && !isOfWholeFloor(statement)) place(statement, placing, knownToOpen);
  }
  // "Two stores, with no water on the floor".
  for (const [stuff, places] of placing.homes)
    if (stuff.negated && places.some(isNamedFloor)) placing.homes.delete(stuff);
  placing.statements.push(...joinedByWays(statements));
  placeLooseStuff(scene, statements, placing);
  pairOpeners(scene, placing);
  return placing;
}
