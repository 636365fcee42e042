import type { Point } from "./paint/view";

/** What fingers, a pen or a mouse mean. Positions are CSS pixels on the map's element. */
export interface GestureHandlers {
  strokeStart(at: Point, isTouch: boolean): void;
  strokeMove(at: Point): void;
  strokeEnd(wasTap: boolean): void;
  strokeCancel(): void;
  /** What was under `from` should now be under `to`, magnified by `zoom`. */
  moveView(from: Point, to: Point, zoom: number): void;
  viewSettled(): void;
  manyFingerTap(fingers: number): void;
}

export interface PointerSample extends Point {
  readonly id: number;
  readonly time: number;
  readonly isTouch: boolean;
  /** A mouse button or key is held that moves the view. */
  readonly pans: boolean;
}

/** How far a finger may wander and still have tapped. */
const SLOP = 9;
const TAP_MS = 400;
const PINCH = 1.12;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** One pointer draws. A second cancels that stroke, and nothing draws again until every finger has lifted. */
export class Gestures {
  private readonly pointers = new Map<number, { start: Point; now: Point }>();
  private mode: "idle" | "stroke" | "view" = "idle";
  private wandered = false;
  private mostFingers = 0;
  private startedAt = 0;
  private heldSpread?: number;
  private judgedAt = 0;

  constructor(private readonly handlers: GestureHandlers) {}

  down(sample: PointerSample): void {
    this.pointers.set(sample.id, { start: sample, now: sample });
    if (this.mode === "idle") {
      this.wandered = false;
      this.mostFingers = 0;
      this.heldSpread = 1;
      this.startedAt = sample.time;
      this.mode = sample.pans ? "view" : "stroke";
      if (!sample.pans) this.handlers.strokeStart(sample, sample.isTouch);
    } else if (this.mode === "stroke") {
      this.mode = "view";
      this.handlers.strokeCancel();
    }
    this.mostFingers = Math.max(this.mostFingers, this.pointers.size);
  }

  move(sample: PointerSample): void {
    const pointer = this.pointers.get(sample.id);
    if (!pointer) return;
    this.wandered ||= distance(pointer.start, sample) > (sample.isTouch ? SLOP : SLOP / 3);
    if (!this.wandered) return;
    this.judgeSpread(sample.time);
    const before = this.grip();
    pointer.now = sample;
    if (this.mode === "stroke") {
      this.handlers.strokeMove(sample);
      return;
    }
    const after = this.grip();
    const spread = before.span && after.span ? after.span / before.span : 1;
    if (this.heldSpread) this.heldSpread *= spread;
    this.handlers.moveView(before, after, this.heldSpread ? 1 : spread);
  }

  /**
   * Fingers that pan are never quite steady, so their spread is held back until it is clearly a pinch. Each finger
   * reports on its own, so that is judged only once an instant is over.
   */
  private judgeSpread(time: number): void {
    const { heldSpread, judgedAt } = this;
    this.judgedAt = time;
    if (time === judgedAt || !heldSpread || Math.max(heldSpread, 1 / heldSpread) < PINCH) return;
    this.heldSpread = undefined;
    this.handlers.moveView(this.grip(), this.grip(), heldSpread);
  }

  up(sample: PointerSample): void {
    if (this.pointers.size) this.judgeSpread(Number.NaN);
    if (!this.pointers.delete(sample.id) || this.pointers.size) return;
    const { mode } = this;
    this.mode = "idle";
    if (mode === "stroke") this.handlers.strokeEnd(!this.wandered);
    else if (this.wandered) this.handlers.viewSettled();
    else if (this.mostFingers > 1 && sample.time - this.startedAt < TAP_MS) {
      this.handlers.manyFingerTap(this.mostFingers);
    }
  }

  /** The system took a pointer: nothing is drawn and nothing counts as a tap, until every finger has lifted. */
  cancel(sample: PointerSample): void {
    if (!this.pointers.has(sample.id)) return;
    if (this.mode === "stroke") this.handlers.strokeCancel();
    this.mode = "view";
    this.wandered = true;
    this.up(sample);
  }

  /** The middle of the first two pointers, and how far apart they are. */
  private grip(): Point & { span: number } {
    const [first, second = first] = [...this.pointers.values()].map((pointer) => pointer.now);
    return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span: distance(first, second) };
  }
}
