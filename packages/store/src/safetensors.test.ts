import { appendFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/ere.ts";
import { readSafetensors, safetensorsFile } from "./safetensors.ts";
import { writeOutput } from "./write-output.ts";

const scratch = scratchFolder();

test("reads a tensor past the fourth gigabyte, as a large model's shards have", async () => {
  const path = scratch.path("sparse.safetensors");
  const header = JSON.stringify({ last: { dtype: "F32", shape: [1], data_offsets: [2 ** 32, 2 ** 32 + 4] } });
  writeFileSync(path, BigUint64Array.of(BigInt(header.length)));
  appendFileSync(path, header);
  truncateSync(path, 8 + header.length + 2 ** 32);
  appendFileSync(path, Float32Array.of(1.5));
  const [last] = await readSafetensors(path);
  expect(await last.values()).toEqual(Float32Array.of(1.5));
});

test("bfloat16 rounds to the nearest, and a tie to the even one", async () => {
  const path = scratch.path("rounded.safetensors");
  const values = async () => Float32Array.of(1 + 1 / 256, 1 + 3 / 256, -1 - 3 / 512);
  await writeOutput(path, safetensorsFile([{ name: "w", dtype: "BF16", shape: [3], values }]));
  const [read] = await readSafetensors(path);
  expect(await read.values()).toEqual(Float32Array.of(1, 1 + 4 / 256, -1 - 2 / 256));
});
