/**
 * The patterns that the grammar's tables are written in. They match a row of terms or of phrases.
 *
 *   room             an item that passes the test of that name     =vault       an item of those words
 *   room|floor       either            room&!plural   the one and not the other
 *   the? quality*    optional, or any number; `+` is one or more   object:room  kept as `parts.object`
 *   be < quality > break   only `quality` is taken, but the others must stand before and after it
 */

import { memo } from "../../floors/memo";

export type Tests<Item> = Readonly<Record<string, (item: Item) => unknown>>;

interface Worded {
  readonly words: string;
}

export interface Match<Item> {
  /** The index after the last item taken. */
  readonly end: number;
  readonly parts: Readonly<Record<string, readonly Item[]>>;
}

export interface Pattern<Item> {
  (items: readonly Item[], at: number): Match<Item> | undefined;
  /** What the item must pass, and the one before it. Most patterns fail on these. */
  readonly first?: Choice<Item>;
  readonly last?: Choice<Item>;
}

interface Step<Item> {
  readonly choice: Choice<Item>;
  readonly least: number;
  readonly most: number;
  readonly part?: string;
}

/** No step takes more, so the time to read a text grows only with its length. */
const LONGEST_RUN = 8;
const REPEATS = new Map(Object.entries({ "": [1, 1], "?": [0, 1], "*": [0, LONGEST_RUN], "+": [1, LONGEST_RUN] }));

type Test<Item> = (item: Item) => unknown;

/** The tests of a step: the first, and which to ask if it holds (`and`) or fails (`or`). The last one asked decides. */
interface Choice<Item> {
  readonly test?: Test<Item>;
  readonly words?: string;
  readonly isNegated: boolean;
  readonly and?: Choice<Item>;
  readonly or?: Choice<Item>;
}

function choiceOf<Item>(source: string, tests: Tests<Item>): Choice<Item> {
  const before = (or: Choice<Item> | undefined, all: string) =>
    all.split("&").reduceRight<Choice<Item> | undefined>((and, atom) => {
      const name = atom.replace(/^!/, "");
      const words = name[0] === "=" ? name.slice(1).replaceAll("_", " ") : undefined;
      if (!words && !Object.hasOwn(tests, name)) throw new Error(`A pattern has the unknown test "${name}".`);
      return { test: tests[name], words, isNegated: name !== atom, and, or };
    }, undefined);
  return source.split("|").reduceRight(before, undefined) as Choice<Item>;
}

function passes<Item extends Worded>(choice: Choice<Item>, item: Item): boolean {
  let holds = false;
  for (let next: Choice<Item> | undefined = choice; next; next = holds ? next.and : next.or)
    holds = (next.test ? !!next.test(item) : item.words === next.words) !== next.isNegated;
  return holds;
}

/** Whether the steps from `step` on match, going one `way` from `at`. `reached` gets where each step starts. */
function walk<Item extends Worded>(
  steps: readonly Step<Item>[],
  step: number,
  items: readonly Item[],
  at: number,
  way: 1 | -1,
  reached: number[],
): boolean {
  reached[step] = at;
  if (step === steps.length) return true;
  const { choice, least, most } = steps[step];
  let run = 0;
  for (let next = at; run < most && next >= 0 && next < items.length && passes(choice, items[next]); next += way) run++;
  // A run gives items back until the rest fits.
  for (; run >= least; run--) if (walk(steps, step + 1, items, at + run * way, way, reached)) return true;
  return false;
}

/** Gives the compiler of patterns that use these tests. */
export const patternsWith =
  <Item extends Worded>(tests: Tests<Item>) =>
  (source: string): Pattern<Item> => {
    const stepsIn = (list = "") =>
      (list.match(/\S+/g) ?? []).map((step): Step<Item> => {
        const [, part, test, repeat] = /^(?:([a-z]+):)?(.+?)([?*+]?)$/.exec(step) as string[];
        const [least, most] = REPEATS.get(repeat) as number[];
        return { choice: choiceOf(test, tests), least, most, part };
      });
    const [, before, body, after] = /^(?:(.*) < )?(.*?)(?: > (.*))?$/s.exec(source) as string[];
    const [behind, taken] = [stepsIn(before).reverse(), stepsIn(body)];
    const ahead = [...taken, ...stepsIn(after)];
    const [back, forth]: number[][] = [[], []];
    const [first, last] = [ahead[0], behind[0]].map((step) => (step?.least ? step.choice : undefined));
    const pattern: Pattern<Item> = (items, at) => {
      if (at >= items.length || (first && !passes(first, items[at]))) return undefined;
      if (last && !(at > 0 && passes(last, items[at - 1]))) return undefined;
      if (!walk(ahead, 0, items, at, 1, forth) || !walk(behind, 0, items, at - 1, -1, back)) return undefined;
      const parts: Record<string, Item[]> = {};
      behind.forEach(({ part }, step) => {
        if (part) parts[part] = items.slice(back[step + 1] + 1, back[step] + 1);
      });
      ahead.forEach(({ part }, step) => {
        if (part) parts[part] = (parts[part] ?? []).concat(items.slice(forth[step], forth[step + 1]));
      });
      return { end: forth[taken.length], parts };
    };
    return Object.assign(pattern, { first, last });
  };

export const anyMatches = <Item>(patterns: readonly Pattern<Item>[], items: readonly Item[], at: number): boolean =>
  patterns.some((pattern) => pattern(items, at));

/** A set of rows is the bits of one number, so a table is sifted in blocks of so many. */
const BLOCK = 32;

/** Keeps those of some rows whose choice an item may pass. A test that starts several choices is asked once. */
function sieveOf(choices: readonly (Choice<Worded> | undefined)[]) {
  const starts = new Map<Test<Worded> | string | undefined, number>();
  let always = 0;
  choices.forEach((choice, row) => {
    if (!choice) always |= 1 << row;
    for (let one = choice; one; one = one.or)
      if (one.isNegated) always |= 1 << row;
      else starts.set(one.test ?? one.words, (starts.get(one.test ?? one.words) ?? 0) | (1 << row));
  });
  const tests = [...starts].flatMap(([test, rows]) => (typeof test === "function" ? { test, rows } : []));
  return (item: Worded | undefined, among: number): number => {
    if (!item) return among & always;
    let failed = among & ~always & ~(starts.get(item.words) ?? 0);
    for (const { test, rows } of tests) if (failed & rows && test(item)) failed &= ~rows;
    return among & ~failed;
  };
}

type Table<Item, Value> = readonly (readonly [Pattern<Item>, Value])[];

const blocksOf = memo((table: Table<Worded, unknown>) =>
  Array.from({ length: Math.ceil(table.length / BLOCK) }, (_, block) => {
    const patterns = table.slice(BLOCK * block, BLOCK * (block + 1)).map(([pattern]) => pattern);
    const [here, before] = [patterns.map(({ first }) => first), patterns.map(({ last }) => last)].map(sieveOf);
    return { start: BLOCK * block, here, before };
  }),
);

/** The first row of a table whose pattern matches at an item. */
export function firstMatch<Item extends Worded, Value>(
  table: Table<Item, Value>,
  items: readonly Item[],
  at: number,
): (Match<Item> & { readonly value: Value }) | undefined {
  for (const { start, here, before } of blocksOf(table as Table<Worded, unknown>)) {
    const likely = here(items[at], ~0);
    // Takes the lowest bit each time, which is the earliest row.
    for (let rows = likely && before(at ? items[at - 1] : undefined, likely); rows; rows &= rows - 1) {
      const row = table[start + 31 - Math.clz32(rows & -rows)];
      const match = row[0](items, at);
      if (match) return { end: match.end, parts: match.parts, value: row[1] };
    }
  }
  return undefined;
}

export const compiled = <Item, Value>(
  compile: (source: string) => Pattern<Item>,
  rows: readonly (readonly [string, Value])[],
): [Pattern<Item>, Value][] => rows.map(([source, value]) => [compile(source), value]);

/** What takes the place of the items that a pattern took. */
export type Rewrite<Item> = (parts: Match<Item>["parts"]) => readonly Item[];

export function rewritten<Item extends Worded>(table: Table<Item, Rewrite<Item>>, items: readonly Item[]): Item[] {
  const all: Item[] = [];
  for (let at = 0; at < items.length; ) {
    const match = firstMatch(table, items, at);
    if (match) all.push(...match.value(match.parts));
    else all.push(items[at]);
    at = match?.end ?? at + 1;
  }
  return all;
}
