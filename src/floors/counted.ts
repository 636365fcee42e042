/** "1 door", "2 doors", "2 switches". */
export const counted = (count: number, noun: string, plural = `${noun}${/(ch|s)$/.test(noun) ? "es" : "s"}`): string =>
  `${count} ${count === 1 ? noun : plural}`;
