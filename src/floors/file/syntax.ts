import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError, LIMITS } from "../limits";

export const CUT_SHORT = "The file is cut short: it ends before its brackets close";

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

export const isUnsafe = (value: unknown): boolean =>
  typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

export function refuseAt(text: string, offset: number, cause: string): never {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  const column = offset - text.lastIndexOf("\n", offset - 1);
  throw new InputError(`${cause} (line ${line}, column ${Math.max(column, 1)}).`);
}

export const refuseDepth = (text: string, offset: number): never =>
  refuseAt(text, offset, `The file is nested over ${LIMITS.nesting} levels deep`);

/** Reads with care a text that is known to be at fault, to say what is wrong and where. */
export function refuseSyntax(text: string): never {
  const end = text.trimEnd().length;
  if (!end) throw new InputError("The file is empty.");
  const marker = text.search(/^<{7}(?: |\r?$)/m);
  if (marker >= 0) refuseAt(text, marker, "The file holds a git conflict marker: resolve the conflict first");

  const open: Set<string>[] = [];
  const begin = (offset: number) => {
    if (open.push(new Set()) > LIMITS.nesting) refuseDepth(text, offset);
  };
  const finish = () => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: finish,
      onArrayEnd: finish,
      onObjectProperty(name, offset) {
        const names = open[open.length - 1];
        if (names.has(name)) refuseAt(text, offset, `The field ${JSON.stringify(name)} is given twice: keep one`);
        names.add(name);
      },
      onLiteralValue(value, offset) {
        if (isUnsafe(value)) refuseAt(text, offset, "A number is too long to keep exactly: put it in quotes");
      },
      onError(code, offset, length) {
        if (!open.length && !/[{[]/.test(text.slice(0, offset))) refuseAt(text, offset, "The file is not JSON");
        const endsMidWord = open.length > 0 && offset + length >= end && !"}]".includes(text[offset]);
        if (offset >= end || endsMidWord) refuseAt(text, end, CUT_SHORT);
        const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 24)));
        const cause = EXPECTED[printParseErrorCode(code)] ?? `${found} does not belong here`;
        refuseAt(text, offset, `The JSON is broken: ${cause}`);
      },
    },
    { allowTrailingComma: true },
  );
  throw new InputError("The file is not JSON.");
}
