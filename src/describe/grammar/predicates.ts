/** Adjectives and amounts that stand after their noun, or alone. */

import type { Quality } from "../lexicon/meaning";
import { overlapOf } from "../words/numbers";
import { mayMeanFloor, suits } from "./attachment";
import { isVerb } from "./negation";
import { hasRole, isLinkOf } from "./outline";
import type { Adjective, Phrase } from "./phrases";
import { isGeneric, isGiven, type Mention } from "./scene";
import type { Sentence } from "./sentence";

/** With no comma between: "library east", "lighting low". */
function adjoining(sentence: Sentence, quality: Quality, latest: Mention): readonly Mention[] {
  const { told, room, groups, phrases, at } = sentence;
  if (latest.kind === "stuff" && !suits(quality, latest)) {
    // "An armoury that the guards keep locked".
    const antecedent = hasRole(phrases[at - 2 - Number(!!sentence.waiting)], "that") ? told.room() : undefined;
    return [room ?? antecedent ?? (quality.local ? latest : told.floor())];
  }
  // A stray unknown word takes nothing from the floor.
  if (latest.kind === "unknown" && !latest.determiner && mayMeanFloor(quality)) return [told.floor()];
  // "Make the cistern and the sump flooded".
  if (groups[0] === sentence.subject && hasRole(phrases[at - 2], "and") && groups[0].every(isGiven)) return groups[0];
  const isPair = groups[0] === sentence.subject && quality.room?.side && hasRole(phrases[at - 3], "and");
  return isPair ? groups[0].slice(-2) : [latest];
}

/** After a comma: "a forge, locked" is about the forge, and "a forge, a vault, dark" about the floor. */
function parted(sentence: Sentence, quality: Quality, latest: Mention): Mention {
  const { told, room, groups, first } = sentence;
  if (suits(quality, latest) && !latest.negated && !latest.stuff?.scale) return latest;
  if (mayMeanFloor(quality)) return room && room === first && groups[0].length === 1 ? room : told.floor();
  if (latest.negated) return told.floor();
  if (
    latest.kind === "room" ||
    (latest.kind === "unknown" &&
      quality.local &&
      (!room || sentence.subject.includes(latest) || sentence.subject[0]?.kind === "floor"))
  )
    return latest;
  return room ?? (quality.local && latest.noun.room && !isGeneric(latest) ? latest : told.floor());
}

/** What an adjective describes. With nothing, it waits for a subject. */
function targetsOf(sentence: Sentence, adjective: Adjective): readonly Mention[] {
  const { quality } = adjective;
  const { told, subject, next, groups, described } = sentence;
  // The "in" of "in the north" is part of the adjective.
  const before = sentence.waiting ? sentence.phrases[sentence.at - 2] : sentence.before;
  if (!quality.room && !groups[0]?.some((mention) => suits(quality, mention))) return [told.floor()];
  // "It is dark in the cellar", "dry in the hall, wet in the crypt".
  const place = sentence.phrases[sentence.at + 2];
  const hasNoSubject = sentence.isSubjectIt || !before || (hasRole(before, "comma") && sentence.shared.length > 0);
  if (
    hasNoSubject &&
    isLinkOf(next, "in") &&
    place?.type === "noun" &&
    place.determiner === "the" &&
    place.head?.noun?.room &&
    place.head.noun.room !== "generic" &&
    (quality.room?.light || quality.room?.water)
  )
    return [];
  if (sentence.isSubjectIt)
    return [told.latest?.stuff?.opens && suits(quality, told.latest) ? told.latest : told.itFor(adjective)];
  // "For my kids: small and bright".
  if (hasRole(before, "colon") && subject[0]?.kind === "unknown" && mayMeanFloor(quality)) return [told.floor()];
  if (subject.length && (!before || hasRole(before, "is", "are", "colon", "that", "they", "everything", "nothing")))
    return subject;
  // "The smithy and the tannery go in the south".
  if (sentence.waiting && isVerb(sentence.before) && subject[0]?.kind === "room" && quality.room?.side) return subject;
  if (sentence.hasCopula && isLinkOf(before, "beside") && subject.length > 1) return subject;
  const isParted = hasRole(before, "comma", "and", "but", "or");
  const isOwner =
    !!quality.room?.side &&
    !sentence.waiting &&
    ((isVerb(next) && isLinkOf(next, "holds")) || next?.terms[0].words === "for");
  const leads = next?.type === "noun" || hasRole(next, "there", "is", "are") || isOwner;
  // "To the east lies a forge to the west a stable" goes on as it began.
  const isEcho = !!quality.room?.side && sentence.shared.length > 0 && next?.type === "noun" && next.determiner === "a";
  if (quality.local && (!groups.length || (isParted && leads) || isEcho)) return [];
  const goesOn = sentence.hasCopula || !mayMeanFloor(quality) || !hasRole(before, "comma");
  if (
    described.length &&
    goesOn &&
    (isParted || before?.type === "adjective") &&
    (described[0].kind !== "floor" || !quality.local)
  )
    return described;
  const latest = groups[0]?.at(-1);
  // "A chapel. Flooded."
  const floodsRoom =
    told.goesOn && told.topic?.kind === "room" && quality.not?.room?.water === "dry" && !adjective.negated;
  if (!latest) return [floodsRoom ? (told.topic as Mention) : told.floor()];
  if (!isParted) return adjoining(sentence, quality, latest);
  return sentence.hasCopula &&
    subject[0]?.kind === "room" &&
    (quality.local || !hasRole(before, "comma")) &&
    !suits(quality, latest)
    ? subject
    : [parted(sentence, quality, latest)];
}

export function readAdjective(sentence: Sentence, phrase: Adjective, isOrder: boolean): void {
  const { told } = sentence;
  const adjective = {
    ...phrase,
    negated: !!sentence.waiting?.negated || sentence.takeDenial() !== sentence.isSubjectDenied,
  };
  const startsLabel = !sentence.groups.length || (sentence.label && hasRole(sentence.before, "comma"));
  if (startsLabel && hasRole(sentence.next, "colon") && adjective.quality.room) {
    sentence.startClause();
    sentence.label = adjective;
    return;
  }
  told.describe(sentence.exceptions.splice(0), { ...adjective, negated: !adjective.negated });
  const targets = isOrder ? [] : targetsOf(sentence, adjective);
  if (sentence.waiting) sentence.open = undefined;
  if (targets.length) told.describe(targets, adjective);
  else {
    sentence.startClause();
    sentence.fronted.push((subject) => told.describe([subject], adjective));
    // The room after "in" is the subject.
    if (!isOrder && !adjective.quality.room?.side && isLinkOf(sentence.next, "in")) sentence.at++;
  }
  sentence.described = targets;
}

/** "Traps: none", "the code is 4711", "eight rooms, actually ten". */
export function readQuantity(sentence: Sentence, { quantity, terms }: Phrase & { type: "quantity" }): void {
  const { before, phrases, at, label } = sentence;
  if (label) {
    // "Flooded: no".
    sentence.told.describe([sentence.told.floor()], {
      ...label,
      negated: quantity === "none",
      terms: [...label.terms, ...terms],
    });
    sentence.label = undefined;
    return;
  }
  // "Water, though none in the armoury".
  if (quantity === "none" && hasRole(before, "but", "comma") && isLinkOf(sentence.next, "in")) {
    sentence.denial = { isWide: false };
    sentence.isExcepting = true;
    return;
  }
  const isValue = !before || hasRole(before, "is", "are", "colon", "there");
  const isCorrection = phrases.slice(Math.max(0, at - 2), at).some((phrase) => hasRole(phrase, "instead"));
  if (!isValue && !isCorrection && before.type !== "noun" && !hasRole(before, "comma", "but")) return;
  const counted = (): readonly Mention[] => {
    const { told, subject, groups } = sentence;
    // "Of treasure there is none".
    if (hasRole(before, "there")) return told.latest?.kind === "stuff" ? [told.latest] : told.they();
    if (!before && !subject.length && terms.at(-1)?.role === "they") return told.they();
    if (isCorrection)
      return told.scene.mentions.filter((mention) => typeof mention.quantity === typeof quantity).slice(-1);
    // "Traps and monsters are both out".
    return isValue || /^are /.test(terms[0].words) ? subject : (groups[0]?.slice(-1) ?? []);
  };
  for (const mention of counted()) {
    const isNumber = typeof quantity === "object";
    // "Fewer than 20 rooms but more than 14".
    const both =
      isNumber && typeof mention.quantity === "object" && !isCorrection && overlapOf(mention.quantity, quantity);
    if (both) {
      mention.quantity = both;
      mention.terms.push(...terms);
    }
    if (mention.quantity !== undefined && !isCorrection && !(isNumber && typeof mention.quantity === "string"))
      continue;
    if (!isNumber && mention.kind !== "stuff" && !isValue) continue;
    mention.quantity = sentence.hasUnusedDenial && quantity === "many" ? "few" : quantity;
    mention.terms.push(...terms);
  }
  sentence.denial = undefined;
}
