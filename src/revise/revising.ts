/** Words to a revised dungeon. The page, the command line and the library all come through here. */

import type { Dungeon } from "../floors/model";
import { thingsWhere } from "../floors/partners";
import { isOpener } from "../floors/things";
import { type Applied, applyOperations } from "./revise";
import { readRevision } from "./wording";
import type { Settings } from "./work";

export interface RevisionJob extends Settings {
  readonly dungeon: Dungeon;
  readonly level: number;
  readonly text: string;
  /** The places of operations to leave out. */
  readonly skipped?: readonly number[];
}

export interface Revision extends Applied {
  /** Phrases that were not understood, as typed. Nothing is done for them. */
  readonly notUnderstood: readonly string[];
  /** Why nothing is done for phrases that were understood, such as a ban or a musing: a sentence each. */
  readonly heldBack: readonly string[];
  readonly corrections: readonly { readonly typed: string; readonly word: string }[];
}

const namesIn = (dungeon: Dungeon): string[] => [
  ...new Set(
    thingsWhere(dungeon, (thing) => thing.kind === "room" || isOpener(thing)).flatMap(({ thing }) => thing.name || []),
  ),
];

export function reviseFromWords({ dungeon, level, text, skipped, ...settings }: RevisionJob): Revision {
  const standpoint = { level, floors: dungeon.floors.length, stack: dungeon.stack };
  const { operations, notUnderstood, heldBack, corrections } = readRevision(
    text,
    settings.palette,
    namesIn(dungeon),
    standpoint,
  );
  return {
    ...applyOperations(dungeon, level, operations, settings, skipped),
    notUnderstood,
    heldBack,
    corrections: corrections.map(({ typed, word }) => ({ typed, word })),
  };
}
