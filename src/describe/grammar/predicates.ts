/** What is said of one mention: an adjective, a name or a number. */

import { isCreature, isEnd } from "../lexicon/traits";
import { overlapOf } from "../words/numbers";
import { type Clause, hostsOf } from "./hosts";
import { listFrom, listTo } from "./lists";
import { anyMatches } from "./patterns";
import { type Adjective, are, mayBeFloor, mayBeRoom, type Phrase, phrasePattern } from "./phrase";
import { resolve } from "./references";
import { type Discourse, linkAt } from "./scene";

/** How well an adjective suits a mention. What is mostly said of one room suits a likely floor badly. */
function suits({ firstPlace }: Discourse, { quality }: Adjective, mention: Phrase): number {
  const { kind, feature, noun } = mention;
  if (mention.negated && !mayBeRoom(mention)) return 0;
  if (quality.room?.side && isCreature(feature) && !mention.plural) return 0.9;
  if (kind === "feature") return feature?.becomes?.has(quality) || (feature?.scale && !feature.way) ? 0.9 : 0;
  if (mayBeFloor(mention) && (mention === firstPlace || !noun.room || !mayBeRoom(mention)))
    return quality.local ? 0.3 * Number(mayBeRoom(mention) || !!quality.floor) : 1;
  return Number(mayBeRoom(mention) && !!quality.room);
}

function give(scene: Discourse, phrase: Phrase, hosts: readonly Phrase[]): void {
  const [own] = phrase.adjectives;
  for (const host of hosts) {
    const negated = !!own.negated !== phrase.negated;
    const terms = [...phrase.denial, ...own.terms];
    const adjective = { ...own, terms, negated, isOnly: phrase.isOnly || host.isOnly };
    host.adjectives.push(adjective);
    scene.said.push([phrase, adjective]);
  }
}

const isBesideLocal = ["local&adjective comma|and < any", "any > comma|and local&adjective"].map(phrasePattern);
const isOnlyRoom = are("room&!floor&!plural|room&!floor&definite");

/** "There is a hall, bright, with a feast", "a cell, locked and dark". */
function isOfRoomBefore(phrases: readonly Phrase[], { at, sentence }: Phrase): boolean {
  const places = phrases
    .slice(Math.max(0, at - 12), at)
    .filter((one) => one.sentence === sentence && one.kind === "place" && !one.ordinal);
  const isAlone = places.length === 1 && isOnlyRoom(places[0]);
  const followsRoom = places.length > 0 && mayBeRoom(places[places.length - 1]);
  return (isAlone && !!followsOwn(phrases, at)) || (followsRoom && anyMatches(isBesideLocal, phrases, at));
}

const followsOwn = phrasePattern("room|side comma|adjective|and+ < adjective");

/** The whole floor's score for a lone adjective: after "a chapel, a kitchen", "dark" means it and "locked" does not. */
function floorScoreOf({ scene: { phrases }, phrase }: Clause): number | undefined {
  const { at, adjectives } = phrase;
  const { floor, room, local } = adjectives[0].quality;
  if (!room) return Infinity;
  if (local || !floor || isOfRoomBefore(phrases, phrase)) return undefined;
  return room.water && phrases[at - 1].role !== "line" ? 7 : 9;
}

const keepsAdjective = are("floor|aspect");

export function describe(clause: Clause): void {
  const { scene, phrase } = clause;
  const [adjective] = phrase.adjectives;
  const { floor, room } = adjective.quality;
  const hosts = hostsOf({ ...clause, object: undefined }, (one) => suits(scene, adjective, one), floorScoreOf(clause));
  // "Orcs vs goblins" can only be said of the floor. "The vault is deadly" is not.
  const keeps = (host: Phrase) =>
    keepsAdjective(host) || (host.hasVerb && (host.kind === "other" || !!floor?.difficulty));
  const isOfFloor = hosts.length ? floor && !room && !hosts.some(keeps) : floor || phrase.negated;
  give(scene, phrase, isOfFloor ? [scene.floorAt(phrase)] : hosts);
}

const hasOwnAdjective = phrasePattern("mention > adjective&described&!sided break");

export function order({ scene, phrase, object }: Clause): void {
  const fit = (mention: Phrase) => suits(scene, phrase.adjectives[0], mention);
  // "Lock the vault and leave only the hall lit".
  const isOwn = (one: Phrase) => one === object || !hasOwnAdjective(scene.phrases, one.at);
  const objects = listFrom(scene.phrases, object as Phrase)
    .filter(isOwn)
    .flatMap((one) => resolve(scene, one, fit));
  give(scene, phrase, objects.length ? objects : [scene.floorAt(phrase)]);
}

const takesName = are("place|pronoun|feature&!aspect&!way&!water");

export function name(clause: Clause): void {
  const { scene, phrase, object } = clause;
  if (object && phrase.link?.isOfNewRoom) {
    Object.assign(object, { kind: "place", noun: { room: "named" } });
    return;
  }
  const isSaying = phrase.link?.relation === "says";
  const fit = (one: Phrase) => Number(isSaying ? !!one.feature?.content : !one.name && takesName(one));
  const [host] = hostsOf(clause, fit);
  if (!object || (!host && isSaying)) return;
  // "A company called Acme" does not name the floor.
  const isOfUnread = !host && phrase.link && scene.phrases[phrase.at - 1].kind === "other";
  if (!isOfUnread) (host ?? scene.floorAt(phrase))[isSaying ? "says" : "name"] = object.head;
  object.kind = "word";
}

const takesCount = are("feature&plural|aspect|opener|place&plural|place&counted|someRoom|storey&!numbered&!these");

export function count(clause: Clause): void {
  const { quantity, terms, at, sentence, topic } = clause.phrase;
  const [before, , after] = clause.scene.phrases.slice(at - 1, at + 2);
  const corrects = before.role === "instead";
  // "Fewer than 20 rooms but more than 14".
  const narrowed = ({ quantity: known }: Phrase) =>
    typeof known === "object" && typeof quantity === "object" && known[0] < known[1] && overlapOf(known, quantity);
  const fit = (one: Phrase) => {
    // Only "actually ten" and "ten of them" reach back past the end of a sentence.
    const isNear = corrects || after.words === "of" || one.sentence === sentence || one === topic;
    // "The levels 4 and 7".
    if ((one === before || one.isObject) && one.determiner === "the" && one.kind === "place") return 0;
    const isFree = corrects ? one.quantity : !one.count || narrowed(one);
    return Number(
      !!(
        isNear &&
        isFree &&
        (takesCount(one) || (one.feature && !isEnd(one.feature) && before !== one)) &&
        !one.ordinal &&
        (one.determiner !== "a" || one.feature)
      ),
    );
  };
  for (const host of hostsOf(clause, fit).filter(fit)) {
    if (host.feature?.opens === "code" && typeof quantity === "object") host.code = terms.at(-1);
    else
      Object.assign(host, {
        quantity: (!corrects && narrowed(host)) || quantity,
        counting: [...host.counting, ...terms],
      });
    if (quantity === "none") host.denial = terms;
  }
}

const endsCounts = phrasePattern("feature&counted&!negated comma? and < feature&counted&!negated > break|and|but");

/** "Three small keys and one boss key" are four. */
export function addUp(phrases: readonly Phrase[], last: Phrase): void {
  const sortOf = ({ feature }: Phrase) => feature?.opens ?? (!feature?.content?.id && feature?.field);
  const { previous } = last;
  if (!previous || !endsCounts(phrases, last.at) || !sortOf(last) || sortOf(last) !== sortOf(previous)) return;
  // The same words twice correct or contradict each other.
  if (last.words === previous.words && last.terms.length + previous.terms.length < 5) return;
  const sum = (previous.count as number) + (last.count as number);
  for (const one of listTo(last, (one) => !!one.count && sortOf(one) === sortOf(last))) one.quantity = [sum, sum];
}

/** "So is the study" says the `same` as the adjective before it, and "except the study" the `opposite`. */
export function echo({ scene, phrase, object: denial }: Clause, sense?: "same" | "opposite"): void {
  const { phrases } = scene;
  const { at, sentence } = phrase;
  const near = scene.said.slice(-200).filter(([one]) => one.sentence === sentence || one.sentence === sentence - 1);
  const [model, adjective] = near.findLast(([one]) => one.at < at && one.sentence === sentence) ?? near.at(-1) ?? [];
  const terms = [...phrase.denial, ...(denial?.terms ?? []), ...(sense ? phrases[at - 1].terms : [])];
  // "No locks except for the vault".
  const feature =
    sense && model?.sentence !== sentence && phrases.slice(Math.max(0, at - 6), at).findLast((one) => one.feature);
  if (!feature && !adjective) return;
  const negated = sense ? !!adjective?.negated !== (sense === "opposite") : !!denial;
  const degree = phrase.role === "everything" ? "very" : undefined;
  for (const one of sense ? listFrom(phrases, phrase) : [phrase]) {
    one.denial = [];
    if (feature)
      scene.tie(
        "in",
        feature,
        one,
        (sense === "same" && scene.ties.findLast(({ from }) => from === feature)?.by) ||
          linkAt(phrase, "in", { denial: sense === "opposite" ? terms : [] }),
      );
    else if (adjective) one.adjectives.push({ quality: adjective.quality, negated, terms, degree });
  }
}
