/** What is said of two mentions. The table of ties says what it means. */

import { ENDING, monster } from "../lexicon/features";
import type { Relation } from "../lexicon/meaning";
import { isEnd } from "../lexicon/traits";
import { singularsOf } from "../words/spelling";
import { hostOf } from "./attachment";
import { type Clause, hostsOf } from "./hosts";
import { listFrom, listTo } from "./lists";
import { are, mayBeFloor, mayBeRoom, type Phrase } from "./phrase";
import { isReference, resolve } from "./references";
import { type Discourse, impliedAt, linkAt } from "./scene";
import { meaningOf } from "./ties";

const isInEachRoom = are("feature&!negated&!vague&!counted&!aspect&!end&!opener generic&each&!described");
const mayBeAlive = are("other&plural|other&proper|other&person|other&bare");

/** "Malgrath the Pale". */
const isTitled = ({ kind, head }: Phrase) =>
  kind === "other" && head?.wordClass === "person" && / the /.test(head.words);

export function tie(scene: Discourse, subject: Phrase, by: Phrase, object: Phrase): boolean {
  const meaning = subject !== object && meaningOf(subject, by, object);
  if (!meaning || meaning[0] === "none") return false;
  const [from, to] = meaning.includes("back") ? [object, subject] : [subject, object];
  if (meaning[0] === "names") to.name = Object.assign(from, { kind: "word" }).head;
  // What lurks in a room or guards it is a monster, whatever it is called. A lake may be "home to" an island.
  const isAlive = /^(?:home|overrun|occup|watch|a?wait)/.test(by.words) ? mayBeAlive(from) : from.kind === "other";
  if (
    ((by.link?.isOfCreature && isAlive) || (meaning[0] === "in" && isTitled(from))) &&
    from.head &&
    to.kind === "place"
  ) {
    const words = from.naming.map((term) => term.words).join(" ");
    const feature = { ...monster((from.plural && singularsOf(words).at(-1)) || words), lacking: true };
    Object.assign(from, { kind: "feature", feature });
  }
  // "A trap in every room" is many of them.
  if (meaning[0] === "in" && isInEachRoom(from, to)) Object.assign(from, { quantity: "many", plural: true });
  scene.tie(meaning[0], from, to, by);
  return true;
}

/** `relation` is for two mentions with no link between them. */
export function relate(clause: Clause, relation?: Relation): void {
  const { scene, phrase, expects } = clause;
  const { phrases, firstPlace } = scene;
  const before = phrases[phrase.at - 1];
  // With no object, as in "a chest inside", it is "it".
  const object = clause.object ?? impliedAt(phrase, { kind: "pronoun" });
  const by = relation ? linkAt(phrase, relation, { terms: relation === "same" ? phrase.terms : [] }) : phrase;
  // The verb of "behind the altar is a vault" says nothing more.
  if (relation && object.isFronted) return;
  if (before.role === "except") by.denial = before.terms;
  const fitOf = (subject: Phrase, one: Phrase) => {
    const isSubject =
      !relation ||
      (subject.sentence === phrase.sentence && (!subject.isObject || before.role === "that" || relation !== "same")) ||
      before.meant;
    // "They start in the yard and pass through the hall".
    const isSettled =
      isEnd(subject.feature) && by.link?.relation === "via" && scene.tiesOf(subject).some(({ to }) => to.noun.room);
    const meaning = isSubject && !isSettled && subject !== one && meaningOf(subject, by, one);
    return meaning ? (meaning.includes("loosely") ? 0.6 : 1) : 0;
  };
  const likely = isReference(object)
    ? impliedAt(object, { kind: "place", noun: { room: "named" } })
    : (object.meant?.[0] ?? object);
  const fit = (subject: Phrase) =>
    fitOf(subject, likely) || Number(before.kind === "pronoun" && !!meaningOf(subject, by, likely));
  const neighbour = relation === "next" ? before : relation === "apposed" && phrases[phrase.at - 2];
  const hosts = neighbour
    ? neighbour.plural
      ? [neighbour]
      : resolve(scene, neighbour, fit)
    : hostsOf({ ...clause, object }, fit);
  // A floor holds rooms and things alike.
  const isOfFloor = (host: Phrase) => mayBeFloor(host) && (host === firstPlace || !host.noun.room);
  const takesAny = by.link?.relation === "holds" && !by.link.isOfCreature && hosts.every(isOfFloor);
  const objects =
    neighbour || isEnd(hosts[0]?.feature) || by.link?.relation === "around"
      ? [object]
      : listFrom(phrases, object, takesAny);
  for (const one of objects) one.isObject = true;
  // In "a pantry, a larder and a buttery off it", it is none of them, though "side by side" is.
  const fellows = hosts.flatMap((host) => (host.previous?.previous && !object.plural ? listTo(host) : host));
  // What "a switch in the hangar opens" is not the hangar.
  const holders = hosts
    .flatMap((host) => (host.feature?.opens ? scene.tiesOf(host) : []))
    .flatMap(({ kind, to }) => (kind === "in" ? to : []));
  const othersOf = (host: Phrase) => [
    ...(clause.object ? fellows : [host]),
    ...(by.link?.relation === "in" ? [] : holders),
  ];
  let isTied = false;
  for (const host of hosts) {
    host.isFronted = expects === "next";
    for (const meant of objects.flatMap((one) => resolve(scene, one, (other) => fitOf(host, other), othersOf(host))))
      isTied = (fitOf(host, meant) > 0 && tie(scene, host, by, meant)) || isTied;
  }
  // "Where the boss waits" is a clause of its own.
  if (phrase.words === "where" || relation === "next" || (!isTied && relation && relation !== "acts"))
    object.isObject = false;
  if (!isTied && phrase.link) scene.untied.push(clause.object ? [phrase, object] : [phrase]);
}

/** A door or a ceiling that is given no room is that of the room last spoken of. */
export function own({ scene, phrase, expects = "referent" }: Clause): void {
  const meantBy = (one: Phrase) => one.meant?.[0] ?? one;
  const fit = (one: Phrase) => Number(mayBeRoom(meantBy(one)) && !one.negated && one.paragraph === phrase.paragraph);
  const room = !phrase.topic && hostOf(scene.phrases, { from: phrase, expects, fit });
  if (room) tie(scene, meantBy(room), linkAt(phrase, phrase.feature?.opens ? "needs" : "holds"), phrase);
}

const LIKELY_GOAL = { ...ENDING, quality: { ...ENDING.quality, soft: true } };

/** "They must reach the sanctum". */
export function reach({ scene, phrase, object }: Clause): void {
  const goal = scene.imply(phrase, { kind: "feature", feature: LIKELY_GOAL, terms: phrase.terms });
  scene.tie("in", goal, object as Phrase);
}

const isOnRoute = are("room&!floor&!generic&!negated");

/** The rooms that are told of in turn before a phrase, back to the start of a sentence, but not what they are told to have. */
function routeTo({ phrases }: Discourse, { at, sentence }: Phrase): Phrase[] {
  const isHeld = (room: Phrase) =>
    room.isObject && !/^(?:in|via|leads|to)$/.test(phrases[room.at - 1].link?.relation ?? "in");
  return phrases
    .slice(Math.max(0, at - 30), at)
    .filter((one) => one.sentence === sentence && isOnRoute(one) && !isHeld(one));
}

/** In a text of several floors, "then" may be the next of those. */
export function follow({ scene, phrase, object }: Clause): void {
  const last = routeTo(scene, phrase).at(-1);
  if (last && !scene.hasFloors)
    scene.tie("beside", object as Phrase, last, linkAt(phrase, "beside", { terms: phrase.terms }));
}

/** "A hall, a chapel and a crypt, in that order". */
export function inOrder({ scene, phrase }: Clause): void {
  const terms = [...phrase.terms, ...scene.phrases[phrase.at + 1].terms];
  const route = routeTo(scene, phrase);
  for (const [at, room] of route.slice(1).entries())
    scene.tie("behind", room, route[at], linkAt(phrase, "behind", { terms }));
}
