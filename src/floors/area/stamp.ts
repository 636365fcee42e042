import type { Sheet, Square } from "../model";

/** A piece of a floor, kept to be placed again. */
export interface Stamp {
  readonly id: string;
  readonly name: string;
  /** Cropped to its squares and things, with the top left at 0, 0. It may hold several rooms and their links. */
  readonly sheet: Sheet;
  /** The rock squares beside its open ones where a link met it. They may lie one square outside its rows. */
  readonly doorways: readonly Square[];
}
