/** The part that a noun phrase takes in its clause: an object, one more in a list, or a new subject. */

import { isUnknownVerb, readAction } from "./actions";
import { relate } from "./links";
import { continues, join } from "./lists";
import { mentionOf } from "./mentions";
import { isVerb } from "./negation";
import { hasRole, isLinkOf } from "./outline";
import type { NounPhrase } from "./phrases";
import { addMention, isGeneric, type Mention } from "./scene";
import type { Sentence } from "./sentence";
import { appositionOf, stateUnspoken } from "./unspoken";

function verbFollows({ phrases, at }: Sentence): boolean {
  let next = at + 1;
  while (next < at + 6 && hasRole(phrases[next], "or") && phrases[next + 1]?.type === "noun") next += 2;
  return isVerb(phrases[next]);
}

/** In "a ghost in the nursery and another in the attic", the noun that is left unsaid is the ghost. */
function withHead({ told, before, next }: Sentence, phrase: NounPhrase): NounPhrase {
  if (phrase.head || phrase.ordinal || phrase.adjectives.length || !isLinkOf(next, "in", "to", "leads")) return phrase;
  const thing = before && told.lastThing();
  return thing ? { ...phrase, head: thing.naming.at(-1) } : phrase;
}

export function readNoun(sentence: Sentence, phrase: NounPhrase): void {
  if (isUnknownVerb(sentence, phrase)) {
    readAction(sentence, phrase.terms);
    return;
  }
  const { told, before, next } = sentence;
  if (
    phrase.head?.noun?.room === "generic" &&
    phrase.head.plural &&
    hasRole(next, "colon") &&
    sentence.phrases[sentence.at + 2]?.type !== "quantity" &&
    !sentence.denial &&
    phrase.adjectives.length + phrase.modifiers.length
  ) {
    // "Locked rooms: vault, armoury" heads a list.
    addMention(told.scene, {
      kind: "floor",
      terms: phrase.terms.flatMap(({ quality }, at) => (quality ? [] : phrase.terms[at])),
    });
    [sentence.label] = phrase.adjectives;
    sentence.startClause();
    return;
  }
  // "They should not see the vault" denies the seeing.
  const isKnownRoom =
    phrase.determiner === "the" &&
    phrase.head?.noun?.room &&
    (before?.type === "action" || ["holds", "reaches"].includes(sentence.waiting?.link.relation ?? ""));
  if (isKnownRoom) sentence.denial = undefined;
  const isDenied = sentence.takeDenial();
  // "No room is locked" denies the lock, not the rooms.
  const isDescribed =
    phrase.determiner === "the" && (sentence.next?.type === "adjective" || sentence.next?.type === "link");
  const deniesPredicate =
    isDenied && !phrase.head?.noun?.stuff && !sentence.waiting && (isDescribed || verbFollows(sentence));
  const room = told.room();
  const mention =
    deniesPredicate && phrase.head?.noun?.room === "generic" && !phrase.modifiers.length
      ? addMention(told.scene, { kind: "floor", terms: [...phrase.terms] })
      : mentionOf(told.scene, withHead(sentence, phrase), {
          level: told.level,
          negated: isDenied && !deniesPredicate,
          excepted: sentence.isExcepting,
          isIntroduced: isLinkOf(next, "called") || (next?.type === "noun" && !!next.head?.name),
          isAmending: hasRole(before, "instead") || before?.type === "noun",
          room,
        });
  // "Not trap-free".
  if (mention.negated && mention.quantity === "none") [mention.negated, mention.quantity] = [false, "some"];
  if (phrase.determiner === "its" && mention.kind === "stuff" && !mention.stuff?.quality?.room?.role) {
    // In "the bindery holds its key", the key is another room's.
    const isHeldKey = mention.stuff?.opens && sentence.waiting?.link.relation === "holds";
    const owner = isHeldKey ? told.room(room) : room;
    if (owner) told.state({ subject: mention, link: { relation: "to" }, object: owner, terms: [] });
  }
  // "A locked library and armoury" shares its adjective.
  const previous = sentence.phrases[sentence.at - 2];
  if (
    hasRole(before, "and") &&
    previous?.type === "noun" &&
    previous.determiner &&
    phrase.terms.length === 1 &&
    mention.kind === "room" &&
    sentence.room &&
    next?.type !== "adjective" &&
    !isVerb(next)
  ) {
    mention.adjectives.push(...previous.adjectives.filter(({ quality }) => !quality.room?.side));
  }
  // "There is a place called The Kettle" and "all is lit except the crypt" each name one room.
  const isOnePlace = mention.words === "place" && phrase.determiner === "a" && isLinkOf(next, "called") && !!before;
  if (mention.kind === "floor" && (isOnePlace || (sentence.echo && mention.noun.room && !isGeneric(mention))))
    mention.kind = "room";
  if (sentence.label) told.describe([mention], sentence.label);
  if (sentence.echo === "except" && sentence.subject.length && mention.kind !== "stuff") {
    sentence.exceptions.push(mention);
    if (!hasRole(sentence.next, "and", "or")) sentence.echo = undefined;
    return;
  }
  if (sentence.echo) told.repeat(mention, sentence.echo === "except");
  if (!hasRole(sentence.next, "and", "or")) sentence.echo = undefined;
  place(sentence, mention, phrase);
  if (deniesPredicate)
    [sentence.isSubjectDenied, sentence.denial] = [true, hasRole(sentence.next, "or") ? sentence.denial : undefined];
  told.note(mention, sentence.groups[0]);
  if (sentence.echo) return;
  const adjective = phrase.adjectives.at(-1);
  if (mention.kind === "stuff" && !mention.stuff?.opens) told.lastSaid = mention;
  else if (adjective) told.lastSaid = { ...adjective, negated: mention.negated };
}

function place(sentence: Sentence, mention: Mention, phrase: NounPhrase): void {
  const { open, waiting, before, next, subject, told } = sentence;
  const isJoined = hasRole(before, "and", "or", "comma");
  const startsClause = isVerb(next) || (hasRole(next, "colon") && next?.terms[0].words !== "(");
  // "Make it the goal" has no verb between the two.
  const isRole = hasRole(before, "it") && !!mention.stuff?.home && !!mention.stuff.quality;
  // "Kitchen: north, monsters".
  const isNote =
    sentence.isField &&
    isJoined &&
    !open &&
    subject[0]?.kind === "room" &&
    mention.kind === "stuff" &&
    !mention.negated;
  const isValue =
    subject.length > 0 &&
    (isRole || isNote || (sentence.hasCopula && (!before || hasRole(before, "is", "are", "colon"))));
  // In "the east side of the fortress is flooded", the fortress is no new subject.
  // Nor is the god in "the temple of the drowned god" a flooded room.
  if (hasRole(before, "of") && mention.noun.theme && mention.determiner === "a") mention.kind = "floor";
  if (hasRole(before, "of") && (mention.kind === "floor" || mention.kind === "unknown") && !waiting) {
    mention.isBackdrop = mention.kind === "unknown";
    if (subject[0]?.noun.floor === "storey" && subject[0].level && mention.noun.floor !== "storey")
      subject[0].isBackdrop = true;
    if (mention.level && subject[0]) subject[0].level ??= mention.level;
    // "A workshop of seven rooms".
    if (mention.quantity && subject[0])
      told.state({ subject: subject[0], link: { relation: "holds" }, object: mention, terms: [] });
    return;
  }
  // "The top floor of three".
  if (hasRole(before, "of") && !phrase.head && phrase.quantity && subject[0]?.noun.floor === "storey") {
    [mention.kind, subject[0].quantity] = ["floor", phrase.quantity];
    return;
  }
  // "A key, which the barman hid in the cellar" goes on about the key.
  if (hasRole(before, "that") && mention.kind === "unknown" && subject[0]?.stuff && !startsClause) return;
  const [last] = sentence.groups[0]?.slice(-1) ?? [];
  const apposed = last && !waiting && !startsClause && appositionOf(sentence, last, mention);
  if (apposed) {
    for (const owner of apposed === "holds" ? sentence.groups[0] : [last])
      told.state({ subject: owner, link: { relation: apposed }, object: mention, terms: [] });
    if (apposed !== "same") sentence.addGroup(mention);
  } else if (waiting && !(startsClause && waiting.link.relation === "to" && !waiting.subjects.length)) {
    relate(sentence, waiting, mention);
    sentence.addGroup(mention);
  } else if (open?.object && isJoined && !startsClause && continues(sentence, open, mention)) {
    relate(sentence, open, mention);
    join(sentence, mention);
  } else if (isValue && !startsClause) {
    // "The start is a cell" and "Boss room: crypt" name one place twice. "Vault: chest" and "Rooms: vault" do not.
    const isHeading = subject[0].kind === "unknown" && !isGeneric(mention);
    const isSame =
      hasRole(before, "is", "are") ||
      (!isHeading && (subject[0].kind !== "room" || (mention.kind === "room" && !!before)));
    sentence.open = { link: { relation: isSame ? "same" : "holds" }, subjects: [subject] };
    relate(sentence, sentence.open, mention);
    sentence.addGroup(mention);
  } else if (isJoined && !open && !sentence.hasCopula && !sentence.described.length && subject.length) {
    join(sentence, mention);
    [sentence.subject] = sentence.groups;
  } else {
    if (before?.type === "noun") stateUnspoken(sentence, mention, !!phrase.terms[0].followsFiller);
    // "The key to the vault and the code to the lab are in the office".
    const isSecondKey =
      hasRole(before, "and") &&
      open?.link.relation === "to" &&
      !sentence.hasCopula &&
      subject[0]?.stuff?.opens &&
      mention.stuff?.opens;
    sentence.startClause([mention]);
    if (isSecondKey) sentence.subject = [...subject, mention];
    told.topic = sentence.first ?? mention;
  }
  if (!sentence.first) told.topic = sentence.first = mention;
  if (phrase.ordinal && (sentence.subject[0] === mention || !open?.subjects.length)) told.level = phrase.ordinal;
  if (sentence.subject.includes(mention) && (mention.kind !== "unknown" || mention.determiner)) {
    const hasOwn = startsClause || next?.type === "adjective" || phrase.adjectives.length > 0;
    if (sentence.fronted.length) sentence.shared = sentence.fronted.splice(0);
    else if (
      hasOwn ||
      (mention.kind !== "room" &&
        !(mention.kind === "stuff" && sentence.subject.length > 1 && mention.determiner === "a" && !next))
    )
      sentence.shared = [];
    for (const say of sentence.shared) say(mention);
  }
}
