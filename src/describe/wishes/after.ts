import type { Term } from "../words/term";

/**
 * A test of whether a place in the text is just after one of some terms: from `nearest` characters on, and short of
 * `reach`.
 */
export function justAfter(terms: readonly Term[], nearest: number, reach: number): (place: number) => boolean {
  const places = new Set<number>();
  for (const { end } of terms) for (let place = end + nearest; place < end + reach; place++) places.add(place);
  return (place) => places.has(place);
}
