import type { Amount } from "../../generate/recipe";
import type { Entries, Link, Relation, Role } from "./meaning";
import { SIDE_WORDS } from "./qualities";

const role = (role: Role, phrases: string) => [phrases, { role }] as const;
const verb = (relation: Relation, phrases: string) => [phrases, { link: { relation, verb: true } }] as const;
const preposition = (relation: Relation, phrases: string) => [phrases, { link: { relation } }] as const;
const amount = (amount: Amount, phrases: string) => [phrases, { amount }] as const;
const suffix = (suffix: Amount, phrases: string) => [phrases, { suffix }] as const;

export const UNTIL: Link = { relation: "needs", verb: true, isCondition: true };

const MODALS =
  "should|must|can|could|will|would|shall|may|might|has to|have to|needs to|need to|ought to|must to|to|gotta";

export const GRAMMAR_ENTRIES: Entries = [
  role("a", "a, an, (a|some) (kind|sort|type) of"),
  role("another", "another, the other (one), one more, an (extra|additional)"),
  role("the", "the, the number of, no . of, (num|nr|nbr) (.) of, da, his, her, your, my, our, said"),
  role("this", "this, these, those, the (whole|entire)"),
  role("every", "every, each, per, every single, all (of) (the), most (of) (the), each of the"),
  role("its", "its, their, whose"),
  role(
    "it",
    "it, that one, that room, this room, its floor, a room (by|with|of) (that|this) name, the last of (which|them|these), that place, that area, that part, the same room, said room",
  ),
  role(
    "they",
    "they, them, both, both of (them|which|these), (all|each) of (them|which), (each|every|every single) one (of them), each of (these|those), the pair (of them), the lot (of them), both rooms, the two, all (three|four|five|six) (are|of them), the former, the latter, the first of (which|them|these), the (first|last|latter) two",
  ),
  role(
    "everything",
    "everything, everything else, the rest, (the) rest of (it|the place|the floor|the map|the level|the dungeon), (all|most) of it, the whole lot",
  ),
  role("nothing", "nothing, nobody, no one, noone, nowhere, (none|neither) of (them|which|it)"),
  role(
    "is",
    `is, was, be, being, been, has (been|stayed|remained|become), (${MODALS}) (both) be, lies, sits, stands, stays, stay, remains, becomes, gets, seems, feels, looks, (serves|serving|acts|doubles) as, as`,
  ),
  role("are", "are, were, have (been|stayed|remained|become), lie, sit, stand, remain"),
  role(
    "there",
    `there (is|are|was|were|be|lies|stands), there (${MODALS}) be, here is, (you|they) (will) find, (is|are) there`,
  ),
  role("that", "that, which, who, whose floor"),
  role("where", "where, wherein, in which, inside (which|it is|is|are), within (which|is), therein, in there, in here"),
  role("of", "of"),
  role(
    "and",
    "and, &, +, plus, n, as well as, along with, together with, and then, then, followed by, and also, besides, in addition to",
  ),
  role("or", "or, nor, /"),
  role(
    "but",
    "but, tho, however, though, although, yet, while, whereas, whilst, because, since, cos, coz, cuz, so, if, when, whenever, until, meanwhile, otherwise, provided (that), providing, so long as, unless",
  ),
  role(
    "not",
    "no, not, never, neither, non, zero, nil, cannot, not (a single|even one|one|any|even a), no (more|longer), none of the, nope, no need (for|of), nah, 0 of, nae",
  ),
  role(
    "without",
    `without, w/o, sans, minus, anything (but|except), avoid(|s|ing), skip(ping), exclud(e|es|ing), omit, remove, ditch, lose the, ban(ned), forbid, lack(|s|ing), (free|devoid|empty|clear|rid|bereft) (of|from), get rid of, leave (out|off), cut (out|the), hate(s), dislike(s), (sick|tired) of, (do not|does not|not) (want|need|like|include|add|put|use|bother with|give me), must not have, rather than, instead of, forget (about), absence of, scrap the, nix, spare (me|us) (the), hold the, drop the, axe the, (stripped|robbed|cleared|emptied|drained|bare|purged) of, (would) rather not (have|see|deal with), prefer not to have, (i|we) (do not|will not|should not|can not|shall not) have, (do not|does not|not) (care for|bother|go adding|even think about), (can|could) do without, can not stand, (not|no) (a) (fan|fans) of, (steer|stay) (clear of|away from), do away with, take out, strip out, (turn|switch) off, disable, no (sign|signs|trace|traces|hint) of, not (so much as|even) a, had enough of, fed up (with|of), pass on (the), veto, (do not|never) (place|spawn|generate|make any|have any), (not|never) believe* in, leave (them|it|those) out, under no circumstances (|should there be|add|include), nowhere should there be, thumbs down (for|to|on), nothing like, (will|shall) not be (needing|wanting|using), (do not|not) (put|throw|add) in, there (${MODALS}) not be, picked clean of, never mind (about) (the), (naff|sod|bugger|sweet|fuck) all`,
  ),
  role(
    "except",
    "except, except for, (except|except for|apart from|other than) the one (to|on|for), apart from, aside from, other than, save for, unlike, excepting, but for, with the exception of",
  ),
  role(
    "likewise",
    "so (is|are), as (is|are), same (for|with|goes for), ditto, likewise, (so|as) (does|do|has|have|should|must), (neither|nor) (is|are|does|do|has|have) the, (the) same (goes|applies|is true) (for|to|of), (the) same (for|with), similarly",
  ),
  role("too", "too, as well, also"),
  role(
    "instead",
    "actually, make that, (no) scratch that, no wait, wait no, i mean, on second thought(s), sorry, or rather, no make (that|it), change (that|it) to, actually no, i meant, correction, (but|so) (let us) (go with|say), (but|no) make it, my bad, oops, hang on, strike that, better make (it|that), bump (it|that) (up) to",
  ),
  role(
    "very",
    "very, v (.), really, super, extremely, incredibly, totally, completely, entirely, fully, utterly, absolutely, heavily, seriously, insanely, ultra, wholly, ridiculously, hella, extra, real, truly, perfectly, enormously, immensely, impossibly, terribly, awfully, deeply, thoroughly, stupidly, crazy, proper, damn, bloody, exceptionally, unusually, remarkably",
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
    "has, have, had, must have, hold(s), contain(s), include(s), feature(s), houses, hosts, boasts, hide(s), conceals, keeps, stores, shelters, carries, carry, wears, drops, gives, reveals, tells, shows, knows, offers, sports, (is|are) having, (has|have) got, (comes|come) with, provides, yields, harbours, harbors, accommodates, possesses",
  ),
  preposition(
    "holds",
    "with, w, w/, having, holding, containing, including, featuring, housing, hiding, carrying, giving, (full|made up|consisting|composed|comprised) of, consists of, comprising, (filled|packed|riddled|littered|stuffed|lined|strewn|loaded|rigged|stocked|covered|piled|dotted|laced|crammed|brimming|overflowing|bristling|piled high) (with|by|in), (carried|worn|kept|ruled|held|run|controlled|dominated|claimed|used) by, complete with, full with",
  ),
  [
    "(guarded|defended|inhabited|occupied|haunted|watched|watched over|patrolled|populated|taken over|stalked|manned|infested|overrun|colonised|colonized|plagued|prowled) by, (crawling|teeming|swarming|infested|overrun) with, home (to|of)",
    { link: { relation: "holds", isOfCreature: true } },
  ],
  preposition(
    "in",
    "in, at, on, inside, inside of, within, into, throughout, across, around, all over, among, amid, upon, from, (somewhere|deep) (in|inside|within),  in (the|a) corner of, (under|beneath|below|underneath), over, on the (floor|wall|walls|ceiling|ground) (of|in), out of, (cover|covers|covering) the floor (of|in), @, search* (through), rummage* (through|in)",
  ),
  verb(
    "in",
    "fill(s), occup(y|ies), protect(s), rule(s), cover(s), floods, (watch|watches) over, (wait|waits|hide|hides|rests|go|goes|belong|belongs|ends up|turns up) (in|inside|within|at|on)",
  ),
  [
    `guard(s), haunt(s), inhabit(s), infest(s), defend(s), patrols, patrol, wander(s), roam(s), stalk(s), prowl(s), (has|have) (overrun|infested|claimed|occupied|seized|colonised|colonized), (|has|have) (taken|took|take|takes) over,
    (live|lives|lurk|lurks|sleep|sleeps|dwell|dwells|resides|reside|slumber|slumbers|skulk|skulks) (in|inside|within|at|on), (|has|have) (moved|move|moves) (into|in to), (|has|have) (settled|nested|holed up|camped|camped out|dug in|taken up residence|set up camp|set up shop) (in|inside|at),
    (|has|have) (made|make|makes|built) (its|their|his|her) (home|lair|den|nest), (made|make|makes) a (home|lair|den|nest) (in|of)`,
    { link: { relation: "in", verb: true, isOfCreature: true } },
  ],
  preposition(
    "in",
    "guarding, filling, infesting, inhabiting, occupying, haunting, protecting, defending, (living|lurking|waiting|sleeping|hiding|nesting) (in|inside|at|on)",
  ),
  verb(
    "needs",
    "need(s), require(s), takes, demands, uses, wants, asks for, (answers|responds|yields) (only) to, calls for, (can not|nobody can|no one can) (get|go) (in|inside|through) without, (is|are) keyed to, (open|opens|unlocks|opened) (when|if|once|after), (open|opens|unlocks) (with|by|to|via|using|from)",
  ),
  [
    "(locked|sealed|shut|closed|barred) (until|unless|till), (stays|is) (locked|shut|sealed) until",
    { link: { ...UNTIL, locks: true } },
  ],
  [
    "(can not|cannot) be (accessed|entered|opened|reached) (until|unless), (will|does) not open (until|unless)",
    { link: UNTIL },
  ],
  preposition(
    "needs",
    "needing, requiring, using, (entered|accessed|reached) (with|using), (opened|unlocked|operated|protected|secured|blocked|raised|activated|triggered) (by|with|via|using|from)",
  ),
  preposition("by", "by"),
  preposition(
    "via",
    "through, via, thru, (reached|reachable|accessible|accessed|entered|approached) (by|through|via|from), by way of",
  ),
  preposition(
    "beside",
    "beside, next to, on (either|each|both|one) (side|sides) of, side by side, attached, (share|shares|sharing) a (door|doorway|wall) (with), next door, close together, nextto, next door to, next too, next 2, nr, (the) next room (along) (from|to), next of, adj (.) (to), abutting, butting (up) against, communicates with, (right) up against, right (beside|off), a (door|step) (away) from, through a door from, wall to wall with, hard by, conjoined (to|with), communicating with, hanging off, cheek by jowl with, adjacent (to), adjoining, near, nearby, near (to|of|by), close (to|by), alongside, off, off of, neighbouring, neighboring, bordering, touching, opposite, across from, facing, overlooking, (connected|attached|linked|joined|connecting|joining|hooked up) (to|with), right by, flanking, flanked by, surrounding, surrounded by, (leading|opening|branching) (off|onto), leading off (of|from), one (door|room|step) (away) from",
  ),
  verb(
    "beside",
    "adjoin(s), connects, links, joins, border(s), neighbours, neighbors, touch(es), overlooks, abuts, flank(s), surround(s), (connect|connects|link|links|joins|attaches) (to|with), opens off, (branch|branches|lead|leads|open) off, shares a (wall|door) with, backs onto",
  ),
  verb("between", "separates, divides"),
  preposition("between", "between, in between"),
  preposition("behind", "behind, beyond, past, after, (at|in) the (back|rear) of, on the (other|far) side of"),
  preposition("before", "before, in front of, outside, outside of, ahead of, (leading|leads) up to"),
  preposition("to", "to, for, toward(s), onto"),
  verb(
    "leads",
    "(lead|leads) (|on|down) (to|into), (goes|runs) (straight|directly|on|down) (to|into), opens (onto|into|on to), gives (access|way) to, (is|are) the (only|sole|one) way (in|into|to|in to|to reach|to get to|to get into|to enter), opens (out) (onto|into), empties into, feeds into, gives (onto|on to)",
  ),
  preposition("leads", "leading (down) (to|into), ->, →"),
  verb(
    "opens",
    "open(s), unlock(s), raise(s), lower(s), release(s), controls, operates, unseals, bars, blocks, seals, locks off, unbar(s), unbolt(s), unlatch(es), (open|opens) up, (get|gets|let|lets) (you|them|us|the party) (in|into|inside|through), grants (access|entry) to, disengages, fits, use (it|that|this) (on|for|to open|to unlock), (is|are) the (only|sole|one) way to (open|unlock), (swing|swings|slide|slides|springs|grinds|clicks|pops) open",
  ),
  preposition(
    "opens",
    "to get in, opening, unlocking, to (open|unlock|enter|access|get into|raise), to (get inside|go in|get through|get past|unbar|unseal|get at)",
  ),
  preposition(
    "called",
    "called, named, known as, titled, entitled, labelled, labeled, dubbed, nicknamed, (call|name) it, (i|we|they|locals|people) call (it), name, title, by the name of, christened, marked, signposted, signed, (goes|going) by (the name) (of)",
  ),
  [
    "(call|name) (a|one|another) room, (call|name) one of the rooms",
    { link: { relation: "called", isOfNewRoom: true } },
  ],
  preposition("says", "says, saying, reads, reading, inscribed (with), that (says|reads)"),
  verb(
    "reaches",
    "reach*, (get|gets|getting|make it|make their way|find their way|fight their way|work their way) to, (escape|escapes|escaping) (through|via|by), (head|heads|heading) (to|for), all the way to, seek(s), seeking, (make|makes|making|aim|aims|aiming|bound|headed|push|pushes|race) for, (make|makes|making|fight|fights|work|works|find|finds) (their|your|its|our) way to, (push|press|fight) (on|through) to",
  ),
  preposition(
    "unknown",
    "(far|away|far away|farthest|furthest|a long way|apart) from, nowhere near, above, about, like a, inspired by, based on, made (of|from), shaped like, similar to",
  ),
  [
    "(in|at|near) (the) (very|dead) (middle|centre|center|heart|core) of, (in|at|near) (the) (middle|centre|center|heart|core) of",
    { link: { relation: "in", side: "centre" } },
  ],
  ...SIDE_WORDS.slice(0, 4).map(([, side]) => [`${side} of`, { link: { relation: "beside", side } }] as const),

  amount(
    "many",
    "many, lot(s) of, a lot (of), lots, lotsa, lotta, lots o, alot (of), (loads|tons|tonnes|heaps|plenty|masses|piles|stacks|dozens|oodles|a ton|a load|a bunch|a heap|a pile|a mountain|a swarm|an army|hordes|swarms|a horde|a host|an abundance|a great deal|a shedload) (of), numerous, countless, abundant, plentiful, much, more, high, heavy, frequent, generous, rich, dense, max, maximum, endless, constant, common, lavish, quite a few, a good deal of, no (shortage|lack|end) of, (chock|jam) (full of|packed with), a (wealth|multitude|myriad|fortune|boatload|shitload|crapload|truckload|whole lot|whole bunch) of, scores of, bags of, umpteen, ample, copious, (go) (heavy|big|wild|nuts|crazy) (on|with) (the), crank up the, pile on the",
  ),
  amount(
    "some",
    "some, several, multiple, a number of, a (band|group|pack|gang|tribe|nest|colony|squad|row|series|set|cluster|family|mix|string) of, moderate, yes, yeah, yep, y, true, enabled, a (fair|decent|good|moderate) (amount|number|bit) of, assorted, multi, allowed, (is|are) (fine|ok|okay|welcome|a must|essential|good|allowed)",
  ),
  amount(
    "few",
    "few, a few, fewer, less, a handful (of), (a little|a bit|a touch|a hint|a sprinkling|a smattering|a dash) of, (very|only a) (few|little), (hardly|barely|scarcely) any, not (too|so|very|that) (many|much), not (many|much|a lot of|lots of), sparse, scarce, rare, minimal, low, limited, occasional, the odd, scattered, (go) (easy|light) on (the), (easy|light|low|short) on (the), almost no, next to no, stingy, meagre, meager, tone down the",
  ),
  amount(
    "none",
    "none, none at all, false, disabled, n/a, absent, gone, forbidden, not (allowed|wanted|needed|required|necessary), no thanks, (a) no no, not (an option|permitted|welcome), unwanted, unnecessary, nonexistent, non existent, (will|would) not be (necessary|needed|required), (has|have) no place, (is|are) (|both|all) (out|unwanted|banned|forbidden), (absolutely|definitely|certainly) not, hell no, (do|does|should|must|will) not (appear|spawn|exist|feature|show up), (is|are) off the table",
  ),
  suffix("none", "free, less"),
  suffix(
    "many",
    "everywhere, galore, heavy, filled, ridden, infested, riddled, laden, rich, packed, dense, abound(s), aplenty, all over the place, focused, strewn, haunted",
  ),
  suffix(
    "some",
    "elsewhere, anywhere, on (either|any) (floor|level), on either, on any of them, here and there, guarded, lit",
  ),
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
  ...ORDINALS.split(" ").map(
    (word, at) => [`${word} (|and final|and last), ${at + 1} (st|nd|rd|th)`, { ordinal: at + 1 }] as const,
  ),
  ["(a) single, a lone, a solitary, just the one, (exactly|only|just) once", { number: 1 }],
  ["(a) couple (of), (a) pair of, twin, a brace of, double, twice", { number: 2 }],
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
  [
    "at least, (a) minimum (of), min, (no|not) (fewer|less) than, >=, ≥, upwards of, (do not|must not|should not|never|not) go (under|below), not (under|below), (nothing|no|not) (smaller|shorter) than, nothing (less than|under|below)",
    { bound: "least" },
  ],
  [
    "at most, (a) maximum (of), (a) max (of), up to, (no|not) (more|bigger|larger) than, <=, ≤, not over, (capped|cap it) at, limit (of|it to), (do not|must not|should not|never|not to|not) go (over|above|past|beyond), (|do|must|should) not (exceed|exceeding|be more than|have more than|want more than|need more than), without (going over|exceeding), no higher than, nothing (bigger|larger|more) than, nothing (over|above), no longer than, (a|an) (cap|upper limit) of",
    { bound: "most" },
  ],
  ["more than, over, above, >, greater than, bigger than", { bound: "above" }],
  ["(fewer|less|smaller) than, under, below, <", { bound: "below" }],
  [
    "about, abt, spread (over|across), around, roughly, approx, approximately, circa, ~, some, nearly, almost, close to, exactly, precisely, a total of, between, from",
    { bound: "about" },
  ],
  ["+, plus, or (more|over|above), at least, minimum, min, and up", { boundAfter: "least" }],
  ["or (fewer|less|under|below), at (the) most, max, maximum, tops", { boundAfter: "most" }],
  ["or so, ish, odd, or thereabouts, give or take, more or less", { boundAfter: "about" }],
  ["m, metre(s), meter(s)", { unit: 1 }],
  ["ft, feet, foot", { unit: 0.3 }],
  ["squares, tiles, grid", { unit: 3 }],
];
