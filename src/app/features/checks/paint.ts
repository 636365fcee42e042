import type { Overlay } from "../../../canvas/paint/overlay";
import { blocksOf, insideRing } from "../../../canvas/paint/runs";
import type { Brush } from "../../../canvas/paint/sprites";
import { pixelRect, pixelX, pixelY, visibleBox } from "../../../canvas/paint/view";
import { inBox } from "../../../floors/boxes";
import type { Grid } from "../../../floors/grid";
import type { Place, Square } from "../../../floors/model";

/** Under this many pixels a square, as the reader sees them, the tags of rooms would cover one another. */
const LEAST_TAG_SCALE = 6;

export interface Tag extends Square {
  readonly text: string;
  readonly colour: string;
  /** It reaches west (-1) or east (1) from its square. With neither it is centred. */
  readonly lean?: number;
}

/** Words in a pill that is the same size at any zoom. It sits over its square, or under the middle of it. */
export function paintTag(
  { context, view }: Brush,
  { x, y, text, colour, lean = 0 }: Tag,
  side: "over" | "under" = "over",
): void {
  const height = 17 * view.density;
  if (!inBox(visibleBox(view, Math.ceil((text.length * height) / 2 / view.scale) + 2), { x, y })) return;
  context.font = `700 ${11 * view.density}px system-ui, sans-serif`;
  const width = Math.max(height, context.measureText(text).width + height / 2);
  const [across, down] = [
    pixelX(view, x + 0.5) + (lean * (width - height)) / 2,
    side === "over" ? pixelY(view, y) - height / 2 : pixelY(view, y + 0.3) + height / 2,
  ];
  context.beginPath();
  context.roundRect(across - width / 2, down - height / 2, width, height, height / 2);
  context.fillStyle = colour;
  context.strokeStyle = "#fff";
  context.lineWidth = 1.5 * view.density;
  context.fill();
  context.stroke();
  context.fillStyle = "#fff";
  context.textAlign = "center";
  context.fillText(text, across, down + 4 * view.density);
}

/** Tints a floor's squares by their shade, and tags its rooms. */
export function shaded(grid: Grid, shades: Uint32Array, colourOf: (shade: number) => string, tags: Tag[]): Overlay {
  const blocks = blocksOf(grid, insideRing(grid, grid), (index) => shades[index])
    .sort((a, b) => a.value - b.value)
    .map((block) => ({ ...block, colour: colourOf(block.value) }));
  return (brush) => {
    const { context, view } = brush;
    const { x, y, width, height } = visibleBox(view);
    let colour = "";
    context.globalAlpha = 0.42;
    for (const block of blocks) {
      if (block.x > x + width || block.y > y + height || block.x + block.width < x || block.y + block.height < y)
        continue;
      if (block.colour !== colour) context.fillStyle = colour = block.colour;
      context.fillRect(...pixelRect(view, block));
    }
    context.globalAlpha = 1;
    if (view.scale >= LEAST_TAG_SCALE * view.density) for (const tag of tags) paintTag(brush, tag, "under");
  };
}

/** The steps between the arrows along a way. */
const ARROW_EVERY = 4;

/** The parts of a way that lie on one floor. It keeps to its right, so that a way there and back shows as two lines. */
export function paintWay({ context, view, ink }: Brush, way: readonly Place[], level: number, colour: string): void {
  const visible = visibleBox(view, 2);
  const width = Math.max(1.75 * view.density, Math.min(3.5 * view.density, view.scale / 8));
  const [line, arrows] = [new Path2D(), new Path2D()];
  const isStep = (step: number) => way[step - 1]?.level === level && way[step]?.level === level;
  const heading = (step: number) => [way[step].x - way[step - 1].x, way[step].y - way[step - 1].y];
  let isDown = false;
  for (let step = 1; step < way.length; step++) {
    const shows = isStep(step) && inBox(visible, way[step]);
    if (shows) {
      const [east, south] = heading(step);
      const along = (back: number): [number, number] => [
        pixelX(view, way[step].x + 0.5 - east * back - south * 0.17),
        pixelY(view, way[step].y + 0.5 - south * back + east * 0.17),
      ];
      if (!isDown) line.moveTo(...along(1));
      line.lineTo(...along(0.75));
      line.lineTo(...along(isStep(step + 1) ? 0.25 : 0));
      if (step % ARROW_EVERY === 2) {
        const [[x, y], size] = [along(0.5), width * 1.9];
        arrows.moveTo(x + east * size, y + south * size);
        arrows.lineTo(x - (east + south) * size, y - (south - east) * size);
        arrows.lineTo(x - (east - south) * size, y - (south + east) * size);
      }
    }
    isDown = shows;
  }
  context.lineCap = context.lineJoin = "round";
  for (const [style, across] of [[ink.room, width + 2 * view.density] as const, [colour, width] as const]) {
    context.strokeStyle = context.fillStyle = style;
    context.lineWidth = across;
    context.stroke(line);
  }
  context.fill(arrows);
}

/** A tag wherever a way leaves a floor. It leans back over the way, as ways often leave at the edge of the map. */
export function crossingTags(way: readonly Place[], level: number, colour: string): Tag[] {
  const own = way.filter((place) => place.level === level);
  const middle = own.reduce((sum, { x }) => sum + x, 0) / own.length;
  return way.flatMap((place, step) => {
    const next = way[step + 1];
    return place.level === level && next && next.level !== level
      ? { ...place, text: `to floor ${next.level}`, colour, lean: Math.sign(middle - place.x) }
      : [];
  });
}
