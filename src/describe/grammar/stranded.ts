/** Links that never get an object, and what some of them say without one. */

import { LOCKED } from "../lexicon/qualities";
import { isOpener, isWay } from "../lexicon/traits";
import { hasRole } from "./phrases";
import { isRoom, type Tie } from "./scene";
import type { OpenLink, Sentence } from "./sentence";

const CLOSERS: Partial<Record<Tie, (sentence: Sentence, open: OpenLink) => void>> = {
  opens(sentence, { link, terms = [], subjects }) {
    const { told } = sentence;
    const [key, subject] = [told.key(), subjects[0]?.[0]];
    // "Pull the lever and the stables open".
    if (key && subject && (isRoom(subject) || isWay(subject)))
      told.state({ subject: key, link, object: subject, terms });
    // "The vault is what it unlocks".
    const named = isOpener(subject) && told.scene.sentences.at(-1)?.findLast(isRoom);
    if (named) told.state({ subject, link, object: named, terms });
    // "A treasury that only the priest can unlock".
    const antecedent = !key && hasRole(sentence.peek(-3), "that") && told.room();
    if (antecedent) told.describe([antecedent], { quality: LOCKED, terms });
  },
  // "The room they start in".
  in({ told, next }, { link, terms = [], subjects }) {
    const [subject, object] = [subjects[0]?.[0], told.room()];
    if (!next && subject?.kind === "stuff" && object) told.state({ subject, link, object, terms });
  },
  // "Which is where they need to get to".
  reaches({ told }, { link, terms = [] }) {
    const object = told.room();
    if (object) told.state({ subject: told.floor(), link, object, terms });
  },
  // "A forge and a store, side by side", "a vestry nearby".
  beside({ told }, { link, terms = [], subjects, negated }) {
    if (link.side) return;
    const group = subjects.find(([first]) => first?.kind === "room") ?? told.they();
    const other = told.room(group[0]);
    const rooms = group.length > 1 || !other ? group : [other, ...group];
    for (let at = 1; at < rooms.length; at++)
      told.state({ subject: rooms[at], link, object: rooms[at - 1], negated, terms });
  },
};

/** Stops waiting for a link's object. */
export function closeLink(sentence: Sentence): void {
  const { waiting } = sentence;
  if (!waiting) return;
  sentence.open = undefined;
  CLOSERS[waiting.link.relation]?.(sentence, waiting);
}
