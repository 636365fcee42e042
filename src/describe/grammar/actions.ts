/** Verbs that ask for nothing, but still join what is on either side of them. */

import type { Term } from "../words/term";
import { determinerOf, hasRole, isVerb, type NounPhrase } from "./phrases";
import { addMention } from "./scene";
import type { Sentence } from "./sentence";

/** A bare word in no list, where only a verb can stand. */
export function isUnknownVerb(sentence: Sentence, { head, determiner, quantity }: NounPhrase): boolean {
  if (!head?.unknown || determiner || quantity !== undefined || !sentence.groups.length) return false;
  const { waiting, before, next } = sentence;
  if (waiting && !determinerOf(next)) return false;
  const isParticiple = /(?:ed|ing)$/.test(head.words) && next?.type === "link";
  return isParticiple || !hasRole(before, "and", "or", "comma", "colon");
}

/** In "a dragon slumbers beneath the hall" and "goblins ransack the hall", the clause goes on past the word. */
export function readAction(sentence: Sentence, terms: readonly Term[]): void {
  const { told, subject, next } = sentence;
  addMention(told.scene, { kind: "unknown", terms: [...terms] });
  if (sentence.hasUnusedDenial && next?.type !== "noun") sentence.denial = undefined;
  if (next?.type !== "noun" || isVerb(sentence.peek(2)) || sentence.open || !subject.length) return;
  sentence.open = { link: { relation: subject[0]?.kind === "stuff" ? "in" : "holds" }, subjects: [subject] };
}
