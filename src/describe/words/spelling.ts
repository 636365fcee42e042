import { distance } from "fastest-levenshtein";
import { memo } from "../../floors/memo";
import type { Lexicon } from "../lexicon/lexicon";
import ordinary from "../lexicon/ordinary-words.json";
import { ROOM_ENDINGS } from "../lexicon/places";

/** Real words that lie one slip from a word of the lexicon, and so must not be taken for typos. */
const ORDINARY = new Set(ordinary.join(" ").split(" "));

/** Shortenings, and slips that happen to be words of no use in a dungeon. */
const USUAL_SLIPS = new Map(
  Object.entries({
    lib: "library",
    tow: "two",
    treasur: "treasure",
    dngn: "dungeon",
    wtr: "water",
    kee: "key",
    tarps: "traps",
    lops: "loops",
    dinning: "dining",
  }).map(([typed, word]) => [typed, [word]]),
);

const IRREGULAR = new Map(Object.entries({ men: "man", ves: "f", ies: "y", i: "us" }));

/** What a word would be if it were a plural, likeliest first. */
export function singularsOf(word: string): string[] {
  if (!"sni".includes(word[word.length - 1])) return [];
  const forms = word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? [word.slice(0, -1)] : [];
  if (/(?:s|x|ch|sh|o)es$/.test(word)) forms.push(word.slice(0, -2));
  for (const [ending, stem] of IRREGULAR) {
    if (word.length > 4 && word.endsWith(ending)) forms.push(word.slice(0, -ending.length) + stem);
  }
  return forms;
}

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS = new Map(ROWS.flatMap((row, y) => [...row].map((key, x) => [key, { x: x + y / 2, y }])));

function areConfused(a: string, b: string): boolean {
  const [one, other] = [KEYS.get(a), KEYS.get(b)];
  const near = one && other && Math.abs(one.x - other.x) <= 1 && Math.abs(one.y - other.y) <= 1;
  return near || ["aeiouy", "csk", "sz", "gj"].some((alike) => alike.includes(a) && alike.includes(b));
}

const TOO_FAR = 9;
/** The cost of the least likely single slip. */
const ONE_SLIP = 4.4;

/** The words that descriptions are mostly made of. A slip is far likelier to be for one of these than for any other. */
const COMMONEST = new Set(
  `the and with which where there that have from into through going small large huge tiny medium room rooms floor floors level levels dungeon place
  trap traps trapped monster monsters water flooded locked hidden secret secrets loop loops chest stairs faction factions north south east west
  start dark three four five seven eight nine eleven twelve fifteen twenty thirty fortress labyrinth behind next without`.split(
    /\s+/,
  ),
);

/** What is left of a word however it is spelt by ear. */
const skeletonOf = (word: string) => word.replace(/(?<!^)[aeiouy]/g, "").replace(/(.)\1+/g, "$1");

/** How unlikely it is that `typed` is a slip for `word`. Short words allow only the commonest slips. */
function slipCost(typed: string, word: string): number {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const restMatches = (skipTyped: number, skipWord: number) =>
    typed.slice(at + skipTyped) === word.slice(at + skipWord);
  if (typed[at] === word[at + 1] && typed[at + 1] === word[at] && restMatches(2, 2)) return 1;
  if (restMatches(0, 1)) return word[at] === word[at - 1] ? 1 : typed.length > 3 || word.length > 3 ? 2 : TOO_FAR;
  if (restMatches(1, 0))
    return typed[at] === typed[at - 1] ? 1 : word.length > 4 || (word.length > 3 && typed[at] === "e") ? 3 : TOO_FAR;
  if (restMatches(1, 1) && typed[at] === typed[at + 1] && word[at] === word[at - 1]) return 2;
  if (restMatches(1, 1) && typed[at] === typed[at - 1] && word[at] === word[at + 1]) return 2;
  if (restMatches(1, 1))
    return typed.length > 5 || (typed.length > 3 && areConfused(typed[at], word[at])) ? 4 : TOO_FAR;
  if (typed.length < 5 || word.length < 6) return TOO_FAR;
  const isCommon = COMMONEST.has(word);
  const slips = distance(typed, word);
  if (slips > (isCommon && word.length > 7 ? 3 : 2) || (typed.length < 6 && !isCommon)) return TOO_FAR;
  return skeletonOf(typed) === skeletonOf(word)
    ? 4.5
    : isCommon
      ? 6.2
      : typed.length > 6 && word.length > 7
        ? 5
        : TOO_FAR;
}

const indexOf = memo((lexicon: Lexicon) => {
  const byStart = new Map<string, string[]>();
  for (const word of new Set([...lexicon.words, ...COMMONEST])) {
    const key = word[0] + word.length;
    if (!byStart.get(key)?.push(word)) byStart.set(key, [word]);
  }
  return byStart;
});

function nearest(typed: string, lexicon: Lexicon): { word: string; cost: number } {
  const swapped = typed[1] + typed[0] + typed.slice(2);
  let best = { word: swapped, cost: lexicon.words.has(swapped) ? 1 : TOO_FAR };
  for (const letter of typed.length > 5 ? KEYS.keys() : []) {
    const word = [letter + typed, areConfused(letter, typed[0]) ? letter + typed.slice(1) : ""].find((word) =>
      lexicon.words.has(word),
    );
    if (word && best.cost > 4.8) best = { word, cost: 4.8 };
  }
  for (const longer of typed.length > 4 ? [0, 1, -1, 2, -2] : [0, 1, -1]) {
    for (const word of indexOf(lexicon).get(typed[0] + (typed.length + longer)) ?? []) {
      const slip = slipCost(typed, word);
      const cost = slip < TOO_FAR ? slip + rarityOf(word, lexicon) : slip;
      if (cost < best.cost) best = { word, cost };
    }
  }
  return best;
}

/** Of two words as near, the commoner, or else the one that asks for something, is the likelier. */
function rarityOf(word: string, { meanings }: Lexicon): number {
  if (COMMONEST.has(word)) return -1.1;
  const meaning = meanings.get(word);
  return meaning?.noun?.room ? 0 : meaning?.noun || meaning?.quality ? 0.1 : meaning ? 0.3 : 0.4;
}

export const isKnownWord = (word: string, lexicon: Lexicon): boolean =>
  lexicon.words.has(word) || singularsOf(word).some((form) => lexicon.meanings.get(form)?.noun);

/** The singular of a word that ends as rooms do. */
export const asRoomWord = (word: string): string | undefined =>
  [word, ...singularsOf(word)].find((form) => ROOM_ENDINGS.some((ending) => form.endsWith(ending)));

/** Two words run together, such as "throneroom" or "notraps". */
function split(typed: string, lexicon: Lexicon): string[] | undefined {
  const tells = (word: string) =>
    [word, ...singularsOf(word)].some((form) => {
      const meaning = lexicon.meanings.get(form);
      return word === "no" || (word.length > 3 && (meaning?.noun || meaning?.quality || meaning?.suffix));
    });
  for (let at = typed.length - 4; at > 1; at--) {
    const parts = [typed.slice(0, at), typed.slice(at)];
    if (parts.every(tells)) return parts;
  }
  return undefined;
}

const MOST_REMEMBERED = 10_000;
const correctionsOf = memo((_: Lexicon) => new Map<string, string[] | undefined>());

/** The word or words that an unknown word was surely meant to be. */
export function correct(typed: string, lexicon: Lexicon): string[] | undefined {
  // The whole text is read again at every keystroke, and this is the costly part of it.
  const known = correctionsOf(lexicon);
  if (known.size > MOST_REMEMBERED) known.clear();
  if (!known.has(typed))
    known.set(typed, USUAL_SLIPS.get(typed) ?? (ORDINARY.has(typed) ? undefined : likeliestWords(typed, lexicon)));
  return known.get(typed);
}

/** What a word would be a slip for, if it were no word itself. */
export function likeliestWords(typed: string, lexicon: Lexicon): string[] | undefined {
  if (!/^[a-z]{3,24}$/.test(typed)) return undefined;
  const unstretched = ["$1$1", "$1"].map((kept) => typed.replace(/(.)\1{2,}/g, kept).replace(/z$/, "s"));
  const known = unstretched.find((word) => isKnownWord(word, lexicon));
  if (known) return [known];
  let best = nearest(typed, lexicon);
  if (typed.length > 3 && typed.endsWith("s")) {
    const { word, cost } = nearest(typed.slice(0, -1), lexicon);
    if (cost < best.cost && lexicon.meanings.get(word)?.noun) best = { word: `${word}s`, cost };
  }
  // A slip may have moved the plural's own ending, as in "trasp".
  const unswapped = `${typed.slice(0, -2)}${typed.at(-1)}s`;
  if (typed.at(-2) === "s" && best.cost > 2 && isKnownWord(unswapped, lexicon)) return [unswapped];
  // What ends like a room may be one that is new to the lexicon.
  if (asRoomWord(typed)) return best.cost <= ONE_SLIP ? [best.word] : undefined;
  return (best.cost > ONE_SLIP && split(typed, lexicon)) || (best.cost < TOO_FAR ? [best.word] : undefined);
}
