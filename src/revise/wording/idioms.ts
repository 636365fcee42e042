/** Words that mean another change beside certain others. */

import type { Cue } from "./cue";
import { rewriting } from "./cue-tests";

const amount = (cue: Cue): Cue => ({ ...cue, tag: "amount", sign: cue.side === "north" ? 1 : -1 });
/** A pronoun as what it stands for. */
export const meant = (it: Cue) =>
  ({ ...it.meant, start: it.start, end: it.end, article: "the", number: undefined }) as Cue;
const SECRET = { tag: "secret", sign: 1, isNoun: false, feature: undefined } as const;
const BESIDE = { tag: "link", link: "beside", sign: undefined } as const;
const SAID = "mention|step|measure break|idle*";
const FAR = "=way|=far|=much";

/** Where words ask for nothing, or for what could only be guessed at. */
const VETOED = [
  // Questions.
  "stop < it:=is|=are|=was|=does|=did|=where|=what|=which|=who|=how|=is_there|=are_there > !break&!too* break",
  "stop < it:=why|=when|=has > =did|=does|=would|definite",
  "stop < it:=should|=do|=can|=will > =they|others",
  "stop < it:=should|=am > =i",
  "stop < it:=do > =you =think definite|=i",
  "stop definite < it:=is|=are > step query",
  // What is so, or was, or what others do: "the floor is a deathtrap", "we flooded the crypt".
  "floor|room =is < it:thing&indefinite",
  "stop|=, =i|=we|=you =already|=just? < it:step&past > definite",
  "look < it:remove&past",
  "others|=them idle|link* < it:=go",
  "is&!=be small* < it:enough|=big_enough",
  // "Without removing the cellar", "locking it was a mistake".
  "=without < it:verb",
  "break < it:gerund > definite|it is|wishing|small* fault|=was_a_mistake",
  "is a? < it:remove > =without|=so",
  "it:=later > break|verb",
  "not room&definite < it:=there|=here",
  // What is to stay.
  "every < it:=but|=bar|=outside > definite|the|=one",
  "it:=keep|=leave|=spare > definite|it|here|room&!indefinite idle|measure* break|like",
  "it:=keep > colon",
  "definite idle* < it:=stay|=stays|=remains|=will_do > break",
  "=but < it:=keep|=leave > definite|it|the !step",
  "it:=never_mind|=forget|=forget_about|=done_with > definite",
  // A part of what is named, a room that is told only by its neighbour, a hall's course, and another floor.
  "remove|step < it:=part_of",
  "remove < it:=the_floor_of",
  "amend break? < it:=just|=only > definite",
  "step|remove|make < it:nameless > =next_to|=beside|=behind|=before|=near|=by|=around",
  "make|break < it:unnamed > very|is|wishing* quality|state break",
  "quality&!attributive|state&!attributive < it:unnamed",
  "it:nameless > distance|=closest|=nearest|=furthest|=farthest",
  "it:=half > nameless",
  "link the? < it:step > =one|=ones",
  "=in < it:=a_row",
  "break < it:empty > room&!definite wishing|is|give",
  "it:step&attributive|empty&attributive > room&every",
  "it:distance&attributive > end",
  "the < it:ordinal > break|step|empty",
  "every|=anything|nameless < it:=that|=which|=whose > is|give",
  "break < it:=any|every > room? =with",
  "move|remove mention =to < it:floor",
  "it:going > =round|=around|=past|=via",
  "link < it:=lower|=higher > floor",
  // What a revision cannot make: a mechanism, a thing outside a room, and a locked chest.
  "thing|opener idle? < it:link&=flood > definite",
  "thing < it:=outside|=in_front_of > definite",
  "=open|=opens < it:=only > =when|=once|=after !break&!opener* break",
  "=chest =in room and < it:lock > it",
];

export const withIdioms = rewriting([
  ...VETOED.map((source) => [source, { it: "veto" }] as const),
  ["it:=neither said:step|verb joint:=nor", { it: "veto", joint: "idle" }],
  // Rooms on lines of their own are a list, and "the chest in the vault, delete it" is one order.
  ["colon stop? room < it:stop > room break", { it: "and" }],
  ["stop room stop room < it:stop > room break", { it: "and" }],
  ["break thing&definite =in room < joint:break said:remove it:standing", { joint: "colon", it: "idle" }],
  // "One of the cells" asks which. The grammar has added "them" and a comma.
  ["it:=one it:=of what:room&definite it:it? it:=comma?", { it: "idle", what: { plural: false } }],
  ["=in|=to < it:=each|=each_one > break", { it: "it" }],
  // "They are only level two".
  ["others|=they|speaker is small|only* < it:floor&numbered", { it: "idle" }],
  // "Longer but no wider" and "it makes no sense" ask for less of nothing.
  ["=but|=and < it:=no it:step&comparative > break", { it: "idle" }],
  ["=makes < it:=no", { it: "idle" }],
  ["indefinite|is < it:=near > =of? definite", { it: BESIDE }],
  ["move room|it < it:=near|=nearer > definite", { it: BESIDE }],
  ["break|give|wishing < it:=just > thing&numbered", { it: "only" }],
  // "More room" is a size.
  ["amount|enough|not|give|=much|=any|=barely|=hardly < it:space", { it: "size" }],
  ["it:space&!=room", { it: "size" }],
  // "It is so dark" gives no reason, and "way too big" no way.
  ["!break&!step < it:=so > amount|step&!attributive", { it: "very" }],
  [`it:${FAR} > too|turned|step&comparative`, { it: "very" }],
  // "It is to small" and "far to dark" mean "too", where "set it to dark" and "a way to drain it" do not.
  [`!not < it:${FAR} to:=to > step !mention`, { it: "very", to: "too" }],
  ["break room < it:=to > degree&step&!comparative !mention", { it: "too" }],
  // What should go somewhere is not removed.
  ["it:going > =to|=in|=into|=inside|=next_to|=beside|=behind|=near|=between|side|heading", { it: "move" }],
  // In "go wider with the hall" and "it should go darker" nobody travels.
  ["it:going|=go small:small* what:kind", { it: "make", what: { article: undefined } }],
  ["it:going|=go > small* quality&!attributive", { it: "make" }],
  ["=go small* quality < it:=with > !indefinite", { it: "idle" }],
  // "A crypt feel" is a style, and "the chest count" is of them all.
  ["kind < it:=layout|=feel|=atmosphere", { it: "look" }],
  ["it:thing|way > =count|=density", { it: { plural: true } }],
  // A lock or a flood can be undone with no history to go by.
  ["it:=undo > lock&definite|water&definite", { it: "remove" }],
  // What is knocked down by degrees is still there, and a lock is not opened "a bit".
  ["it:=knock_down|=cut_down|=pull_down > mention idle* very|=by|=a_notch|size", { it: { tag: "size", sign: -1 } }],
  ["it:=open|=open_up > mention? idle* very|=more", { it: { tag: "size", sign: 1 } }],
  // "Drop a chest in", "drop the key in the well", "cut a door", "fill it in with chests".
  ["it:=drop|=dump > attributive|small* indefinite|opener idle* !=from&!idle", { it: "add" }],
  ["it:=drop|=dump > mention =in|=into", { it: "add" }],
  ["it:=cut|=clear > attributive* way&indefinite", { it: "add" }],
  ["it:=fill_in > mention =with thing", { it: "give" }],
  // "Up the loot", "traps down", but not "stairs down".
  ["break|idle|wish < it:=up|=down > matter", { it: amount }],
  ["break|room counted|aspect < it:=up|=down", { it: amount }],
  // A door that looks "like a wall" is a secret one, and is not walled up.
  ["like attributive|small|unknown* < it:joined&noun", { it: SECRET }],
  // "Extend the keep with a chapel" adds one, and "it should take a key" asks for one.
  ["it:=extend|=enlarge|=expand|=grow > mention =with attributive* room&indefinite", { it: "add" }],
  ["it:=take > opener&indefinite link? !mention&!link", { it: { tag: "give", words: "need" } }],
  // "North of where it is" is north.
  ["it:link&sided > idle break", { it: "side" }],
  // What is taken out and put elsewhere is moved.
  [
    "it:remove|move said:thing said:link? said:room joint:break+ joint:add|move joint:standing to:link",
    { it: "move", joint: "idle", to: { link: "to" } },
  ],
  // The "it" of "take the key and put it in the well" is no room.
  ["add|move|remove < it:standing", { it: meant }],
  ["it:standing > wishing|move =in", { it: meant }],
  // "Flood the vault, no, the crypt", "remove it, cancel that".
  [`${SAID} < it:=no|=nope > break|definite|make`, { it: "amend" }],
  [`${SAID} < it:=no|=actually|=wait > step&comparative|side|measure|definite break`, { it: "amend" }],
  [`${SAID} < it:remove|=undo|=ignore|=make what:=that > break|definite`, { it: "amend", what: "idle" }],
  ["break|mention < it:=cancel|=wait > stop", { it: "amend" }],
  // Which of two is meant cannot be told, nor which floor is "the next".
  ["break !break&!not&!ban* < it:=or|=once > verb|step? room&definite|it", { it: "condition" }],
  ["it:floor > =below|=above|=next", { it: { article: "another" } }],
  ["it:floor&=upstairs|floor&=downstairs", { it: { article: "another" } }],
  ["it:a what:=square > side|heading", { it: "idle", what: { tag: "measure", sign: undefined, number: 1 } }],
  // The "one" of "a secret one" and "add one" counts nothing.
  ["!=by&!=to < it:=one > !step&!mention", { it: "it" }],
]);
