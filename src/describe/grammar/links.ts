/** Verbs and prepositions: what each speaks of, and whether it is denied. */

import type { Link } from "../lexicon/meaning";
import { LOCKED } from "../lexicon/qualities";
import { isWater } from "../lexicon/traits";
import type { Term } from "../words/term";
import { asNounPhrase, hasRole } from "./phrases";
import { isDefinite, type Mention } from "./scene";
import type { Sentence } from "./sentence";
import { closeLink } from "./stranded";

/** Deals with a link that opens nothing new, and says whether this is one. */
type Idiom = (sentence: Sentence, link: Link, terms: readonly Term[]) => boolean;

/** "The west wing has the nursery" and "north for the library" each say only where a room is. */
const afterSide: Idiom = ({ fronted, subject, before }, { relation }) =>
  (relation === "holds" || relation === "to") && fronted.length > 0 && !subject.length && before?.type === "adjective";

/** "Next to the chapel, scratch that, next to the barracks". */
const correction: Idiom = (sentence, link, terms) => {
  const { lastStatement, scene } = sentence.told;
  if (lastStatement?.link.relation !== link.relation || !sentence.isCorrecting) return false;
  scene.statements.pop();
  sentence.open = { link, terms, subjects: [[lastStatement.subject]] };
  return true;
};

/** "It has goblins in it, and a chest" goes on with its list. */
const inIt: Idiom = (sentence, { relation }) => {
  const { open, next } = sentence;
  if (relation !== "in" || !hasRole(next, "it") || open?.link.relation !== "holds") return false;
  if (open.object?.kind !== "stuff" || open.subjects[0]?.[0].kind !== "room") return false;
  sentence.at++;
  return true;
};

/** "Ghouls lair in the ossuary" has one link, not two. */
const afterDwelling: Idiom = ({ before, waiting }, { relation }) =>
  relation === "in" && before?.type === "link" && !!waiting?.link.isOfCreature;

const IDIOMS: readonly Idiom[] = [afterSide, correction, inIt, afterDwelling];

/** "Is not next to the vault" denies the link. "Does not have a chest" leaves the denial for the chest. */
function takeDenial(sentence: Sentence, { relation, denies, isCondition }: Link): boolean {
  const isDenied = !!denies || sentence.hasUnusedDenial || sentence.isSubjectDenied;
  const negated = isDenied && !isCondition && relation !== "holds" && relation !== "to";
  if (negated || isCondition) sentence.denial = undefined;
  if (sentence.isSubjectDenied && relation === "holds") sentence.denial = { isWide: true };
  return negated;
}

/** After "and in the north" or "and next to it": whether what it describes is still to come. */
function subjectFollows(sentence: Sentence): boolean {
  const hasComma = hasRole(sentence.peek(2), "comma") && hasRole(sentence.peek(3), "is", "are");
  const after = sentence.peek(hasComma ? 3 : 2);
  const phrase = asNounPhrase(after);
  return hasRole(after, "there", "is", "are") || (!!phrase?.determiner && !isDefinite(phrase));
}

/** "Unlocks the vault" and "A chapel. Has an altar" speak of the last key or room, though the sentence is new. */
function unsaidSubject({ told, first }: Sentence, { relation, verb }: Link): Mention | undefined {
  const key = relation === "opens" && told.key();
  if (key) return key;
  const room = verb || (relation === "holds" && !first) ? told.room() : undefined;
  return room && told.topic?.kind === "floor" ? told.floor() : room;
}

const isOfSubject = ({ beforeLink }: Sentence, { verb, relation, side }: Link) =>
  verb ||
  hasRole(beforeLink, "is", "are", "and", "but", "colon", "that") ||
  (hasRole(beforeLink, "comma") && (relation === "holds" || !!side));

function subjectsOf(sentence: Sentence, link: Link): (readonly Mention[])[] {
  const { subject, groups, described, told } = sentence;
  const unsaid = !subject.length && unsaidSubject(sentence, link);
  if (unsaid) return [[unsaid]];
  const subjects = [isOfSubject(sentence, link) ? subject : described, ...groups];
  // In "the vault needs a key. It is in the kitchen", it is the key.
  const key = sentence.isSubjectIt && ["in", "opens", "by", "to"].includes(link.relation) && told.key();
  if (key) {
    sentence.subject = [key];
    subjects.unshift(sentence.subject);
  }
  return subjects.filter((group) => group.length);
}

function openLink(sentence: Sentence, link: Link, terms: readonly Term[]): void {
  const { relation, verb } = link;
  const isParted = hasRole(sentence.before, "and", "but", "comma");
  const negated = takeDenial(sentence, link);
  if (verb && !isParted) sentence.narrowSubject(terms[0].words.split(" ")[0].endsWith("s"));
  if (!verb && isParted && relation !== "holds" && subjectFollows(sentence)) sentence.startClause();
  // "It stays locked until dawn" is locked, whatever opens it.
  if (link.locks) sentence.told.describe(subjectsOf(sentence, link)[0] ?? [], { quality: LOCKED, terms });
  // "Through the kitchen to reach the pantry" puts one behind the other.
  const { open, before } = sentence;
  const way = relation === "reaches" && open?.link.relation === "via" && before?.type === "noun" && open.object;
  sentence.open = way
    ? { link: { relation: "before" }, terms, subjects: [[way]] }
    : { link, terms, subjects: subjectsOf(sentence, link), negated };
}

export function readLink(sentence: Sentence, said: Link, terms: readonly Term[] = []): void {
  // What water reaches is wet, and is no goal.
  const link: Link =
    said.relation === "reaches" && isWater(sentence.subject[0]) ? { relation: "in", verb: true } : said;
  if (link.verb) sentence.resumeSubject();
  // "Side by side in the east".
  if (link.relation === "in" && sentence.waitsFor("beside") && sentence.hasCopula) closeLink(sentence);
  if (!IDIOMS.some((idiom) => idiom(sentence, link, terms))) openLink(sentence, link, terms);
}
