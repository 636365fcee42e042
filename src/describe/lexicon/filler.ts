/** Words that ask for nothing by themselves. */

import type { Entries } from "./meaning";

export const FILLER_ENTRIES: Entries = [
  // Who is speaking or playing.
  [
    `i, me, we, us, you, he, she, him, party, player, players, adventurers, heroes, hero, pcs, pc, characters, group,
    team, people, crew, whoever, anyone, anybody, somebody, someone, everyone, everybody, visitors, intruders, explorers,
    investigators, delvers, travellers, travelers, expedition, gm, dm, u, ya, yall, guys, folks`,
    { role: "people" },
  ],
  // The game, manners and hesitation.
  [
    `game, campaign, session, tonight, today, this time, this one, for now, for me, dnd, d & d, rpg, osr, explore,
    exploring, (at|on|for) (my|our) table, mate, dude, bro, please, kindly, prepare, able, easily, pls, plz, thanks,
    thank you, thx, ty, cheers, hey, hi, hello, ok, okay, alright, right, um, umm, uh, uhh, er, erm, hmm, oh, ah,
    lol, btw, imo, idk, etc, eg, ie, you know, i guess, i think, i suppose, let us see, let us say, say, kind of,
    sort of, kinda, sorta, basically, literally, honestly, ideally, preferably, probably, possibly, bye, testing,
    good (day|morning|evening), greetings, yo, so yeah, oh yeah, oh and, ta, much appreciated, very much, asap, fyi,
    tbh, ps, p . s, nb, note to self`,
    { role: "filler" },
  ],
  // Adverbs.
  [
    `maybe, perhaps, definitely, certainly, obviously, hopefully, of course, anyway, just, simply, even, still,
    already, again, now, once, always, ever, mostly, mainly, largely, fairly, pretty, quite, rather, somewhat,
    reasonably, relatively, generally, overall, especially, particularly, directly, immediately, straight, finally,
    lastly, eventually, naturally, either, any, anything, something, somewhere, somehow, firstly, secondly,
    thirdly, additionally, furthermore, moreover, besides :, crucially, importantly, sadly, unfortunately, luckily,
    apparently, currently, usually, often, sometimes, essentially, effectively, practically, virtually, pretty much,
    properly, safely, firmly, securely, tightly, carefully, cleverly, conveniently, permanently, physically,
    specifically, strictly, purely, merely, itself, themselves, also`,
    { role: "filler" },
  ],
  // Wishing and asking.
  [
    `am, do, does, did, doing, will, would, should, could, can, shall, may, might, must, ought, let(s), want, wanted,
    wanting, wanna, gonna, like, love, loves, prefer, wish, hope, hoping, think, thinking, imagine, picture,
    looking for, after all, fancy, enjoy, enjoys, feel, mind, (i|we) (need|have|require),
    (i|we) (will|would|also|just|really) need, (need|needs|have|has|got|ought|going|meant|supposed|want|wants) to,
    (can|could|may) (i|we) (get|have), let us (have|do|go with), go (with|for), must have, seem, tend(s) to,
    happen* to, insist (on), reckon, figure, guess, suppose, expect, plan*, planning (on), designing,
    working on, prep*, writing up, care (about), need be, feel free to, after something, (i|we) (am|are) after,
    all (i|we) (want|need|ask) is, what (i|we) (want|need) is, the (only) thing (i|we) (want|need) is,
    (would|do) you mind, any chance of,
    if (you can|you could|you like|you want|you do not mind|possible|that is ok|that is okay|poss),
    (will|would|should) (do|suffice),
    (will|would|should) be (plenty|enough|fine|nice|good|great|ideal|perfect|lovely|cool), (is|are) enough,
    picturing, imagining, envision*, visualise, visualize, dreaming of, (would|i|we|something|kind of|sort of) like`,
    { role: "filler" },
  ],
  // Making and putting.
  [
    `well stocked, make, makes, making, made, give, gimme, create, generate, build, design, draw, draft, produce, add, adding, put,
    puts, placed, set, throw in, toss in, stick, sprinkle, scatter, use, try, get, got, leave, left, keep, keep it,
    keep things, instead, no (idea|clue), come in handy, of mine, do not care (about), used to, stayed, along, kept, bring, show me, come up with,
    whip up, make sure, ensure, remember, be sure`,
    { role: "filler" },
  ],
  // Where things lie, and what is done with them.
  [
    `location, position, situated, scratched, carved, etched, painted, pinned, hanging, hangs, buried, throw, thrown,
    positioned, found, find, finds, stored, held, written, lying, sitting, standing, staying, waits, wait, waiting,
    awaits, await, lurks, lurk, lurking, lives, live, dwells, sleeps, sleeping, rests, resides, exists, happen,
    happens, takes place, take place, appear, appears, go, goes, going, come, comes, run, runs, running, pass,
    passes, walk, walks, cross, split, divided, learn, work, works, burn, burns, burning, spread, head, heading,
    spanning, stacked, connected, joined, linked, reachable, accessible, needed, required, present, flip*, pull*,
    push*, press*, yank*, throws, throwing, turn*, discover*, locate*, retrieve*, fetch*, grab*, obtain*, record*,
    note* down, jot* (down), chalk* (up), scribble*, scrawl*, tape*, tuck*, mount*, hang, hung, sat, lay, laid,
    stuck, dump*, chuck*, pop*, plonk*, slap*, shove*, stash*, toss*, placing, putting, finding, leaving, getting,
    gives us, taken, took, include, feature, insert, squeeze in, work in, fit (in), hid, dropped, lost, misplaced,
    leaves, deep, wide, tight, against, together, the floor of, back, (written|write|writes|set) down`,
    { role: "placing" },
  ],
  // Loose words and idioms.
  [
    `here, there, out, away, in total, apiece, in all, altogether, all in all, all told, at all, whatsoever,
    else, such as, thing, things, stuff, bit, amount, number, count, size wise, sized, shaped, each other,
    one another, what, how, how about, what about, why not, whatever, well, sure, fine, great, awesome,
    enough, important, it (would|will) be (nice|cool|great|good|fun) (if|to), not (only|just), do not (forget|mind),
    no matter, not sure, and so on, or something, down (here|there), up (here|there), long ago, long since,
    no doubt, not without, as long as, (i|we) (could|can|should|will|might|would) have, voice (note|memo),
    the job is done, call it (done|a day|good|quits), (give|gave|given|giving) up,
    (piece|scrap|shred|ounce|speck|lick) of, plain old, whatever else (is), shoot for, aim for, ones,
    (a) (couple|few) (of) things, full of (it|the stuff), look for, before i forget, smth, sth,
    (would|will) not be complete without, (entry|admission|admittance) (to|into), link, connect, join, attach,
    no (way to avoid|way around|avoiding), way (over|off), control of, overall size, dungeon wide, end of the day,
    next, to be had, on the other hand, in fact, as a matter of fact, by the way, by (contrast|comparison),
    in (contrast|addition|general|particular|short|turn), on top of that, (apart|aside) from that, other than that,
    besides that, that said,
    for (sure|good measure|example|instance|instance :|once|a change|years|centuries|ages|certain|the record),
    as (usual|always|ever|such|expected|you like|you wish|possible|it can be|you can),
    at (first|last|night|present|the moment|this point), to be (honest|clear|fair|precise),
    in store (for), of (sorts|some sort|some kind|any kind|any sort|any description), from (there|here), in the open, (is) out in the open,
    as far as i care, all things considered, needless to say, (first|second|third) of all, back on itself,
    the previous (one), than the last, at that,
    (last|this|every|next|each) (spring|summer|autumn|winter|year|week|night|time), (after|at all) hours,
    day and night, (years|centuries|ages|decades) ago, (by|all by) itself, mins,
    nothing (fancy|special|too fancy|crazy)`,
    { role: "filler" },
  ],
];
