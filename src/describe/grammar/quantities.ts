/** Amounts and numbers with no noun of their own: "traps: none", "the code is 4711", "eight rooms, actually ten". */

import { overlapOf } from "../words/numbers";
import { type Adjective, hasRole, isLinkOf, type QuantityPhrase } from "./phrases";
import { hasAmount, type Mention, REACH } from "./scene";
import type { Sentence } from "./sentence";

const isValue = ({ before }: Sentence) => !before || hasRole(before, "is", "are", "colon", "there");

function countedBy(sentence: Sentence, { quantity, terms }: QuantityPhrase): readonly Mention[] {
  const { told, before, subject, groups } = sentence;
  // "Of treasure there is none".
  if (hasRole(before, "there")) return told.latest?.kind === "stuff" ? [told.latest] : told.they();
  // "Lots of them".
  if (!before && !subject.length && terms.at(-1)?.role === "they") return told.they();
  if (sentence.isCorrecting) {
    const corrected = told.scene.mentions
      .slice(-REACH)
      .findLast((mention) => typeof mention.quantity === typeof quantity);
    return corrected ? [corrected] : [];
  }
  // "Traps and monsters are both out".
  return isValue(sentence) || terms[0].words.startsWith("are ") ? subject : (groups[0]?.slice(-1) ?? []);
}

/** What a mention's quantity becomes, if this changes it. */
function quantityFor(sentence: Sentence, mention: Mention, { quantity }: QuantityPhrase): Mention["quantity"] {
  const old = sentence.isCorrecting ? undefined : mention.quantity;
  if (typeof quantity === "object") {
    // "Fewer than 20 rooms but more than 14".
    if (typeof old === "object") return overlapOf(old, quantity);
    return old === undefined || hasAmount(mention) ? quantity : undefined;
  }
  if (old !== undefined || (mention.kind !== "stuff" && !isValue(sentence))) return undefined;
  return sentence.hasUnusedDenial && quantity === "many" ? "few" : quantity;
}

function count(sentence: Sentence, phrase: QuantityPhrase): void {
  for (const mention of countedBy(sentence, phrase)) {
    const quantity = quantityFor(sentence, mention, phrase);
    if (quantity === undefined) continue;
    mention.quantity = quantity;
    mention.terms.push(...phrase.terms);
  }
  sentence.denial = undefined;
}

/** "Flooded: no". */
function answerLabel(sentence: Sentence, label: Adjective, { quantity, terms }: QuantityPhrase): void {
  const { told } = sentence;
  told.describe([told.floor()], { ...label, negated: quantity === "none", terms: [...label.terms, ...terms] });
  sentence.label = undefined;
}

export function readQuantity(sentence: Sentence, phrase: QuantityPhrase): void {
  const { before, next, label } = sentence;
  const isParted = hasRole(before, "comma", "but");
  if (label) answerLabel(sentence, label, phrase);
  else if (phrase.quantity === "none" && isParted && isLinkOf(next, "in")) {
    // "Water, though none in the armoury".
    sentence.denial = { isWide: false };
    sentence.isExcepting = true;
  } else if (isParted || isValue(sentence) || sentence.isCorrecting || before?.type === "noun") count(sentence, phrase);
}
