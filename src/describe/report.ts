/** A reading and a draft as lines of text. */

import { sheetAt } from "../floors/model";
import { printable } from "../floors/printable";
import type { Draft } from "../generate/request";
import { groupFacts } from "./facts";
import type { Interpretation } from "./interpret";
import { labelOf, subjectOf } from "./labels";

const asText = (lines: readonly string[]) => lines.map(printable).join("\n");

export function readingReport({ facts, reading }: Interpretation): string {
  const groups = groupFacts(facts).map((group) => {
    const labels = group.flatMap((fact) => (fact.room && fact.field === "name" ? [] : labelOf(fact, group)));
    return `  ${[subjectOf(group[0]), labels.join(", ")].filter(Boolean).join(": ")}`;
  });
  return asText([
    groups.length ? "Read as:" : "Nothing in particular is asked for, so the seed chooses.",
    ...groups,
    ...reading.corrections.map(({ typed, word }) => `Corrected: “${typed}” to “${word}”`),
    ...reading.ideas.map((idea) => `Kept as an idea: “${idea}”`),
    ...reading.notes,
  ]);
}

/** What a draft could not do, a sentence each. */
export function shortfallsOf({ dungeon, levels, unmet }: Draft): string[] {
  const lacking = levels.flatMap((level) => sheetAt(dungeon, level).draft?.manifest?.lacks ?? []);
  const lacks = new Set(lacking.filter((id) => !unmet.some(({ reason }) => reason.includes(`"${id}"`))));
  return [
    ...unmet.map(
      ({ level, wish, reason }) => `Not met${levels.length > 1 ? ` on floor ${level}` : ""}: ${wish}. ${reason}`,
    ),
    ...(lacks.size ? [`The palette lacks: ${[...lacks].join(", ").replaceAll("_", " ")}.`] : []),
  ];
}

export const scoreLabel = ({ score }: Draft): string => `${Math.round(100 * score)}%`;

export const draftReport = (draft: Draft, seed: number): string =>
  asText([...shortfallsOf(draft), `Seed ${seed}, score ${scoreLabel(draft)}.`]);
