import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "./support/ere.ts";

const README = readFileSync(join(ROOT, "packages/erekit/README.md"), "utf8");
const [example, command] = [/```js\n(.*?)```/s, /```sh\n(npx esbuild.*?)```/s].map(
  (block) => block.exec(README)[1],
);
const [project, deployed] = [scratchFolder(), scratchFolder()];
symlinkSync(join(ROOT, "node_modules"), project.path("node_modules"));
const inProject = execa({ cwd: project.path() });

test("the README's example runs as a bundle, beside erekit or with only the models and the runtime", async () => {
  const many =
    "await Promise.all(Array.from({ length: 12 }, (_, at) => extract(at + ' pumps failed.', { model })));";
  project.write(
    "app.mjs",
    `${example} import { loadModel } from "erekit"; const model = await loadModel(); ${many}`,
  );
  await inProject("sh", ["-c", command.replace("app.js", "app.mjs")]);
  const { stdout } = await inProject`node app.mjs`;
  expect(stdout).toContain("closed");
  expect((await inProject`node dist/app.mjs`).stdout).toBe(stdout);

  cpSync(project.path("dist"), deployed.path("dist"), { recursive: true });
  mkdirSync(deployed.path("node_modules"));
  symlinkSync(join(ROOT, "node_modules/onnxruntime-node"), deployed.path("node_modules/onnxruntime-node"));
  const run = () => execa({ cwd: deployed.path(), reject: false })`node dist/app.mjs`;
  expect((await run()).stderr).toContain("copy its models/builtin there");
  symlinkSync(join(ROOT, "packages/erekit/models"), deployed.path("models"));
  expect((await run()).stdout).toBe(stdout);
}, 180_000);

test("the README's example passes tsc --strict, and the default scheme's labels are a union", async () => {
  project.write("example.mts", example);
  project.write(
    "labels.mts",
    `import { type DefaultLabel, type EventGraph, extract, extractAll, loadModel } from "erekit";
    await using model = await loadModel("builtin");
    const graph: EventGraph<DefaultLabel> = await extract("text", { model, signal: AbortSignal.timeout(1) });
    // @ts-expect-error
    graph.relations.filter(({ label }) => label === "CAUSES");
    // @ts-expect-error
    await extract("text", { minConfidense: 0.5 });
    for await (const { relations } of extractAll(["text"])) relations[0]?.label satisfies DefaultLabel | undefined;
    for (const options of [{ model: "folder" }, { server: "url", scheme: "own.yaml" }])
      (await extract("text", options)).relations.filter(({ label }) => label === "OWN");
    (await extract("text", { server: "url", scheme: "own.yaml" })).relations.filter(({ label }) => label === "OWN");
    await extract("text", { model: { linker: { fits: () => true, link: async ({ id }) => ({ pairs: [], problems: [{ code: id, message: "" }] }) } } });`,
  );
  const { paths } = JSON.parse(readFileSync(join(ROOT, "tsconfig.json"), "utf8")).compilerOptions;
  const compilerOptions = {
    ...{
      strict: true,
      module: "nodenext",
      target: "esnext",
      types: ["node"],
      noEmit: true,
      skipLibCheck: true,
    },
    // The types are built only for a release, so the sources stand in.
    ...{ allowImportingTsExtensions: true, resolveJsonModule: true },
    paths: Object.fromEntries(Object.entries(paths).map(([name, [path]]) => [name, [join(ROOT, path)]])),
  };
  const include = ["*.mts", join(ROOT, "packages/*/src/**/*.d.ts")];
  project.write("tsconfig.json", JSON.stringify({ compilerOptions, include }));
  expect(await inProject({ reject: false })`npx tsc`).toMatchObject({ stdout: "", exitCode: 0 });
}, 180_000);
