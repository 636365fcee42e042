/** Pronouns, "is", "not" and the other small words that steer a sentence. */

import type { Role } from "../lexicon/meaning";
import { LOCKED } from "../lexicon/qualities";
import { BOSS } from "../lexicon/stuff";
import type { Term } from "../words/terms";
import { mayMeanFloor } from "./attachment";
import { closeLink, readLink, relate } from "./links";
import { isVerb } from "./negation";
import { hasRole, isLinkOf } from "./outline";
import { isDefinite, isGeneric, isGiven, type Mention } from "./scene";
import type { Sentence } from "./sentence";

/** The part of a list that some pronouns pick. */
const PICKS = new Map<string, [from: number, to?: number]>([
  ["the first one", [0, 1]],
  ["first", [0, 1]],
  ["the former", [0, 1]],
  ["the first two", [0, 2]],
  ["the latter", [-1]],
  ["the last two", [-2]],
  ["the latter two", [-2]],
]);

function readPronoun(sentence: Sentence, mentions: Mention[]): void {
  const { waiting, told, fronted } = sentence;
  if (waiting) {
    const subject = waiting.subjects[0]?.at(-1);
    // In "a library with a study behind it", it is not the study.
    for (const mention of mentions)
      relate(sentence, waiting, (mention === subject ? told.room(subject) : mention) ?? told.floor());
  } else if (fronted.length) {
    for (const say of fronted.splice(0)) mentions.forEach(say);
    if (isVerb(sentence.next)) sentence.startClause(mentions);
  } else sentence.startClause(mentions);
}

/** After "a crypt with a chapel", "it has no traps" is about the crypt, and "it has an altar" about the chapel. */
function isFloorHolding({ told, phrases, at }: Sentence): boolean {
  const [link, object] = phrases.slice(at + 1, at + 5).filter((phrase) => !hasRole(phrase, "not", "too"));
  if (at || told.topic?.kind !== "floor" || !isLinkOf(link, "holds") || object?.type !== "noun") return false;
  return !!object.head?.noun?.room || (!object.determiner && !!object.head?.noun?.stuff?.field);
}

/** "A school, the lab is locked, and make it dark" goes back to the school. */
function isFloorOrdered({ told, next, before, waiting }: Sentence, { followsFiller }: Term): boolean {
  const [first] = told.scene.mentions;
  const room = told.room();
  const hasFloor = first?.kind === "floor" || first?.noun.building;
  const isDone = !!room && isGiven(room) && (hasRole(before, "and") || told.latest !== room);
  return (
    !!(followsFiller && hasFloor && isDone && !waiting) && next?.type === "adjective" && mayMeanFloor(next.quality)
  );
}

function roomMeantByIt(sentence: Sentence): Mention | undefined {
  const { told, waiting } = sentence;
  if (!waiting) return isFloorHolding(sentence) ? undefined : told.roomInFocus();
  // In "the lever in the study opens it", it is not the study.
  return told.room(waiting.link.relation === "opens" && sentence.subject[0]?.stuff?.opens ? sentence.room : undefined);
}

function readCopula(sentence: Sentence, isSingular: boolean): void {
  const { told } = sentence;
  sentence.resumeSubject();
  // "Next door is the newsroom".
  const { waiting } = sentence;
  const landmark = waiting?.link.relation === "beside" && !waiting.subjects.length && told.room();
  if (landmark) relate(sentence, waiting, landmark);
  sentence.narrowSubject(isSingular);
  sentence.hasCopula = true;
  sentence.open = undefined;
  sentence.described = [];
  const hasNot = hasRole(sentence.next, "not");
  const isDenied = hasNot || sentence.hasUnusedDenial;
  const after = sentence.phrases[sentence.at + 1 + Number(hasNot)];
  if (after && !hasRole(after, "comma", "and", "but", "too")) return;
  // The predicate is left unsaid: "the armoury is not locked, but the vault is".
  const said = told.lastSaid;
  for (const mention of sentence.subject) {
    if (mention.kind === "stuff") mention.negated ||= isDenied;
    else if (said && "quality" in said && mention.kind === "room") told.repeat(mention, isDenied !== !!said.negated);
  }
}

function readEcho(sentence: Sentence, echo: "except" | "likewise"): void {
  const { subject, hasCopula, described, groups } = sentence;
  const isUnfinished =
    echo === "except" &&
    subject[0]?.kind === "floor" &&
    !hasCopula &&
    !described.length &&
    groups.length === 1 &&
    !subject[0].adjectives.length;
  if (!isUnfinished) sentence.startClause();
  sentence.echo = echo;
  sentence.isExcepting = echo === "except";
  sentence.denial = undefined;
}

/** "Flood the chapel but not the crypt" and "rather than the crypt" keep the crypt, and deny only the water. */
function isContrast({ next, phrases, at, told: { lastSaid } }: Sentence): boolean {
  const namesRoom = next?.type === "noun" && isDefinite(next) && !!next.head?.noun?.room;
  return namesRoom && at > 0 && !!lastSaid && "quality" in lastSaid && !isVerb(phrases[at + 2]);
}

function readJoint(sentence: Sentence): void {
  if (sentence.hasUnusedDenial) sentence.denial = undefined;
  closeLink(sentence);
}

function readTurn(sentence: Sentence): void {
  const { open, before } = sentence;
  if (hasRole(before, "everything", "they") || (before?.type === "noun" && before.determiner === "every")) {
    readEcho(sentence, "except");
    return;
  }
  sentence.denial = undefined;
  sentence.isSubjectDenied = false;
  if (sentence.waiting) sentence.open = undefined;
  // "A vault with a chest but no traps" is still about the vault.
  else if (open?.link.relation === "holds" && open.object?.kind === "stuff" && hasRole(sentence.next, "not"))
    open.object = undefined;
}

const READERS: Partial<Record<Role, (sentence: Sentence, terms: readonly Term[]) => void>> = {
  is(sentence, [{ words }]) {
    // "Should be" has no number, so "the lab and the vault should be locked" locks both.
    const hasNumber = !/\bbe$/.test(words) || /^(?:has|needs) /.test(words);
    readCopula(sentence, hasNumber || !sentence.subject.slice(-2).every(isGiven));
  },
  are: (sentence) => readCopula(sentence, false),
  colon(sentence, [{ words }]) {
    // "Rooms on the first floor: 10" counts rooms.
    const countsRooms =
      sentence.next?.type === "quantity" && sentence.subject[0]?.plural && isGeneric(sentence.subject[0]);
    // "Vault and study: both hidden".
    if (!countsRooms && !hasRole(sentence.next, "they")) sentence.subject = sentence.groups[0]?.slice(-1) ?? [];
    // "No: water, monsters" denies the whole list.
    if (sentence.hasUnusedDenial && !sentence.groups.length) sentence.denial = { isWide: true };
    if (words === "(") sentence.aside = sentence.subject;
    sentence.hasCopula = sentence.isField = true;
    if (!sentence.waiting?.subjects.length) sentence.open = undefined;
  },
  close(sentence) {
    sentence.startClause(sentence.aside);
  },
  of(sentence) {
    // "The door of the vault", "the key of the armoury".
    const [group] = sentence.groups;
    if (group?.[0].kind === "stuff" && !sentence.waiting)
      sentence.open = { link: { relation: "to" }, subjects: [group] };
  },
  not(sentence) {
    if (isContrast(sentence)) readEcho(sentence, "except");
    else sentence.denial = { isWide: false };
  },
  without(sentence, [{ words }]) {
    const { before, next, phrases, at } = sentence;
    if (isContrast(sentence) && /than|instead/.test(words)) {
      readEcho(sentence, "except");
      return;
    }
    // "Secret doors bore me, so leave them out", "I don't want any".
    const { latest } = sentence.told;
    if (latest?.kind === "stuff" && (!next || hasRole(next, "they", "it", "comma", "but"))) latest.negated = true;
    // "It cannot be entered without the key" asks for a key.
    const isNeeded =
      next?.type === "noun" &&
      next.determiner &&
      next.head?.noun?.stuff?.opens &&
      ((!at && next.determiner === "the") ||
        phrases
          .slice(Math.max(0, at - 8), at)
          .some(
            (phrase) => hasRole(phrase, "not", "nothing") || (phrase.type === "adjective" && phrase.quality === LOCKED),
          ));
    sentence.denial = isNeeded ? undefined : { isWide: true };
    if (isNeeded) sentence.fronted.length = 0;
    if (isNeeded) readLink(sentence, { relation: "needs" }, []);
    else if (before?.type === "noun" || hasRole(before, "is", "are", "that"))
      readLink(sentence, { relation: "holds" }, []);
  },
  it(sentence, [term]) {
    const { told, waiting } = sentence;
    // "The cell needs a key. The warden has it."
    const key = ["holds", "needs"].includes(waiting?.link.relation ?? "") ? told.key() : undefined;
    // "That room" is the one just named, where "it" is the one being spoken of.
    const isNearest = term.words.startsWith("that ") && !waiting;
    const room = isFloorOrdered(sentence, term) ? undefined : isNearest ? told.room() : roomMeantByIt(sentence);
    const meant = key ?? room ?? told.floor();
    readPronoun(sentence, [meant]);
    // The next "it" means the same room.
    if (!waiting && meant === room && room !== told.room()) told.note(room, [room]);
    if (meant.kind === "floor" && !sentence.at) told.topic = sentence.first = meant;
    sentence.isSubjectIt = !sentence.open && !isFloorOrdered(sentence, term);
  },
  they(sentence, [{ words }]) {
    const pick = PICKS.get(words.replace(/^the first of .*/, "first"));
    readPronoun(sentence, pick ? sentence.told.lastList().slice(...pick) : sentence.told.they());
    // "Both behind keypads" has no verb, and speaks of both.
    sentence.hasCopula ||= !sentence.open && sentence.next?.type === "link";
  },
  everything(sentence) {
    readPronoun(sentence, [sentence.told.floor()]);
  },
  nothing(sentence, [{ words }]) {
    readPronoun(sentence, words.includes(" of ") ? sentence.told.they() : [sentence.told.floor()]);
    sentence.isSubjectDenied = true;
  },
  that(sentence) {
    const { groups, before } = sentence;
    if (before?.type === "word" && before.role !== "comma") return;
    sentence.startClause(groups[0]?.slice(hasRole(sentence.next, "are") ? 0 : -1));
    sentence.groups = groups;
  },
  where(sentence, terms) {
    const { told } = sentence;
    const last = sentence.groups[0]?.at(-1);
    const object = last?.noun.room ? last : (sentence.room ?? sentence.groups[0]?.[0] ?? told.room() ?? told.floor());
    sentence.startClause();
    sentence.fronted.push(
      (subject) =>
        subject.kind === "room" ||
        (object.kind === "floor" &&
          !object.level &&
          subject.stuff !== BOSS &&
          !(object.noun.room && isDefinite(object))) ||
        told.state({ subject, link: { relation: "in" }, object, terms }),
    );
  },
  therein(sentence, terms) {
    // In "the key to the vault is there too", it is not in the vault.
    const object = sentence.told.room(sentence.hasCopula ? sentence.room : undefined);
    if (!object) return;
    for (const subject of sentence.hasCopula ? sentence.subject : (sentence.groups[0] ?? []))
      if (subject.kind === "stuff") sentence.told.state({ subject, link: { relation: "in" }, object, terms });
  },
  there: (sentence) => sentence.startClause(),
  except: (sentence) => readEcho(sentence, "except"),
  likewise: (sentence) => readEcho(sentence, "likewise"),
  too({ subject, hasCopula, described, open, told }) {
    // "The cellar is flooded. The chapel too."
    const isBare = !hasCopula && !described.length && !open;
    for (const room of isBare ? subject : []) if (isDefinite(room) && !room.adjectives.length) told.repeat(room, false);
  },
  but: readTurn,
  instead: readTurn,
  comma(sentence) {
    // "Nothing flooded, lights on".
    if (
      sentence.described.length &&
      !sentence.phrases.slice(sentence.at, sentence.at + 8).some((phrase) => hasRole(phrase, "or"))
    )
      sentence.isSubjectDenied = false;
    if (sentence.at === 1 && sentence.subject[0]?.determiner === "the") sentence.interrupted = sentence.subject;
    readJoint(sentence);
  },
  and: readJoint,
  or(sentence, [{ words }]) {
    // "Nor any traps" and "nor should it have water" deny afresh. "Neither the forge nor the study" is one denial.
    const { next } = sentence;
    if (words === "nor" && (next?.type === "noun" ? next.head?.noun?.stuff : hasRole(next, "it", "there")))
      sentence.denial = { isWide: false };
  },
};

export const readSmallWord = (sentence: Sentence, role: Role, terms: readonly Term[]): void =>
  READERS[role]?.(sentence, terms);
