/** JSON with a line for each entry of the outer levels and everything deeper on that line: a room or a thing a line. */
export const jsonText = (value: unknown): string => `${spread(value, 0, "")}\n`;

const LEVELS = 4;

function spread(value: unknown, level: number, indent: string): string {
  if (typeof value !== "object" || value === null || level === LEVELS) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  if (!entries.length || (isList && value.every((entry) => typeof entry === "number"))) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = entries.map(
    ([key, entry]) => `${inner}${isList ? "" : `${JSON.stringify(key)}: `}${spread(entry, level + 1, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}
