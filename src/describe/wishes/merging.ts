/** "The Drip is a flooded room", "a room called The Drip": two mentions of one place become one. */

import { isGeneric, isRoom, type Mention, properNameOf, type Scene, type Statement } from "../grammar/scene";
import { isAnyRoom, isLair, isStartOrGoal } from "../lexicon/traits";

/** The mention that stays, and the one that it has taken in. */
type Merger = readonly [kept: Mention, lost: Mention] | undefined;

function takeName(subject: Mention, relation: "called" | "says", name: Mention): Merger {
  // "The last room is called Last Light" names a room, and says that it is the last.
  if (!properNameOf(name) || isStartOrGoal(subject)) return undefined;
  if (subject.kind === "unknown" && relation === "called") subject.kind = "room";
  subject[relation] = name.naming[0];
  subject.adjectives.push(...name.adjectives);
  return [subject, name];
}

/** "Room 4". */
const isNumbered = ({ noun, naming }: Mention) => isAnyRoom(noun) && !!naming[1]?.range;

/** The more telling name is kept. Two that both tell stay two rooms. */
function byName(subject: Mention, object: Mention): Merger {
  if (properNameOf(subject)) return properNameOf(object) ? undefined : [subject, object];
  if (isGeneric(object) || isLair(object.noun)) return [subject, object];
  return isNumbered(subject) || isGeneric(subject) || subject.noun.implies ? [object, subject] : undefined;
}

function takeIn(kept: Mention, lost: Mention): void {
  kept.kind = "room";
  kept.quantity ??= lost.quantity;
  kept.adjectives.push(...lost.adjectives);
  kept.terms.push(...lost.terms);
  if (lost.noun.implies) kept.adjectives.push({ quality: lost.noun.implies, terms: lost.terms });
}

/** "A spider lair in the attic" and "turn the attic into a lair" are both the attic. */
const isLairIn = ({ subject, link, object, terms }: Statement) =>
  link.relation === "in" && isLair((terms[0]?.words === "into" && object.determiner === "a" ? object : subject).noun);

function merge(statement: Statement, subject: Mention, object: Mention): Merger {
  const { relation } = statement.link;
  if (relation === "called" || relation === "says") return takeName(subject, relation, object);
  const mayBeRoom = isRoom(subject) || subject.kind === "unknown";
  if (!mayBeRoom || !isRoom(object) || !(relation === "same" || isLairIn(statement))) return undefined;
  const merger = byName(subject, object);
  if (merger) takeIn(...merger);
  return merger;
}

/** Takes the lost mentions out of the scene, and gives its statements as they are of those that stay. */
export function mergeMentions(scene: Scene): Statement[] {
  const keptFor = new Map<Mention, Mention>();
  const current = (mention: Mention): Mention => {
    const kept = keptFor.get(mention);
    return kept ? current(kept) : mention;
  };
  for (const statement of scene.statements) {
    const [subject, object] = [current(statement.subject), current(statement.object)];
    const merger = subject !== object && merge(statement, subject, object);
    if (merger) keptFor.set(merger[1], merger[0]);
  }
  if (!keptFor.size) return scene.statements;
  for (const mention of scene.mentions) mention.neededFor &&= current(mention.neededFor);
  for (const [at, sentence] of scene.sentences.entries()) scene.sentences[at] = sentence.map(current);
  scene.mentions.splice(0, Infinity, ...scene.mentions.filter((mention) => !keptFor.has(mention)));
  return scene.statements
    .map((statement) => ({ ...statement, subject: current(statement.subject), object: current(statement.object) }))
    .filter(({ subject, object }) => subject !== object);
}
