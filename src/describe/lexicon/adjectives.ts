/** Adjectives and orders, with the quality that each stands for. */

import { CYCLES, type Recipe, type Shape, STYLES } from "../../generate/recipe";
import type { Entries, Quality } from "./meaning";
import {
  AT_WAR,
  CRACKED,
  DAMP,
  DARK,
  DEAD_END,
  DEEP,
  DIM,
  DOWN,
  DRY,
  difficulty,
  EASY,
  EVERYDAY,
  FAIR,
  FLOODED,
  HALLS,
  HARD,
  HUGE,
  LARGE,
  LIT,
  LOCKED,
  LOW,
  lockedBy,
  MAZE,
  MEDIUM,
  ofFloor,
  SECRET,
  SMALL,
  sideQuality,
  sized,
  TALL,
  UP,
  unlocked,
  WANDERING,
  WET,
} from "./qualities";
import { SIDE_WORDS } from "./sides";

const shape = (shape: Shape): Quality => ({ room: { shape }, floor: { room_shape: shape }, local: true });
const peaceful = { room: { without: [{ kind: "pack" }] }, floor: { packs: "none", wanderers: "none" } } as const;
const UNSTOCKED: Recipe = { ...peaceful.floor, traps: "none", chests: "none", notes: "none" };
const INHABITED: Quality = { room: { has: [{ kind: "pack" }] }, floor: { packs: "some" }, not: peaceful };
const TRAPPED: Quality = {
  room: { has: [{ kind: "trap" }] },
  floor: { traps: "some" },
  very: { room: { has: [{ kind: "trap" }] }, floor: { traps: "many" } },
  not: { room: { without: [{ kind: "trap" }] }, floor: { traps: "none" } },
  local: true,
};

const ADJECTIVES: readonly (readonly [string, Quality])[] = [
  // Size.
  [
    `tiny, teeny, teensy, mini, micro, miniature, minuscule, itty bitty, pocket sized, bite size(d), wee, xs,
    (tiny|teeny|teensy) (little|wee|small|weeny|tiny)`,
    sized("tiny", "tiny", "medium"),
  ],
  [
    `small(|ish|er), little, lil, compact, modest, short, cosy, cozy, cramped, sm, sml, small (size|sized|scale),
    petite, poky, smol`,
    SMALL,
  ],
  [
    `medium, (medium|mid|middle|average|normal|regular|standard|moderate|moderately|decent|decently) (size|sized),
    midsize(d), middling, med`,
    MEDIUM,
  ],
  [
    `large(|r|ish), big(|ger|gish), grand, sizable, sizeable, spacious, roomy, extensive, expansive, lg, lrg,
    (large|good) (size|sized|scale)`,
    LARGE,
  ],
  [
    `huge, massive, enormous, gigantic, giant, vast, immense, colossal, sprawling, mega, gargantuan, humongous,
    ginormous, epic, xl, extra large, titanic, (huge|massive|great) big, big huge`,
    HUGE,
  ],
  ["smallest", { room: SMALL.room }],
  ["largest, biggest", { room: LARGE.room }],

  // Light.
  [
    `dark(|er|est|ened|ness), black as ink, (hardly any|barely any|almost no|next to no) light, light less,
    pitch (black|dark|blackness), unlit, lightless, sunless, blackout, blacked out, stygian, inky, (inky) blackness,
    black as (pitch|night), lights (out|off|are out|are off), (kill|cut|turn off|turn out|douse) the lights,
    (can not|cannot) see a thing, power (is) (out|cut|outage),
    (lamps|torches|lights|candles|lanterns) (are|have) (|gone|burnt|burned) out, (power|lighting) (has) failed,
    (lamps|torches|lights|candles|lanterns|power) (went|go|goes) out, lit by nothing,
    lights (are|have) (dead|failed|broken), no power, (can not|cannot) see (anything|your hand),
    (total|complete|utter) darkness, (bring|need) (a torch|torches|darkvision), pitch`,
    DARK,
  ],
  [
    `dim(|mer), (dimly|poorly|badly|barely|faintly|half|softly) (lit|lighted|illuminated), gloom(y), shadowy, murky, dusky, dingy,
    (poor|bad|soft|faint|weak) (light|lighting), twilight, candlelit, candle lit, candlelight, moonlit, flickering (light|lights), lights flicker(ing), emergency (light|lights|lighting), half light`,
    DIM,
  ],
  [
    `lit, bright(|er|ly), (as) bright as day, (well|brightly|fully|torch|lamp) (lit|lighted), torchlit, lamplit,
    sunlit, floodlit, illuminated, lighted, lit up, lights (are) on, leave the lights on, sunny,
    (blaze|blazes|blazing|ablaze|bathed|flooded|filled) (with|in) (light|sunlight|daylight), (easy|able) to see`,
    LIT,
  ],

  // Water.
  [
    `flooded, flooding, floods, brimming, overflowing, waterlogged, water logged, inundated, swamped, awash, sunken,
    flooded out, (ankle|knee|shin) (deep|high), swampy, marshy, boggy,
    half (flooded|submerged|drowned|sunk|sunken|underwater)`,
    FLOODED,
  ],
  ["wet, watery, soggy, sodden, soaked, soaking, drenched, shallow, aquatic", WET],
  ["underwater, under water, submerged, drowned, (waist|chest|neck) (deep|high), deeply flooded", DEEP],
  ["damp, dank, dripping, drippy, leaky, leaking, moist, humid", DAMP],
  [
    `dry, bone dry, (as) dry as (a bone|dust|a desert), arid, parched, drained, dried (up|out), unflooded,
    high and dry, (out of|above) the water`,
    DRY,
  ],

  // Locks, secrets and ceilings.
  [
    `locked, sealed, barred, bolted, gated, secured, locked (up|off|away|tight|shut|down),
    sealed (off|shut|up|away|tight), shut, closed, closed off, chained (shut|up),
    (locks|locked) from (the) (outside|inside|within), off limits, restricted, inaccessible`,
    LOCKED,
  ],
  ["padlocked, under lock and key, key (locked|operated|gated), keyed, keycard (locked|protected)", lockedBy("key")],
  ["(code|password|passcode|pin|keypad|combination) (locked|protected|gated|sealed), coded", lockedBy("code")],
  ["(switch|lever|button) (locked|operated|controlled|activated|gated)", lockedBy("switch")],
  [
    `unlocked, unsealed, unbarred, wide open, freely accessible, nothing to unlock,
    nothing (|should) (need|needs) unlocking, (left|stands|stays|is|are|be) open`,
    { ...unlocked, not: LOCKED, local: true },
  ],
  [
    `hidden, secret, concealed, hidden away, tucked away, walled (off|up), bricked up, (hard|difficult) to find,
    disguised, camouflaged, undiscovered, (nobody|no one) (knows about|knows of|can find|has found),
    (nobody|no one) (is supposed to|is meant to|should|must) know about, (nobody|no one) has ever found (it),
    kept secret, out of sight, off the (map|books|plans), not on (the|any) (map|plans), unmarked,
    behind (a|the) (statue|portrait|fake shelf|arras), well hidden,
    behind (a|the) (bookcase|bookshelf|tapestry|painting|waterfall|curtain|fireplace|mirror)`,
    SECRET,
  ],
  [
    "easy to (find|spot), in plain (sight|view), obvious, visible",
    { room: SECRET.not?.room, not: SECRET, local: true },
  ],
  [
    `tall(|er|est), (is|are|) open to the (sky|air), lofty, towering, vaulted, soaring, soars (overhead|above), domed, cavernous,
    towers (over|above|overhead), soars, (way|far|high) (up high|overhead), high up,
    high (ceilinged|ceiling ed|roofed|vaulted), (double|cathedral) height, cathedral like,
    (lost|vanishing|vanishes|disappears|disappearing) (in|into) (the) (shadow|shadows|darkness|dark|gloom)`,
    TALL,
  ],
  ["low (ceilinged|roofed), squat", LOW],

  // What is there.
  ["trapped, booby trapped, boobytrapped, rigged, warded", TRAPPED],
  ["as (its|their|his|her|a) (lair|den|nest|home)", { room: { lair: true }, local: true }],
  ["untrapped", { ...TRAPPED.not, local: true }],
  [
    `inhabited, occupied, populated, guarded, defended, infested, overrun, garrisoned, alive, stirs, moves, breathes,
    survives, living, haunted, stocked`,
    INHABITED,
  ],
  [
    `uninhabited, unoccupied, unguarded, undefended, deserted, lifeless, peaceful, nothing to (fight|kill), safe,
    unpopulated, pacifist, exploration only,
    (nobody|no one) (is) (home|around|here|about|lives here|lives there|living here),
    (nothing|nobody|no one) (hostile|will attack|attacks), not a soul, (nobody|no one) lives in it,
    nothing (lives|living|is living|dwells|lurks|breathes) (in it|here|there|inside),
    (nothing|nobody|no one) to (fight|kill|hit), (just|pure|only) exploration, non combat`,
    { ...peaceful, not: INHABITED },
  ],
  ["empty, bare, vacant, barren, unfurnished", { room: { empty: true }, floor: peaceful.floor, soft: true }],
  ["unstocked, layout only, just (a|the) layout", ofFloor(UNSTOCKED)],
  ["nothing (at all) in (it|them), nothing inside", { room: { empty: true }, floor: UNSTOCKED }],
  [
    "looted, nothing to (steal|loot|take), plundered, ransacked, picked clean, stripped bare",
    { room: { without: [{ kind: "chest" }] }, floor: { chests: "none" }, soft: true },
  ],

  // Shape.
  ["round, circular, oval, rounded, octagonal, elliptical, circle shaped", shape("round")],
  ["l shape(d)", shape("l")],
  ["(cross|plus) shape(d), cruciform", shape("cross")],
  ["pillared, colonnaded, columned", shape("pillared")],
  ["cave like, cavelike, rough hewn, irregular, organic, jagged", shape("cave")],
  ["long, narrow, elongated, oblong", { room: { shape: "long" }, local: true }],
  ["rectangular, square, boxy", shape("plain")],

  // Difficulty.
  [
    `trivial, gentle, relaxed, relaxing, chill, casual, tutorial, (kid|child|family|beginner|newbie) friendly,
    for (kids|children), harmless, cakewalk`,
    difficulty(1, 1, 4),
  ],
  [
    `easy, easier, easyish, beginner(s), starter, novice(s), newbie(s), introductory, intro, forgiving, low level,
    new players, entry level`,
    EASY,
  ],
  ["fair, balanced, intermediate, mid level, moderately (hard|difficult|challenging|dangerous)", FAIR],
  [
    `hard(er), difficult, tough(er), challenging, dangerous, perilous, nasty, harsh, high level, veteran(s),
    experienced, advanced, treacherous`,
    HARD,
  ],
  [
    `brutal(ly), deadly, lethal, punishing, nightmare, nightmarish, hardcore, merciless, unforgiving, insane, extreme,
    killer, murderous, meat grinder, meatgrinder, hellish, savage, expert, endgame, impossible, tpk, gruelling,
    grueling`,
    difficulty(5, 5, 3),
  ],

  // Layout.
  [
    `linear, straight (line|shot|through|path), on rails, railroad(ed),
    (a) (single|one) (winding|long|straight) (path|route), (a) single (path|route),
    (only) one (path|route|way through), one after (another|the other), gauntlet, no (backtracking|detours), no side (paths|routes),
    in a (straight) (line|chain), (single|one) file`,
    ofFloor({ loops: "none" }, { loops: "some" }),
  ],
  [
    `loopy, looping, looped, interconnected, nonlinear, non linear, jaquaysed, jaquayed, xandered, well connected,
    open ended, (multiple|many|several|lots of|alternate|alternative) (routes|paths|ways|connections), metroidvania`,
    ofFloor({ loops: "many" }, { loops: "none" }),
  ],
  ["branching, branchy, tree like", ofFloor({ dead_ends: "many" }, { dead_ends: "none", loops: "none" })],
  ["in a row", { room: { place: "row" }, floor: { loops: "none" } }],
  [
    "at the very back, (as far|furthest|farthest) (away) from the (entrance|start|way in) (|as possible|as you can)",
    { room: { place: "far_end" }, local: true },
  ],
  ["in a (ring|loop|circle)", ofFloor({ loops: "some" })],
  [
    "(along|lining) (a|one|the) (|long|single|main|central) (corridor|hallway|passage)",
    { room: { place: "row" }, local: true },
  ],
  ["maze like, mazelike, mazy, mazey, labyrinthine, labyrinth like", MAZE],
  [
    `hall style, rooms and (corridors|halls|hallways) (style), modular, prefab(s),
    roguelike`,
    HALLS,
  ],
  ["cycle style, cyclic(al)", ofFloor({ style: "cycles" })],
  [
    "lock(s) and key(s) (cycle|puzzle|layout|style|structure), lock(s) and key(s), key hunt, zelda (like|style)",
    ofFloor({ cycle: "lock_and_key" }),
  ],
  [
    "hub, hub (and|with) spoke(s), central hub, hub (layout|cycle|based|style), spokes, radial, star shaped",
    ofFloor({ cycle: "hub" }),
  ],
  [
    "flooded (arc|short cut|shortcut|route|path), wet (arc|route|way|path|short cut|shortcut)",
    ofFloor({ cycle: "flooded_arc" }),
  ],
  [
    "(two|2) (different|separate) (ways|routes|paths), (two|2) (ways|routes|paths), choice of (routes|paths)",
    ofFloor({ cycle: "two_ways" }),
  ],

  ["symmetric(|al|ally), mirrored, axial, processional (way)", ofFloor({ style: "axial" })],
  ["(rooms) wall to wall (rooms), (tightly|densely) packed (rooms)", ofFloor({ style: "block" })],
  ...STYLES.map((style) => [`${style} style, (style|layout) (:) ${style}`, ofFloor({ style })] as const),
  ...CYCLES.map(
    (cycle) =>
      [`${cycle.replaceAll("_", " ")} cycle, cycle : ${cycle.replaceAll("_", " ")}`, ofFloor({ cycle })] as const,
  ),
  [
    `(short cut|shortcut) (that|which|you|they|) (opened|open|opens|unlocked|unlock|unlocks) from (the) (far side|other side|behind),
    (unlockable|souls like|one way) (short cut|shortcut|door), (short cut|shortcut) back,
    only (opens|unlocks) from the (far|other) side`,
    ofFloor({ cycle: "short_cut" }),
  ],
  ["one way (drop|chute|slide), (a) long way (home|back), point of no return", ofFloor({ cycle: "one_way_drop" })],
  ["(hidden|secret) (short cut|shortcut)", ofFloor({ cycle: "hidden_short_cut" })],
  [
    `(short) (dangerous|risky|deadly) (way|route|path|short cut|shortcut), (long) safe (way|route|path),
    long safe one, risk (and|versus|vs) reward`,
    ofFloor({ cycle: "dangerous_way" }),
  ],
  ["(false|fake|decoy) (goal|ending|end|objective)", ofFloor({ cycle: "false_goal" })],
  ["nothing (else|more), no other rooms", ofFloor({ nothing_else: true })],

  // The stack, and the rest.
  [
    `upward(s), ascend(|s|ing), ascent, escape, escaping, (break|breaking) out, climb(|s|ing), rising, rises,
    (up) to the (surface|top), bottom (up|to top),
    each (|one|floor|level) (above|higher than) the (last|previous|other|one before), skyward(s), uphill,
    higher and higher`,
    UP,
  ],
  [
    `downward(s), descend(|s|ing), descent, delv(e|es|ing), deeper and deeper, top (down|to bottom), plunges,
    each (|one|floor|level) (below|beneath|deeper than|lower than) the (last|previous|other|one before),
    one (under|below|beneath) (the other|another), downhill, into the (depths|earth|ground)`,
    DOWN,
  ],
  ["up", { ...UP, soft: true }],
  ["down", { ...DOWN, soft: true }],
  [
    `at war (with|over), war, vs, versus,
    (fight|fights|fighting|battling|vying) (for control of|over|each other|it out|one another),
    (competing|battle|compete|feuding) (for control of|over|each other|it out|one another), hate each other,
    (feud|feuds|feuding|fight|fighting|warring|war|at war) against, rivals, on (opposite|opposing) sides,
    at (each other|one another) throats, at odds,
    (in conflict|feud|feuds|clash|clashes|clashing|squabble|squabbling|warring) (with|over),
    (face|facing) off (against), (pitted|pit) against`,
    AT_WAR,
  ],
  [
    `cracked, breakable, crumbling, destructible, weak, weakened, bombable, smashable, fragile, crumbly,
    (smash|smashed|bash|bashed|bomb|bombed|blast|blasted) (|through|down|open), (blow|blown) (up|open|through),
    (knock|knocked) (down|through), (can|to) break, (break|broken) (through|down|open),
    can be broken (|through|down|open)`,
    CRACKED,
  ],
  ["wandering, roaming, roving, patrolling, random", WANDERING],
  ["optional, out of the way, off the main path", { ...DEAD_END, soft: true }],
  [
    `normal, average, standard, regular, usual,
    default, ordinary, typical, classic, basic, simple, plain, generic, quick, new, nice, good, cool, fun,
    proper, whole, entire, different, separate, various, individual, actual, underground, subterranean, interesting,
    rival, warring, opposing, competing, feuding, own, same, other, remaining, previous, full, initial, additional, bare bones, certain, particular, distinct, total`,
    EVERYDAY,
  ],
];

export const QUALITY_ENTRIES: Entries = [
  ...ADJECTIVES.map(([phrases, quality]) => [phrases, { quality }] as const),
  ...SIDE_WORDS.map(([phrases, side]) => [phrases, { quality: sideQuality(side) }] as const),
  ["lock*, seal(s), bar, bolt(s), lock up, seal off, close, gate", { order: LOCKED }],
  ["(has|have|had) (flooded|drowned|submerged|swallowed)", { order: FLOODED, quality: FLOODED }],
  ["flood*, drown*, submerg(e|es|ing), inundates, swamps", { order: FLOODED }],
  ["drain", { order: DRY }],
  ["hide(s), conceal(s), wall off, tuck", { order: SECRET }],
  ["trap*, booby trap*, rig*", { order: TRAPPED }],
  ["darken", { order: DARK }],
  ["light, light up", { order: LIT }],
];
