import { expect, it } from "vitest";
import { createKeySet } from "./key-set.ts";

it("tells 100,000 like keys apart, and still knows each after growing", () => {
  const keys = Array.from({ length: 100_000 }, (_, at) => `INC-${at}`);
  const set = createKeySet();
  expect(keys.every(set.add)).toBe(true);
  expect(keys.some(set.add)).toBe(false);
});
