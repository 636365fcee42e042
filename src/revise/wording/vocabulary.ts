/** The words that revising adds to the reader's lexicon, by what each is a cue for. */

import { type Lexicon, lexiconWith } from "../../describe/lexicon/lexicon";
import type { Meaning, Noun, Quality, Relation, Role } from "../../describe/lexicon/meaning";
import { sideQuality } from "../../describe/lexicon/qualities";
import { phrasesIn } from "../../describe/lexicon/shorthand";
import { isEnd } from "../../describe/lexicon/traits";
import { memo } from "../../floors/memo";
import { SQUARE_METRES } from "../../floors/plan/plan";
import type { Shape, Side } from "../../generate/recipe";
import type { Palette } from "../../palette/model";
import type { Operation, Verb } from "../operation";

/** An operation but for where it is done. */
export type Alteration = { [Own in Verb]: Omit<Operation<Own>, "where"> }[Verb];

/** A verb's particle may also come after its object: "take the vault out". */
const WORDS = {
  add: `add*, put*, place*, insert*, include*, create*, build*, built, dig (out), carve (out), install*, stick, throw (in),
    drop in, spawn*, plant, station, scatter, sprinkle, set up, tack (on), squeeze in, post, park, store, pin, pop, hang,
    introduce, append, excavate, construct, summon, deposit, chuck (in), toss (in), plonk, plop, slap, bung, lay, stash,
    tuck, slip, fit (in), generate, draw, gimme, (turn|switch) on, let in, pour (in), work in, whack, bolt on, sneak in,
    (find|make|is there) (space|room|a spot|a place|somewhere) for, (do not|never) forget (to add), let there be, forgot, end(s) up, turn(s) up in`,
  write: "write, written, wrote, scrawl*, scribble*, inscribe*, engrave*, etch*",
  says: "say, read, (with|bearing) the (text|words|message), text",
  give: `give*, fill*, stock, populate*, equip, line, need(s), require*, (could|can) (use|do with), deserve(s), has, have,
    (has|have) got, get(s), contain(s), hold(s), lack(s), (is) missing, lacking, (crying out|begging) for, demand(s)`,
  make: `make*, made, turn*, convert*, change*, transform*, repurpose*, resize*, reshape*, set, become*, adjust, alter,
    modify, edit, tweak, update, keep, leave, use, render, shape*, switch, go with`,
  look: "look, theme, style, vibe, stuff, (room) type, floor plan, plan",
  swap: "swap* (out), replace*, exchange, substitute, trade, switch out, in place of",
  remove: `remove*, delete*, del, erase*, (get|getting|got) rid (of), rid, take (out|away|off), taken (out|away), lose, ditch*,
    scrap*, cut (out), drop, kill (off), destroy*, demolish*, axe*, nix, eliminate*, purge, exterminate, evict, slay,
    fill* in, do away with, (has|have|has got|needs|need|got|ought) to go, gotta go, (should|must|can) go, go away, wipe (out),
    discard*, omit, trash, nuke, obliterate, raze, abolish, excise, dump, bin, junk, yeet, zap, scrub, gone, disappear, vanish,
    (tear|knock|pull|rip) (down|out), (throw|chuck|toss|rub|strike|leave) (out|away), disarm, disable, defuse, collapse,
    (turn|switch|shut) (off|out), put out, snuff (out), douse, extinguish, blow out, 
    (do|live|manage) without, goodbye, bye bye, out of (there|here), outta, removal, away with, lift off, cancel,
    unnecessary, unneeded, redundant, useless, pointless, superfluous, not (needed|wanted|necessary), serves no purpose,
    adds nothing, waste of space, dead weight, not exist, backfill, rm, bulldoze, scratch, forget (about), skip, knock off,
    get (out|off), (was|is) a mistake, (back) (into|to) (solid) (rock|stone), cave in the, (could|can) do without, (do|can) not see the point (of),
    surplus (to requirements), dropping, dropped, cutting, no point (in) (having|keeping), (be) done with, better (off) without, with (solid) (rock|stone)`,
  empty: "clear* (out), empty (out), emptied, clean out, strip* (out), unstock, unfurnish, gut",
  move: `move*, shift*, relocate*, push*, pull*, nudge*, slide, scoot, scooch, reposition*, shove, budge, shunt, drag, bring,
    transfer, take, belong(s), send, bump, inch, scootch, offset, pick up, haul, carry, migrate, displace, translate, teleport`,
  rename: `rename*, call*, name*, retitle*, relabel, relabelled, label, labelled, labeled, title*, dub, dubbed, christen*,
    rechristen, known as, (go|goes|should go) by, refer* to, rebrand, naming`,
  furnish: `furnish*, refurnish*, decorate*, redecorate*, dress* (up), refit, fit out, fitted out, outfit, kit (out),
    kitted out, restock, deck out, do up, retheme, restyle, reskin, (new|different|fresh) (furniture|furnishings)`,
  redo: `redo, redid, redone, redoing, re do, redraw, redrawn, redraft*, regenerate*, reroll*, re roll, rebuild, rebuilt, remake, remade,
    rework*, redesign*, regen, reshuffle*, scramble, (mix|shake|switch) up, refresh, revamp*, overhaul*, randomi(s|z)e,
    re (generate|create|draw|build|make|work|design|draft), recreate, rethink, reimagine, retry, remix, rearrange, makeover, do over, start* (over|afresh|fresh),
    (do|try|start|roll|make|generate|draw|build|draft) again, (another|a fresh|a second|a new) (go|try|pass|take|shot|stab|crack|attempt|roll|version),
    (a) (new|different|fresh|another) (layout|plan|design), drawing board, try something (else|new),
    (change|alter|vary) the (layout|plan|design), shuffle, (take|have) another (go|pass|shot|stab|crack)`,
  afresh: "different, differently, from scratch, anew, afresh, fresh, again, something (else|new)",
  travel: `lead*, go, goes, going, walk*, run*, reach*, reachable, accessible, accessed, travel, pass, cross, crawl, sneak,
    (get|gets|getting) (in|inside|through|across|around), enter*, entered, open* (into|onto|on to), able to get,
    let (them|people|players|the players|the party|anyone|everyone) (|in|into|inside)`,
  find: "find(s), see, spot, notice, discover, know (about), stumble (on|across)",
  fault: `annoying, boring, dull, bland, ugly, bad, awful, terrible, tedious, silly, stupid, a mess, a mistake, a pain, sucks, lame, meh,
    not working, not work, wrong, in the wrong (room|place|spot), frustrating, irritating, a (shame|pity), (annoys|bugs|bothers) me`,
  way: "connection, opening, archway, arch, hole, gap, approach, entryway, escape (route|tunnel|passage)",
  // What a revision cannot do, and what would make it a guess.
  veto: `rotate*, flip*, mirror*, split, divide*, merge*, combine*, into one, copy, duplicate*, clone, undo, revert, paint, colo(u)r,
    (leave|keep) alone, as it is, untouched, unchanged, spin, describe, no new, not sure, if (needed|necessary|need be|you have to), remind me, used to (be|have),
    note to self, eventually, someday, (next|some other) (time|session|week),
    (is|are) (fine|perfect|great|good|ok|okay|nice and), i (like|love) (that|how)`,
  condition: "if, unless, except (for), apart from, other than, but not, save for, besides, excluding",
  reason: "because, since, cos, coz, cuz, so (that), in order to, that way, otherwise, when, (just) to make",
  amend: `(no|oh) wait, wait no, i (mean|meant), (no) sorry, or rather, (no) scratch that, no actually, oops, never mind,
    nevermind, forget (it|that), on second (thought|thoughts), just kidding, or (maybe) not, correction,
    whoops, strike that, hold on, changed my mind, better yet`,
  too: "too, overly, excessively, needlessly, unnecessarily",
  excess: `than (necessary|needed|expected|intended), than it (needs to|has to|should|ought to) be,
    than (i|we) (|had|would) (want|wanted|like|need|imagined|expected|pictured|thought|hoped|meant|planned|intended)`,
  only: "only, exactly, in total, at most, no more than",
  enough: "enough, sufficiently, sufficient",
  ban: "do not, never, stop*, prevent*, no need to, avoid, quit",
  very: "(a) (bit|little|touch|tad|little bit|fair bit|smidge|smidgen|wee bit|tiny bit), quite, rather, pretty, kind of, sort of, kinda, somewhat",
  vague:
    "some (of) (the), most of (the), (a) few (of) (the), several, a handful (of), a bunch (of), (a) (bit|little) of",
  here: "here, in here, (the) selection, (the) (selected|highlighted) (area|room|rooms|part|squares|bit), this (bit|part|one|section|spot), (these|those) two",
  it: "it, them, that (one|room|place|area), (|in|down|up|over) there",
  a: "(a|an|one) (new|adjoining|adjacent|attached), new, (a) brand new",
  another:
    "a second, a third, a further, one more, an (extra|additional|alternative|alternate), yet another, 1 more, + 1",
  wish: `(make|have) it so (that), make sure, what if, (how|what) about, why (not|do not (we|you)), any chance, possible, from now on,
    now, (need|needs|has|have|got|ought) to (be), let us (have|say), (i|we) need, time to, henceforth,
    (i|we) (suggest|propose|recommend|vote|say), consider, decided to, (i|we) (am|are) going to, (might|may) as well, may (i|we), start by,
    it is (best|better) to, (is|are) to be, (love|like|appreciate) it if,
    is there (a|any|some) (way|chance) (to|we can|you can|we could|you could), is it possible (to), find a way to, (would|will) be, what i (want|need) is`,
  idle: `(a) (lot|notch|whole lot|good deal), any more, anymore,
    in size, to size, instead, on (each|every) side, all (round|around), than (it|that|this|before|now), than it is (now),
    fix (it|that|this), sort (it|that) out, go ahead (and), try and, do me a favo(u)r (and), be (so) kind (as to|and), right now,
    for (me|us|good|my taste|my liking), at the moment, better, best, worse, good, no (longer) than,
    in shape, you know, no worries, off the (map|plan), while you are at it, actually, sorry to bother you,
    amount of, number of, count, level of, somewhere, part of, sense, help, needed, required, requirement, direction, right away,
    to (fight|battle|meet|face|move around|manoeuvre|maneuver|breathe|swing a sword), size wise, density, barely, hardly,
    (in|on) (every|each|all) (direction|directions|sides), for (no reason|what it is), of (all) (this|that), why, where,
    (where|from where|of where) it is (now), the locals, layout, or two, in the mix, version of,
    wherever (|it fits|it will fit|you like|you want|you can|makes sense|there is room|there is space), anywhere`,
} as const;

/** A preposition goes with the mention after it. The reader's other links are read as one of these. */
const LINKS = {
  to: "to, toward(s), onto, over to, up to, down to, through to, ->, →, on to",
  into: "into, in to",
  of: "of",
  for: "for",
  from: "from, out of, away from, off from",
  off: "off (of)",
  as: "as, like, (look|looks|feel|feels) (more) like, more like, resemble*, to be, the (look|feel|style) of",
  with: "with, using, full of",
  without: "without",
  by: "by",
  via: "through, via, thru",
  in: "under, underneath, beneath, over, to go (in|into)",
  beside: "next to, close to, near to, closer to, nearer (to), right by, against",
  between: "between",
  behind: "behind, back of, (at|in|off|to) the (back|rear) of",
} as const;

export type Preposition = keyof typeof LINKS;

/** For each scale: the words for it, for more of it and for less. `amount` is of whatever else is named. */
const SCALES = {
  amount: [
    "",
    "more, moar, extra, additional, top up, (need|needs|has|ought) to go up, pile on, load up, generous, improve, multiply",
    `less, fewer, un, (tone|dial|take) (down|back), turn down, cut back (on), thin out, ease (off|up) (on), go (easy|easier|lighter) (on|with), (need|needs|has|ought) to go down,
    limit, lessen, cull, prune, stingier, rein in, lay off, cut down on, (chill|calm down|relax) (with|on), enough with`,
  ],
  size: [
    "size, dimensions, footprint, floor (space|area), (elbow|breathing) room, square footage, (take|takes|taking|use|uses|eats) up",
    `big, bigger, large, larger, roomy, roomier, grander, spacious, enlarge*, embiggen, upsize, upscale, inflate, open out, expand*,
    grow*, (scale|size|blow|bulk) up, enlargement, expansion, (push|knock) out, supersize, upsized, room to breathe, spread out,
    big enough, widen out, bump up a size`,
    `small, smaller, tight, tighter, compact, shrink*, shrunk, shrunken, trim*, shave, slim (down), tighten (up), downsize*,
    (scale|size|pare|whittle|chop) (down|back), cramped, poky, pokey, claustrophobic, crowded, cosier, cozier, tinier, condense,
    compress, contract, squeeze, squish, downscale, crop, snug, intimate, (bring|draw) in, pull in the walls`,
  ],
  width: [
    "width, breadth",
    "wide, wider, widen*, broad, broader, broaden*, fatter, thicker, thicken, fatten (up), double wide, (side by side|two abreast|abreast)",
    "narrow*, narrower, thinner, slimmer, skinny, skinnier, single file",
  ],
  length: ["length", "long, longer, lengthen*, elongate*, extend*, stretch* (out)", "short, shorter, shorten*"],
  height: [
    "headroom, head room, clearance, vertical (space|room), verticality, rafters",
    "tall, taller, loftier, heighten*, soar, cathedral ceiling",
    "",
  ],
  light: [
    "lights, lamps, lanterns, candles",
    "lighter, brighter, brighten* (up), lighten* (up), illuminate*, light up",
    "darker, dimmer, gloomier, murkier, dim down, dimmed",
  ],
  water: [
    "flooding, liquid",
    "flood, wetter, soak, drench, swamp, waterlog, inundate, (ankle|knee) deep, wade*",
    "drain*, dry (|out|up|off), dried, unflood, dewater, drier, dryer, (pump|bail|suck) out, mop up, siphon, pull the plug",
  ],
  difficulty: [
    "cr, challenge rating",
    `hard, harder, tough, tougher, deadlier, nastier, strong, stronger, scarier, meaner, trickier, toughen (up), beef up, buff,
    strengthen, powerful, threatening, intense, demanding, punish, sweat, suffer, (raise|up) the (stakes|ante), turn up the heat, a (real|proper|serious) challenge, (a) (harder|hard|tougher) time`,
    `easy, easier, gentler, safe, safer, weak, weaker, weaken, nerf, soften, softer, kinder, tame, simple, simpler, survivable,
    soft, manageable, friendlier, go (easy|easier) on (them|the players|the party)`,
  ],
  lock: [
    "",
    "lock (up|down), locked up (tight), padlock*, bolt, secure, seal* (up), protect*, bar, gate off, keep* out",
    "unlock*, unbar, unseal, unbolt, open (up), opened (up), freely, ungate",
  ],
  secret: [
    "",
    `hide (away), tuck away, hiding, conceal*, secretly, covert(ly), disguise, camouflage, obscure, invisible, sneaky, secretive,
    (hard|harder|difficult|tricky|trickier|impossible) to (find|spot|notice), hid, mask, cover up, search* (for), keep out of sight`,
    `reveal*, unhide, expose*, uncover*, obvious, visible, (easy|easier) to (find|spot|notice), in plain (sight|view)`,
  ],
  distance: [
    "",
    `(far|further|farther) (|away|off), distant, deeper in, somewhere else, elsewhere, (hard|harder) to (reach|get|get to), away`,
    "close, closer, near, nearer, nearby, (easy|easier) to (reach|get|get to), handy, sooner, earlier",
  ],
  joined: [
    "",
    `join* (up), connect* (up), link* (up), hook* (up), (knock|punch|break|cut|dig|bore|tunnel) through, bridge, unite, tie (together),
    attach*, < ->, < >, interconnect, reconnect, wire up, (share|shares|sharing) a (door|doorway|corridor|passage) (with)`,
    `wall* (off|up), brick* (up|off), disconnect*, unlink*, separate*, cut off, block* (|off|up), close* (off|up), sever*, detach,
    seal* off, shut (off), isolate*, barricade, board up, plug, break, unjoin, unhook, decouple, keep apart, impossible to (go|get|walk), split (off|apart), partition (off)`,
  ],
  loops: [
    "",
    `loopier, interconnected, (inter) connectivity, interconnectivity, (jaquays|jaquay|xander), (loop|loops|looping) (around|round), (route|path) (choice|choices|options), (routes|ways|paths|way|route) (around|round|about), (routes|ways|paths) through,
    ways to get (around|round|about), (loop|circle|double) back, (a) way to (circle|loop) (around|round|back), more than one (way|route|path), (alternative|alternate) (routes|paths)`,
    "linear, railroady, (a) straight line",
  ],
} as const;

/** For each scale: the words that complain of too little, and of too much. */
const COMPLAINTS: Partial<Record<Scale, readonly [string, string]>> = {
  amount: [
    "too (few|little), (short|light|low|thin) on, stingy, scarce, sparse, (hardly|barely) any, not (much|many|a lot of)",
    "(to|too) (many|much), excessive, overkill, (a) bit much, overloaded, (drowning|swimming) in, overdone, overused",
  ],
  size: [
    `undersized, on the (small|tight) side, (a) (shoebox|broom closet), swing a cat, (barely|hardly|no) (any) (room|space), (will|do|does|can) not (all) fit`,
    "oversized, bloated, on the (big|large) side, (wasting|wastes|wasted|hogs) (space|room), overly large",
  ],
  width: ["(a) (bottleneck|chokepoint|choke point), (a) (tight) squeeze", ""],
  height: ["stoop*, crouch*, duck, (bump|bumping|hit|hitting|bang|banging) (my|their|your|our) (head|heads)", ""],
  difficulty: ["pushover(s), (a) (breeze|walk in the park|doddle), breeze* through, steamroll*, roflstomp", ""],
  distance: ["too (close|near)", ""],
};

export type Scale = keyof typeof SCALES | "shape";
export type CueTag = keyof typeof WORDS | Scale;

export const SENSE_TAGS = [
  ...(Object.keys({ ...WORDS, ...SCALES }) as CueTag[]),
  "shape",
  "link",
  "side",
  "heading",
  "measure",
] as const;

export interface CueSense {
  readonly tag: (typeof SENSE_TAGS)[number];
  readonly link?: Preposition;
  /** Which way along its scale. The scale's own name has none. */
  readonly sign?: number;
  /** Just what it asks for, where that is more than a step. */
  readonly exact?: Alteration;
  /** The scale of an amount, where nothing else is named. */
  readonly usual?: Scale;
  /** It is a noun, so "remove" asks for its opposite. */
  readonly isNoun?: boolean;
  /** It says what is wrong, and its `sign` is the way to mend that. */
  readonly isComplaint?: boolean;
  readonly side?: Side;
  /** A count, or a measure in its `unit`. For a floor it is the level. */
  readonly number?: number;
  readonly unit?: "squares" | "rows" | "columns" | "metres" | "times" | "share";
}

const amount = (sign: number, usual: Scale, times?: number): CueSense =>
  times ? { tag: "amount", sign, usual, exact: { verb: "resize", times } } : { tag: "amount", sign, usual };
const shape = (shape: Shape): CueSense => ({ tag: "shape", sign: 1, exact: { verb: "reshape", shape } });
const side = (own: Side): CueSense => ({ tag: "side", side: own });
const edge = (word: string, way: string, end: string, half: string) =>
  `${word}, (${way}) (on) the (map|page), (closer to|nearer to|toward|towards|to) the ${end}, ${half} (half|part|side|end|section)`;
const dark: CueSense = { tag: "light", sign: -1, exact: { verb: "light", light: "dark" } };

const OTHERS: readonly (readonly [string, CueSense])[] = [
  ["increase*, augment, boost*, (bump|pump) up, maximi(s|z)e", amount(1, "size")],
  ["reduce*, decrease*, (cut|bring) down, diminish, minimi(s|z)e", amount(-1, "size")],
  ["(ramp|turn|crank|dial|amp|step|kick|jack) up", amount(1, "difficulty")],
  ["ease", amount(-1, "difficulty")],
  ["raise*, lift (up), high, higher, elevate*", amount(1, "height")],
  ["lower*, low, drop down", amount(-1, "height")],
  ["thin", amount(-1, "width")],
  ["backtrack*", { tag: "loops", sign: -1, isNoun: true }],
  ["double*, twice (as), 2 x", amount(1, "size", 2)],
  ["half as (big|large) again, half again as (big|large)", amount(1, "size", 1.5)],
  ["triple*, treble", amount(1, "size", 3)],
  ["halve*, half, half as (big|large|many|much), (cut) in half", amount(-1, "size", 0.5)],
  [
    "round, round* (off|out), rounder, circle, disc, ring, octagon, hexagon(al), curve*, curvy, cylindrical, circulari(s|z)e",
    shape("round"),
  ],
  ["roughen (up), rough, rougher, natural, naturalistic, cavey, cavern like, cave ish, craggy, cavify", shape("cave")],
  ["cross shape, (a) plus (shape|sign), a cross", shape("cross")],
  ["(an) l shape, an l", shape("l")],
  ["square (off|up), squarer, squarish, rectangle, a box, blocky, regular", shape("plain")],
  ["corners, (sharp|straight) (corners|edges|walls)", { ...shape("plain"), isNoun: true }],
  ["darken*, black (out), darkvision (only), (impossible|hard) to see (anything)", dark],
  ["darkness, gloom, shadow(s), blackness", { ...dark, isNoun: true }],
  ["deep, deeper, deepen, submerge, drown, sink", { tag: "water", sign: 1, exact: { verb: "water", water: "deep" } }],
  ["shallower", { tag: "water", sign: -1, exact: { verb: "water", water: "lower" } }],
  ["(numeric|numerical|numbered|digit) lock", { tag: "lock", sign: 1, exact: { verb: "lock", type: "code" } }],
  [edge("northerly", "higher|up|higher up", "top", "upper"), side("north")],
  [edge("southerly", "lower|down|lower down", "bottom", "lower"), side("south")],
  [
    "something (else) (secret|hidden), hide something (else|more), something (else) to (find|discover)",
    { tag: "secret", sign: 1, exact: { verb: "count", of: "secrets", way: "more", by: 1 } },
  ],
  ["(the) middle of the (map|floor|level|dungeon)", side("centre")],
  ["easterly", side("east")],
  ["westerly", side("west")],
  ["up, upward(s), top", { tag: "heading", side: "north" }],
  ["down, downward(s), bottom", { tag: "heading", side: "south" }],
  ["left, leftward(s)", { tag: "heading", side: "west" }],
  ["right, rightward(s)", { tag: "heading", side: "east" }],
  ["middle", { tag: "heading", side: "centre" }],
  ["squares, tile(s), spaces, blocks, unit(s)", { tag: "measure", unit: "squares" }],
  ["row(s)", { tag: "measure", unit: "rows" }],
  ["columns", { tag: "measure", unit: "columns" }],
  ["times", { tag: "measure", unit: "times" }],
  ["percent", { tag: "measure", unit: "share" }],
  ["(by) a tile, by a square", { tag: "measure", unit: "squares", number: 1 }],
  ["by half", { tag: "measure", unit: "share", number: 0.5 }],
  ["by a third", { tag: "measure", unit: "share", number: 1 / 3 }],
  ["(by) a row", { tag: "measure", unit: "rows", number: 1 }],
];

export const SENSES = new Map<string, CueSense>(
  [
    ...Object.entries(WORDS).map(([tag, phrases]) => [phrases, { tag }]),
    ...Object.entries(LINKS).map(([link, phrases]) => [phrases, { tag: "link", link }]),
    ...Object.entries(SCALES).flatMap(([tag, lists]) =>
      lists.map((phrases, at) => [phrases, { tag, sign: [undefined, 1, -1][at] }]),
    ),
    ...Object.entries(COMPLAINTS).flatMap(([tag, lists]) =>
      lists.map((phrases, at) => [phrases, { tag, sign: at ? -1 : 1, isComplaint: true }]),
    ),
    ...OTHERS,
  ].flatMap(([phrases, sense]) =>
    phrasesIn(phrases as string).flatMap((phrase) => (phrase ? [[phrase, sense as CueSense] as const] : [])),
  ),
);

const COMMAND: Quality = { isCommand: true };
/** The nouns that revising adds, such as "width" and "archway". As with "door", a room before one is its owner. */
export const FITTING: Noun = { feature: { scale: {} } };

const ROLES: Partial<Record<CueSense["tag"], Role>> = {
  ...{ a: "a", another: "another", here: "this", it: "it", ban: "not", amend: "instead", only: "only" },
  ...{ very: "slightly", too: "very", condition: "except", reason: "but" },
  ...{ idle: "filler", wish: "filler", enough: "filler", excess: "filler" },
};
const RELATIONS: Record<Exclude<Preposition, "as" | "without">, Relation> = {
  ...{ to: "to", into: "in", of: "of", for: "to", from: "in", off: "beside", with: "holds", by: "by" },
  ...{ via: "via", in: "in", beside: "beside", between: "between", behind: "behind" },
};

/** The part that a word plays in the grammar. */
function meaningOf({ tag, link, side, sign, isNoun, unit, number, usual }: CueSense): Meaning {
  if (ROLES[tag]) return { role: ROLES[tag] };
  if (link === "as" || link === "without") return { role: link === "as" ? "is" : link };
  if (link) return { link: { relation: RELATIONS[link] } };
  if (tag === "give") return { link: { relation: "holds", verb: true } };
  if (tag === "says" || tag === "write") return { link: { relation: "says", verb: tag === "write" } };
  if (tag === "vague") return { amount: "some" };
  if (unit) return number ? { order: COMMAND } : { unit: SQUARE_METRES };
  if (side) return { quality: sideQuality(side) };
  if (isNoun || tag === "way" || (tag in SCALES && !sign)) return { noun: FITTING };
  if (tag === "amount" && !usual) return { order: COMMAND, amount: "some" };
  return sign || tag === "afresh" || tag === "empty" ? { order: COMMAND, quality: {} } : { order: COMMAND };
}

const withSenses = lexiconWith([
  ...[...SENSES].map(([phrase, sense]) => [phrase, meaningOf(sense)] as const),
  ["(need|needs|has|have|got|ought) to be, (would|will) be", { role: "is" }],
  ["more, less", { amount: "some", quality: {} }],
  ["wing, half, region, zone, chunk, quadrant, sector", { noun: { room: "head", isPart: true } }],
  ["warning, notice", { noun: { feature: { field: "notes", content: { kind: "note" } } } }],
  ["square, column, space, block, step", { unit: SQUARE_METRES }],
]);
const VERBS = /^(?:add|make|remove|empty|move|rename|travel)$/;
const END = /entr|start|begin|goal|^end|exit|^way|room|chamber|point|objective|finish/;

/** A description's phrase may hide a cue or an article, as "connect to" and "scrap the" do. */
function isInTheWay(phrase: string, { noun, quality, role, number, link }: Meaning): boolean {
  const words = phrase.split(" ");
  if (SENSES.has(phrase) || number) return false;
  if (quality?.room?.place || (link?.side && /left|right/.test(phrase))) return true;
  if (quality) return !!(quality.floor?.cycle || quality.floor?.factions || quality.floor?.nothing_else) && !noun;
  if (noun) return isEnd(noun.feature) && !END.test(phrase);
  if (words.length === 1) return false;
  if (link?.relation === "called") return words[words.length - 1] === "call";
  const [first, last] = [SENSES.get(words[0]), words[words.length - 1]];
  const takesArticle = last === "the" && role !== "the" && role !== "every";
  return takesArticle || (role === "filler" && last === "get") || !!first?.sign || VERBS.test(first?.tag ?? "");
}

export const revisingLexicon = memo((palette: Palette): Lexicon => {
  const lexicon = withSenses(palette);
  return { ...lexicon, meanings: new Map([...lexicon.meanings].filter((entry) => !isInTheWay(...entry))) };
});
