/** Verbs and prepositions. */

import { COMPASS } from "../../floors/model";
import type { Entries, Link, Relation } from "./meaning";

const verb = (relation: Relation, phrases: string) => [phrases, { link: { relation, verb: true } }] as const;
const preposition = (relation: Relation, phrases: string) => [phrases, { link: { relation } }] as const;

export const UNTIL: Link = { relation: "needs", verb: true, isCondition: true };

export const LINK_ENTRIES: Entries = [
  verb(
    "holds",
    `has, have, had, must have, hold(s), contain(s), include(s), feature(s), houses, hosts, boasts, hide(s), conceals,
    keeps, stores, shelters, carries, carry, wears, drops, gives, reveals, tells, shows, knows, offers, sports,
    (is|are) having, (has|have) got, (comes|come) with, provides, yields, harbours, harbors, accommodates, possesses`,
  ),
  preposition(
    "holds",
    `with, w, w/, having, holding, containing, including, featuring, housing, hiding, carrying, giving,
    (full|made up|consisting|composed|comprised) of, consists of, comprising,
    (filled|packed|riddled|littered|stuffed|lined|strewn|loaded|rigged|stocked) (with|by|in),
    (covered|piled|dotted|laced|crammed|brimming|overflowing|bristling|piled high) (with|by|in),
    (carried|worn|kept|ruled|held|run|controlled|dominated|claimed|used) by, complete with, full with`,
  ),
  [
    `(guarded|defended|inhabited|occupied|haunted|watched|watched over|patrolled|populated) by,
    (taken over|stalked|manned|infested|overrun|colonised|colonized|plagued|prowled) by,
    (crawling|teeming|swarming|infested|overrun) with, home (to|of)`,
    { link: { relation: "holds", isOfCreature: true } },
  ],
  preposition(
    "in",
    `in, at, on, inside, inside of, within, into, throughout, across, around, all over, among, amid, upon, from,
    (somewhere|deep) (in|inside|within), in (the|a) corner of, (under|beneath|below|underneath), over,
    on the (floor|wall|walls|ceiling|ground) (of|in), out of, (cover|covers|covering) the floor (of|in), @,
    search* (through), rummage* (through|in)`,
  ),
  verb(
    "in",
    `fill(s), occup(y|ies), protect(s), rule(s), cover(s), floods, (watch|watches) over,
    (wait|waits|hide|hides|rests|go|goes|belong|belongs|ends up|turns up) (in|inside|within|at|on)`,
  ),
  [
    `guard(s), haunt(s), inhabit(s), infest(s), defend(s), patrols, patrol, wander(s), roam(s), stalk(s), prowl(s),
    (has|have) (overrun|infested|claimed|occupied|seized|colonised|colonized),
    (|has|have) (taken|took|take|takes) over,
    (live|lurk|sleep|dwell|reside|slumber|skulk)(|s) (in|inside|within|at|on),
    (|has|have) (moved|move|moves) (into|in to),
    (|has|have) (settled|nested|holed up|camped|camped out|dug in) (in|inside|at),
    (|has|have) (taken up residence|set up camp|set up shop) (in|inside|at),
    (|has|have) (made|make|makes|built) (its|their|his|her) (home|lair|den|nest),
    (made|make|makes) a (home|lair|den|nest) (in|of)`,
    { link: { relation: "in", verb: true, isOfCreature: true } },
  ],
  preposition(
    "in",
    `guarding, filling, infesting, inhabiting, occupying, haunting, protecting, defending,
    (living|lurking|waiting|sleeping|hiding|nesting) (in|inside|at|on)`,
  ),
  verb(
    "needs",
    `need(s), require(s), takes, demands, uses, wants, asks for, (answers|responds|yields) (only) to, calls for,
    (can not|nobody can|no one can) (get|go) (in|inside|through) without, (is|are) keyed to,
    (open|opens|unlocks|opened) (when|if|once|after), (open|opens|unlocks) (with|by|to|via|using|from)`,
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
    `needing, requiring, using, (entered|accessed|reached) (with|using),
    (opened|unlocked|operated|protected|secured|blocked|raised|activated|triggered) (by|with|via|using|from)`,
  ),
  preposition("by", "by"),
  preposition(
    "via",
    "through, via, thru, (reached|reachable|accessible|accessed|entered|approached) (by|through|via|from), by way of",
  ),
  preposition(
    "beside",
    `beside, next to, on (either|each|both|one) (side|sides) of, side by side, attached,
    (share|shares|sharing) a (door|doorway|wall) (with), next door, close together, nextto, next door to, next too,
    next 2, nr, (the) next room (along) (from|to), next of, adj (.) (to), abutting, butting (up) against,
    communicates with, (right) up against, right (beside|off), a (door|step) (away) from, through a door from,
    wall to wall with, hard by, conjoined (to|with), communicating with, hanging off, cheek by jowl with,
    adjacent (to), adjoining, near, nearby, near (to|of|by), close (to|by), alongside, off, off of, neighbouring,
    neighboring, bordering, touching, opposite, across from, facing, overlooking,
    (connected|attached|linked|joined|connecting|joining|hooked up) (to|with), right by, flanking, flanked by,
    surrounding, surrounded by, (leading|opening|branching) (off|onto), leading off (of|from),
    one (door|room|step) (away) from`,
  ),
  verb(
    "beside",
    `adjoin(s), connects, links, joins, border(s), neighbours, neighbors, touch(es), overlooks, abuts, flank(s),
    surround(s), (connect|connects|link|links|joins|attaches) (to|with), opens off,
    (branch|branches|lead|leads|open) off, backs onto`,
  ),
  verb("between", "separates, divides"),
  preposition("between", "between, in between"),
  preposition("behind", "behind, beyond, past, after, (at|in) the (back|rear) of, on the (other|far) side of"),
  preposition("before", "before, in front of, outside, outside of, ahead of, (leading|leads) up to"),
  preposition("to", "to, for, toward(s), onto"),
  verb(
    "leads",
    `(lead|leads) (|on|down) (to|into), (goes|runs) (straight|directly|on|down) (to|into), opens (onto|into|on to),
    gives (access|way) to,
    (is|are) the (only|sole|one) way (in|into|to|in to|to reach|to get to|to get into|to enter),
    opens (out) (onto|into), empties into, feeds into, gives (onto|on to)`,
  ),
  preposition("leads", "leading (down) (to|into), ->, →"),
  verb(
    "opens",
    `open(s), unlock(s), raise(s), lower(s), release(s), controls, operates, unseals, bars, blocks, seals, locks off,
    unbar(s), unbolt(s), unlatch(es), (open|opens) up,
    (get|gets|let|lets) (you|them|us|the party) (in|into|inside|through), grants (access|entry) to, disengages, fits,
    use (it|that|this) (on|for|to open|to unlock), (is|are) the (only|sole|one) way to (open|unlock),
    (swing|swings|slide|slides|springs|grinds|clicks|pops) open`,
  ),
  preposition(
    "opens",
    `to get in, opening, unlocking, to (open|unlock|enter|access|get into|raise),
    to (get inside|go in|get through|get past|unbar|unseal|get at)`,
  ),
  preposition(
    "called",
    `called, named, known as, titled, entitled, labelled, labeled, dubbed, nicknamed, (call|name) it,
    (i|we|they|locals|people) call (it), name, title, by the name of, christened, marked, signposted, signed,
    (goes|going) by (the name) (of)`,
  ),
  [
    "(call|name) (a|one|another) room, (call|name) one of the rooms",
    { link: { relation: "called", isOfNewRoom: true } },
  ],
  preposition("says", "says, saying, reads, reading, inscribed (with), that (says|reads)"),
  verb(
    "reaches",
    `reach*, (get|gets|getting|make it|make their way|find their way|fight their way|work their way) to,
    (escape|escapes|escaping) (through|via|by), (head|heads|heading) (to|for), all the way to, seek(s), seeking,
    (make|makes|making|aim|aims|aiming|bound|headed|push|pushes|race) for,
    (make|makes|making|fight|fights|work|works|find|finds) (their|your|its|our) way to,
    (push|press|fight) (on|through) to`,
  ),
  preposition(
    "unknown",
    `(far|away|far away|farthest|furthest|a long way|apart) from, nowhere near, above, about, like a, inspired by,
    based on, made (of|from), shaped like, similar to`,
  ),
  [
    `(in|at|near) (the) (very|dead) (middle|centre|center|heart|core) of,
    (in|at|near) (the) (middle|centre|center|heart|core) of`,
    { link: { relation: "in", side: "centre" } },
  ],
  ...COMPASS.map((side) => [`${side} of`, { link: { relation: "beside", side } }] as const),
];
