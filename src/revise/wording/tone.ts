/** What is meant by how a thing is said: remarks, complaints, denials and second thoughts. */

import { type Cue, endsSentence, is, isBreak, isComparative, isDefinite, isMention, isVerb, says } from "./cue";
import {
  anyOf,
  isDislike,
  isGist,
  isMatter,
  isOfDegree,
  isWish,
  retagged,
  rewriting,
  turned,
  vetoed,
} from "./cue-tests";
import { meant, withIdioms } from "./idioms";
import { withOrders } from "./orders";

/** The indexes of the cues between each two breaks. */
function stretchesOf(cues: readonly Cue[], isEnd = isBreak): number[][] {
  const stretches: number[][] = [[]];
  for (const [at, cue] of cues.entries()) {
    if (isEnd(cue)) stretches.push([]);
    else stretches[stretches.length - 1].push(at);
  }
  return stretches.filter(({ length }) => length);
}

const endsOrder = anyOf("break&!and", "and > verb|step&!attributive mention");

/** "Flood the vault, no wait, the crypt". A second thought that is a whole order takes the place of the first. */
function readSecondThoughts(cues: Cue[]): void {
  for (let at = cues.findIndex(is("amend")); at > 0; at = cues.findIndex(is("amend"))) {
    const next = cues.findIndex((cue, index) => index > at && !is("break", "idle", "very", "link", "amend")(cue));
    const said = cues.findLastIndex((cue, index) => index < at && !is("break", "not", "idle")(cue));
    const first = cues.findLastIndex((_, index) => index < said && endsOrder(cues, index));
    const old = cues.findLastIndex(({ tag }, index) => index < at && index > first && tag === cues[next]?.tag);
    const isAside = /mean|sorry$|rather|oops/.test(cues[at].words) && !isMention(cues[said]);
    if (old > 0 && !isVerb(cues[next]) && !isMention(cues[next + 1])) {
      const [instead] = cues.splice(at, next + 1 - at).slice(-1);
      cues[old] = { ...instead, start: cues[old].start, end: cues[old].end };
    } else if (isAside || said < 0 || is("and")(cues[next])) cues.splice(at, 1);
    else if (next > 0 && !isDefinite(cues[next])) {
      if (cues[next + 1].meant) cues[next + 1] = meant(cues[next + 1]);
      cues.splice(first + 1, at - first);
    } else for (let index = Math.max(1, first + 1); index <= at; index++) cues[index] = retagged(cues[index], "veto");
  }
}

const hasObject = anyOf("break < verb", "verb > mention", "step&!attributive&!amount > definite|indefinite|it");
const isOrder = (cues: readonly Cue[], at: number) =>
  at > 0 && !/(?:ed|ing|ess)$/.test(cues[at].words) && !cues[at].isComplaint && hasObject(cues, at);
const isUnable = anyOf("=can|=could|=will > =not|=barely|=hardly", "=cannot");
const isStating = anyOf(
  "is|=has|=does|=has_got|=how|=feel|=look|=seem|=looks_like|=feels_like",
  "find > mention small* step",
);
const isStressing = says(/^(?:feel|seem|look|so$|how)/);
/** These say what is wrong even with no verb: "cramped vault". */
const isFault = says(/^(?:cramped|poke?y|claustrophobic|crowded|snug|cakewalk|meat ?grinder)$/);
const isTurnedLater = anyOf("too|not|ban|lessening !break? !break? !break? < any");
/** "It is smaller than I pictured". */
const isCompared = anyOf("any > !break* excess");

/** Marks what is said of how things are, and turns a complaint into the wish that it implies. */
function readMood(cues: Cue[], stretch: readonly number[]): void {
  // "It is a library now".
  let mood: "wish" | "remark" | undefined = cues[stretch[stretch.length - 1]].words === "now" ? "wish" : undefined;
  let isStressed = false;
  // "It is dark and huge".
  if (cues[stretch[0] - 1].tag === "and" && cues[stretch[0] - 2]?.isRemark && stretch.length === 1) mood = "remark";
  for (const at of stretch) {
    const cue = cues[at];
    const wasRemark = mood === "remark";
    if (isUnable(cues, at)) mood = "remark";
    else if (isWish(cue) || isOrder(cues, at)) mood = "wish";
    else if (cue.isComplaint || isStating(cues, at)) mood ??= "remark";
    cue.isRemark = mood === "remark" || cue.isComplaint;
    isStressed ||= cue.words === "why" || (mood === "remark" && (cue.tag === "very" || isStressing(cue)));
    // Its subject is part of a remark too.
    for (let back = at - 1; cue.isRemark && !wasRemark && !isBreak(cues[back]) && !isVerb(cues[back]); back--) {
      cues[back].isRemark = true;
      if (isMention(cues[back]) && cues[back - 1].tag !== "link" && !cues[back - 1].whole) break;
    }
    const isComplaint = mood === "remark" ? isStressed || isOfDegree(cue) : !mood && isFault(cue);
    const isSize = cue.exact?.verb === "resize" && cue.exact.width;
    if (!cue.sign || !isComplaint || cue.isComplaint || isSize || isTurnedLater(cues, at)) continue;
    if (!isComparative(cue) || isCompared(cues, at)) cues[at] = { ...turned(cue), isRemark: true };
  }
}

const STATED = "!break&!ordering&!not*";
const STATE = "step&!turned|travel|aspect&water|aspect&lock";
/** Words that only answer what went before them. */
const MUTE = "!break&!gist&!verb&!not&!fault|add|make*";

const withObjections = rewriting([
  // In "it is annoying that there is no door" the fault lies with the whole statement, and not with the door.
  ["it:dislike > !break&!ordering* too|enough|turned&remark", { it: "idle" }],
  [`it:dislike said:${STATED} lack:not&remark&!dislike&!=no_more`, { it: "idle", lack: "add" }],
  [`it:dislike said:${STATED} verb:is|colon|=has rest:!step&!break* state:${STATE}`, { it: "idle", state: turned }],
  // "There is no well, add one", "it is locked, and it shouldn't be".
  [
    `lack:not&remark said:${STATED} joint:break+ answer:${MUTE} answer:wishing&!not|add|give answer:${MUTE} > break`,
    { lack: "add", answer: "idle" },
  ],
  [
    `break ${STATED} !break&!ordering&!not < state:${STATE} said:${STATED} joint:break+ answer:${MUTE} answer:not|fault|=undo answer:${MUTE} > break`,
    { state: turned, answer: "idle" },
  ],
]);

/** "Don't flood it" asks for nothing, where "don't leave it flooded" and "stop them getting in" ask for a change. */
const isExcused = anyOf("ban > !break* =so|=too|=as|=that|=such|=let|=leave|=being|=with|=without|travel|find");
const isUnwanted = says(/want|need|have|without|skip|forget|^no(?: more)?$|^(?:scrap|drop|axe|cut) /);
const wantsNone = anyOf("not > !break* =there|=exist", "not > !break? !break? give|=want|=need");
const isUnclear = anyOf("any > break", "any > !break* unknown|step|travel|matter");
const mayBeDenied = (cue: Cue) => cue.sign || isMatter(cue) || is("travel", "find")(cue) || isVerb(cue);

/** Turns what the grammar found a "not" to deny, and gives what is left of the "not". */
function deny(cues: Cue[], at: number): Cue["tag"] {
  const not = cues[at];
  const denied = cues.filter((cue) => cue.denial?.includes(not.term) && mayBeDenied(cue));
  // Of "no secret door" or "no more traps", one word is turned.
  const targets = denied.filter((cue, index) => cue.denial !== denied[index - 1]?.denial || !denied[index - 1].whole);
  const isTold = not.tag === "ban" || /^(?:do not|never) (?!want|need|like|care)/.test(not.words);
  const isBan = isTold && !not.term.followsPeople && !isExcused(cues, at);
  if (isBan || isVerb(targets[0]) || isOrder(cues, cues.indexOf(targets[0]))) {
    for (const cue of targets) cues[cues.indexOf(cue)] = vetoed(cue, "only says what not to do");
    return "veto";
  }
  // "It doesn't have to be locked" is a wish.
  const isRemark = not.isRemark && !isWish(cues[at + 1]) && !isWish(not) && !isDislike(not);
  // "It is not very big" asks for what it denies.
  if (isRemark && isOfDegree(targets[0])) return "idle";
  if (isRemark && !/longer|more/.test(not.words)) return "not";
  for (const cue of targets) cues[cues.indexOf(cue)] = { ...turned(cue), isRemark: cue.isRemark || isDislike(not) };
  if (targets.length) return "idle";
  if (isDislike(not)) return "fault";
  return (isUnwanted(not) || wantsNone(cues, at)) && !isUnclear(cues, at) ? "remove" : "not";
}

const PASSED = "idle|very|link|a|the|all*";

const withDegrees = rewriting([
  // "It is not big enough" and "not enough traps" ask for more, and "not too big" for less.
  ["it:not|ban said:!break&!step&!matter* more:enough", { it: "idle", more: { tag: "amount", sign: 1 } }],
  ["it:not|ban > !break* enough", { it: "idle" }],
  ["it:not&remark > definite? small* too", { it: "veto" }],
  ["not|ban !break&!step* < it:too > step", { it: "idle" }],
  // A question runs on past an "and".
  ["stop veto&!=leave_alone&!=keep&!=leave !break* < it:and|=if", { it: "idle" }],
  // The "no" of "oh no, remove it" denies nothing, and "rather than the crypt" names no room to change.
  ["=yeah|=yes|=yep|=oh|=ah|=um|=hmm|=ok|=okay < it:=no > verb|step&!attributive&!amount mention", { it: "idle" }],
  ["it:=rather_than|=instead_of|=not&!remark it:room it:=or? it:room&definite?", { it: "idle" }],
  [`it:too said:${PASSED} what:step`, { it: "idle", what: (cue) => ({ ...turned(cue), isRemark: true }) }],
  // "Too trapped", "less trap heavy".
  ["it:too|=less what:thing rest:suffix?", { it: { tag: "amount", sign: -1 }, what: { plural: true }, rest: "idle" }],
  [`it:=less|=un said:${PASSED} what:step`, { it: "idle", what: (cue) => ({ ...turned(cue), isGraded: true }) }],
  [`it:lessening said:${PASSED} what:step&noun`, { it: "idle", what: turned }],
  ["it:=more what:step", { it: "idle", what: { isGraded: true } }],
  // "The lock on the vault is annoying".
  ["break !break&!matter* < it:matter > !break&!not* fault", { it: turned }],
  ["fault !break&!matter&!not&!give&!verb* < it:matter", { it: turned }],
]);

/** "Remove the cellar if it is empty" is no order, though "it would be nice if it were round" is. */
function readConditions(cues: Cue[], sentence: readonly number[]): void {
  const at = sentence.find((index) => cues[index].tag === "condition");
  if (!at) return;
  const end = cues.findIndex((cue, index) => index > at && isBreak(cue));
  const inside = cues.slice(at, end);
  const matters = (cue: Cue) => isGist(cue) || is("remove", "empty", "redo", "end")(cue);
  const isBound = inside.some((cue) => matters(cue) && (cue.isRemark || cues[at].words !== "if"));
  const isOrdered = sentence.some(
    (index) => (index < at || index >= end) && (matters(cues[index]) || cues[index].tag === "all"),
  );
  // "It opens only if they have the key" tells of a lock, and "unless they search" of a secret.
  if (isBound && isOrdered && !inside.some(is("opener", "secret")))
    for (const index of sentence) cues[index] = vetoed(cues[index], "has a condition, an exception or a choice");
}

/** The cues start and end with a break. */
export function withTone(given: readonly Cue[]): Cue[] {
  const plain = withIdioms(given);
  readSecondThoughts(plain);
  for (const stretch of stretchesOf(plain)) readMood(plain, stretch);
  const cues = withOrders(withDegrees(withObjections(plain)));
  for (const at of cues.keys()) if (is("not", "ban")(cues[at])) cues[at] = retagged(cues[at], deny(cues, at));
  for (const sentence of stretchesOf(cues, endsSentence)) readConditions(cues, sentence);
  return cues;
}
