/** Words to a drafted dungeon. The worker and the command line both come through here. */

import { editSheet } from "../floors/edit-dungeon";
import { sheetAt } from "../floors/model";
import { draft } from "../generate/draft";
import type { Draft, DraftRequest } from "../generate/request";
import { type Interpretation, readPin } from "./interpret";
import { fingerprintOf, isBlank } from "./redraft";

export interface Job extends Omit<DraftRequest, "recipe" | "readPin"> {
  readonly words: Interpretation;
}

export function draftFromWords({ words, ...request }: Job): Draft {
  const { text, recipe, reading } = words;
  const { palette, onto } = request;
  const drafted = draft({ ...request, recipe, readPin: (pin) => readPin(pin, palette) });
  const [first] = drafted.levels;
  const wasBlank = !onto || isBlank(sheetAt(onto.dungeon, first));
  const dungeon = drafted.levels.reduce(
    (dungeon, level) =>
      editSheet(dungeon, level, (sheet) => ({
        ...sheet,
        ...(level === first && text && !onto?.area && { description: text }),
        draft: {
          ...sheet.draft,
          reading: reading.words,
          ideas: level === first ? reading.ideas : [],
          ...(reading.notes.length > 0 && { contradictions: reading.notes }),
          ...((wasBlank || level > first) && { fingerprint: fingerprintOf(sheet) }),
        },
      })),
    drafted.dungeon,
  );
  return { ...drafted, dungeon };
}
