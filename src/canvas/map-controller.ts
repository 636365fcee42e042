import { type Box, type Sheet, type Square, sameSquare } from "../floors/model";
import { centreOf, toMap } from "./camera";
import type { GestureHandlers } from "./gestures";
import { type FloorStyle, paintFloor } from "./paint/floor";
import { paintLoupe } from "./paint/loupe";
import { type Overlay, outlineBox } from "./paint/overlay";
import type { Brush } from "./paint/sprites";
import { type Context, WEB_SURFACE } from "./paint/surface";
import { paintGraph } from "./paint/terrain";
import type { Point } from "./paint/view";
import { aimAt, Stroking } from "./stroking";
import type { Tool, ToolHost } from "./tools/tool";
import { Viewport } from "./viewport";

export interface Scene extends FloorStyle {
  readonly sheet: Sheet;
  readonly under: readonly Overlay[];
  readonly over: readonly Overlay[];
}

export interface MapHost extends ToolHost {
  scene(): Scene;
  tool(): Tool;
  /** The part of the map's element that no control covers, in CSS pixels. */
  clearArea(): Box;
  /** Runs a tool's work, and tells the user if it is refused. */
  attempt(work: () => void): boolean;
}

/** A drag this near the edge of the clear area scrolls the view, at up to `SCROLL_SPEED` pixels a millisecond. */
const EDGE = 22;
const SCROLL_SPEED = 0.35;

/** Joins gestures and keys to the tool in hand and the camera, and paints each frame. */
export class MapController implements GestureHandlers {
  readonly viewport: Viewport;
  /** Set by the stage. */
  redraw = () => {};
  /** Set by the app. */
  manyFingerTap = (_fingers: number) => {};
  /** The keyboard's square, once a key has asked for it. */
  cursor?: Square;
  private stroking?: Stroking;
  private strokeStartedAt?: Square;
  private finger?: { at: Point; isTouch: boolean };
  private scrolling = 0;

  constructor(private readonly host: MapHost) {
    this.viewport = new Viewport(() => this.redraw(), host.clearArea);
  }

  strokeStart(at: Point, isTouch: boolean): void {
    this.cursor = undefined;
    this.finger = { at, isTouch };
    this.begin(toMap(this.viewport.camera, at));
  }

  strokeMove(at: Point): void {
    if (!this.finger) return;
    const from = this.finger.at;
    this.finger.at = at;
    this.follow(toMap(this.viewport.camera, at));
    const push = this.edgePush(at);
    // Only a drag that heads for the edge scrolls, so a stroke can start there and come away.
    if (!this.scrolling && push.x * (at.x - from.x) + push.y * (at.y - from.y) > 0) this.scroll();
  }

  strokeEnd(wasTap: boolean): void {
    const { stroking } = this;
    this.strokeCancel();
    this.host.attempt(() => stroking?.finish(wasTap));
  }

  strokeCancel(): void {
    cancelAnimationFrame(this.scrolling);
    this.scrolling = 0;
    this.stroking = undefined;
    this.finger = undefined;
    this.redraw();
  }

  get isStroking(): boolean {
    return this.stroking !== undefined;
  }

  moveView(from: Point, to: Point, zoom: number): void {
    this.viewport.move(from, to, zoom);
  }

  viewSettled(): void {
    this.viewport.settle();
  }

  /** Moves the keyboard's cursor, which first appears in the middle of the view. */
  moveCursor(step: Square): Square {
    const { viewport, cursor } = this;
    const { x, y } = cursor
      ? { x: cursor.x + step.x, y: cursor.y + step.y }
      : aimAt(toMap(viewport.camera, centreOf(viewport.clear())));
    this.cursor = { x, y };
    const box = { x, y, width: 1, height: 1 };
    if (!viewport.shows(box)) viewport.flyTo(viewport.framing(box, viewport.camera.scale));
    this.follow(centreOf(box));
    return this.cursor;
  }

  /** Puts the keyboard's pen down, or lifts it. */
  togglePen(): void {
    const cursor = this.moveCursor({ x: 0, y: 0 });
    if (this.stroking) this.strokeEnd(sameSquare(cursor, this.strokeStartedAt ?? cursor));
    else this.begin({ x: cursor.x + 0.5, y: cursor.y + 0.5 });
  }

  paint(context: Context): void {
    const scene = this.host.scene();
    const { stroking, finger, cursor } = this;
    const preview = stroking?.preview;
    const brush: Brush = { context, view: this.viewport.view, ink: scene.ink, surface: WEB_SURFACE };
    const map: Overlay = ({ view }) => {
      paintFloor(context, preview?.sheet ?? scene.sheet, view, scene);
      if (preview?.outline) outlineBox({ ...brush, view }, preview.outline, scene.ink.accent);
    };
    const paintAll = (overlays: readonly (Overlay | undefined)[]) => {
      for (const overlay of overlays) {
        context.save();
        overlay?.(brush);
        context.restore();
      }
    };
    paintAll([paintGraph, ...scene.under, map, ...scene.over, preview?.overlay]);
    const target = preview?.target ?? stroking?.aim ?? cursor;
    if (!target) return;
    outlineBox(brush, { x: target.x, y: target.y, width: 1, height: 1 }, scene.ink.accent);
    if (finger && (finger.isTouch || preview?.label)) paintLoupe(brush, finger.at, target, preview?.label, map);
  }

  private begin(exact: Point): void {
    this.strokeStartedAt = aimAt(exact);
    this.host.attempt(() => {
      this.stroking = new Stroking(this.host.tool(), this.host, aimAt(exact));
    });
    this.redraw();
  }

  /** A move that is refused, as past the size limit, leaves the stroke as it last stood. */
  private follow(exact: Point): void {
    this.host.attempt(() => this.stroking?.moveTo(aimAt(exact)));
    this.redraw();
  }

  /** How hard a finger presses on each pair of edges, from -1 to 1. */
  private edgePush(at: Point): Point {
    const clear = this.viewport.clear();
    const push = (position: number, start: number, length: number) =>
      Math.max(-1, Math.min(0, (position - start) / EDGE - 1)) +
      Math.min(1, Math.max(0, (position - start - length) / EDGE + 1));
    return { x: push(at.x, clear.x, clear.width), y: push(at.y, clear.y, clear.height) };
  }

  private scroll(last = performance.now()): void {
    this.scrolling = requestAnimationFrame(() => {
      this.scrolling = 0;
      const at = this.finger?.at;
      const push = at && this.edgePush(at);
      if (!at || !push || !(push.x || push.y)) return;
      const now = performance.now();
      const reach = Math.min(now - last, 50) * SCROLL_SPEED;
      this.viewport.move({ x: push.x * reach, y: push.y * reach }, { x: 0, y: 0 });
      this.follow(toMap(this.viewport.camera, at));
      this.scroll(now);
    });
  }
}
