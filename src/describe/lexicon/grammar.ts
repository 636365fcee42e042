import type { Amount } from "../../generate/recipe";
import type { Entries, Relation, Role } from "./meaning";
import { SIDE_WORDS } from "./qualities";

const role = (role: Role, phrases: string) => [phrases, { role }] as const;
const verb = (relation: Relation, phrases: string) => [phrases, { link: { relation, verb: true } }] as const;
const preposition = (relation: Relation, phrases: string) => [phrases, { link: { relation } }] as const;
const amount = (amount: Amount, phrases: string) => [phrases, { amount }] as const;
const suffix = (suffix: Amount, phrases: string) => [phrases, { suffix }] as const;

const MODALS =
  "should|must|can|could|will|would|shall|may|might|has to|have to|needs to|need to|ought to|must to|to|gotta";

export const GRAMMAR_ENTRIES: Entries = [
  role("a", "a, an, (a|some) (kind|sort|type) of"),
  role("another", "another, the other (one), one more, an (extra|additional)"),
  role("the", "the, the number of, da, his, her, your, my, our, said"),
  role("this", "this, these, those"),
  role("every", "every, each, per, every single, all (of) (the), most (of) (the), each of the"),
  role("its", "its, their, whose"),
  role("it", "it, that one, that room, this room, itself, its floor, the latter"),
  role(
    "they",
    "they, them, both, both of (them|which|these), (all|each) of (them|which), both rooms, the two, all (three|four|five|six) (are|of them), the (first|last|latter) two",
  ),
  role("everything", "everything, everything else, the rest, (all|most) of it, the whole lot"),
  role("nothing", "nothing, nobody, no one, noone, nowhere, (none|neither) of (them|which|it)"),
  role(
    "is",
    `is, was, be, being, been, has been, (${MODALS}) (also|all|both) be, (${MODALS}) be, lies, sits, stands, stays, stay, remains, becomes, gets, seems, feels, looks, (serves|serving|acts|doubles) as, as`,
  ),
  role("are", "are, were, have been, lie, sit, stand, remain"),
  role(
    "there",
    `there (is|are|was|were|be|lies|stands), there (${MODALS}) (also) be, there (${MODALS}) be, here is, (you|they) (will) find`,
  ),
  role("that", "that, which, who, whose floor"),
  role("where", "where, wherein, in which, inside (which|it is|is|are), within (which|is), therein, in there, in here"),
  role("of", "of"),
  role("and", "and, &, +, plus, n, as well as, along with, together with, and then, then, followed by, and also"),
  role("or", "or, nor, /"),
  role(
    "but",
    "but, tho, however, though, although, yet, while, whereas, whilst, because, since, cos, coz, cuz, so, if, when, whenever, until, meanwhile, otherwise",
  ),
  role(
    "not",
    "no, not, never, neither, non, zero, nil, cannot, not (a single|even one|one|any|even a), no (more|longer), none of the, nope, no need (for|of), nah, 0 of",
  ),
  role(
    "without",
    "without, w/o, sans, minus, anything (but|except), avoid(|s|ing), skip(ping), exclud(e|es|ing), omit, remove, ditch, lose the, ban(ned), forbid, lack(|s|ing), (free|devoid|empty|clear|rid|bereft) (of|from), get rid of, leave (out|off), cut (out|the), hate(s), dislike(s), (sick|tired) of, (do not|does not|not) (want|need|like|include|add|put|use|bother with|give me), must not have, rather than, instead of, forget (about), absence of, scrap the, nix",
  ),
  role(
    "except",
    "except, except for, (except|except for|apart from|other than) the one (to|on|for), apart from, aside from, other than, save for, besides, unlike, excepting, but for, with the exception of",
  ),
  role("likewise", "so (is|are), as (is|are), same (for|with|goes for), ditto, likewise"),
  role("too", "too, as well, also"),
  role(
    "instead",
    "actually, make that, (no) scratch that, no wait, wait no, i mean, on second thought(s), sorry, or rather, no make (that|it), change (that|it) to, actually no",
  ),
  role(
    "very",
    "very, v, really, super, extremely, incredibly, totally, completely, entirely, fully, utterly, absolutely, heavily, seriously, insanely, ultra, wholly, ridiculously, hella, extra, real, truly, perfectly",
  ),
  role(
    "slightly",
    "slightly, partly, partially, a (little) bit, a tad, a touch, lightly, mildly, in (places|parts), part",
  ),
  role("comma", "comma"),
  role("stop", "period, full stop, new (line|paragraph), next line"),
  role("colon", "colon, equals"),

  verb(
    "holds",
    "has, have, had, must have, hold(s), contain(s), include(s), feature(s), houses, hosts, boasts, hides, conceals, keeps, stores, shelters, carries, carry, wears, drops, gives, reveals, tells, shows, knows, offers, sports, (is|are) having",
  ),
  preposition(
    "holds",
    "with, w, w/, having, holding, containing, including, featuring, housing, hiding, carrying, giving, (full|made up|consisting|composed|comprised) of, consists of, comprising, home (to|of), (filled|packed|crawling|teeming|swarming|riddled|littered|stuffed|infested|overrun|lined|strewn|loaded|rigged|stocked|covered|piled|dotted|laced|crammed|brimming|overflowing|bristling|piled high) (with|by|in), (guarded|carried|worn|kept|defended|inhabited|occupied|haunted|ruled|watched|patrolled|held|run|controlled|populated|dominated|claimed|taken over|used|stalked|manned) by",
  ),
  preposition(
    "in",
    "in, at, on, inside, inside of, within, into, throughout, across, around, all over, among, amid, upon, from, (somewhere|deep) (in|inside|within),  in (the|a) corner of, (under|beneath|below|underneath), over",
  ),
  verb(
    "in",
    "guard(s), fill(s), occup(y|ies), haunt(s), inhabit(s), infest(s), protect(s), defend(s), patrols, roam(s), stalk(s), prowl(s), rule(s), cover(s), floods, (watch|watches) over, (live|lives|lurk|lurks|wait|waits|sleep|sleeps|dwell|dwells|nests|hide|hides|rests|resides|reside|go|goes) (in|inside|within|at|on)",
  ),
  preposition(
    "in",
    "guarding, filling, occupying, haunting, protecting, defending, (living|lurking|waiting|sleeping|hiding|nesting) (in|inside|at|on)",
  ),
  verb(
    "needs",
    "need(s), require(s), takes, demands, uses, wants, asks for, (can not|cannot) be (accessed|entered|opened|reached) (until|unless), (will|does) not open (until|unless), (open|opens|unlocks|opened) (only) (when|if|once|after), (open|opens|unlocks|opened) (when|if|once|after), (stays|is) (locked|shut|sealed) until, (open|opens|unlocks) (only) (with|by|to|via|using|from), (open|opens|unlocks) (with|by|via|using)",
  ),
  preposition(
    "needs",
    "needing, requiring, using, (entered|accessed|reached) (with|using), (opened|unlocked|operated|protected|secured|blocked|raised|activated|triggered) (only) (by|with|via|using|from), (opened|unlocked|operated|protected|blocked|raised) (by|with|via|using|from)",
  ),
  preposition("by", "by"),
  preposition(
    "via",
    "through, via, thru, (reached|reachable|accessible|accessed|entered|approached) (only) (by|through|via|from), (reached|reachable|accessible|accessed|entered|approached) (by|through|via|from), by way of",
  ),
  preposition(
    "beside",
    "beside, next to, on (either|each|both|one) (side|sides) of, side by side, attached, (share|shares|sharing) a (door|doorway|wall) (with), next door, close together, nextto, next door to, adjacent (to), adjoining, near, nearby, near (to|of|by), close (to|by), alongside, off, (just) off of, neighbouring, neighboring, bordering, touching, opposite, across from, facing, overlooking, (connected|attached|linked|joined|connecting|joining|hooked up) (directly) (to|with), (connected|attached|linked|joined|connecting) (to|with), right by, flanking, flanked by, surrounding, surrounded by, (leading|opening|branching) (off|onto), one (door|room|step) (away) from",
  ),
  verb(
    "beside",
    "adjoin(s), connects, links, joins, border(s), neighbours, neighbors, touch(es), overlooks, abuts, flank(s), surround(s), (connect|connects|link|links|joins|attaches) (directly) (to|with), (connect|connects|link|links) (to|with), opens off, (branch|branches|leads) off, shares a (wall|door) with, backs onto",
  ),
  preposition("between", "between, in between"),
  preposition("behind", "behind, beyond, past, after, (at|in) the (back|rear) of, on the (other|far) side of"),
  preposition("before", "before, in front of, outside, outside of, ahead of, (leading|leads) up to"),
  preposition("to", "to, for, toward(s), onto"),
  verb(
    "leads",
    "(lead|leads|goes|runs) (straight|directly|on|down) (to|into), (lead|leads) (to|into), opens (onto|into|on to), gives (access|way) to",
  ),
  preposition("leads", "leading (straight|directly|down) (to|into), leading (to|into), ->, →"),
  verb(
    "opens",
    "open(s), unlock(s), raise(s), lower(s), release(s), controls, operates, unseals, bars, blocks, seals, locks off",
  ),
  preposition("opens", "opening, unlocking, to (open|unlock|enter|access|get into|raise)"),
  preposition(
    "called",
    "called, named, known as, titled, entitled, labelled, labeled, dubbed, nicknamed, (call|name) it, (i|we|they|locals|people) call (it), name, title, by the name of",
  ),
  preposition("says", "says, saying, reads, reading, inscribed (with), that (says|reads)"),
  verb(
    "reaches",
    "reach(|es|ing), (get|gets|getting|make it|make their way|find their way|fight their way|work their way) to, (escape|escapes|escaping) (through|via|by), (head|heads|heading) (to|for), all the way to",
  ),
  preposition(
    "unknown",
    "(far|away|far away|farthest|furthest|a long way|apart) from, above, about, like a, inspired by, based on, made (of|from), shaped like, similar to",
  ),
  [
    "(in|at|near) (the) (very|dead) (middle|centre|center|heart|core) of, (in|at|near) (the) (middle|centre|center|heart|core) of",
    { link: { relation: "in", side: "centre" } },
  ],
  ...SIDE_WORDS.slice(0, 4).map(([, side]) => [`${side} of`, { link: { relation: "beside", side } }] as const),

  amount(
    "many",
    "many, lot(s) of, a lot (of), lots, lotsa, lotta, alot (of), (loads|tons|tonnes|heaps|plenty|masses|piles|stacks|dozens|oodles|a ton|a load|a bunch|a heap|a pile|a mountain|a swarm|an army|hordes|swarms|a horde|a host|an abundance|a great deal|a shedload) (of), plenty, tons, loads, heaps, numerous, countless, abundant, plentiful, much, more, high, heavy, frequent, generous, rich, dense, max, maximum, endless, constant, common, lavish, quite a few, a good deal of",
  ),
  amount(
    "some",
    "some, several, multiple, a number of, a (band|group|pack|gang|tribe|nest|colony|squad|row|series|set|cluster|family|mix|string) of, moderate, yes, yeah, yep, y, true, enabled, a (fair|decent|good|moderate) (amount|number|bit) of, assorted, multi, allowed",
  ),
  amount(
    "few",
    "few, a few, fewer, less, a handful (of), (a little|a bit|a touch|a hint|a sprinkling|a smattering|a dash) of, (very|only a) (few|little), (hardly|barely|scarcely) any, not (too|so|very|that) (many|much), not (many|much|a lot of|lots of), sparse, scarce, rare, minimal, low, limited, occasional, the odd, scattered, (go) (easy|light) on (the), (easy|light|low|short) on (the), almost no, next to no, stingy, meagre, meager, tone down the",
  ),
  amount(
    "none",
    "none, none at all, false, disabled, n/a, absent, gone, forbidden, not (allowed|wanted|needed|required|necessary), no thanks",
  ),
  suffix("none", "free, less"),
  suffix(
    "many",
    "everywhere, galore, heavy, filled, ridden, infested, riddled, laden, rich, packed, dense, abound(s), aplenty, all over the place, focused, strewn, haunted",
  ),
  suffix("some", "elsewhere, anywhere, here and there, guarded, lit"),
  suffix("few", "light, lite, poor"),
];

const SMALL_NUMBERS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth";

export const NUMBER_ENTRIES: Entries = [
  ...SMALL_NUMBERS.split(" ").map((word, at) => [word, { number: at + 1 }] as const),
  ...TENS.split(" ").map((word, at) => [word, { number: 20 + 10 * at }] as const),
  ...ORDINALS.split(" ").map((word, at) => [`${word}, ${at + 1} (st|nd|rd|th)`, { ordinal: at + 1 }] as const),
  ["a single, a lone, a solitary, just the one", { number: 1 }],
  ["(a) couple (of), (a) pair of, twin, a brace of, double", { number: 2 }],
  ["(a) trio of, triple", { number: 3 }],
  ["(a) half (a) dozen", { number: 6 }],
  ["(a) dozen, one dozen", { number: 12 }],
  ["(a) baker dozen", { number: 13 }],
  ["a score of", { number: 20 }],
  ["two dozen, (a) couple (of) dozen", { number: 24 }],
  ["three dozen", { number: 36 }],
  ["(a) hundred", { number: 100 }],
  ["(a) thousand", { number: 1000 }],
  ["last, final", { ordinal: -1 }],
  ["the (last|final) one", { ordinal: -1, role: "it" }],
  ["the first one", { ordinal: 1, role: "they" }],
  ["ground, entry", { ordinal: 1 }],
  ["top, topmost, uppermost, highest, upper, upstairs", { ordinal: "top" }],
  ["bottom, lowest, deepest, lower, bottommost, downstairs", { ordinal: "bottom" }],
  ["middle", { ordinal: "middle" }],
  ["at least, (a) minimum (of), min, (no|not) (fewer|less) than, >=, ≥, upwards of", { bound: "least" }],
  [
    "at most, (a) maximum (of), (a) max (of), up to, (no|not) (more|bigger|larger) than, <=, ≤, not over, (capped|cap it) at, limit (of|it to)",
    { bound: "most" },
  ],
  ["more than, over, above, >, greater than, bigger than", { bound: "above" }],
  ["(fewer|less|smaller) than, under, below, <", { bound: "below" }],
  [
    "about, around, roughly, approx, approximately, circa, ~, some, nearly, almost, close to, exactly, precisely, a total of, between, from",
    { bound: "about" },
  ],
  ["+, plus, or (more|over|above), at least, minimum, min, and up", { boundAfter: "least" }],
  ["or (fewer|less|under|below), at (the) most, max, maximum, tops", { boundAfter: "most" }],
  ["or so, ish, odd, or thereabouts, give or take, more or less", { boundAfter: "about" }],
  ["m, metre(s), meter(s)", { unit: 1 }],
  ["ft, feet, foot", { unit: 0.3 }],
  ["squares, tiles, grid", { unit: 3 }],
];

/** Words that ask for nothing. */
export const FILLER = `
  i, me, we, us, you, he, she, him, am, do, does, did, will, would, should, could, can, shall, may, might, must, ought, let, lets,
  please, kindly, prepare, able, easily, pls, plz, thanks, thank you, thx, ty, cheers, hey, hi, hello, ok, okay, alright, right, um, umm, uh, uhh, er, erm, hmm, oh, ah, lol, btw, imo, idk, etc, eg, ie,
  you know, i guess, i think, i suppose, let us see, let us say, say, kind of, sort of, kinda, sorta, basically, literally, honestly, ideally, preferably, probably, possibly,
  maybe, perhaps, definitely, certainly, obviously, hopefully, of course, anyway,  just, only, simply, even, still, already, again, now, once, always, ever, mostly, mainly, largely,
  fairly, pretty, quite, rather, somewhat, reasonably, relatively, generally, overall, especially, particularly, directly, immediately, straight, finally, lastly, eventually, naturally, either, any, anything,  something, somewhere, someone, somehow,
  want, wanted, wanting, wanna, gonna, like, love, loves, prefer, wish, hope, hoping, think, thinking, imagine, picture, looking for, after all, fancy, enjoy, enjoys, feel, mind,
  (i|we) (need|have|require), (i|we) (will|would|also|just|really) need, (need|needs|have|has|got|ought|going|meant|supposed|want|wants) to, (can|could|may) (i|we) (get|have), let us (have|do|go with), go (with|for), must have,
  make, makes, making, made, give, gimme, create, generate, build, design, draw, draft, produce, add, adding, put, puts, placed, set, throw in, toss in, stick, sprinkle, scatter, use, try, get, got, leave, left, keep, keep it, keep things, instead, no idea, do not care (about), used to, stayed, along, kept, bring, show me, come up with, whip up, make sure, ensure, remember, be sure,
  location, position, located, situated, scratched, carved, etched, painted, pinned, hanging, hangs, buried, press, pressed, flip, flipped, throw, thrown, turn, positioned, found, find, finds, stored, held, stashed, written, scrawled, scribbled, lying, sitting, standing, staying, waits, wait, waiting, awaits, await, lurks, lurk, lurking, lives, live, dwells, sleeps, sleeping, rests, resides, exists, happen, happens, takes place, take place, appear, appears, go, goes, going, come, comes, run, runs, running, pull, pulling, pulled, pass, passes, walk, walks, cross, split, divided, learn, work, works, burn, burns, burning, spread, head, heading, spanning, stacked, connected, joined, linked, reachable, accessible, needed, required, present,
  party, player, players, adventurers, heroes, hero, pcs, pc, characters, group, team, people, crew, game, campaign, session, tonight, today, time, this time, this one, for now, for me, dnd, d & d, rpg, osr, explore, exploring,
  here, there, out, away, back, far, deep, total, in total, apiece, cycle :, in all, altogether, all in all, all told, at all, whatsoever, else, such as, thing, things, stuff, bit, amount, number, count, size wise, sized, shaped,  each other, one another, together, than, what, how, how about, what about, why not, whatever, well, sure, fine, great, awesome, enough, important, it (would|will) be (nice|cool|great|good|fun) (if|to), nothing (fancy|special|too fancy|crazy|else), not only, do not (forget|mind), no matter, not sure, and so on, or something, down (here|there), up (here|there), long ago, long since, no doubt,
  no (way to avoid|way around|avoiding), way (over|off), against, control of, half, side, wide, overall size, dungeon wide, end of the day, next, to be had`;
