/** What a link states once it has its object. */

import { sideQuality } from "../lexicon/qualities";
import { isMonster, isOpener } from "../lexicon/traits";
import { fits } from "./attachment";
import { addMention, isRoom, type Mention } from "./scene";
import type { OpenLink, Sentence } from "./sentence";

function isLockable({ groups }: Sentence, mention: Mention): boolean {
  if (!groups.some((group) => group.includes(mention))) return false;
  if (mention.kind === "floor") return mention.terms.length > 0;
  return mention.kind === "stuff" ? !isMonster(mention) : isRoom(mention) || !!mention.determiner;
}

/** In "you need a key to get in" and "nobody gets in without the code", the clause does not say what is locked. */
function leavesLockUnsaid(sentence: Sentence, { link, negated, subjects }: OpenLink, object: Mention): boolean {
  if (link.relation !== "needs" || negated || !isOpener(object)) return false;
  return !subjects.flat().some((subject) => isLockable(sentence, subject));
}

const WITH = new Set(["with", "w", "w/"]);

/** "Call it Grey Rest" and "with a chapel", said of nothing. */
const opensOnFloor = ({ link, terms = [] }: OpenLink) => link.relation === "called" || WITH.has(terms[0]?.words);

/** Of the groups that a link may speak of, the mentions that it does. */
function chooseSubjects(sentence: Sentence, { link }: OpenLink, groups: OpenLink["subjects"], object: Mention) {
  const group = groups.find((group) => fits(link.relation, group[group.length - 1], object)) ?? groups[0];
  const isPredicate = group === sentence.subject && (sentence.hasCopula || link.verb);
  const arePlaced = link.relation === "in" && (group[0].kind === "stuff" || object.kind === "floor");
  return isPredicate || arePlaced ? group : group.slice(-1);
}

/** "Water everywhere, but not in the archive" leaves the rest of the water. */
function deniedPartOf({ told, isExcepting }: Sentence, subject: Mention): Mention {
  if (subject.kind !== "stuff" || !(subject.quantity || isExcepting)) return subject;
  return addMention(told.scene, { ...subject, quantity: undefined, excepted: true });
}

export function relate(sentence: Sentence, open: OpenLink, object: Mention): void {
  const { told } = sentence;
  const { link, terms = [], negated } = open;
  const groups = open.subjects.filter((group) => group.length);
  const say = (subject: Mention) =>
    // "In the north of the mine" and "at the heart of the fortress" name a side of the map.
    link.side && object.kind === "floor"
      ? told.describe([subject], { quality: sideQuality(link.side), terms })
      : told.state({ subject, link, object, negated, terms });
  open.object = object;
  if (link.isOfNewRoom) return;
  if (leavesLockUnsaid(sentence, open, object)) object.neededFor = told.room();
  else if (link.relation === "reaches" || (!groups.length && opensOnFloor(open))) say(told.floor());
  else if (!groups.length) sentence.fronted.push(say);
  else
    for (const subject of chooseSubjects(sentence, open, groups, object))
      say(negated ? deniedPartOf(sentence, subject) : subject);
}
