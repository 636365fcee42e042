import { expect, test } from "vitest";
import { memo } from "../../src/floors/memo";

test("a value is derived once for each key, frozen or not, and leaves no trace on it", () => {
  const [boxed, other] = [memo((key) => [key.size]), memo(() => "other")];
  for (const key of [{ size: 1 }, Object.freeze({ size: 1 })]) {
    expect(boxed(key)).toBe(boxed(key));
    expect(other(key)).toBe("other");
    expect(boxed({ ...key, size: 2 })).toEqual([2]);
    expect(Reflect.ownKeys(key)).toEqual(["size"]);
  }
});
