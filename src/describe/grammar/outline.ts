/** Finds what each phrase stands in: its sentence, its list, and the heading, entry or bracket that it is under. */

import { isInListOfRooms, linkEntries, nameListedRooms, withKeyedRooms } from "./listed-rooms";
import { anyMatches } from "./patterns";
import { isDefinite, isGeneric, lineOf, mayBeRoom, type Phrase, phrasePattern } from "./phrase";

/** What a heading, entry or bracket is about, and what ends it. */
interface Scope {
  readonly topic: Phrase;
  readonly until: "close" | "stop" | "line" | "dedent" | "entry";
  readonly indent: number;
}

const labels = phrasePattern("mention|not|without|adjective > action? colon");
const listsRooms = phrasePattern("generic&plural > be|holds|placing =:");
const isOwnLine = phrasePattern("line < mention|not|without > colon? line");
const startsClause = phrasePattern("break < any");
const startsLine = phrasePattern("line < any");

function scopeAt(phrases: readonly Phrase[], at: number, indent: number): Scope | undefined {
  const topic = phrases[at];
  const scope = (until: Scope["until"]) => ({ topic, until, indent });
  if (topic.isKeyed || (isOwnLine(phrases, at) && (topic.ordinal || topic.naming.at(-1)?.range))) return scope("entry");
  if (isOwnLine(phrases, at)) {
    const hasColon = phrases[at + 1].role === "colon";
    const isDeeper = (lineOf(phrases[at + 1 + Number(hasColon)])?.indent ?? 0) > indent;
    return isDeeper ? scope("dedent") : hasColon ? scope("entry") : undefined;
  }
  if (listsRooms(phrases, at)) return scope(phrases[at + 3].role === "line" ? "entry" : "stop");
  if (!labels(phrases, at) || (topic.kind === "adjective" && !startsClause(phrases, at))) return undefined;
  if (phrases[at + 1].words === "(") return scope("close");
  return scope(topic.ordinal && startsLine(phrases, at) ? "dedent" : topic.ordinal ? "line" : "stop");
}

function isEnded({ topic, until, indent }: Scope, phrase: Phrase, opened?: Scope): boolean {
  const line = lineOf(phrase);
  if (opened) return until === "stop" ? opened.until !== "close" : !!topic.ordinal && !!opened.topic.ordinal;
  if (!line) return phrase.role === until;
  if (until === "entry") return topic.isKeyed ? line.isNumbered || line.isParted : line.isParted && !topic.ordinal;
  return until !== "dedent" || line.indent <= indent;
}

const joint = phrasePattern("mention > joint:comma|and|or+ not|only? next:mention");

const sharesArticle = phrasePattern("room&indefinite&!floor > and room&bare&!plural");

const CLOSES = ["room&!floor&bare comma < room&bare > in storey&numbered break", "mention > or break"].map(
  phrasePattern,
);

/** Commas only make a list that an "and", an "or" or a floor goes on to close. */
function linkLists(phrases: readonly Phrase[]): void {
  for (let at = phrases.length - 1; at >= 0; at--) {
    const { next: [next] = [], joint: words = [] } = joint(phrases, at)?.parts ?? {};
    if (!next || !(next.next || anyMatches(CLOSES, phrases, next.at) || words.some(({ role }) => role !== "comma")))
      continue;
    phrases[at].next = next;
    next.previous = phrases[at];
    next.isAlternative = words.at(-1)?.role === "or";
    // "A locked library and armoury".
    if (sharesArticle(phrases, at) && !next.adjectives.length) next.adjectives = [...phrases[at].adjectives];
  }
}

export function outlined(all: readonly Phrase[], text: string): Phrase[] {
  const phrases = withKeyedRooms(all);
  let scopes: Scope[] = [];
  let [sentence, paragraph, indent] = [0, 0, 0];
  phrases.forEach((phrase, at) => {
    const line = lineOf(phrase);
    if (phrase.role === "line") indent = line?.indent ?? 0;
    if (phrase.role === "line" || phrase.role === "stop") sentence++;
    if (phrase.role === "line") paragraph++;
    const opened = scopeAt(phrases, at, indent);
    const isSibling = ({ until, indent: own, topic }: Scope) =>
      until === "entry" &&
      !topic.isKeyed &&
      !topic.ordinal &&
      opened?.until !== "close" &&
      own === indent &&
      startsLine(phrases, at);
    if (opened || phrase.kind === "word") {
      const ended = scopes.findIndex((scope) => isEnded(scope, phrase, opened) || (opened && isSibling(scope)));
      if (ended >= 0) scopes = scopes.slice(0, ended);
    }
    const topic = scopes.at(-1)?.topic;
    for (const one of [phrase, ...phrase.parts]) Object.assign(one, { at, sentence, paragraph, topic });
    phrase.isObject = !!phrases[at - 1]?.link || phrases[at - 1]?.role === "except";
    if (isInListOfRooms(phrase, phrases[at - 1]))
      Object.assign(phrase, { kind: "place", noun: { room: "named" }, feature: undefined });
    if (topic?.plural && isGeneric(topic) && mayBeRoom(phrase) && !isDefinite(phrase)) phrase.isKeyed = true;
    if (opened) scopes = [...scopes.slice(-DEEPEST), opened];
  });
  linkEntries(phrases, text);
  linkLists(phrases);
  nameListedRooms(phrases);
  return phrases;
}

const DEEPEST = 4;
