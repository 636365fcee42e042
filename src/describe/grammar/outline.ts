/** The layout of a text as lines: which heading, if any, each line is under. */

import type { Relation } from "../lexicon/meaning";
import type { Term } from "../words/terms";
import type { Phrase } from "./phrases";

export interface Line {
  readonly phrases: readonly Phrase[];
  /** The line that this one is an item of. */
  readonly parent?: Line;
  /** Its items are rooms, so they say nothing of what it names. */
  isTitle?: boolean;
  /** It is an entry in a key: a room, and then notes on it. */
  readonly isEntry: boolean;
}

export const hasRole = (phrase: Phrase | undefined, ...roles: readonly string[]): boolean =>
  phrase?.type === "word" && roles.includes(phrase.role);

export const isLinkOf = (phrase: Phrase | undefined, ...relations: readonly Relation[]): boolean =>
  phrase?.type === "link" && relations.includes(phrase.link.relation);

const namesRoom = (phrase?: Phrase) =>
  phrase?.type === "noun" &&
  (!!phrase.head?.name ||
    (!!phrase.head?.noun?.room && phrase.head.noun.room !== "generic") ||
    (phrase.head?.noun?.room === "generic" && !phrase.head.plural && phrase.modifiers.length > 0));

/** "2. Vault. Locked, a chest" and "- vault / trap" are read as "Vault: …". */
function asEntry(phrases: readonly Phrase[]): readonly Phrase[] | undefined {
  const [name, joint, note] = phrases;
  if (!namesRoom(name)) return undefined;
  if (!joint || hasRole(joint, "colon")) return phrases;
  const isParted = hasRole(joint, "stop", "comma") || joint.terms[0].words === "/";
  return isParted && !namesRoom(note)
    ? phrases.with(1, { type: "word", role: "colon", terms: joint.terms })
    : undefined;
}

export function linesOf(phrases: readonly Phrase[]): Line[] {
  const runs: (NonNullable<Term["line"]> & { phrases: Phrase[] })[] = [];
  for (const phrase of phrases) {
    const { line } = phrase.terms[0];
    if (line) runs.push({ ...line, phrases: [] });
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
    // A line with no bullet is an entry only if it is too short to be prose.
    const entry = runs.length > 1 && (indent || phrases.length < 5) ? asEntry(phrases) : undefined;
    const isPlacing = first?.type === "noun" && !!first.head?.noun?.stuff?.quality?.room?.role && namesRoom(phrases[2]);
    if (above && (namesRoom(first) || isPlacing)) above.line.isTitle = true;
    const line = { phrases: entry ?? phrases, parent: above?.line, isEntry: !!entry };
    lines.push(line);
    open.push({ line, indent, isHeading, hasItems: false });
  }
  return lines;
}
