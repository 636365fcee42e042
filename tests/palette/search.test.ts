import { expect, it } from "vitest";
import { DEFAULT_PALETTE } from "../../src/palette/default";
import { searchEntries } from "../../src/palette/search";

const ids = (query) => searchEntries(DEFAULT_PALETTE.kinds, query).map((kind) => kind.id);

it("finds by name first, then by alias, group and theme", () => {
  expect(ids("door").slice(0, 3)).toEqual(["door", "panel", "cracked_wall"]);
  expect(ids("coffin")).toEqual(["sarcophagus"]);
  expect(ids("sewer pump")).toEqual(["pump"]);
});

it("ignores case, accents and punctuation", () => {
  expect(ids("  MÍNE-cart ")).toEqual(["mine_cart"]);
  expect(ids("(")).toHaveLength(DEFAULT_PALETTE.kinds.length);
  expect(ids("zzz")).toEqual([]);
});
