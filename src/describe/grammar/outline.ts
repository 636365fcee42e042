/** The layout of a text as lines: which heading, if any, each line is under. */

import { isAnyRoom, isKindOfRoom, isStartOrGoal } from "../lexicon/traits";
import type { Term } from "../words/term";
import { asNounPhrase, hasRole, nounOf, type Phrase } from "./phrases";

export interface Line {
  readonly phrases: readonly Phrase[];
  /** The line that this one is an item of. */
  readonly parent?: Line;
  /** Its items are rooms, so they say nothing of what it names. */
  isTitle?: boolean;
  /** It is an entry in a key: a room, and then notes on it. */
  readonly isEntry: boolean;
}

function namesRoom(phrase?: Phrase): boolean {
  if (phrase?.type !== "noun" || !phrase.head) return false;
  const { name, noun, plural } = phrase.head;
  return !!name || isKindOfRoom(noun) || (isAnyRoom(noun) && !plural && phrase.modifiers.length > 0);
}

/** "Vault, locked" and "Start: cellar". */
const isAboutRoom = ([first, , third]: readonly Phrase[]) =>
  namesRoom(first) || (isStartOrGoal(nounOf(first)) && namesRoom(third));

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

/** The phrases of one line, and how it is laid out. */
type Row = NonNullable<Term["line"]> & { readonly phrases: Phrase[] };

function rowsOf(phrases: readonly Phrase[]): Row[] {
  const rows: Row[] = [];
  for (const phrase of phrases) {
    const { line } = phrase.terms[0];
    if (line) rows.push({ ...line, phrases: [] });
    else rows.at(-1)?.phrases.push(phrase);
  }
  return rows;
}

/** "Rooms:" and "Floor 2". */
const isHeading = ({ phrases }: Row) =>
  hasRole(phrases.at(-1), "colon") || (phrases.length === 1 && !!asNounPhrase(phrases[0])?.ordinal);

/** A line that later ones may still be under. */
interface Parent {
  readonly line: Line;
  readonly row: Row;
  hasIndented: boolean;
}

/** A heading also takes the lines level with it, up to a gap or the next heading. */
function isOver({ row: above, hasIndented }: Parent, row: Row): boolean {
  if (above.indent !== row.indent) return above.indent < row.indent;
  return isHeading(above) && !hasIndented && !isHeading(row) && !row.isParted;
}

/** A line with no bullet is an entry only if it is too short to be prose. */
const LONGEST_BARE_ENTRY = 4;

export function linesOf(all: readonly Phrase[]): Line[] {
  const rows = rowsOf(all);
  const parents: Parent[] = [];
  return rows.map((row) => {
    const { indent, phrases } = row;
    while (parents.length && !isOver(parents[parents.length - 1], row)) parents.pop();
    const above = parents.at(-1);
    if (above && above.row.indent < indent) above.hasIndented = true;
    if (above && isAboutRoom(phrases)) above.line.isTitle = true;
    const mayBeEntry = rows.length > 1 && (indent || phrases.length <= LONGEST_BARE_ENTRY);
    const entry = mayBeEntry ? asEntry(phrases) : undefined;
    const line = { phrases: entry ?? phrases, parent: above?.line, isEntry: !!entry };
    parents.push({ line, row, hasIndented: false });
    return line;
  });
}
