import { CRAWL, DEEP, type Grid, HALL, ROCK, ROOM, SHALLOW } from "../../floors/grid";
import type { Box } from "../../floors/model";
import { paintCeilings } from "./ceilings";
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

const wallWidth = ({ view }: Brush): number => Math.max(1, Math.round(view.scale * 0.1));

export function paintTerrain(brush: Brush, grid: Grid, box: Box): void {
  const { tiles, width } = grid;
  const lines = { ...box, width: box.width + 1, height: box.height + 1 };
  const edges = {
    across: runsOf(grid, lines, "rows", (at) => IS_FLOOR[tiles[at - width]] + AFTER * IS_FLOOR[tiles[at]]),
    down: runsOf(grid, lines, "columns", (at) => IS_FLOOR[tiles[at - 1]] + AFTER * IS_FLOOR[tiles[at]]),
  };
  const crawls = blocksOf(grid, box, (at) => Number(tiles[at] === CRAWL));
  paintShade(brush, edges, crawls);
  paintFloors(brush, grid, box);
  if (brush.view.scale >= 6 * brush.view.density) paintLines(brush, edges, true);
  paintCeilings(brush, grid, box);
  paintLines(brush, edges, false);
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
  for (const [side, x, y, length] of across)
    if (side !== BOTH) fill(x - 0.5, side === BEFORE ? y : y - 0.5, length + 1, 0.5);
  for (const [side, x, y, length] of down) if (side !== BOTH) fill(side === BEFORE ? x : x - 0.5, y, 0.5, length);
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

/** The quiet grid between floor squares, or the walls between floor and rock. */
function paintLines(brush: Brush, { across, down }: Edges, isGrid: boolean): void {
  const { context, view, ink } = brush;
  const thickness = isGrid ? Math.max(1, Math.round(view.scale / 48)) : wallWidth(brush);
  const back = thickness >> 1;
  const cap = isGrid ? 0 : thickness;
  context.fillStyle = isGrid ? ink.grid : ink.wall;
  for (const [side, x, y, length] of across) {
    if ((side === BOTH) !== isGrid) continue;
    const left = pixelX(view, x);
    context.fillRect(left - back, pixelY(view, y) - back, pixelX(view, x + length) - left + cap, thickness);
  }
  for (const [side, x, y, length] of down) {
    if ((side === BOTH) !== isGrid) continue;
    const top = pixelY(view, y);
    context.fillRect(pixelX(view, x) - back, top, thickness, pixelY(view, y + length) - top);
  }
}
