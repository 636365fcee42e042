import type { Box } from "../floors/model";
import { anchored, between, type Camera, centreOf, crispScale, framing, RESTING_SCALE, toMap, viewOf } from "./camera";
import type { Point, View } from "./paint/view";

const FLIGHT_MS = 320;

/** The camera over the map's element: where it is, and how it gets somewhere else. */
export class Viewport {
  camera: Camera = { x: 0, y: 0, scale: RESTING_SCALE };
  width = innerWidth;
  height = innerHeight;
  /** Whether another position is expected with the next frame. */
  isMoving = false;
  private flight = 0;
  private lastPivot: Point = { x: 0, y: 0 };

  /** `clear` gives the part of the element that no control covers. */
  constructor(
    private readonly onChange: () => void,
    readonly clear: () => Box,
  ) {}

  /** Past 2, sharpness is hard to see and every frame pays for it. */
  get density(): number {
    return Math.min(devicePixelRatio, 2);
  }

  get view(): View {
    return viewOf(this.camera, this.width, this.height, this.density);
  }

  jumpTo(camera: Camera, isMoving = false): void {
    if (this.flight) cancelAnimationFrame(this.flight);
    this.flight = 0;
    this.isMoving = isMoving;
    this.camera = camera;
    this.onChange();
  }

  /** Turning the phone keeps the middle of the map in the middle. A change of height alone is the keyboard. */
  resize(width: number, height: number): void {
    const middle = toMap(this.camera, { x: this.width / 2, y: this.height / 2 });
    if (width !== this.width) this.jumpTo(anchored(middle, { x: width / 2, y: height / 2 }, this.camera.scale));
    this.width = width;
    this.height = height;
  }

  move(from: Point, to: Point, zoom = 1): void {
    this.lastPivot = to;
    this.jumpTo(anchored(toMap(this.camera, from), to, this.camera.scale * zoom), true);
  }

  settle(): void {
    const { camera, lastPivot } = this;
    this.jumpTo(anchored(toMap(camera, lastPivot), lastPivot, crispScale(camera.scale, this.density)));
  }

  zoomBy(zoom: number): void {
    const middle = centreOf(this.clear());
    this.flyTo(anchored(toMap(this.camera, middle), middle, crispScale(this.camera.scale * zoom, this.density)));
  }

  framing(box: Box, closest = RESTING_SCALE): Camera {
    return framing(box, this.clear(), closest, this.density);
  }

  shows(box: Box): boolean {
    const clear = this.clear();
    const first = toMap(this.camera, clear);
    const last = toMap(this.camera, { x: clear.x + clear.width, y: clear.y + clear.height });
    return box.x >= first.x && box.y >= first.y && box.x + box.width <= last.x && box.y + box.height <= last.y;
  }

  flyTo(to: Camera): void {
    const from = this.camera;
    const pivot = centreOf(this.clear());
    const start = performance.now();
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : FLIGHT_MS;
    const step = () => {
      const left = duration && 1 - (performance.now() - start) / duration;
      this.jumpTo(left > 0 ? between(from, to, 1 - left ** 3, pivot) : to, left > 0);
      if (left > 0) this.flight = requestAnimationFrame(step);
    };
    step();
  }
}
