const LEVELS = 4;
const CHUNK_LENGTH = 2 ** 20;

/**
 * JSON with a line for each entry of the outer levels and everything deeper on that line: a room or a thing a line.
 * A function stands for its result, and the bytes come in chunks, so the largest plans are never in the heap whole.
 */
export function* jsonChunks(root: object): Generator<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  let text = "";
  function* spread(holder: object, level: number): Generator<Uint8Array<ArrayBuffer>> {
    const isList = Array.isArray(holder);
    const indent = "  ".repeat(level);
    let before = isList ? "[" : "{";
    for (const [key, given] of isList ? holder.entries() : Object.entries(holder)) {
      const value = typeof given === "function" ? given() : given;
      if (value === undefined) continue;
      text += `${before}\n  ${indent}${isList ? "" : `${JSON.stringify(key)}: `}`;
      before = ",";
      if (level + 1 < LEVELS && isWorthLines(value)) yield* spread(value, level + 1);
      else text += JSON.stringify(value);
      if (text.length < CHUNK_LENGTH) continue;
      yield encoder.encode(text);
      text = "";
    }
    text += `\n${indent}${isList ? "]" : "}"}`;
  }
  yield* spread(root, 0);
  yield encoder.encode(`${text}\n`);
}

const isWorthLines = (value: unknown): value is object =>
  typeof value === "object" &&
  value !== null &&
  (Array.isArray(value)
    ? value.some((entry) => typeof entry !== "number")
    : Object.values(value).some((entry) => entry !== undefined));
