import { expect, test } from "vitest";
import { checkOverrides } from "./overrides.ts";

test.each(["hf_hub_token", "hub_token", "swanlab_api_key"])("%s is refused, and not shown", (key) => {
  const check = () => checkOverrides({ [key]: "made-up" }, {}, { longestRow: 1 });
  expect(check).toThrow(`${key} would be written into`);
  expect(check).not.toThrow("made-up");
});
