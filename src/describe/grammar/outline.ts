/** The layout of a text as lines: which heading, if any, each line is under. */

import type { Relation } from "../lexicon/meaning";
import type { Phrase } from "./phrases";

export interface Line {
  readonly phrases: readonly Phrase[];
  /** The line that this one is an item of. */
  readonly parent?: Line;
}

export const hasRole = (phrase: Phrase | undefined, ...roles: readonly string[]): boolean =>
  phrase?.type === "word" && roles.includes(phrase.role);

export const isLinkOf = (phrase: Phrase | undefined, ...relations: readonly Relation[]): boolean =>
  phrase?.type === "link" && relations.includes(phrase.link.relation);

export function linesOf(phrases: readonly Phrase[]): Line[] {
  const runs: { indent: number; isParted: boolean; phrases: Phrase[] }[] = [];
  for (const phrase of phrases) {
    const { line } = phrase.terms[0];
    if (line) runs.push({ indent: line.indent, isParted: line.isParted, phrases: [] });
    else runs.at(-1)?.phrases.push(phrase);
  }
  const lines: Line[] = [];
  const open: { line: Line; indent: number; isHeading: boolean; hasItems: boolean }[] = [];
  for (const { indent, isParted, phrases } of runs) {
    const [first] = phrases;
    const namesLevel = first?.type === "noun" && !!first.ordinal && phrases.length === 1;
    const isHeading = namesLevel || hasRole(phrases.at(-1), "colon");
    // A heading also takes the lines level with it, up to a gap or the next heading.
    const isOver = (above: (typeof open)[number]) =>
      above.indent < indent ||
      (above.indent === indent && above.isHeading && !above.hasItems && !isHeading && !isParted);
    while (open.length && !isOver(open[open.length - 1])) open.pop();
    const above = open.at(-1);
    if (above && above.indent < indent) above.hasItems = true;
    const line = { phrases, parent: above?.line };
    lines.push(line);
    open.push({ line, indent, isHeading, hasItems: false });
  }
  return lines;
}
