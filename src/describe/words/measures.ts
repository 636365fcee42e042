/** Joins the terms of a count, a measurement or a party's level into one. */

import { TALL_CEILING } from "../../floors/grid";
import { SQUARE_METRES } from "../../floors/plan/plan";
import { RECIPE_LIMITS } from "../../generate/recipe";
import { CEILING } from "../lexicon/features";
import type { Noun } from "../lexicon/meaning";
import { LOW, TALL, UP } from "../lexicon/qualities";
import { isStorey } from "../lexicon/traits";
import { boundsAt, numberAt, type Parsed } from "./numbers";
import { type Sense, type Term, termOf } from "./term";

type Found = Parsed<Sense> | undefined | false;

const isAmong = (term: Term | undefined, ...words: readonly string[]) => words.includes(term?.words as string);
const behind = (terms: readonly Term[], at: number, count: number) => terms.slice(Math.max(0, at - count), at);

/** A number and its unit, if it has one. */
interface Length {
  readonly value: number;
  readonly unit?: number;
  readonly from: number;
  readonly next: number;
}

function lengthAt(terms: readonly Term[], at: number, from = at): Length | undefined {
  const number = numberAt(terms, at);
  const unit = number && terms[number[1]]?.unit;
  return number && { value: number[0], unit, from, next: number[1] + Number(!!unit) };
}

/** "30 by 20 feet", "45 wide by 30 tall". */
function area(terms: readonly Term[], first: Length): Found {
  const isWide = isAmong(terms[first.next], "wide", "across");
  const by = first.next + Number(isWide);
  const second =
    (isAmong(terms[by], "x", "by") || (isWide && isAmong(terms[by], "and", ","))) && lengthAt(terms, by + 1);
  if (!second) return undefined;
  const isLong = isWide && isAmong(terms[second.next], "tall", "high", "long", "deep", "down");
  const unit = second.unit ?? first.unit ?? SQUARE_METRES;
  const [width, height] = [first, second].map(({ value }) => Math.round((value * unit) / SQUARE_METRES));
  // What is too small for a floor is a room's size, or the map's scale: "a square is 5 by 5 feet".
  const floor = Math.max(width, height) >= RECIPE_LIMITS.side[0] ? { width, height } : undefined;
  // A third length is the ceiling's height.
  const third = isAmong(terms[second.next], "x", "by") ? lengthAt(terms, second.next + 1) : undefined;
  const tall = third && { tall: third.value * (third.unit ?? unit) >= TALL_CEILING };
  return [{ quality: { room: { width, height, ...tall }, floor } }, third?.next ?? second.next + Number(isLong)];
}

const isOnlyRoom = (noun?: Noun) => !!noun?.room && noun.room !== "generic" && !noun.theme && !noun.building;

/** "A two-storey library" is one tall room, and so is "a library two storeys high". */
function storeysHigh(terms: readonly Term[], { value, from, next }: Length): Found {
  const storey = terms[next];
  if (!isStorey(storey?.noun)) return undefined;
  const saysHigh = isAmong(terms[next + 1], "high", "tall");
  const end = next + 1 + Number(saysHigh);
  const [owner, room] = [behind(terms, from, 5).findLast(({ noun }) => noun)?.noun, terms[end]?.noun];
  const isBefore =
    isAmong(storey, "storey", "story") && !storey.plural && value > 1 && isOnlyRoom(room) && !room?.premises;
  return (isBefore || (saysHigh && isOnlyRoom(owner))) && [{ quality: TALL }, end];
}

const speaksOfHeight = ({ noun, quality }: Term) => noun?.feature === CEILING || quality === TALL || quality === UP;

/** "Thirty feet high", "a 2 m ceiling". Any other length is an idea. */
function height(terms: readonly Term[], { value, unit, from, next }: Length): Found {
  if (!unit) return undefined;
  const saysHigh = isAmong(terms[next], "high", "tall", "up");
  if (!saysHigh && !terms.slice(Math.max(0, from - 4), next + 1).some(speaksOfHeight))
    return [{ unknown: true, number: value, unit }, next];
  return [{ quality: value * unit >= TALL_CEILING ? TALL : LOW, number: value, unit }, next + Number(saysHigh)];
}

/** "Six-sided rooms" may be any number. */
const figure = (terms: readonly Term[], { next }: Length): Found =>
  isAmong(terms[next], "sided", "headed", "legged", "eyed", "cornered") && [
    { unknown: true, wordClass: "adjective" },
    next + 1,
  ];

function measureAt(terms: readonly Term[], from: number): Found {
  const { bound, link } = terms[from];
  const length = lengthAt(terms, from + Number(!!bound && link?.relation !== "in"), from);
  return (
    length && (area(terms, length) || figure(terms, length) || storeysHigh(terms, length) || height(terms, length))
  );
}

const PARTY = /^(?:party|group|dungeon|adventure|(?:character|pc|player|adventurer|heroe)s?)(?: of)?$/;

const SAID_OF_PARTY =
  /\b(?:we|they|party|group|players?|characters?|pcs?)(?: (?:is|are|who|just|all|now|have|reached|hit|:|,))+$/;

/** "Level 3 characters", "we are level 3" and "for 5th level rogues" speak of no floor. */
function partyLevelAt(terms: readonly Term[], from: number): Found {
  const [first, second, party] = terms.slice(from, from + 3);
  if (!party || !(first.ordinal || second.number)) return undefined;
  const isLevel = [first, second].some((term) => isAmong(term, "level", "lvl") && !term.plural);
  if (!isLevel) return undefined;
  const said = behind(terms, from, 4).map(({ words }) => words);
  if (SAID_OF_PARTY.test(said.join(" "))) return [{ noun: {} }, from + 2];
  const isFor = party.unknown && behind(terms, from, 2).some(({ words }) => words === "for");
  return (isFor || party.wordClass === "person" || PARTY.test(party.words)) && [{ noun: {} }, from + 3];
}

/** "Ten to twelve", "4x cells", "cells x4". */
function countAt(terms: readonly Term[], from: number): Found {
  const count = boundsAt(terms, from + Number(terms[from].words === "x" && terms[from + 1]?.number !== undefined));
  return count && [{ range: count[0] }, count[1] + Number(terms[count[1]]?.words === "x")];
}

export function joinNumbers(terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (let at = 0; at < terms.length; ) {
    const isNumeric = terms[at].ordinal || terms[at].number !== undefined || terms[at + 1]?.number !== undefined;
    const found = isNumeric && (partyLevelAt(terms, at) || measureAt(terms, at) || countAt(terms, at));
    if (!found) {
      joined.push(terms[at++]);
      continue;
    }
    const [sense, next] = found;
    const words = terms.slice(at, next).map((part) => part.words);
    joined.push(termOf({ words: words.join(" "), start: terms[at].start, end: terms[next - 1].end }, sense));
    at = next;
  }
  return joined;
}
