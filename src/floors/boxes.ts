import type { Box, Square } from "./model";

/** The smallest box that holds the squares, or nothing when there are none. */
export function boxAround(squares: Iterable<Square>): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of squares) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return left > right ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export const boxBetween = (a: Square, b: Square): Box => boxAround([a, b]) as Box;

/** The first and last squares of a box; none if it is empty. */
export const cornersOf = (box: Box): Square[] =>
  box.width && box.height
    ? [
        { x: box.x, y: box.y },
        { x: box.x + box.width - 1, y: box.y + box.height - 1 },
      ]
    : [];

export const growBox = (box: Box, by: number): Box => ({
  x: box.x - by,
  y: box.y - by,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});

export const inBox = (box: Box, { x, y }: Square): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

export function squaresIn(box: Box): Square[] {
  const squares: Square[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) squares.push({ x, y });
  }
  return squares;
}

/** The squares whose centres lie in the ellipse that fills the box. */
export function ellipseIn(box: Box): Square[] {
  return squaresIn(box).filter(({ x, y }) => {
    const across = (2 * (x - box.x) + 1) / box.width - 1;
    const down = (2 * (y - box.y) + 1) / box.height - 1;
    return across * across + down * down <= 1;
  });
}

/** What two boxes share, which is empty if they are apart. */
export function overlapOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

export const hasArea = ({ width, height }: Box): boolean => width > 0 && height > 0;

/** The squares after `from` on the way to `to`, each sharing a side with the last. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const squares: Square[] = [];
  for (let [x, y] = [0, 0]; x < across || y < down; ) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    squares.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return squares;
}
