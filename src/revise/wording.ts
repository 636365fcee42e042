/** Words to operations. The reader's phrases become cues, the cues are cut into clauses, and each of those is read. */

import { parse } from "../describe/grammar/parse";
import type { Correction } from "../describe/words/terms";
import type { Span } from "../describe/words/tokens";
import { InputError } from "../floors/limits";
import { sameValue } from "../floors/same-value";
import type { Palette } from "../palette/model";
import type { Operation, Where } from "./operation";
import { CueClause, RANK, TELLING, weightOf } from "./wording/clause";
import { type Cue, endsSentence, is, isBreak, isVerb } from "./wording/cue";
import { cuesOf, type Standpoint } from "./wording/cues";
import { type ClauseSpan, clauseOf, cut } from "./wording/cutting";
import { withPrepositions } from "./wording/prepositions";
import { bestReading } from "./wording/readings/best";
import { isOneRoom, Referents } from "./wording/referents";
import { withTone } from "./wording/tone";
import { revisingLexicon } from "./wording/vocabulary";

interface WordsRead {
  readonly operations: readonly Operation[];
  /** As typed. Nothing is done for these. */
  readonly notUnderstood: readonly string[];
  /** A sentence for each phrase that was understood, and is not acted on. */
  readonly heldBack: readonly string[];
  readonly corrections: readonly Correction[];
}

/** In characters. */
const LONGEST_REVISION = 2000;

/** Words that weigh less are not worth showing as not understood. */
const LEAST_SHOWN = 0.35;

/** A clause that was read, with the word or mark before it. */
interface Said extends Span {
  readonly operations: readonly Operation[];
  readonly opening: Cue;
  /** It says how things are, or why. */
  readonly isRemark: boolean;
  readonly isReason: boolean;
}

/** In "the vault is too easy to reach, lock it" the remark only explains the order. */
function explains(remark: Said, order: Said | undefined, joint?: Cue): boolean {
  if (!order?.operations.length || order.isRemark || order.isReason) return false;
  if (remark.isReason) return true;
  const [[one], [other]] = [remark.operations, order.operations];
  const isThere = sameValue(one.where, other.where) || one.where.is === "selection" || other.where.is === "selection";
  return remark.isRemark && isThere && (one.verb === other.verb || joint?.tag !== "and");
}

const isLoss = (operation: Operation) =>
  /^(?:remove|take|redo)$/.test(operation.verb) || (operation.verb === "count" && operation.to === 0);

/** Words that nothing is done for. With no `why`, they were not understood. */
interface Passed extends Span {
  why?: string;
}

/** Whether a loss or a sweeping change may be what a ban was about: "remove the cells, keep cell 2". */
function isDisputed(operation: Operation, spared?: Where): boolean {
  const { where } = operation;
  if (isOneRoom(where) && isOneRoom(spared) && !sameValue(where, spared)) return false;
  return isLoss(operation) || (!!spared && !isOneRoom(where) && where.is !== "selection");
}

/** Reads the clauses in turn. */
class Reader {
  private readonly referents: Referents;
  readonly unclear: Passed[] = [];
  private readonly said: Said[] = [];
  /** For each ban or question, the room that it names. */
  private readonly spared: { readonly room?: Where; readonly words: Passed }[] = [];
  /** Where the text of the note in hand starts, if it is in no quotation marks and so may go on. */
  private saying?: number;
  private level?: number;
  private visited?: number;

  constructor(
    private readonly cues: readonly Cue[],
    private readonly text: string,
    palette: Palette,
  ) {
    this.referents = new Referents(text, palette);
  }

  finish(): Operation[] {
    return this.said.flatMap((own, at, { [at - 1]: before, [at + 1]: after }) => {
      if (explains(own, after, after?.opening) || explains(own, before, own.opening)) return [];
      const ban = this.spared.find(({ room }) => own.operations.some((one) => isDisputed(one, room)));
      if (!ban) return own.operations;
      const why = `is held back, since “${this.typed(ban.words)}” may be about the same part. Say just what is to change`;
      this.unclear.push({ ...own, why });
      // That sentence shows it already.
      ban.words.why = "";
      return [];
    });
  }

  typed({ start, end }: Span): string {
    return this.text.slice(start, end).replace(/\s+/g, " ").trim();
  }

  read(stretch: ClauseSpan): void {
    const { referents } = this;
    const own = clauseOf(this.cues, stretch.from, stretch.to);
    const opening = this.cues[stretch.from - 1];
    const storey = own.find(({ tag, number, article }) => tag === "floor" && number !== undefined && article);
    // "On floor 2, ..." holds for the rest of its sentence, and a heading or "go to floor 2" from there on.
    const isHeading = storey === own[0] && own[1]?.words === "\n";
    const isAlone = own.every((cue) => cue === storey || cue.tag === "travel");
    if (storey && (isHeading || isAlone)) this.visited = storey.number;
    if (storey === own[0] && storey.link === "in") this.level = storey.number;
    else if (endsSentence(opening)) this.level = undefined;
    const isTold = (storey?.number ?? this.level ?? this.visited) !== 0;
    const reading = stretch.isRead && isTold && bestReading(own, referents);
    // In "a note saying turn back and destroy the idol" it is the note that gives the order.
    const isOwnOrder =
      reading && !reading.operations.some(isLoss) && own.some((cue) => cue.isKnown || cue.tag === "add");
    if (endsSentence(opening) || (opening.tag === "and" && isOwnOrder)) this.saying = undefined;
    if (this.saying !== undefined) {
      this.sayOn({ start: this.saying, end: this.cues[stretch.to].start });
      return;
    }
    if (!reading) {
      this.pass(stretch, own, storey);
      return;
    }
    for (const cue of reading.clause.left)
      if (is("unknown", "other")(cue) && weightOf(cue) > LEAST_SHOWN)
        this.unclear.push({ start: cue.start, end: cue.end });
    const operations = reading.operations.map((operation): Operation => {
      // Stairs are on one floor, and lead to another.
      const named = operation.verb === "stairs" && storey?.link === "to" ? undefined : storey?.number;
      const home = named || endsSentence(opening) ? undefined : referents.homeFor(operation, own);
      const level =
        named ?? this.level ?? (home || operation.where === referents.last ? referents.level : this.visited);
      const where =
        home ?? (level && operation.where.is === "selection" ? { is: "floor" } : referents.placeOf(operation));
      return JSON.parse(JSON.stringify({ ...operation, where, level }));
    });
    this.keep(operations, own, opening, this.cues[stretch.to]);
    const last = own[own.length - 1];
    const isNote = operations.some((one) => one.verb === "put" && one.content.text === this.typed(last));
    if (isNote && this.cues[stretch.to].tag === "and") this.saying = last.start;
  }

  private sayOn(words: Span): void {
    const note = this.said.pop() as Said;
    const operations = note.operations.map((one) =>
      one.verb === "put" && one.content.text ? { ...one, content: { ...one.content, text: this.typed(words) } } : one,
    );
    this.said.push({ ...note, operations });
  }

  private keep(operations: readonly Operation[], own: readonly Cue[], opening: Cue, closing: Cue): void {
    const telling = own.filter((cue) => weightOf(cue) >= TELLING && !is("room", "side")(cue));
    const isRemark = telling.length > 0 && telling.every((cue) => cue.isRemark);
    const isOrder = isVerb(own[0]) || (!!own[0].sign && !isRemark);
    // After a remark, or after nothing, "so" leads to the order.
    const leadsOn = opening.words === "so" && (this.said.at(-1)?.isRemark ?? true);
    const isReason = opening.tag === "reason" && !isOrder && !leadsOn;
    this.said.push({ start: Math.max(0, opening.end), end: closing.start, operations, opening, isRemark, isReason });
    this.referents.follow(operations, isRemark);
  }

  private pass({ from, to }: ClauseSpan, own: readonly Cue[], storey?: Cue): void {
    const { cues, unclear } = this;
    const clause = new CueClause(own, this.referents);
    const spot = clause.spot([undefined, "in", "of", "with", "to", "for"], (cue) => clause.rankOf(cue) === RANK.room);
    const room = spot && clause.whereOf(spot);
    this.referents.mention(room, !!(spot?.isKnown || spot?.side) && !own.some(is("veto")));
    const isAll = cues.every((cue) => isBreak(cue) || own.includes(cue));
    if (!isAll && !own.some((cue) => cue !== storey && weightOf(cue) > LEAST_SHOWN)) return;
    const opening = cues[from - 1];
    const start = isBreak(opening) ? Math.max(0, opening.end) : cues[from].start;
    // "Swap the kitchen and the chapel" is shown as one phrase.
    const last = unclear.at(-1);
    const goesOn = last && (last.end >= start || (opening.tag === "and" && last.end === opening.start));
    if (!goesOn) unclear.push({ start, end: start });
    const words = unclear[unclear.length - 1];
    Object.assign(words, { end: cues[to].start, why: words.why ?? own.find(({ why }) => why)?.why });
    // "Since nobody goes there" bans nothing.
    if (own.some(opening.tag === "reason" ? is("veto") : is("veto", "not"))) this.spared.push({ room, words });
  }
}

/** Keys are named as they are. */
const isNoRoomName = /\b(?:key|keycard|switch|lever|code)$|^room \d+$/i;
/** "Room 3" is a name whatever follows it, but "the room 3 squares wider" and "the guard room 5 by 4" are not. */
const NUMBERED =
  /(?<!\b(?:the|this|that|an?) )(?:room|area|chamber) (?:number |no\.? |#)?\d+(?<!\bthe \w+ \w+ \d+(?= ?(?:by|x)))/gi;
/** The mark in "Room 3: bigger", which would make it an entry of a numbered list. */
const ENTRY_MARK = /(?<=^\s{0,9}(?:room|area|cave|chamber) \d+ ?)[.:,)–—-]/gim;

/** `names` are those of the rooms and keys on the floors, which are read as they are and never corrected. */
export function readRevision(
  text: string,
  palette: Palette,
  names: readonly string[] = [],
  standpoint: Standpoint = { level: 1, floors: 1 },
): WordsRead {
  if (text.length > LONGEST_REVISION)
    throw new InputError(`That is ${text.length} characters, and the limit is ${LONGEST_REVISION} at once.`);
  const rooms = names.filter((name) => !isNoRoomName.test(name)).map((name) => name.replace(/^the /i, ""));
  const parsed = parse(text.replace(ENTRY_MARK, " "), revisingLexicon(palette), {
    rooms: [...rooms, ...(text.match(NUMBERED) ?? [])],
    spellings: names,
  });
  const cues = withPrepositions(withTone(cuesOf(parsed, standpoint)));
  const reader = new Reader(cues, text, palette);
  for (const stretch of cut(cues, { text, palette, wishOf: () => undefined })) reader.read(stretch);
  const operations = reader.finish();
  const given = operations.flatMap((one) => (one.verb === "rename" ? one.name.toLowerCase() : [])).join("\n");
  const spans = reader.unclear.sort((a, b) => a.start - b.start);
  const shown = spans.filter(({ why }) => why === undefined).map((span) => reader.typed(span));
  return {
    operations,
    notUnderstood: operations.length || spans.length || !text.trim() ? shown : [text.trim()],
    heldBack: spans.flatMap((span) => (span.why ? `“${reader.typed(span)}” ${span.why}.` : [])),
    corrections: parsed.corrections.filter(({ typed }) => !given.includes(typed.toLowerCase())),
  };
}
