import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/ere.ts";
import { digestCode } from "./digest-code.ts";

const scratch = scratchFolder();
function write(name, content) {
  mkdirSync(dirname(scratch.path(name)), { recursive: true });
  return pathToFileURL(scratch.write(name, typeof content === "string" ? content : [content])).href;
}

test("changes with the scripts of a package that is used through another, and with nothing else", async () => {
  write("node_modules/erekit/package.json", {
    name: "erekit",
    dependencies: { "@erekit/a": "1", "@erekit/absent": "1" },
  });
  write("node_modules/@erekit/a/package.json", { name: "@erekit/a", peerDependencies: { "@erekit/b": "1" } });
  write("node_modules/@erekit/b/package.json", { name: "@erekit/b" });
  const module = write("node_modules/erekit/dist/index.js", "");
  const seen = new Set([await digestCode(module)]);
  for (const file of ["dist/index.js", "python/train.py", "README.md"]) {
    write(`node_modules/@erekit/b/${file}`, "epochs = 6");
    seen.add(await digestCode(module));
  }
  expect(seen.size).toBe(3);
});

test("changes with a bundle", async () => {
  write("app/package.json", { name: "app" });
  const before = await digestCode(write("app/out/main.js", "one"));
  expect(await digestCode(write("app/out/main.js", "two"))).not.toBe(before);
});
