/** Phrases to statements, read from left to right. A sentence needs no verb, and a text needs no full stops. */

import { readAction } from "./actions";
import { readAdjective } from "./adjectives";
import { Discourse } from "./discourse";
import { readLink } from "./links";
import { readNoun } from "./nouns";
import { type Line, linesOf } from "./outline";
import { type Adjective, hasRole, type Phrase } from "./phrases";
import { readQuantity } from "./quantities";
import type { Mention, Scene } from "./scene";
import { Sentence } from "./sentence";
import { readSmallWord } from "./small-words";
import { closeLink } from "./stranded";

/** What the lines under a heading inherit. */
interface Heading {
  readonly subject: readonly Mention[];
  readonly level: Discourse["level"];
  readonly denies: boolean;
  readonly label?: Adjective;
}

function readPhrase(sentence: Sentence, phrase: Phrase): void {
  if (phrase.type === "noun") readNoun(sentence, phrase);
  else if (phrase.type === "adjective") readAdjective(sentence, phrase, !!phrase.order);
  else if (phrase.type === "link") readLink(sentence, phrase.link, phrase.terms);
  else if (phrase.type === "action") readAction(sentence, phrase.terms);
  else if (phrase.type === "quantity") readQuantity(sentence, phrase);
  else readSmallWord(sentence, phrase.role, phrase.terms[0]);
}

/** "A chapel. In the north." waited for a subject that had already come. */
function pastSubject({ told, subject, first }: Sentence): Mention {
  const stuff = told.topic?.kind === "stuff" && !first ? told.topic : undefined;
  return subject[0] ?? stuff ?? told.room() ?? told.floor();
}

function asHeading({ told, phrases, groups, subject, denial, first, label }: Sentence): Heading {
  const named = groups[0]?.[0].kind === "room" && phrases.length === 1 ? groups[0] : subject;
  return {
    subject: named.filter(({ kind }) => kind === "room" || kind === "stuff"),
    level: told.level,
    label,
    denies: hasRole(phrases.at(-1), "colon") && !!denial && (!denial.first || first?.kind === "unknown"),
  };
}

function readSentence(told: Discourse, phrases: readonly Phrase[], heading?: Heading): Heading {
  const sentence = new Sentence(told, phrases, !!heading?.denies);
  told.scene.sentences.push([]);
  sentence.label = heading?.label;
  if (heading?.subject.length) {
    sentence.startClause([...heading.subject]);
    [sentence.first] = heading.subject;
    sentence.hasCopula = true;
  }
  for (; sentence.at < phrases.length; sentence.at++) readPhrase(sentence, phrases[sentence.at]);
  closeLink(sentence);
  for (const say of sentence.fronted) say(pastSubject(sentence));
  return asHeading(sentence);
}

function sentencesIn({ phrases }: Line): Phrase[][] {
  const sentences: Phrase[][] = [[]];
  for (const phrase of phrases) {
    if (hasRole(phrase, "stop")) sentences.push([]);
    else sentences[sentences.length - 1].push(phrase);
  }
  return sentences.filter((sentence) => sentence.length);
}

export function sceneOf(phrases: readonly Phrase[]): Scene {
  const told = new Discourse();
  const headings = new Map<Line | undefined, Heading>();
  for (const line of linesOf(phrases)) {
    let heading = headings.get(line.parent);
    let level = heading?.level;
    for (const [at, sentence] of sentencesIn(line).entries()) {
      told.level = level;
      told.goesOn = at > 0;
      const own = readSentence(told, sentence, heading);
      const isPlace = own.subject[0]?.kind === "room";
      headings.set(line, line.isTitle && isPlace ? { ...own, subject: [] } : own);
      if (line.isEntry && !at) heading = { ...own, label: undefined };
      // "Floor 2: a forge. No water" is about floor 2 to the end of the line.
      const [first, second] = sentence;
      if (first.type === "noun" && first.ordinal && (!second || hasRole(second, "colon", "comma")))
        level = first.ordinal;
    }
  }
  return told.scene;
}
