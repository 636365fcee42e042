/** Verbs and prepositions: what each speaks of. */

import type { Link } from "../lexicon/meaning";
import { LOCKED, sideQuality } from "../lexicon/qualities";
import type { Term } from "../words/terms";
import { fits } from "./attachment";
import { hasRole } from "./outline";
import { addMention, isDefinite, type Mention } from "./scene";
import type { OpenLink, Sentence } from "./sentence";

/** In "you need a key to get in" and "nobody gets in without the code", the clause does not say what is locked. */
const isLockable = ({ groups }: Sentence, mention: Mention) =>
  groups.some((group) => group.includes(mention)) &&
  (mention.kind === "floor"
    ? mention.terms.length > 0
    : mention.kind === "stuff"
      ? mention.stuff?.content?.kind !== "pack"
      : mention.kind === "room" || !!mention.determiner);

export function relate(sentence: Sentence, open: OpenLink, object: Mention): void {
  const { link, terms = [], negated } = open;
  const subjects = open.subjects.filter((group) => group.length);
  const { relation } = link;
  const say = (subject: Mention) =>
    // "In the north of the mine" and "at the heart of the fortress" name a side of the map.
    link.side && object.kind === "floor"
      ? sentence.told.describe([subject], { quality: sideQuality(link.side), terms })
      : sentence.told.state({ subject, link, object, negated, terms });
  open.object = object;
  // "Name one of the rooms Grey Rest" names no floor.
  if (relation === "called" && /\broom/.test(terms[0]?.words ?? "")) return;
  if (
    relation === "needs" &&
    object.stuff?.opens &&
    !negated &&
    !subjects.flat().some((one) => isLockable(sentence, one))
  )
    object.neededFor = sentence.told.room();
  else if (
    relation === "reaches" ||
    (!subjects.length && (relation === "called" || (relation === "holds" && /^w/.test(terms[0]?.words))))
  )
    say(sentence.told.floor());
  else if (!subjects.length) sentence.fronted.push(say);
  else {
    const group = subjects.find((group) => fits(relation, group[group.length - 1], object)) ?? subjects[0];
    const isPredicate = group === sentence.subject && (sentence.hasCopula || "verb" in link);
    const isShared = isPredicate || (relation === "in" && (group[0].kind === "stuff" || object.kind === "floor"));
    for (const subject of isShared ? group : group.slice(-1)) {
      // "Water everywhere, but not in the archive" leaves the rest of the water.
      const isException = negated && subject.kind === "stuff" && (subject.quantity || sentence.isExcepting);
      say(isException ? addMention(sentence.told.scene, { ...subject, quantity: undefined, excepted: true }) : subject);
    }
  }
}

/** After "and in the north" or "and next to it": whether what it describes is still to come. */
function subjectFollows({ phrases, at }: Sentence): boolean {
  const next = phrases[at + 2 + Number(hasRole(phrases[at + 2], "comma") && hasRole(phrases[at + 3], "is", "are"))];
  return hasRole(next, "there", "is", "are") || (next?.type === "noun" && !!next.determiner && !isDefinite(next));
}

function subjectsOf(sentence: Sentence, link: Link): (readonly Mention[])[] {
  const { subject, groups, told } = sentence;
  const room = told.room();
  const key = told.key();
  if (!subject.length && key && link.relation === "opens") return [[key]];
  // "A chapel. Has an altar" speaks of the last room, though the sentence is new.
  if (!subject.length && room && (link.verb || (link.relation === "holds" && !sentence.first))) {
    return [[told.topic?.kind === "floor" ? told.floor() : room]];
  }
  const before = sentence.waiting ? sentence.phrases[sentence.at - 2] : sentence.before;
  const isOfSubject =
    link.verb ||
    hasRole(before, "is", "are", "and", "but", "colon", "that") ||
    (hasRole(before, "comma") && (link.relation === "holds" || !!link.side));
  const subjects = [isOfSubject ? subject : sentence.described, ...groups];
  // In "the vault needs a key. It is in the kitchen", it is the key.
  if (key && sentence.isSubjectIt && ["in", "opens", "by", "to"].includes(link.relation)) {
    sentence.subject = [key];
    subjects.unshift(sentence.subject);
  }
  return subjects.filter((group) => group.length);
}

export function readLink(sentence: Sentence, said: Link, terms: readonly Term[]): void {
  // What water reaches is wet, and is no goal.
  const link: Link =
    said.relation === "reaches" && sentence.subject[0]?.stuff?.field === "water"
      ? { relation: "in", verb: true }
      : said;
  const { relation, verb } = link;
  if (verb) sentence.resumeSubject();
  // "Side by side in the east".
  if (relation === "in" && sentence.waiting?.link.relation === "beside" && sentence.hasCopula) closeLink(sentence);
  // "The west wing has the nursery" and "north for the library" each say only where a room is.
  if (
    (relation === "holds" || relation === "to") &&
    sentence.fronted.length &&
    !sentence.subject.length &&
    sentence.before?.type === "adjective"
  )
    return;
  // "Next to the chapel, scratch that, next to the barracks".
  const { statements } = sentence.told.scene;
  const withdrawn = statements.at(-1);
  if (
    withdrawn?.link.relation === relation &&
    sentence.phrases.slice(Math.max(0, sentence.at - 2), sentence.at).some((phrase) => hasRole(phrase, "instead"))
  ) {
    statements.pop();
    sentence.open = { link, terms, subjects: [[withdrawn.subject]] };
    return;
  }
  // "It has goblins in it, and a chest" goes on with its list.
  const { open: held, next } = sentence;
  if (
    relation === "in" &&
    held?.link.relation === "holds" &&
    held.object?.kind === "stuff" &&
    held.subjects[0]?.[0].kind === "room" &&
    hasRole(next, "it")
  ) {
    sentence.at++;
    return;
  }
  // "Ghouls lair in the ossuary" has one link, not two.
  if (relation === "in" && sentence.before?.type === "link" && "isOfCreature" in (sentence.waiting?.link ?? {})) return;
  const isParted = hasRole(sentence.before, "and", "but", "comma");
  // "Does not have a chest" denies the chest. "Is not next to the vault" denies the link.
  const isDenied = !!link.denies || sentence.hasUnusedDenial || sentence.isSubjectDenied;
  // "Nobody gets in without a key" and "they cannot get in until they find it" both ask for one.
  const isCondition = relation === "needs" && (!terms.length || /until|unless|till/.test(terms[0].words));
  const negated = isDenied && !isCondition && relation !== "holds" && relation !== "to";
  if (negated || isCondition) sentence.denial = undefined;
  if (sentence.isSubjectDenied && relation === "holds") sentence.denial = { isWide: true };
  if (verb && !isParted) sentence.narrowSubject(terms[0].words.split(" ")[0].endsWith("s"));
  if (!verb && isParted && relation !== "holds" && subjectFollows(sentence)) sentence.startClause();
  // "It stays locked until dawn" is locked, whatever opens it.
  if (isCondition && /locked|sealed|shut|barred|closed/.test(terms[0]?.words))
    sentence.told.describe(subjectsOf(sentence, link)[0] ?? [], { quality: LOCKED, terms });
  // "Through the kitchen to reach the pantry" puts one behind the other.
  const { open, before } = sentence;
  const way = relation === "reaches" && open?.link.relation === "via" && before?.type === "noun" && open.object;
  sentence.open = way
    ? { link: { relation: "before" }, terms, subjects: [[way]] }
    : { link, terms, subjects: subjectsOf(sentence, link), negated };
}

/** Gives up on a link with no object, unless it needs none: "a forge and a store, side by side", "a vestry nearby". */
export function closeLink(sentence: Sentence): void {
  const { waiting, told } = sentence;
  if (!waiting) return;
  sentence.open = undefined;
  const { link, terms = [], subjects, negated } = waiting;
  // "Pull the lever and the stables open".
  const key = link.relation === "opens" && told.key();
  const opened = subjects[0]?.[0];
  if (key && (opened?.kind === "room" || opened?.stuff?.way)) told.state({ subject: key, link, object: opened, terms });
  // "The vault is what it unlocks".
  const said = told.scene.sentences.at(-1)?.findLast(({ kind }) => kind === "room");
  if (link.relation === "opens" && opened?.stuff?.opens && said)
    told.state({ subject: opened, link, object: said, terms });
  // "A treasury that only the priest can unlock".
  const antecedent =
    link.relation === "opens" && !key && hasRole(sentence.phrases[sentence.at - 3], "that") && told.room();
  if (antecedent) told.describe([antecedent], { quality: LOCKED, terms });
  // "The room they start in".
  const [stranded] = link.relation === "in" && !sentence.next ? (subjects[0] ?? []) : [];
  const room = told.room();
  if (stranded?.kind === "stuff" && room) told.state({ subject: stranded, link, object: room, terms });
  // "Which is where they need to get to".
  if (link.relation === "reaches" && room) told.state({ subject: told.floor(), link, object: room, terms });
  if (link.relation !== "beside" || link.side) return;
  const group = subjects.find(([first]) => first?.kind === "room") ?? told.they();
  const other = told.room(group[0]);
  const rooms = group.length > 1 || !other ? group : [other, ...group];
  for (let at = 1; at < rooms.length; at++)
    told.state({ subject: rooms[at], link, object: rooms[at - 1], negated, terms });
}
