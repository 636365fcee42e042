/** Turns of phrase, rewritten as plainer ones that say the same. */

import { DOOR } from "../lexicon/features";
import type { Role } from "../lexicon/meaning";
import { isEnd } from "../lexicon/traits";
import { type Term, termOf } from "../words/term";
import { compiled, type Rewrite as Rewriting, rewritten } from "./patterns";
import { implied } from "./storey-words";
import { termPattern } from "./term-tests";

const small = (role: Role, at: number) => termOf({ words: role, start: at, end: at }, { role });
const single = (term: Term): Term => ({ ...term, plural: false });

type Rewrite = Rewriting<Term>;

const idle: Rewrite = ({ word }) => word.map((one) => termOf(one, { role: "filler" }));
const playing =
  (role: Role): Rewrite =>
  ({ word }) =>
    word.map((one) => termOf(one, { role }));

const unread: Rewrite = ({ word }) => word.map((one) => termOf(one, { unknown: true }));

const unreadAdjective: Rewrite = ({ word }) =>
  word.map((one) => termOf(one, { unknown: true, wordClass: "adjective" }));

const PAIRED = "side|=upper|=lower|=inner|=outer|=front|=back|=hot|=cold";

const BEFORE_SENSES = compiled<Term, Rewrite>(termPattern, [
  // "A well appointed wing".
  ["word:=well > participle&!link adjective|nominal", idle],
  ["word:=well > =away|=away_from|=back|=apart|=apart_from", idle],
  ["be|and|comma < word:=well > participle|adjective|action", idle],
  // "The false tomb" denies nothing, and "a war camp" has no factions.
  ["word:=false|=true|=real|=war|=living > unknown|nominal&!measured", unreadAdjective],
  ["!measured&!colon < word:=false > measured", unreadAdjective],
  ["line|stop < word:=note > the|=that|=how", idle],
  ["word:=any > storey", playing("every")],
  // "Six players" counts nothing on the floor.
  ["word:count > crowd|=people", unread],
  ["room < word:=well > participle break", idle],
  // "A rope-making room".
  ["noun|unknown < word:=making > room", unread],
  // "Malgrath the Pale" is one name.
  [
    "first:unknown&capital|unknown&!action&!adverb&!adjective the last:capital&!possessive > !capital&!nominal|link|break",
    ({ first: [first], last: [last] }) => [
      termOf(
        { words: `${first.words} the ${last.words}`, start: first.start, end: last.end, isCapital: true },
        { unknown: true, wordClass: "person" },
      ),
    ],
  ],
  // "The abbot's locked room" stays, and "the chapel's up north" has an "is" in it.
  ["word:possessive > degree? adjective+ nominal", ({ word }) => word],
  [
    "noun:possessive > degree|not|filler|=so* preposition|determiner|there|quality&!noun",
    ({ noun: [noun] }) => [{ ...noun, possessive: false }, small("is", noun.end)],
  ],
]);

const AFTER_SENSES = compiled<Term, Rewrite>(termPattern, [
  // "The east and west towers".
  [
    `article:the|a? first:${PAIRED} joint:and second:${PAIRED} rooms:room&plural|room&!generic&!whole`,
    ({ article, first: [first], joint: [joint], second, rooms: [rooms] }) => [
      ...[...article, first, single(implied(rooms, first.end)), joint],
      ...[...article.map((the) => implied(the, joint.end)), ...second, single(rooms)],
    ],
  ],
  // "Storerooms to the east and west".
  [
    "rooms:room&plural&!generic way:to|in? way:the? first:side joint:and second:side > break|and|of",
    ({ rooms: [rooms], way, first, joint: [joint], second }) => [
      ...[single(rooms), ...way, ...first, joint],
      ...[
        small("another", joint.end),
        single(implied(rooms, joint.end)),
        ...way.map((one) => implied(one, joint.end)),
        ...second,
      ],
    ],
  ],
  // "The lowest of three floors".
  [
    "which:ordinal of:of all:count floors:storey",
    ({ which: [which], of: [of], all, floors: [floors] }) => [
      which,
      single(implied(floors, which.end)),
      of,
      ...all,
      floors,
    ],
  ],
  // "Three of the twelve rooms are cells" is twelve rooms, and then three of them.
  [
    "!be < share:count of:of article:the|this|its whole:count? modifiers:adjective|nominal&!plural* rooms:room&plural",
    ({ share, of, article: [the], whole, modifiers, rooms }) => [
      ...[...(whole.length ? whole : [implied(the, the.start)]), ...modifiers, ...rooms, small("comma", rooms[0].end)],
      ...[...share, ...of, termOf(the, { role: "they" })],
    ],
  ],
  // "Twelve rooms of which three are crypts".
  [
    "of:of which:that share:count",
    ({ of, which: [which], share }) => [small("comma", of[0].start), ...share, ...of, termOf(which, { role: "they" })],
  ],
  ["count|amount|adjective|ordinal of < word:that&=which", playing("they")],
  // "Two rows of five cells".
  [
    "rows:count of:=rows_of|=ranks_of each:count",
    ({ rows: [rows], of: [of], each: [each] }) => {
      const all = (rows.range?.[0] ?? 1) * (each.range?.[0] ?? 1);
      return [{ ...of, start: rows.start }, termOf(each, { range: [all, all] })];
    },
  ],
  // "Don't make it bigger than ten rooms".
  [
    "no:not|without between:it|filler|be* over:count&endless",
    ({ no: [no], between, over: [over] }) => {
      const words = [no, ...between, over].map((one) => one.words).join(" ");
      return [termOf({ words, start: no.start, end: over.end }, { range: [0, (over.range?.[0] ?? 1) - 1] })];
    },
  ],
  // "Sixteen rooms or more".
  [
    "count:count what:adjective|nominal+ bound:orMore&!and > break|and|but",
    ({ count: [count], what, bound: [bound] }) => [
      termOf(count, { range: [count.range?.[0] ?? 0, Infinity] }),
      ...[...what, termOf(bound, { role: "filler" })],
    ],
  ],
  // "A loop or two".
  [
    "article:a what:adjective|noun+ or:or most:count > !nominal&!adjective",
    ({ article: [a], what, or, most: [most] }) => [
      termOf({ ...most, possessive: false }, { range: [1, most.range?.[1] ?? 1] }),
      ...[...what, ...[a, ...or].map((word) => termOf(word, { role: "filler" }))],
    ],
  ],
  // "The entrance to the vault" is its door, and not where the party starts. "From the entrance to the vault" is.
  ["=from|=move|=shift|=relocate the? < word:=entrance|=entry|=way_in", ({ word }) => word],
  [
    "way:=entrance|=entry|=way_in > to|of determiner? adjective|unknown* room&!whole|end",
    ({ way: [way] }) => [termOf(way, { noun: { feature: DOOR } })],
  ],
  // "The cells are all locked", "lock both the vault and the study", "not too big".
  ["word:every > degree? adjective+ break|and|but|preposition", idle],
  ["be < word:every|=both|=each_one > !nominal&!break", idle],
  ["word:=both > determiner|nominal", idle],
  ["word:too > adjective", idle],
  ["word:=not_too_much|=not_much|=not_so_much > quality break", playing("not")],
  // "Small and tiny characters", "small to medium rooms", "areas 6 and 12".
  ["word:adjective word:and? word:adjective? > crowd", unread],
  ["word:quality > =to quality", unread],
  [
    "!count&!link&!determiner < word:generic&plural word:count word:and|comma|via word:count word:and|comma|via|count* > be",
    unread,
  ],
  [
    "gerund&!measured < word:=pits",
    ({ word: [word] }) => [termOf({ ...word, words: "pit", plural: true }, { noun: { room: "head" } })],
  ],
  // "No enemies until the chapel".
  ["not|without adjective* feature < word:=until > the room", playing("except")],
  // "Two banquet halls" are no corridors.
  ["nominal&!whole|count < word:=hall&plural", ({ word: [word] }) => [termOf(word, { noun: { room: "head" } })]],
  ["creature < word:=spawn|=spawns", idle],
  // "Key: 1. Lobby".
  ["line < word:=key|=legend > colon line", idle],
  // "Telling stories", "a more secret room".
  ["!count&!ordinal&!this&!every&!=multi&!=several < word:=story|=stories", unread],
  ["word:=more&amount|=most|=much > adjective|=more", idle],
  ["in the ordinal < word:=one > break|and|but", idle],
  ["nominal < word:=first > break|and", idle],
  // "They set up camp".
  ["action|filler&wordy < word:=up|=down", idle],
  // "Lives in the middle of".
  ["word:in > in", idle],
  // "You cannot get in without a key".
  [
    "no:not|nothing between:!break&!without&!opener* without:without > determiner? adjective|unknown|possessive* opener",
    ({ no: [no], between, without: [without] }) => {
      const idled = termOf(no, { role: "filler" });
      const needs = termOf(without, { link: { relation: "needs", verb: true } });
      const kept = between.map((term) =>
        term.link?.relation === "in" || isEnd(term.noun?.feature) ? termOf(term, { role: "filler" }) : term,
      );
      return [idled, ...kept, { ...needs, cancels: idled }];
    },
  ],
  // "Traps? No".
  ["break feature < word:question > not|amount", playing("colon")],
  // "Hold the traps", "no monsters, nor any traps".
  ["break < word:=hold > the measured", playing("without")],
  ["break < word:=nor", playing("not")],
  // "Where they start", "where the adventure ends", "they must pull a lever".
  ["word:=they > modal|end|action|placing|filler|needs|opens|reaches", playing("people")],
  ["word:the > floor verbal", idle],
  ["word:it|floor > verbal", idle],
  ["verbal < word:they", idle],
  // "That key", "next to which is a vestry", "put a trap there".
  ["break|and|link < word:=that > adjective* nominal", playing("this")],
  ["preposition < word:=which", playing("it")],
  [
    "nominal|action|placing < word:=there > break|and",
    ({ word: [word] }) => [termOf(word, { link: { relation: "in" } })],
  ],
  // "Join the study to the library".
  [
    "=link|=connect|=join|=attach determiner? adjective|nominal|it+ < word:=to|=with|=and",
    ({ word: [word] }) => [termOf(word, { link: { relation: "beside" } })],
  ],
  // "None should have monsters".
  ["break|but|and < word:=none > filler* verb|be !break", playing("nothing")],
  // "Two or three a room" counts neither all of them nor any room.
  ["word:count word:=a|=per word:generic&!plural > break", unread],
  // "Nothing with spiders".
  [
    "word:=nothing with:holds > adjective* feature",
    (parts) => [...playing("without")(parts), ...idle({ word: parts.with })],
  ],
  // "Nothing but", "everything but".
  ["word:nothing > but|except", idle],
  ["=nothing < word:but|except", playing("only")],
  ["everything|=everywhere|generic < word:=but > the|in", playing("except")],
]);

export const withVerbsSpeltOut = (terms: readonly Term[]): Term[] => rewritten(BEFORE_SENSES, terms);
export const inPlainWords = (terms: readonly Term[]): Term[] => rewritten(AFTER_SENSES, terms);
