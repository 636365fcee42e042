/** A verb that loses something acts only in one of the forms of an order or a request. */

import { type Cue, endsSentence, is, isBreak, isMention, isVerb, says } from "./cue";
import { anyOf, isMatter, isOthers, isSpeaker, isWish, vetoed } from "./cue-tests";
import { SENSES } from "./vocabulary";

const isLosing = (cue: Cue) => is("remove", "empty", "redo")(cue) && SENSES.has(cue.words) && !cue.whole;
const isInflected = says(/^(?:\w+[^e]ed|\w{3,}ing|\w+[^s]s|gone|got|taken|redid|redone|redrawn|rebuilt|remade)\b/);
/** "It is pointless" and "it has to go" are statements, and still say that it is not wanted. */
const isVerdict = says(/less$|^(?:un|not )ne|redundant|superfluous|surplus| go$|mistake|purpose|nothing|waste|weight/);
const isMusing = says(/^(?:might|may|used to|imagine|suppose)\b(?! (?:as well|i|we))/);
/** These tie a verb to what is before it: "a dragon will destroy", "it is hard to destroy". */
const isTie = says(/^(?:who|which|will|would|can|could|shall|must|should|(?:\w+ )?to)$/);
const isRequest = (cue: Cue) => cue.tag === "wish" || /(?:\bif|mind|try|chance of)$/.test(cue.words);

/** Manners, the speaker, the one who is asked and their wishing: "ok so I would like you to". */
const isManner = (cue: Cue) =>
  (is("idle", "wish", "very", "too", "not", "ban", "vague", "another")(cue) || cue.words === "to") && !isOthers(cue);
/** "Ugh", "quickly". */
const isAside = ({ tag, term, words }: Cue) =>
  tag === "unknown" && (term.wordClass ?? "adverb") === "adverb" && !/(?:s|ed)$/.test(words);
const isObject = (cue: Cue) => (isMention(cue) && cue.tag !== "other") || isMatter(cue);
const isNaming = (cue: Cue) => isObject(cue) || !!cue.whole || is("link", "the", "a", "measure", "colon")(cue);
const isPredicate = (cue: Cue) => isVerb(cue) || !!cue.sign || is("fault", "text", "give")(cue) || cue.isRemark;

/** "Could you just remove it", "in the vault, how about removing it", and with no mark, "it is dull remove it". */
function isCommand(lead: readonly Cue[], verb: Cue): boolean {
  const manners = lead.slice(lead.findLastIndex((cue) => !isManner(cue)) + 1);
  const before = lead.filter((cue) => !isManner(cue));
  const last = before.at(-1);
  if (manners.some(isRequest) && (!last || is("is", "give", "it")(last))) return true;
  if (isInflected(verb) && !manners.some(isRequest)) return false;
  if (!last) return true;
  if (manners.some(isTie) && !manners.some(isSpeaker)) return false;
  const isPlace = before.every(isNaming) && (last.tag === "colon" || (before[0].tag === "link" && isMention(last)));
  const isOpen = is("link", "says", "is")(last) || (last.tag === "give" && last.isRemark);
  return isPlace || before.every(isAside) || (before.some(isPredicate) && !isOpen);
}

/** With what is to go before the verb: "I want the vault gone", "it should be removed", "vault gone". */
function isWished(lead: readonly Cue[], verb: Cue): boolean {
  const isTelling = (cue: Cue) => is("is", "give")(cue) && cue.isRemark && !/^(?:need|could|can)/.test(cue.words);
  const isReported = !lead.some(isSpeaker) && lead.some(({ tag, term }) => tag === "says" || term.action);
  if (isReported || isVerdict(verb)) return !isReported;
  // "The vault can collapse" tells what it does, and "it can be removed" what to do.
  if (lead.some(isTelling) || (/^(?:can|could)$/.test(lead[lead.length - 1].words) && !isInflected(verb))) return false;
  const isBare = lead.every((cue) => isManner(cue) || isNaming(cue)) && isNaming(lead[lead.length - 1]);
  return isBare || lead.some((cue) => is("make", "give", "add", "move", "swap")(cue) || isWish(cue));
}

const hasObject = anyOf("any > attributive|small|the|a|vague|measure* mention&!side|definite");

/** What makes a removal less than all of it, now: "trash it a bit", "like goblins would", "when the ogre dies". */
const isQualified = anyOf(
  "mention < =,? =like|=as|=after|=before > !=,&!stop&!speaker&!=it&!measure",
  "mention < =a_bit|=a_little|=partly|=slightly|unknown&adjective > break",
  "=by > others",
  "=when|=until > !speaker",
  "=so > it =looks|=seems",
);
/** What makes the rest of its sentence a story: "if they fail, …", "he said to …". */
const isStory = anyOf("break < =if|=when > others|=they", "others < says|=said > break|=to");

function isOrdered(cues: readonly Cue[], at: number): boolean {
  const verb = cues[at];
  const startAfter = (isEnd: typeof isBreak) => cues.findLastIndex((cue, index) => index < at && isEnd(cue)) + 1;
  const isBetween = (from: number, to: number, test: typeof isStory) =>
    cues.slice(from, to + 1).some((_, index) => test(cues, from + index));
  const lead = cues.slice(startAfter(isBreak), at);
  const end = cues.findIndex((cue, index) => index > at && isBreak(cue));
  // A redo may well be "as caves".
  if (verb.tag !== "redo" && isBetween(at, end, isQualified)) return false;
  if (lead.some(isMusing) || isBetween(startAfter(endsSentence), at, isStory)) return false;
  return isCommand(lead, verb) || (lead.some(isObject) && !hasObject(cues, at) && isWished(lead, verb));
}

export const withOrders = (cues: readonly Cue[]): Cue[] =>
  cues.map((cue, at) => {
    // "It feels empty" is a complaint.
    const isTested = isLosing(cue) && !(cue.tag === "empty" && cue.isRemark);
    return isTested && !isOrdered(cues, at) ? vetoed(cue, "does not read as a plain order") : cue;
  });
