const LEVELS = 4;
const CHUNK_LENGTH = 2 ** 20;

/**
 * JSON with a line for each entry of the outer levels and everything deeper on that line: a room or a thing a line.
 * A function stands for its result, and the bytes come in chunks, so the largest plans are never in the heap whole.
 */
export function jsonChunks(root: unknown): Uint8Array<ArrayBuffer>[] {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const encoder = new TextEncoder();
  let text = "";

  function spread(given: unknown, level: number): void {
    const value = typeof given === "function" ? given() : given;
    const isList = Array.isArray(value);
    const isSpread = typeof value === "object" && value !== null && level < LEVELS;
    const entries = isSpread ? Object.entries(value).filter(([, entry]) => entry !== undefined) : [];
    if (!entries.length || (isList && value.every((entry) => typeof entry === "number"))) {
      text += JSON.stringify(value);
      return;
    }
    const indent = "  ".repeat(level);
    entries.forEach(([key, entry], at) => {
      text += `${at ? "," : isList ? "[" : "{"}\n  ${indent}${isList ? "" : `${JSON.stringify(key)}: `}`;
      spread(entry, level + 1);
    });
    text += `\n${indent}${isList ? "]" : "}"}`;
    if (text.length < CHUNK_LENGTH) return;
    chunks.push(encoder.encode(text));
    text = "";
  }

  spread(root, 0);
  return [...chunks, encoder.encode(`${text}\n`)];
}
