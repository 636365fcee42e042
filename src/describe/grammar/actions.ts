/** Verbs that ask for nothing, but still join what is on either side of them. */

import type { Term } from "../words/terms";
import { isVerb } from "./negation";
import { hasRole } from "./outline";
import type { NounPhrase } from "./phrases";
import { addMention } from "./scene";
import type { Sentence } from "./sentence";

/** A bare word in no list, where only a verb can stand. */
export const isUnknownVerb = (sentence: Sentence, { head, determiner, quantity }: NounPhrase): boolean =>
  !!head?.unknown &&
  !determiner &&
  quantity === undefined &&
  (!sentence.waiting || (sentence.next?.type === "noun" && !!sentence.next.determiner)) &&
  sentence.groups.length > 0 &&
  (!hasRole(sentence.before, "and", "or", "comma", "colon") ||
    (/(?:ed|ing)$/.test(head.words) && sentence.next?.type === "link"));

/** In "a dragon slumbers beneath the hall" and "goblins ransack the hall", the clause goes on past the word. */
export function readAction(sentence: Sentence, terms: readonly Term[]): void {
  const { told, subject, next } = sentence;
  addMention(told.scene, { kind: "unknown", terms: [...terms] });
  if (sentence.hasUnusedDenial && next?.type !== "noun") sentence.denial = undefined;
  if (next?.type !== "noun" || isVerb(sentence.phrases[sentence.at + 2]) || sentence.open || !subject.length) return;
  sentence.open = { link: { relation: subject[0]?.kind === "stuff" ? "in" : "holds" }, subjects: [subject] };
}
