import { type Square, squareKey } from "../floors/model";

export const placed = (square: Square): string => `(${squareKey(square)})`;

const MOST_NAMED = 12;

/** A list for a sentence, cut short when it is long. */
export function some<Item>(items: readonly Item[], name: (item: Item) => string): string {
  const named = items.slice(0, MOST_NAMED).map((item) => name(item));
  return named.join(", ") + (items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : "");
}
