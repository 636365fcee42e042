/** Adjectives that stand after their noun, or alone: what each describes. */

import type { Quality } from "../lexicon/meaning";
import { isKindOfRoom, isOpener } from "../lexicon/traits";
import { firstAnswer, type Maybe } from "../rules";
import { mayMeanFloor, suits } from "./attachment";
import { type Adjective, determinerOf, hasRole, isLinkOf, isVerb, nounOf } from "./phrases";
import { isGeneric, isGiven, isRoom, type Mention } from "./scene";
import type { Sentence } from "./sentence";

type Target = (sentence: Sentence, adjective: Adjective) => Maybe<readonly Mention[]>;

/** The adjective describes a subject that is still to come. */
const WAITS: readonly Mention[] = [];

const isParted = ({ beforeLink }: Sentence) => hasRole(beforeLink, "comma", "and", "but", "or");

/** "Brutal" can be said of no room. */
const onlyOfFloors: Target = ({ told, groups }, { quality }) =>
  !quality.room && !groups[0]?.some((mention) => suits(quality, mention)) && [told.floor()];

/** "It is dark in the cellar", "dry in the hall, wet in the crypt". */
const placeAfterIn: Target = (sentence, { quality: { room } }) => {
  const { next, beforeLink, isSubjectIt, shared } = sentence;
  if (!isLinkOf(next, "in") || !(room?.light || room?.water)) return false;
  const place = sentence.peek(2);
  const hasNoSubject = isSubjectIt || !beforeLink || (hasRole(beforeLink, "comma") && shared.length > 0);
  return hasNoSubject && determinerOf(place) === "the" && isKindOfRoom(nounOf(place)) && WAITS;
};

/** "It is dark", and "the vault has a key. It is hidden". */
const meantByIt: Target = ({ told, isSubjectIt }, adjective) => {
  if (!isSubjectIt) return false;
  const { latest } = told;
  return [latest && isOpener(latest) && suits(adjective.quality, latest) ? latest : told.itFor(adjective)];
};

/** "For my kids: small and bright". */
const afterPreamble: Target = ({ told, beforeLink, subject }, { quality }) =>
  subject[0]?.kind === "unknown" && hasRole(beforeLink, "colon") && mayMeanFloor(quality) && [told.floor()];

/** "The vault is locked". */
const afterCopula: Target = ({ beforeLink, subject }) =>
  subject.length > 0 &&
  (!beforeLink || hasRole(beforeLink, "is", "are", "colon", "that", "they", "everything", "nothing")) &&
  subject;

/** "The smithy and the tannery go in the south". */
const afterVerb: Target = ({ waiting, before, subject }, { quality }) =>
  !!waiting && !!quality.room?.side && isVerb(before) && subject[0]?.kind === "room" && subject;

/** "The forge and the store are side by side in the east". */
const afterBeside: Target = ({ hasCopula, beforeLink, subject }) =>
  hasCopula && subject.length > 1 && isLinkOf(beforeLink, "beside") && subject;

/** "In the north is a chapel", "a vault, and the west wing has the nursery". */
const beforeSubject: Target = (sentence, { quality }) => {
  const { next, groups, waiting, shared } = sentence;
  if (!quality.local) return false;
  const isSide = !!quality.room?.side;
  const isOwner = isSide && !waiting && ((isVerb(next) && isLinkOf(next, "holds")) || next?.terms[0].words === "for");
  const leads = next?.type === "noun" || hasRole(next, "there", "is", "are") || isOwner;
  // "To the east lies a forge to the west a stable" goes on as it began.
  const isEcho = isSide && shared.length > 0 && determinerOf(next) === "a";
  return (!groups.length || (leads && isParted(sentence)) || isEcho) && WAITS;
};

/** "The vault is locked and dark". */
const nextInList: Target = (sentence, { quality }) => {
  const { described, beforeLink, hasCopula } = sentence;
  if (!described.length || (described[0].kind === "floor" && quality.local)) return false;
  const turnsToFloor = !hasCopula && mayMeanFloor(quality) && hasRole(beforeLink, "comma");
  return !turnsToFloor && (isParted(sentence) || beforeLink?.type === "adjective") && described;
};

/** "Dark.", and "A chapel. Flooded." */
const alone: Target = ({ told, latest }, { quality, negated }) => {
  if (latest) return false;
  const floods = told.goesOn && quality.not?.room?.water === "dry" && !negated;
  return [floods && told.topic?.kind === "room" ? told.topic : told.floor()];
};

const TARGETS: readonly Target[] = [
  onlyOfFloors,
  placeAfterIn,
  meantByIt,
  afterPreamble,
  afterCopula,
  afterVerb,
  afterBeside,
  beforeSubject,
  nextInList,
  alone,
];

/** With no comma between: "library east", "lighting low". */
function adjoining(sentence: Sentence, quality: Quality, latest: Mention): readonly Mention[] {
  const { told, subject, groups, waiting } = sentence;
  if (latest.kind === "stuff" && !suits(quality, latest)) {
    // "An armoury that the guards keep locked".
    const antecedent = hasRole(sentence.peek(waiting ? -3 : -2), "that") ? told.room() : undefined;
    return [sentence.room ?? antecedent ?? (quality.local ? latest : told.floor())];
  }
  // A stray unknown word takes nothing from the floor.
  if (latest.kind === "unknown" && !latest.determiner && mayMeanFloor(quality)) return [told.floor()];
  if (groups[0] !== subject) return [latest];
  // "Make the cistern and the sump flooded".
  if (hasRole(sentence.peek(-2), "and") && subject.every(isGiven)) return subject;
  // "A forge and a store in the north".
  return quality.room?.side && hasRole(sentence.peek(-3), "and") ? subject.slice(-2) : [latest];
}

/** After a comma: "a forge, locked" is about the forge, and "a forge, a vault, dark" about the floor. */
function nearest(sentence: Sentence, quality: Quality, latest: Mention): Maybe<Mention> {
  const { room, groups, first, subject } = sentence;
  if (suits(quality, latest) && !latest.negated && !latest.stuff?.scale) return latest;
  if (mayMeanFloor(quality)) return room === first && groups[0].length === 1 && room;
  if (latest.negated) return undefined;
  const mayBeRoom = latest.kind === "unknown" && (!room || subject.includes(latest) || subject[0]?.kind === "floor");
  if (isRoom(latest) || (quality.local && mayBeRoom)) return latest;
  return room ?? (quality.local && latest.noun.room && !isGeneric(latest) && latest);
}

function parted(sentence: Sentence, quality: Quality, latest: Mention): readonly Mention[] {
  const { told, subject, hasCopula, beforeLink } = sentence;
  // "The vault is behind the library and locked".
  const goesOn = hasCopula && subject[0]?.kind === "room" && (quality.local || !hasRole(beforeLink, "comma"));
  return goesOn && !suits(quality, latest) ? subject : [nearest(sentence, quality, latest) || told.floor()];
}

const targetsOf = (sentence: Sentence, adjective: Adjective) =>
  firstAnswer(TARGETS, sentence, adjective) ??
  (isParted(sentence) ? parted : adjoining)(sentence, adjective.quality, sentence.latest as Mention);

/** "Flooded: cellar, cistern". */
const isLabel = ({ groups, label, before, next }: Sentence, { quality }: Adjective) =>
  hasRole(next, "colon") && !!quality.room && (!groups.length || (!!label && hasRole(before, "comma")));

export function readAdjective(sentence: Sentence, phrase: Adjective, isOrder: boolean): void {
  const { told } = sentence;
  const negated = !!sentence.waiting?.negated || sentence.takeDenial() !== sentence.isSubjectDenied;
  const adjective = { ...phrase, negated };
  if (isLabel(sentence, adjective)) {
    sentence.startClause();
    sentence.label = adjective;
    return;
  }
  if (sentence.exceptions.length) told.describe(sentence.exceptions.splice(0), { ...adjective, negated: !negated });
  const targets = isOrder ? WAITS : targetsOf(sentence, adjective);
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
