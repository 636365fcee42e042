/** Words that deny, make an exception or say the same again: "not", "without", "but", "except", "so is". */

import { LOCKED } from "../lexicon/qualities";
import { isOpener } from "../lexicon/traits";
import { readLink } from "./links";
import { determinerOf, hasRole, isVerb, nounOf, type Phrase } from "./phrases";
import { isDefinite } from "./scene";
import type { Sentence, WordReaders } from "./sentence";

/** In "everything except the chapel is dark", the subject has yet to be described. */
function isUnfinished({ subject: [subject], hasCopula, described, groups }: Sentence): boolean {
  const isBare = subject?.kind === "floor" && !subject.adjectives.length;
  return isBare && !hasCopula && !described.length && groups.length === 1;
}

function readEcho(sentence: Sentence, echo: "except" | "likewise"): void {
  if (echo === "likewise" || !isUnfinished(sentence)) sentence.startClause();
  sentence.echo = echo;
  sentence.isExcepting = echo === "except";
  sentence.denial = undefined;
}

/** "Flood the chapel but not the crypt" and "rather than the crypt" keep the crypt, and deny only the water. */
function isContrast(sentence: Sentence): boolean {
  const { next, at, told } = sentence;
  const namesRoom = next?.type === "noun" && isDefinite(next) && !!nounOf(next)?.room;
  return namesRoom && at > 0 && !!told.lastSaid && "quality" in told.lastSaid && !isVerb(sentence.peek(2));
}

function readTurn(sentence: Sentence): void {
  const { open, before, next } = sentence;
  // "Every room but the chapel".
  if (hasRole(before, "everything", "they") || determinerOf(before) === "every") {
    readEcho(sentence, "except");
    return;
  }
  sentence.denial = undefined;
  sentence.isSubjectDenied = false;
  if (sentence.waiting) sentence.open = undefined;
  // "A vault with a chest but no traps" is still about the vault.
  else if (open?.link.relation === "holds" && open.object?.kind === "stuff" && hasRole(next, "not"))
    open.object = undefined;
}

const barsWay = (phrase: Phrase) =>
  hasRole(phrase, "not", "nothing") || (phrase.type === "adjective" && phrase.quality === LOCKED);

/** "It cannot be entered without the key" and "without the key, they are stuck" each ask for a key. */
function isKeyNeeded(sentence: Sentence): boolean {
  const determiner = determinerOf(sentence.next);
  if (!determiner || !isOpener(nounOf(sentence.next))) return false;
  return (!sentence.at && determiner === "the") || sentence.behind(8).some(barsWay);
}

function readWithout(sentence: Sentence): void {
  const { before, next, told } = sentence;
  // "Secret doors bore me, so leave them out", "I don't want any".
  if (told.latest?.kind === "stuff" && (!next || hasRole(next, "they", "it", "comma", "but")))
    told.latest.negated = true;
  if (isKeyNeeded(sentence)) {
    sentence.denial = undefined;
    sentence.fronted.length = 0;
    readLink(sentence, { relation: "needs", isCondition: true });
    return;
  }
  sentence.denial = { isWide: true };
  if (before?.type === "noun" || hasRole(before, "is", "are", "that")) readLink(sentence, { relation: "holds" });
}

const PREFERRING = new Set(["than", "rather than", "instead of"]);

export const DENIALS: WordReaders = {
  not(sentence) {
    if (isContrast(sentence)) readEcho(sentence, "except");
    else sentence.denial = { isWide: false };
  },
  without(sentence, { words }) {
    if (PREFERRING.has(words) && isContrast(sentence)) readEcho(sentence, "except");
    else readWithout(sentence);
  },
  or(sentence, { words }) {
    // "Nor any traps" and "nor should it have water" deny afresh. "Neither the forge nor the study" is one denial.
    const { next } = sentence;
    if (words === "nor" && (nounOf(next)?.stuff || hasRole(next, "it", "there"))) sentence.denial = { isWide: false };
  },
  but: readTurn,
  instead: readTurn,
  except: (sentence) => readEcho(sentence, "except"),
  likewise: (sentence) => readEcho(sentence, "likewise"),
  too({ subject, hasCopula, described, open, told }) {
    // "The cellar is flooded. The chapel too."
    if (hasCopula || described.length || open) return;
    for (const room of subject) if (isDefinite(room) && !room.adjectives.length) told.repeat(room, false);
  },
};
