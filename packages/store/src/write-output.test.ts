import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/ere.ts";
import { writeOutput } from "./write-output.ts";

const scratch = scratchFolder();

test("a failure halfway leaves the old file, and nothing else", async () => {
  const path = scratch.write("kept.txt", "old");
  function* broken() {
    yield "new";
    throw new Error("broke");
  }
  await expect(writeOutput(path, broken())).rejects.toThrow("broke");
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(scratch.path())).toEqual(["kept.txt"]);
});

test("an input is not replaced, under any name", async () => {
  const input = scratch.write("input.txt", "data");
  symlinkSync(input, scratch.path("link.txt"));
  await expect(writeOutput(scratch.path("link.txt"), ["x"], { inputs: [input] })).rejects.toThrow(
    "is also an input",
  );
  expect(readFileSync(input, "utf8")).toBe("data");
});
