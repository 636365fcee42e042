/** "Is", "and", the marks and the other small words that steer a sentence. */

import type { Role } from "../lexicon/meaning";
import type { Term } from "../words/term";
import { DENIALS } from "./denials";
import { hasRole } from "./phrases";
import { PRONOUNS } from "./pronouns";
import { relate } from "./relating";
import { isGeneric, isGiven, isRoom } from "./scene";
import type { Sentence, WordReaders } from "./sentence";
import { closeLink } from "./stranded";

/** The predicate is left unsaid: "the armoury is not locked, but the vault is". */
function repeatPredicate({ told, subject }: Sentence, isDenied: boolean): void {
  const said = told.lastSaid;
  for (const mention of subject) {
    if (mention.kind === "stuff") mention.negated ||= isDenied;
    else if (said && "quality" in said && isRoom(mention)) told.repeat(mention, isDenied !== !!said.negated);
  }
}

function readCopula(sentence: Sentence, isSingular: boolean): void {
  sentence.resumeSubject();
  // "Next door is the newsroom".
  const { waiting, told } = sentence;
  const landmark = waiting?.link.relation === "beside" && !waiting.subjects.length && told.room();
  if (landmark) relate(sentence, waiting, landmark);
  sentence.narrowSubject(isSingular);
  sentence.hasCopula = true;
  sentence.open = undefined;
  sentence.described = [];
  const hasNot = hasRole(sentence.next, "not");
  const after = sentence.peek(hasNot ? 2 : 1);
  if (!after || hasRole(after, "comma", "and", "but", "too"))
    repeatPredicate(sentence, hasNot || sentence.hasUnusedDenial);
}

function readJoint(sentence: Sentence): void {
  if (sentence.hasUnusedDenial) sentence.denial = undefined;
  closeLink(sentence);
}

const READERS: WordReaders = {
  ...PRONOUNS,
  ...DENIALS,
  is(sentence, { words }) {
    // "Should be" has no number, so "the lab and the vault should be locked" locks both.
    const hasNumber = !/\bbe$/.test(words) || /^(?:has|needs) /.test(words);
    readCopula(sentence, hasNumber || !sentence.subject.slice(-2).every(isGiven));
  },
  are: (sentence) => readCopula(sentence, false),
  there: (sentence) => sentence.startClause(),
  colon(sentence, { words }) {
    const { subject, next, groups } = sentence;
    // "Rooms on the first floor: 10" counts rooms.
    const countsRooms = next?.type === "quantity" && subject[0]?.plural && isGeneric(subject[0]);
    // "Vault and study: both hidden".
    if (!countsRooms && !hasRole(next, "they")) sentence.subject = groups[0]?.slice(-1) ?? [];
    // "No: water, monsters" denies the whole list.
    if (sentence.hasUnusedDenial && !groups.length) sentence.denial = { isWide: true };
    if (words === "(") sentence.aside = sentence.subject;
    sentence.hasCopula = sentence.isField = true;
    if (!sentence.waiting?.subjects.length) sentence.open = undefined;
  },
  close: (sentence) => sentence.startClause(sentence.aside),
  of(sentence) {
    // "The door of the vault", "the key of the armoury".
    const [group] = sentence.groups;
    if (group?.[0].kind === "stuff" && !sentence.waiting)
      sentence.open = { link: { relation: "to" }, subjects: [group] };
  },
  comma(sentence) {
    const { phrases, at, subject, described } = sentence;
    // "Nothing flooded, lights on" ends the denial, and "nothing flooded, dark or locked" does not.
    if (described.length && !phrases.slice(at, at + 8).some((phrase) => hasRole(phrase, "or")))
      sentence.isSubjectDenied = false;
    if (at === 1 && subject[0]?.determiner === "the") sentence.interrupted = subject;
    readJoint(sentence);
  },
  and: readJoint,
};

export const readSmallWord = (sentence: Sentence, role: Role, term: Term): void => READERS[role]?.(sentence, term);
