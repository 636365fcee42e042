/** The table of clauses. The first row that a phrase starts says how it is read. */

import type { Relation } from "../lexicon/meaning";
import type { Expected } from "./attachment";
import type { Clause } from "./hosts";
import type { Parsed } from "./parse";
import { anyMatches, compiled, firstMatch } from "./patterns";
import { are, demote, isMention, type Phrase, phrasePattern } from "./phrase";
import { addUp, count, describe, echo, name, order } from "./predicates";
import { fillInShare, singleOut } from "./references";
import { follow, inOrder, own, reach, relate, tie } from "./relations";
import { Discourse, linkAt } from "./scene";

type Act = (clause: Clause) => void;

const expecting =
  (expects: Expected, act: Act): Act =>
  (clause) =>
    act({ ...clause, expects });
const relating =
  (relation: Relation): Act =>
  (clause) =>
    relate(clause, relation);
const ignore: Act = () => {};

const OPENING = "line|stop|colon|but|that";
const FRONTED = "preposition&!holds&!of&!called&!says";

const CLAUSES = compiled<Phrase, Act>(phrasePattern, [
  // "On the right are four tents", "it is dark in the cellar".
  [`${OPENING} < described&adjective > comma? be|there mention`, expecting("next", describe)],
  ["sided&adjective > =to|=for place&definite", expecting("next", describe)],
  ["break|and < sided&adjective > placing? =to|leads room", expecting("next", describe)],
  ["line|stop < sided&adjective > comma place", expecting("next", describe)],
  ["mention|link comma and? < sided&adjective|=at_the_very_back > place&!bare", expecting("next", describe)],
  ["it|break be? < described&adjective&!=hidden > in room", expecting("next", describe)],
  // "To the west and east", "the door leading east".
  ["side and|or < adjective", ignore],
  ["way adjective|action sided|comma|and* < sided&adjective", ignore],
  // "Flooded: cellar, cistern" is a heading.
  ["break < adjective > colon place", ignore],
  // "Flood the cellar", "the cellar is dark", "cellar, east side".
  ["order > object:mention", order],
  ["described&adjective|order", describe],
  ["break|be < side > break|and", describe],
  // "Call it Grey Rest", "a note saying 'Turn back'", "the room 'Grey Rest'".
  ["=call_it|=name_it|=name_:|=title_:|=name_is > colon? object:name", expecting("referent", name)],
  ["be < called > object:name", name],
  ["called|says > colon? object:name", expecting("nearest", name)],
  ["mention < object:name", expecting("nearest", name)],
  // "Rooms: 12", "traps are rare", "eight rooms, actually ten".
  ["=for|=at|=see|other < quantity", ignore],
  ["!colon&!be&!instead < story&quantity", ignore],
  ["comma|=in < quantity&year", ignore],
  ["quantity&vague > of that", ignore],
  ["quantity", count],
  // "In the chapel there is a chest", "and in the south a kitchen".
  [
    `${OPENING} action? < ${FRONTED} > object:mention of|in? mention? comma? be|there|action|needs* not? mention`,
    expecting("next", relate),
  ],
  [`comma|and < ${FRONTED} > object:mention be|there|action* not? mention`, expecting("next", relate)],
  ["=in > =order&these|=order&!bare", inOrder],
  ["reaches > object:room", reach],
  // "Built by dwarves" is not beside them.
  ["action < by", ignore],
  // "Pillars to guide them into the hall" puts nothing there.
  ["mention =to action&!placing < preposition", ignore],
  // "Behind the library", "has a chest", "with a chest inside".
  ["link > colon? not|only|placing|there* object:mention", relate],
  ["action&!placing < =in > break|and|but", ignore],
  ["in&!=throughout&!=all_over&!=below&!=beneath&!=underneath|beside|opens|behind|flanks > break|and|but", relate],
  // "The goal is the sanctum", "ghouls prowl the crypt".
  ["=it < be > other&definite&!proper&!person", ignore],
  ["be > not|only? object:mention !verb", relating("same")],
  ["mention that|be? < action > not? object:mention", relating("acts")],
  // "Whose key", "its ceiling", "the door", "code lock".
  ["feature&whose", expecting("nearest", own)],
  ["!link < feature&its|ceiling&definite|way&!plural&definite|lock&!plural&bare > !to&!of&!leads", own],
  // "A hall, then a chapel".
  ["=then|=and_then|=followed_by > object:room&!generic&!floor", follow],
  // "Give the vault a code lock", "the orrery, a tall room".
  ["mention < object:mention > !be&!verb", relating("next")],
  ["generic&indefinite comma < object:room&definite&!generic > stop|close", relating("apposed")],
  ["mention&!plural comma < object:mention&indefinite&!listed|other&proper", relating("apposed")],
]);

/** These are read last, as what they echo may come after them: "everything except the chapel is dark". */
const ECHOES = compiled<Phrase, "same" | "opposite" | undefined>(phrasePattern, [
  ["likewise < place", "same"],
  ["break|and|but < place > be? too", "same"],
  ["except|=rather_than|=instead_of < room&!indefinite", "opposite"],
  ["break|but only|not < room&definite > break", "opposite"],
  ["break|and|but < place > that? be object:not? break|and", undefined],
]);

/** "The passage ends in a hall" is not the goal, "room for more" no room, and "like a tomb" no tomb. */
const MEANS_OTHERWISE = [
  "feature&!end&!creature that? < end&bare&verbal",
  "room < end&bare&verbal > in|holds feature&!boss",
  "!break < generic&bare&!plural > to",
  "like < mention",
  // "A bedroom/office" is one room, but "forge/larder/chapel" a list.
  "!=/ room&!generic =/ < room&bare > !=/",
  "=end&counted|=end&these|=end&compound",
  "end&bare&verbal > holds !room",
  "!opener&!way&!creature =for < place&bare&!plural&!compound&!numbered > or|and|comma? !place&!or&!and&!comma",
  "=space&bare&!compound",
  // The palette does not say which monsters are undead, and to deny them all would be a guess.
  "=undead&negated",
  "=nothing < =undead",
  // What the party carries is not on the floor.
  "item&yours",
  "link < =mine&bare > break",
  // "Bath salts", "a room seal", "room types", "the study of magic".
  "room&!plural&bare&!keyed > other&bare&plural&!described&!compound",
  "someRoom&!plural > =type",
  "=study > of !place",
  "generic&indefinite&!described > other&bare&!proper&!compound&!measure|order",
  "someRoom&!plural&vague > =features",
  "place&bare > like !mention|other&bare",
].map(phrasePattern);

const lendsAdjectives = are("adjective|generic&plural room");

const isUnread = are("other&!name|action&!placing");
/** A sentence with this many phrases that mean nothing to the reader is story. */
const STORY = 3;

function markStory(phrases: readonly Phrase[]): void {
  const unread: number[] = [];
  for (const phrase of phrases) unread[phrase.sentence] = (unread[phrase.sentence] ?? 0) + Number(isUnread(phrase));
  for (const phrase of phrases)
    for (const one of [phrase, ...phrase.parts]) one.isInStory = unread[phrase.sentence] >= STORY;
}

export function sceneOf({ phrases, terms }: Parsed): Discourse {
  const scene = new Discourse(phrases, terms);
  markStory(phrases);
  for (const phrase of phrases) {
    if (anyMatches(MEANS_OTHERWISE, phrases, phrase.at)) demote(phrase);
    fillInShare(scene, phrase);
    singleOut(scene, phrase);
    addUp(phrases, phrase);
  }
  for (const phrase of phrases) {
    const { topic } = phrase;
    if (topic && isMention(phrase) && !phrase.isObject) {
      if (lendsAdjectives(topic, phrase))
        phrase.adjectives.push(...topic.adjectives.filter(({ quality }) => quality.room));
      tie(scene, topic, linkAt(phrase, "lists"), phrase);
    }
    const match = firstMatch(CLAUSES, phrases, phrase.at);
    match?.value({ scene, phrase, object: match.parts.object?.[0] });
  }
  for (const phrase of phrases) {
    const match = firstMatch(ECHOES, phrases, phrase.at);
    if (match) echo({ scene, phrase, object: match.parts.object?.[0] }, match.value);
  }
  scene.close();
  return scene;
}
