import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { readJson } from "../../../src/floors/file/json";
import { InputError } from "../../../src/floors/limits";
import { damaged } from "../../support/hostile";

test("comments and trailing commas change nothing, whatever the strings hold", () => {
  const slip = fc.constantFrom("", " ", '/* "]}, */', '// {"[:\n', "\r\n");
  fc.assert(
    fc.property(fc.array(fc.jsonValue({ noUnicodeString: true }), { minLength: 1 }), slip, (list, between) => {
      const clean = JSON.stringify(
        list,
        (_, value) => (Math.abs(typeof value === "number" && value) > 1e15 ? 0 : value),
        1,
      );
      const typed = clean.replace(/\n(?= *[\]}])/g, ",\n").replaceAll("\n", between);
      expect(readJson(between + typed + between)).toEqual(JSON.parse(clean));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("damaged text is refused with a place, or read as a careful parser reads it", () => {
  const text = '{"a": [1, {"b": "c\\"/*"}, []], /* d */ "e": {"f": null,}}';
  fc.assert(
    fc.property(damaged(text), (given) => {
      let value;
      try {
        value = readJson(given);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/\(line \d+, column \d+\)|empty/);
        return;
      }
      const errors = [];
      const careful = parse(given.replaceAll("__proto__", "own"), errors, { allowTrailingComma: true });
      expect(errors).toEqual([]);
      expect(JSON.stringify(value).replaceAll("__proto__", "own")).toBe(JSON.stringify(careful));
    }),
    { seed: 5, numRuns: 5000 },
  );
});
