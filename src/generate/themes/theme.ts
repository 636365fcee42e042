import type { Light, Shape, Size } from "../recipe";

export interface RoomType {
  readonly id: string;
  /** What such rooms are called on a map. */
  readonly names: readonly string[];
  /** Other words for it, in lower case and the singular. */
  readonly aliases: readonly string[];
  readonly size: Size;
  readonly shapes?: readonly Shape[];
  /** How likely it is to hold a pack, a chest or water, each from 0 to 1. */
  readonly pack: number;
  readonly chest: number;
  readonly water?: number;
  readonly light?: Light;
  /** Kinds that furnish it, the most telling first. Those that the palette lacks are passed over. */
  readonly fixtures?: readonly string[];
  readonly notes: readonly string[];
}

export interface Theme {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** The palette's theme tags whose monsters, items and fixtures suit it. */
  readonly tags: readonly string[];
  /** Room types by id, the commonest first. */
  readonly mix: readonly string[];
  /** The types that suit each special part. */
  readonly starts: readonly string[];
  readonly goals: readonly string[];
  readonly landmarks: readonly string[];
  readonly vaults: readonly string[];
  /** Repeats make a shape or a light commoner. */
  readonly shapes: readonly Shape[];
  readonly lights: readonly Light[];
  /** The share of doorways with a door, and the styles of those doors. */
  readonly doors: number;
  readonly doorStyles: readonly string[];
  /** What keys are made of, and what they are called. */
  readonly keys: readonly string[];
  readonly keyNoun: string;
  readonly switchNoun: string;
  /** Lines that tell a code, which stands in for the #. */
  readonly codeLines: readonly string[];
  /** For each type of trap that it uses, what gives one away. */
  readonly tells: Readonly<Record<string, readonly string[] | undefined>>;
  readonly factions: readonly string[];
  readonly people: readonly { readonly name: string; readonly text: string }[];
  /** A floor's title is one of each. */
  readonly titles: readonly (readonly string[])[];
}
