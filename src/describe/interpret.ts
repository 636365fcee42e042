import type { Recipe, RoomWish } from "../generate/recipe";
import type { Palette } from "../palette/model";
import { type Choices, withChanges } from "./choices";
import { type Fact, recipeOf } from "./facts";
import { type Reading, readDescription } from "./read";
import { titled } from "./wishes/naming";

/** A description, how it was read, and the recipe that results once the designer's choices are laid over that. */
export interface Interpretation {
  readonly text: string;
  readonly reading: Reading;
  readonly facts: readonly Fact[];
  readonly recipe: Recipe;
}

export function interpret(text: string, palette: Palette, choices: Choices = {}, level = 1): Interpretation {
  const reading = readDescription(text, palette, { level, spellings: choices.spellings });
  const facts = withChanges(reading.facts, choices.changes);
  return { text, reading, facts, recipe: recipeOf(facts) };
}

/** A pin always asks for one room: the one that it names, or else a room that has what it names. */
export function readPin(text: string, palette: Palette): RoomWish {
  const wishIn = (words: string) => recipeOf(readDescription(words, palette, { isRoom: true }).facts).wishes?.[0];
  const { ideas, words } = readDescription(text, palette, { isRoom: true });
  const phrase = ideas[0] ?? words.find(({ as }) => as !== "grammar")?.words ?? text;
  const name = titled(phrase.replace(/^(an?|the|some) /i, "").slice(0, 48));
  const { key_in, beside, behind, ...wish } = wishIn(text) ?? { ...wishIn(`a room with ${text}`), name };
  return { ...wish, count: undefined };
}
