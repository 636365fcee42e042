/** Joins the terms of a number, a range, a bound or a measurement into one. */

import { TALL_CEILING } from "../../floors/grid";
import { SQUARE_METRES } from "../../floors/plan/plan";
import type { Range } from "../../generate/recipe";
import type { Bound } from "../lexicon/meaning";
import { LOW, TALL, UP } from "../lexicon/qualities";
import { CEILING } from "../lexicon/stuff";
import { plays } from "./roles";
import { type Term, termOf } from "./terms";

type Parsed<Value> = readonly [value: Value, next: number];

function numberAt(terms: readonly Term[], at: number): Parsed<number> | undefined {
  let value = terms[at]?.number;
  if (value === undefined) return undefined;
  const isSpelt = (term?: Term) => term?.number !== undefined && !/^\d/.test(term.words);
  let next = at + 1;
  for (;;) {
    const skip = Number(value % 100 === 0 && terms[next]?.words === "and");
    const part =
      isSpelt(terms[next + skip]) && (isSpelt(terms[at]) || terms[next].words === "dozen")
        ? (terms[next + skip].number as number)
        : 0;
    if ((part >= 100 || terms[next]?.words === "dozen") && part && value < 10) value *= part;
    else if (part && value >= 20 && value % (part < 10 ? 10 : 100) === 0) value += part;
    else return [value, next];
    next += skip + 1;
  }
}

export function bounded([least, most]: Range, bound: Bound | undefined): Range {
  if (bound === "least") return [least, Infinity];
  if (bound === "above") return [least + 1, Infinity];
  if (bound === "most") return [0, most];
  return bound === "below" ? [0, Math.max(0, most - 1)] : [least, most];
}

export function overlapOf(a: Range, b: Range): Range | undefined {
  const both: Range = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
  return both[0] <= both[1] ? both : undefined;
}

function rangeAt(terms: readonly Term[], from: number): Parsed<Range> | undefined {
  // "Thirty rooms over three floors" sets no bound.
  const spreads =
    terms[from]?.words === "over" &&
    (terms[from + 2]?.noun?.floor === "storey" || !!terms[from - 1]?.noun?.stuff) &&
    from > 0 &&
    !plays(terms[from - 1], "line", "stop", "is", "colon") &&
    terms[from - 1].link?.relation !== "holds";
  const bound = spreads ? undefined : terms[from]?.bound;
  const first = numberAt(terms, from + Number(!!bound));
  if (!first) return undefined;
  const joint = terms[first[1]]?.words;
  const isJoined = joint === "to" || joint === "or" || (joint === "and" && terms[from].words === "between");
  const last = (isJoined && numberAt(terms, first[1] + 1)) || first;
  const range: Range = [Math.min(first[0], last[0]), Math.max(first[0], last[0])];
  const next = terms[last[1]];
  // In "2 + 3 cells" the sign joins, and in "30+ rooms" it bounds.
  const after = next?.role === "and" && !terms[last[1] + 1]?.noun ? undefined : next?.boundAfter;
  return [bounded(range, after ?? bound), last[1] + Number(!!after)];
}

/** "More than 12 but fewer than 16". */
function boundsAt(terms: readonly Term[], from: number): Parsed<Range> | undefined {
  const first = rangeAt(terms, from);
  if (!first || (first[0][0] > 0 && first[0][1] < Infinity)) return first;
  const at = first[1] + Number(["and", "but", "comma"].includes(terms[first[1]]?.role ?? ""));
  const second = terms[at]?.bound && rangeAt(terms, at);
  if (!second) return first;
  const both = overlapOf(first[0], second[0]);
  return both ? [both, second[1]] : first;
}

function measureAt(terms: readonly Term[], from: number): Parsed<Partial<Term>> | undefined {
  const first = numberAt(terms, from + Number(!!terms[from].bound && terms[from].link?.relation !== "in"));
  if (!first) return undefined;
  const unit = terms[first[1]]?.unit;
  const joint = first[1] + Number(!!unit);
  // "45 wide by 30 tall".
  const isWide = ["wide", "across"].includes(terms[joint]?.words);
  const by = joint + Number(isWide);
  const second = (isWide ? ["x", "by", "and", ","] : ["x", "by"]).includes(terms[by]?.words) && numberAt(terms, by + 1);
  if (second) {
    const lastUnit = terms[second[1]]?.unit;
    const end = second[1] + Number(!!lastUnit);
    const isLong = isWide && ["tall", "high", "long", "deep", "down"].includes(terms[end]?.words);
    const [width, height] = [first, second].map(([length]) =>
      Math.round((length * (lastUnit ?? unit ?? SQUARE_METRES)) / SQUARE_METRES),
    );
    return [{ quality: { room: { width, height }, floor: { width, height } } }, end + Number(isLong)];
  }
  // "A two-storey library" is one tall room, and so is "a library two storeys high".
  const afterStorey = joint + 1 + Number(["high", "tall"].includes(terms[joint + 1]?.words));
  const room = terms[afterStorey]?.noun;
  if (
    /^store?y$/.test(terms[joint]?.words) &&
    !terms[joint].plural &&
    first[0] > 1 &&
    room?.room &&
    !room.theme &&
    !room.building &&
    !room.premises
  )
    return [{ quality: TALL }, afterStorey];
  const owner = terms.slice(Math.max(0, from - 5), from).findLast(({ noun }) => noun)?.noun;
  const isOfRoom = owner?.room && owner.room !== "generic" && !owner.theme && !owner.building;
  if (terms[joint]?.noun?.floor === "storey" && afterStorey > joint + 1 && isOfRoom)
    return [{ quality: TALL }, afterStorey];
  if (!unit) return undefined;
  const saysHigh = ["high", "tall", "up"].includes(terms[joint]?.words);
  const nearby = terms.slice(Math.max(0, from - 4), joint + 1);
  if (!saysHigh && !nearby.some(({ noun, quality }) => noun?.stuff === CEILING || quality === TALL || quality === UP))
    return [{ unknown: true }, joint];
  return [{ quality: first[0] * unit >= TALL_CEILING ? TALL : LOW }, joint + Number(saysHigh)];
}

const PARTY = /^(?:party|group|dungeon|adventure|(?:character|pc|player|adventurer|heroe)s?)$/;

/** "Level 3 characters" and "a 5th level party" speak of no floor. */
function partyLevelAt(terms: readonly Term[], from: number): Parsed<Partial<Term>> | undefined {
  const isNamed = PARTY.test(terms[from + 2]?.words ?? "");
  if (
    !isNamed &&
    !(terms[from + 2]?.unknown && terms.slice(Math.max(0, from - 2), from).some(({ words }) => words === "for"))
  )
    return undefined;
  const pair = terms.slice(from, from + 2);
  const isLevel = pair.some(({ words, plural }) => (words === "level" || words === "lvl") && !plural);
  return isLevel && (pair[0].ordinal || pair[1].number) ? [{ noun: {} }, from + 3] : undefined;
}

export function joinNumbers(terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (let at = 0; at < terms.length; ) {
    if (!terms[at].ordinal && terms[at].number === undefined && terms[at + 1]?.number === undefined) {
      joined.push(terms[at++]);
      continue;
    }
    // "4x cells" and "cells x4".
    const times = terms[at].words === "x" && terms[at + 1]?.number !== undefined;
    const count = boundsAt(terms, at + Number(times));
    const [value, next] = partyLevelAt(terms, at) ??
      measureAt(terms, at) ??
      (count && [{ range: count[0] }, count[1] + Number(terms[count[1]]?.words === "x")]) ?? [undefined, at + 1];
    const parts = terms.slice(at, next);
    const words = parts.map((part) => part.words).join(" ");
    joined.push(value ? termOf({ words, start: terms[at].start, end: terms[next - 1].end }, value) : terms[at]);
    at = next;
  }
  return joined;
}
