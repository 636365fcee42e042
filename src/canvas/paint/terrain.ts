import { CRAWL, DEEP, type Grid, HALL, ROCK, ROOM, SHALLOW } from "../../floors/grid";
import type { Box } from "../../floors/model";
import { tintTallCeilings } from "./ceilings";
import { paintCrawls } from "./crawls";
import { blocksOf, type Run, runsOf } from "./runs";
import type { Brush } from "./sprites";
import { texture } from "./textures";
import { pixelRect, pixelX, pixelY } from "./view";

/** On which side of a grid line the floor lies: north or west of it, the other side, or both. */
const BEFORE = 1;
const AFTER = 2;
const BOTH = 3;

interface Edges {
  readonly across: readonly Run[];
  readonly down: readonly Run[];
}

/** Crawls count as rock here: they are painted as tunnels through it. */
const IS_FLOOR = [0, 1, 1, 0];

/** A tenth of a square, or more from afar, where that would be a hairline. */
const wallWidth = ({ view }: Brush): number =>
  Math.max(1, Math.round(Math.min(view.scale * 0.16, Math.max(view.scale * 0.1, 1.5 * view.density))));

export function paintTerrain(brush: Brush, grid: Grid, box: Box): void {
  const { view, ink } = brush;
  const { tiles, width } = grid;
  const lines = { ...box, width: box.width + 1, height: box.height + 1 };
  const across = runsOf(grid, lines, "rows", (at) => IS_FLOOR[tiles[at - width]] + AFTER * IS_FLOOR[tiles[at]]);
  const down = runsOf(grid, lines, "columns", (at) => IS_FLOOR[tiles[at - 1]] + AFTER * IS_FLOOR[tiles[at]]);
  const edges = (isKept: (run: Run) => boolean) => ({ across: across.filter(isKept), down: down.filter(isKept) });
  const walls = edges(([side]) => side !== BOTH);
  const crawls = blocksOf(grid, box, (at) => Number(tiles[at] === CRAWL));
  paintShade(brush, walls, crawls);
  paintFloors(brush, grid, box);
  if (view.scale >= 6 * view.density)
    paintLines(
      brush,
      edges(([side]) => side === BOTH),
      ink.grid,
      Math.max(1, Math.round(view.scale / 48)),
    );
  paintShores(brush, grid, lines);
  tintTallCeilings(brush, grid, box);
  paintLines(brush, walls, ink.wall, wallWidth(brush));
  paintCrawls(brush, grid, crawls);
}

/** Graph paper, so that there is something to aim at where nothing is drawn yet. */
export function paintGraph({ context, view, ink }: Brush, box: Box): void {
  const every = view.scale < 12 * view.density ? 4 : 1;
  if (view.scale * every < 12 * view.density) return;
  const first = (at: number) => Math.ceil(at / every) * every;
  context.fillStyle = ink.graph;
  for (let x = first(box.x); x <= box.x + box.width; x += every) context.fillRect(pixelX(view, x), 0, 1, view.height);
  for (let y = first(box.y); y <= box.y + box.height; y += every) context.fillRect(0, pixelY(view, y), view.width, 1);
}

/** Half a square of hatching in the rock behind every wall. */
function paintShade(brush: Brush, { across, down }: Edges, crawls: readonly Box[]): void {
  const { context, view } = brush;
  context.fillStyle = texture(brush, "shade");
  const fill = (x: number, y: number, width: number, height: number) =>
    context.fillRect(...pixelRect(view, { x, y, width, height }));
  for (const [side, x, y, length] of across) fill(x - 0.5, side === BEFORE ? y : y - 0.5, length + 1, 0.5);
  for (const [side, x, y, length] of down) fill(side === BEFORE ? x : x - 0.5, y, 0.5, length);
  for (const { x, y, width, height } of crawls) fill(x, y, width, height);
}

function paintFloors(brush: Brush, grid: Grid, box: Box): void {
  const { context, view, ink } = brush;
  const { tiles, water } = grid;
  const WET = 4;
  const blocks = blocksOf(grid, box, (at) => (IS_FLOOR[tiles[at]] ? (water[at] ? WET + water[at] : tiles[at]) : ROCK));
  const fills = [
    [ROOM, () => ink.room],
    [HALL, () => ink.hall],
    [WET + SHALLOW, () => texture(brush, "shallow")],
    [WET + DEEP, () => texture(brush, "deep")],
  ] as const;
  for (const [value, fill] of fills) {
    const matching = blocks.filter((block) => block.value === value);
    if (matching.length) context.fillStyle = fill();
    for (const block of matching) context.fillRect(...pixelRect(view, block));
  }
}

/** A line where water meets dry floor, or deeper water. */
function paintShores(brush: Brush, grid: Grid, lines: Box): void {
  const { tiles, water, width } = grid;
  const isShore = (back: number) => (at: number) =>
    water[at] === water[at - back] ? 0 : IS_FLOOR[tiles[at]] * IS_FLOOR[tiles[at - back]];
  const shores = {
    across: runsOf(grid, lines, "rows", isShore(width)),
    down: runsOf(grid, lines, "columns", isShore(1)),
  };
  paintLines(brush, shores, brush.ink.ripple, Math.max(1, Math.round(brush.view.scale / 30)));
}

function paintLines({ context, view }: Brush, { across, down }: Edges, colour: string, thickness: number): void {
  const back = thickness >> 1;
  context.fillStyle = colour;
  for (const [, x, y, length] of across) {
    const left = pixelX(view, x);
    context.fillRect(left - back, pixelY(view, y) - back, pixelX(view, x + length) - left + thickness, thickness);
  }
  for (const [, x, y, length] of down) {
    const top = pixelY(view, y);
    context.fillRect(pixelX(view, x) - back, top, thickness, pixelY(view, y + length) - top);
  }
}
