export const pluralOf = (noun: string): string => `${noun}${/(ch|s)$/.test(noun) ? "es" : "s"}`;

/** "1 door", "2 doors", "2 switches". */
export const counted = (count: number, noun: string, plural = pluralOf(noun)): string =>
  `${count} ${count === 1 ? noun : plural}`;
