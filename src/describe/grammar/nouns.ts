/** The part that a noun phrase takes in its clause: an object, one more in a list, or a new subject. */

import { areAlike } from "./attachment";
import { relate } from "./links";
import { mentionOf } from "./mentions";
import { isVerb } from "./negation";
import { hasRole, isLinkOf } from "./outline";
import type { NounPhrase } from "./phrases";
import { addMention, isGeneric, isGiven, type Mention } from "./scene";
import type { OpenLink, Sentence } from "./sentence";

const LONGEST_LIST = 24;

function verbFollows({ phrases, at }: Sentence): boolean {
  let next = at + 1;
  while (next < at + 6 && hasRole(phrases[next], "or") && phrases[next + 1]?.type === "noun") next += 2;
  return isVerb(phrases[next]);
}

const isUnknownVerb = (sentence: Sentence, { head, determiner, quantity }: NounPhrase) =>
  !!head?.unknown &&
  !determiner &&
  quantity === undefined &&
  (!sentence.waiting || (sentence.next?.type === "noun" && !!sentence.next.determiner)) &&
  sentence.groups.length > 0 &&
  (!hasRole(sentence.before, "and", "or", "comma", "colon") ||
    (/(?:ed|ing)$/.test(head.words) && sentence.next?.type === "link"));

/** In "a dragon slumbers beneath the hall" and "goblins ransack the hall", the clause goes on past the word. */
function readUnknownVerb(sentence: Sentence, phrase: NounPhrase): void {
  const { told, subject, next } = sentence;
  addMention(told.scene, { kind: "unknown", terms: [...phrase.terms] });
  if (sentence.hasUnusedDenial && next?.type !== "noun") sentence.denial = undefined;
  if (next?.type !== "noun" || isVerb(sentence.phrases[sentence.at + 2]) || sentence.open) return;
  sentence.open = { link: { relation: subject[0]?.kind === "stuff" ? "in" : "holds" }, subjects: [subject] };
}

/** In "a ghost in the nursery and another in the attic", the noun that is left unsaid is the ghost. */
function withHead({ told: { lastSaid }, before, next, phrases, at }: Sentence, phrase: NounPhrase): NounPhrase {
  const place = phrases[at + 2];
  const isInRoom = isLinkOf(next, "in") && place?.type === "noun" && !!place.head?.noun?.room;
  if (phrase.head || phrase.ordinal || !isInRoom || !hasRole(before, "and", "comma")) return phrase;
  return lastSaid && "naming" in lastSaid ? { ...phrase, head: lastSaid.naming.at(-1) } : phrase;
}

export function readNoun(sentence: Sentence, phrase: NounPhrase): void {
  if (isUnknownVerb(sentence, phrase)) {
    readUnknownVerb(sentence, phrase);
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
          room,
        });
  if (phrase.determiner === "its" && room && mention.kind === "stuff") {
    told.state({ subject: mention, link: { relation: "to" }, object: room, terms: [] });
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
  if (sentence.label) told.describe([mention], sentence.label);
  if (sentence.echo === "except" && sentence.subject.length) {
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
  const isRole = hasRole(before, "it") && sentence.isSubjectIt && !!mention.stuff?.home && !!mention.stuff.quality;
  const isValue =
    isRole || (sentence.hasCopula && subject.length > 0 && (!before || hasRole(before, "is", "are", "colon")));
  // In "the east side of the fortress is flooded", the fortress is no new subject.
  // Nor is the god in "the temple of the drowned god" a flooded room.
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
  // "A key, which the barman hid in the cellar" goes on about the key.
  if (hasRole(before, "that") && mention.kind === "unknown" && subject[0]?.stuff && !startsClause) return;
  const [last] = sentence.groups[0]?.slice(-1) ?? [];
  const apposed = last && !waiting && !startsClause && appositionOf(sentence, last, mention);
  if (apposed) {
    told.state({ subject: last, link: { relation: apposed }, object: mention, terms: [] });
    if (apposed === "holds") sentence.addGroup(mention);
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
    if (before?.type === "noun")
      stateUnspoken(sentence, mention, phrase.terms[0].start - (before.terms.at(-1)?.end ?? 0) > 2);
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
    else if (hasOwn || mention.kind !== "room") sentence.shared = [];
    for (const say of sentence.shared) say(mention);
  }
}

/** What a noun says of the one before it, with no more than a comma between. */
function appositionOf(
  { before, next, phrases, at }: Sentence,
  last: Mention,
  mention: Mention,
): "same" | "holds" | undefined {
  const { stuff, determiner, plural, negated, naming, kind } = mention;
  const isNamed = ({ naming }: Mention) => !!naming[0]?.name;
  if (negated || plural || last.negated) return undefined;
  if (before?.type === "noun") {
    // "One of them a shrine", "make “Grey Rest” a locked room", "call the last room “Grey Rest”".
    if (kind === "room" && last.kind === "room" && (!last.naming.length || (isNamed(last) && isGeneric(mention))))
      return "same";
    if (isNamed(mention) && last.stuff?.home) return "same";
    // "Give the crypt a code lock".
    const isGift =
      last.noun.room && last.determiner === "the" && determiner === "a" && stuff && !isLinkOf(next, "in", "to");
    return isGift && phrases[at - 2]?.type !== "link" ? "holds" : undefined;
  }
  if (!hasRole(before, "comma") || last.kind !== "room" || (next && !hasRole(next, "comma", "and", "that")))
    return undefined;
  // "The airlock, start", "the crypt, the last room, is tall", "vault, code lock".
  const { role, lock } = stuff?.quality?.room ?? {};
  return (role && determiner !== "a" && naming.length) || (lock && !determiner) ? "same" : undefined;
}

/** Some pairs of nouns are linked though no word between them says how. */
function stateUnspoken({ told, groups, next }: Sentence, mention: Mention, hasFillerBefore: boolean): void {
  const last = groups[0]?.at(-1);
  if (!last || last.negated || mention.negated) return;
  const { stuff, kind, noun } = mention;
  // "Whose key the priest keeps", "they enter the kitchen".
  const isIn =
    (last.stuff?.opens && stuff?.home && isVerb(next)) ||
    (last.stuff?.quality?.room?.role && kind === "room" && !noun.theme && !isVerb(next) && groups.length === 1);
  // "A vault you have to crawl to".
  const isNeeded =
    last.kind === "room" &&
    hasFillerBefore &&
    !mention.determiner &&
    !mention.plural &&
    stuff?.quality?.room &&
    !isVerb(next) &&
    stuff.field;
  if (isIn || isNeeded)
    told.state({ subject: last, link: { relation: isIn ? "in" : "needs" }, object: mention, terms: [] });
}

function join(sentence: Sentence, mention: Mention): void {
  const [group] = sentence.groups;
  if (!group) {
    sentence.addGroup(mention);
    return;
  }
  const last = group[group.length - 1];
  // "The crypt and the ossuary" are two rooms, though either alone might be the floor.
  const pair = [last, mention];
  const isPairOfRooms =
    hasRole(sentence.before, "and") &&
    last.determiner === mention.determiner &&
    pair.every(({ noun }) => noun.room && noun.room !== "generic") &&
    pair.some(({ kind }) => kind === "room");
  if (
    isPairOfRooms ||
    pair.every(({ kind, determiner, noun }) => kind !== "stuff" && determiner === "the" && !noun.floor)
  )
    for (const place of pair) if (place.kind === "floor") place.kind = "room";
  if (hasRole(sentence.before, "and") && (last.determiner === "the") === (mention.determiner === "the")) {
    sentence.told.state({ subject: last, link: { relation: "and" }, object: mention, terms: [] });
  }
  const isAfterComma = hasRole(sentence.phrases[sentence.at - 2], "comma") && group.length < 3;
  if (areAlike(last, mention) && !(mention.kind === "stuff" && (isAfterComma || last.stuff?.way)))
    sentence.groups[0] = [...group.slice(-LONGEST_LIST), mention];
  else sentence.addGroup(mention);
}

/** Whether a link's list of objects goes on to this one. */
function continues({ next, before, first }: Sentence, { link, subjects, object }: OpenLink, mention: Mention): boolean {
  const owner = subjects[0]?.[0];
  if (link.relation === "between") return hasRole(before, "and") && object?.kind !== "stuff";
  if (link.relation !== "holds" && link.relation !== "same") {
    const hasOwnPredicate = next?.type === "link" || next?.type === "adjective";
    const isListed = hasRole(before, "and", "or") || (hasRole(next, "comma", "and") && mention.determiner === "the");
    return (
      isListed &&
      !hasOwnPredicate &&
      (mention.determiner !== "a" || isGiven(mention)) &&
      isGiven(object as Mention) &&
      mention.kind === object?.kind
    );
  }
  if (owner?.kind === "floor" || owner?.noun.building) return true;
  if (mention.kind === "room" || mention.kind === "floor") {
    return link.relation === "holds" && !!mention.noun.stuff && object?.kind === "stuff" && next?.type !== "link";
  }
  // "A pen full of water, and a snug behind a locked door".
  if (mention.kind === "unknown" && (isLinkOf(next, "behind", "needs") || hasRole(next, "that"))) return false;
  if (isLinkOf(next, "in") && !mention.stuff?.opens) return false;
  if (mention.negated && object?.negated && hasRole(before, "or")) return true;
  // "The vault has a chest, traps and goblins".
  if ("verb" in link && link.verb && owner?.kind === "room" && !mention.negated && next?.type !== "adjective")
    return true;
  // In "a crypt with a chapel with an altar, and lots of traps", the traps are the crypt's.
  const mayBeOfFloor = mention.negated || typeof mention.quantity === "string" || (mention.plural && !mention.quantity);
  return !mayBeOfFloor || (!hasRole(before, "comma") && first?.kind !== "floor" && object?.kind === "stuff");
}
