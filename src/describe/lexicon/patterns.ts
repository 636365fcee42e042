/** The shorthand that the lexicon is written in. */

export const pluralOf = (words: string): string =>
  /man$/.test(words) && !/(?:hu|sha)man$/.test(words)
    ? words.replace(/an$/, "en")
    : words
        .replace(/(?<=l)f$/, "ve")
        .replace(/(?<![aeiou])y$/, "ie")
        .replace(/(?:s|x|ch|sh)$/, "$&e")
        .concat("s");

function formsOf(verb: string): string {
  const stem = /^[^aeiou]*[aeiou][bdgmnprt]$/.test(verb) ? verb + verb.at(-1) : verb.replace(/e$/, "");
  return `(${verb}|${pluralOf(verb)}|${stem.replace(/(?<![aeiou])y$/, "i")}ed|${stem}ing)`;
}

function expand(pattern: string): string[] {
  const close = pattern.indexOf(")");
  if (close < 0) return [pattern.trim().replace(/\s+/g, " ")];
  const open = pattern.indexOf("(");
  const choices = pattern.slice(open + 1, close).split("|");
  if (choices.length === 1) choices.push("");
  return choices.flatMap((choice) => expand(pattern.slice(0, open) + choice + pattern.slice(close + 1)));
}

/** Phrases are apart by commas. `(a|b)` is a choice, `(a)` is optional, and `flip*` is every form of a regular verb. */
export const phrasesIn = (list: string): string[] =>
  list
    .split(",")
    .flatMap(expand)
    .flatMap((phrase) =>
      phrase.includes("*") ? expand(phrase.replace(/(\w+)\*/, (_, verb) => formsOf(verb))) : phrase,
    );
