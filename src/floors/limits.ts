export const FORMAT = 1;

export const LIMITS = {
  side: 512,
  floors: 64,
  things: 20_000,
  bytes: 64 * 1024 * 1024,
  nesting: 64,
  /** Far above what any dungeon holds, and low enough that parsing cannot fill a 1 GB heap. */
  entries: 500_000,
  brackets: 4_000_000,
  coordinate: 1_000_000,
} as const;

/** Something wrong with what the user gave. Its message is written for them and shown as it is. */
export class InputError extends Error {
  override name = "InputError";
}

export function refuseLargeFile(bytes: number): void {
  if (bytes <= LIMITS.bytes) return;
  const megabytes = Math.ceil(bytes / 2 ** 20);
  throw new InputError(`The file is too large: ${megabytes} MB, and the limit is ${LIMITS.bytes / 2 ** 20} MB.`);
}

export function refuseLargeFloor(width: number, height: number, floor = "The floor"): void {
  if (width <= LIMITS.side && height <= LIMITS.side) return;
  throw new InputError(
    `${floor} is too large: ${width} by ${height} squares, and the limit is ${LIMITS.side} by ${LIMITS.side}.`,
  );
}

export function refuseManyThings(count: number, floor = "The floor"): void {
  if (count <= LIMITS.things) return;
  throw new InputError(`${floor} has too many things: ${count}, and the limit is ${LIMITS.things}.`);
}

export function refuseManyFloors(count: number): void {
  if (count <= LIMITS.floors) return;
  throw new InputError(`The dungeon has too many floors: ${count}, and the limit is ${LIMITS.floors}.`);
}
