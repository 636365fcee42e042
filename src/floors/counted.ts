export const pluralOf = (words: string): string =>
  /man$/.test(words) && !/(?:hu|sha)man$/.test(words)
    ? words.replace(/an$/, "en")
    : words
        .replace(/(?<=l)f$/, "ve")
        .replace(/(?<![aeiou])y$/, "ie")
        .replace(/(?:s|x|ch|sh)$/, "$&e")
        .concat("s");

/** "1 door", "2 doors", "2 switches". */
export const counted = (count: number, noun: string, plural = pluralOf(noun)): string =>
  `${count} ${count === 1 ? noun : plural}`;
