import fc from "fast-check";

const name = fc.constantFrom("__proto__", "constructor", "toString", "valueOf", "length", "id", "kind");
const nested = (depth) => JSON.parse(`${'{"a":['.repeat(depth)}${"]}".repeat(depth)}`);

/** Any JSON value, with those that trip JavaScript up among them: deep ones, and fields named as its own. */
export const hostileValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  name,
  fc.array(fc.tuple(name, fc.jsonValue({ maxDepth: 1 })), { maxLength: 4 }).map(Object.fromEntries),
  fc.integer({ min: 20, max: 40 }).map(nested),
);

const SCRAPS = [...'{}[]",:\\/*\n0-e<\u0000é', "", "//", "/**/", "null", '"__proto__":{},', "[".repeat(70), "1e999"];

/** A text with a few stretches cut out or written over. */
export const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom(...SCRAPS)), { minLength: 1, maxLength: 3 })
    .map((cuts) =>
      cuts.reduce((rest, [at, length, scrap]) => rest.slice(0, at) + scrap + rest.slice(at + length), text),
    );
