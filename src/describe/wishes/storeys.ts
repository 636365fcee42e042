/** How many floors a description needs, which way they go, and which of them each ordinal means. */

import { clamp } from "../../generate/rank";
import { RECIPE_LIMITS } from "../../generate/recipe";
import type { Phrase } from "../grammar/phrase";
import type { Ordinal } from "../lexicon/meaning";
import { TALL } from "../lexicon/qualities";
import { floorsOfTower, isTower } from "./tower";

const MOST = RECIPE_LIMITS.floors[1];
/** "Three upper levels" are not all that there are. */
const SOME_FLOORS = /^(?:upper|lower)$/;
const RELATIVE = /^(?:upstairs|downstairs|floor (?:above|below))$/;
const FLOORS_BY_AMOUNT = { none: 1, few: 3, some: 3, many: 5 };

/** A recipe has one number of floors, so a range gives its middle. "Two more floors" makes three. */
export function floorsIn({ quantity = [1, 1], determiner, terms }: Phrase): number {
  if (typeof quantity === "string") return FLOORS_BY_AMOUNT[quantity];
  const [least, most] = quantity;
  const count = most === Infinity ? least : least ? Math.floor((least + most) / 2) : most;
  return count + Number(determiner === "another" || terms.some(({ words }) => words === "more"));
}

export const isCountOfFloors = ({ noun, quantity, ordinal, negated, terms }: Phrase): boolean =>
  noun.floor === "storey" &&
  !!quantity &&
  (!ordinal || (ordinal === "every" && terms.some(({ range }) => range))) &&
  !negated &&
  !terms.some(({ words }) => SOME_FLOORS.test(words));

export interface Storeys {
  /** How many floors the ordinals call for. */
  readonly needed: number;
  /** The mentions that say how many there are. */
  readonly counted: readonly Phrase[];
  /** How many a tower has, or 1 if there is none. */
  readonly ofTower: number;
  readonly goesUp: boolean;
  /** With one floor, that is `[undefined]`. */
  levelsOf(ordinal: Ordinal | undefined): readonly (number | undefined)[];
}

/** "A shop below and a flat above", "a hall on the main floor and bedrooms above". What is dug, such as a mine, still goes down. */
function isToldUpwards(floors: readonly Phrase[], [first, ...later]: readonly Phrase[]): boolean {
  if (first?.ordinal === "top") return first.words === "above" && !later.length;
  const isDug = floors.some(({ noun }) => noun.theme && !noun.building && !noun.premises);
  return (
    !isDug &&
    (first?.ordinal === 1 || first?.ordinal === "bottom") &&
    later.some(({ ordinal, words }) => ordinal === "top" && /^(?:above|top)$/.test(words))
  );
}

/** `floors` are the mentions of them and `named` counts those of rooms. `ownLevel` is that of the floor described, if it is one of a dungeon. */
export function storeysIn(
  floors: readonly Phrase[],
  isAsked: (storey: Phrase, floors: number) => boolean,
  ownLevel: number,
  named: number,
): Storeys {
  const numbered = floors.filter(({ ordinal }) => ordinal && ordinal !== "every");
  const ordinals = new Set(numbered.map(({ ordinal }) => ordinal));
  const counted = floors.filter((one) => isCountOfFloors(one) && isAsked(one, floorsIn(one)));
  const counts = counted.map(floorsIn);
  const highest = Math.max(
    0,
    ...[...ordinals].map((ordinal) => (typeof ordinal === "number" ? Math.floor(ordinal) : 0)),
  );
  // What is "upstairs" or on "the floor below" has another floor beside it.
  const spoken = Math.max(ordinals.size, numbered.some(({ words }) => RELATIVE.test(words)) ? 2 : 0);
  const least = Math.min(Math.max(highest, spoken), MOST);
  const last = numbered.find(({ ordinal }) => ordinal === highest) ?? (numbered.at(-1) as Phrase);
  // "Floor 1: a forge. Floor 2: a study" needs no weighing.
  const headings = new Set(numbered.flatMap(({ ordinal, isObject }) => (isObject ? [] : ordinal)));
  const isLabelled =
    ownLevel > 1
      ? ordinals.size < 2 && (!highest || highest === ownLevel)
      : headings.size < 2 && (least < 2 || (highest > MOST && ordinals.size < 2) || !isAsked(last, least));
  // "The top floor of a tower" is only that floor, and "a tower with a lamp room at the top" all of them.
  const isTall = ownLevel === 1 && floors.some(isTower) && !(isLabelled && numbered.some(({ head }) => head));
  if (isTall && !counts.length)
    counts.push(Math.max(floorsOfTower(floors, named), highest + Number(ordinals.has("top"))));
  const isOne = !counts.length && isLabelled;
  const needed = isOne
    ? 1
    : Math.min(Math.max(highest, counts.length ? 1 : spoken, ownLevel > 1 && !counts.length ? ownLevel : 1), MOST);
  const all = Math.min(Math.max(needed, Math.round(counts.findLast((count) => count > 1) ?? 1)), MOST);
  const way = floors.flatMap(({ adjectives }) => adjectives).findLast(({ quality }) => quality.floor?.stack)?.quality
    .floor?.stack;
  const climbs = ({ noun, adjectives, terms }: Phrase) =>
    noun.implies?.floor?.stack ||
    (noun.floor === "storey" && adjectives.some(({ quality }) => quality === TALL)) ||
    terms.some(
      ({ words }) =>
        /^(?:stor(?:ey|y|ies)|upstairs|floor above)$/.test(words) || (words === "ground" && !ordinals.has("bottom")),
    );
  const goesUp = way ? way === "up" : floors.some(climbs) || isToldUpwards(floors, numbered);
  // Floors that go up start with the basement.
  const under = Number(goesUp && all > highest && numbered.some(({ words }) => words === "basement"));
  const levelOf = (ordinal: Exclude<Ordinal, "every">) => {
    if (typeof ordinal === "number") return ordinal < 0 ? all : clamp(Math.floor(ordinal) + under, 1, all);
    return ordinal === "middle" ? Math.ceil(all / 2) : (ordinal === "top") === goesUp ? all : 1;
  };
  const levelsOf = (ordinal: Ordinal | undefined) => {
    if (ordinal === undefined || all < 2) return [undefined];
    const levels = ordinal === "every" ? Array.from({ length: all }, (_, at) => at + 1) : [levelOf(ordinal)];
    return levels.map((level) => (level === ownLevel && level > 1 && !counts.length ? undefined : level));
  };
  return { needed: isTall ? all : needed, counted, ofTower: isTall ? all : 1, goesUp, levelsOf };
}
