import { memo } from "../../floors/memo";
import { scatter } from "../../floors/scatter";
import type { Ink } from "./ink";
import { type Brush, sprite, spriteScale } from "./sprites";
import type { Context, Picture } from "./surface";
import { pixelX, pixelY } from "./view";

/** Textures repeat every so many squares. */
const PERIOD = 4;

/** Bundles of four strokes, each bundle across its neighbours, two to a square. */
function hatching(context: Context, ink: Ink): void {
  const cells = PERIOD * 2;
  const HALF_CELL = 0.24;
  context.strokeStyle = ink.hatch;
  for (let row = 0; row < cells; row++) {
    for (let column = 0; column < cells; column++) {
      const angle = ((row + column) % 2) * (Math.PI / 2) + 0.1 + scatter(column, row) * 1.1;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      context.beginPath();
      for (const line of [-1.5, -0.5, 0.5, 1.5]) {
        const [x, y] = [-down * line * 0.125, across * line * 0.125];
        const reach = (Math.abs(line) > 1 ? 0.14 : 0.24) + scatter(column, row, 2 * line + 4) * 0.08;
        for (const way of [-1, 1]) {
          const toEdge = (from: number, step: number) => (HALF_CELL - from * Math.sign(way * step)) / Math.abs(step);
          const length = way * Math.min(reach, toEdge(x, across), toEdge(y, down));
          const end = [column / 2 + 0.25 + x + across * length, row / 2 + 0.25 + y + down * length] as const;
          context[way < 0 ? "moveTo" : "lineTo"](...end);
        }
      }
      context.stroke();
    }
  }
}

const ripples = (rows: readonly number[], everySquare: boolean) => (context: Context, ink: Ink) => {
  context.strokeStyle = ink.ripple;
  context.beginPath();
  for (let y = 0; y < PERIOD; y++) {
    for (let x = 0; x < PERIOD; x++) {
      if (!everySquare && (x + y) % 2) continue;
      for (const row of rows) {
        const left = x + 0.16 + scatter(x, y) * 0.16;
        context.moveTo(left, y + row);
        context.quadraticCurveTo(left + 0.13, y + row - 0.13, left + 0.26, y + row);
        context.quadraticCurveTo(left + 0.39, y + row + 0.13, left + 0.52, y + row);
      }
    }
  }
  context.stroke();
};

const TEXTURES = { shade: hatching, shallow: ripples([0.5], false), deep: ripples([0.38, 0.64], true) };

/** Below this many pixels a square, as the reader sees them, a texture is only noise. */
const LEAST_TEXTURED = 9;

const patternOf = memo(({ image, context }: Picture) => context.createPattern(image, "repeat") as CanvasPattern);

/** A fill that stays fixed to the map as the view moves. */
export function texture(brush: Brush, name: keyof typeof TEXTURES): string | CanvasPattern {
  const { view, ink } = brush;
  if (view.scale < LEAST_TEXTURED * view.density) return ink[name];
  const scale = spriteScale(view);
  const tile = sprite(brush, `${name} ${scale}`, () => {
    const picture = brush.surface.picture(PERIOD * scale, PERIOD * scale);
    const { context } = picture;
    context.scale(scale, scale);
    context.fillStyle = name === "shade" ? ink.rock : ink[name];
    context.fillRect(0, 0, PERIOD, PERIOD);
    context.lineCap = "round";
    // From afar the strokes keep most of a pixel, and so their colour.
    context.lineWidth = Math.max(0.036, 0.6 / scale);
    TEXTURES[name](context, ink);
    return picture;
  });
  const pattern = patternOf(tile);
  const stretch = view.scale / scale;
  const anchor = (at: number) => Math.floor(at / PERIOD) * PERIOD;
  pattern.setTransform({
    a: stretch,
    b: 0,
    c: 0,
    d: stretch,
    e: pixelX(view, anchor(view.x)),
    f: pixelY(view, anchor(view.y)),
  });
  return pattern;
}
