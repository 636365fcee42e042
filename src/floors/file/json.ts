import { getNodeValue, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { InputError, LIMITS, refuseLargeFile } from "../limits";

/** The one way in for every JSON file: the value, or an error that names the cause and the place. */
export function readJson(source: Uint8Array | string): unknown {
  refuseLargeFile(source.length);
  const text = typeof source === "string" ? source.replace(/^\uFEFF/, "") : decode(source);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return readAsTyped(withoutFence(text));
  }
  // JSON.parse silently drops a repeated field and rounds a long number, so those go to the careful reader.
  return countSafeFields(value, 0) === countFieldNames(text) ? value : readAsTyped(text);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new InputError("The file is not UTF-8 text. If it is JSON, save it again with the UTF-8 encoding.");
  }
}

/** JSON pasted from a chat or a Markdown page comes inside a code fence. Its lines stay, so line numbers hold. */
const withoutFence = (text: string): string =>
  text.trimStart().startsWith("```") ? text.replace(/^[ \t]*```.*$/gm, "") : text;

const isUnsafe = (value: unknown) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** NaN when the value is nested too deeply or holds a number that cannot be kept exactly. */
function countSafeFields(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return isUnsafe(value) ? Number.NaN : 0;
  if (depth >= LIMITS.nesting) return Number.NaN;
  const children = Array.isArray(value) ? value : Object.values(value);
  let count = children === value ? 0 : children.length;
  for (const child of children) count += countSafeFields(child, depth + 1);
  return count;
}

/** In valid JSON, the colons outside strings. */
function countFieldNames(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === ":") count++;
    else if (text[at] === '"') at = closingQuote(text, at);
  }
  return count;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); ; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
}

const EXPECTED: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  PropertyNameExpected: "a field name in double quotes is missing",
  ValueExpected: "a value is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the end",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: "a backslash must be written twice",
  InvalidCharacter: "a tab or other control character stands inside quotes",
};

/** Allows the comments and trailing commas that people type, and says where anything else goes wrong. */
function readAsTyped(text: string): unknown {
  const refuse = (cause: string, offset: number): never => {
    let line = 1;
    for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
    const column = offset - text.lastIndexOf("\n", offset - 1);
    throw new InputError(`${cause} (line ${line}, column ${Math.max(column, 1)}).`);
  };
  const end = text.trimEnd().length;
  if (!end) throw new InputError("The file is empty.");
  const marker = text.search(/^<{7}(?: |\r?$)/m);
  if (marker >= 0) refuse("The file holds a git conflict marker: resolve the conflict first", marker);

  const open: Set<string>[] = [];
  const begin = (offset: number) => {
    if (open.push(new Set()) > LIMITS.nesting) refuse(`The file is nested over ${LIMITS.nesting} levels deep`, offset);
  };
  const finish = () => void open.pop();
  const options = { allowTrailingComma: true };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: finish,
      onArrayEnd: finish,
      onObjectProperty(name, offset) {
        const names = open[open.length - 1];
        if (names.has(name)) refuse(`The field ${JSON.stringify(name)} is given twice: keep one`, offset);
        names.add(name);
      },
      onLiteralValue(value, offset) {
        if (isUnsafe(value)) refuse("A number is too long to keep exactly: put it in quotes", offset);
      },
      onError(code, offset, length) {
        if (!open.length && !/[{[]/.test(text.slice(0, offset))) refuse("The file is not JSON", offset);
        const endsMidWord = open.length > 0 && offset + length >= end && !"}]".includes(text[offset]);
        if (offset >= end || endsMidWord) refuse("The file is cut short: it ends before its brackets close", end);
        const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 24)));
        refuse(`The JSON is broken: ${EXPECTED[printParseErrorCode(code)] ?? `${found} does not belong here`}`, offset);
      },
    },
    options,
  );
  const tree = parseTree(text, [] as ParseError[], options);
  // The round trip gives ordinary objects, with a field named __proto__ kept as data.
  return JSON.parse(JSON.stringify(tree && getNodeValue(tree)));
}
