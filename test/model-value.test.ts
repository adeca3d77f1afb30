import { createExtractor, extract, extractAll, loadModel } from "erekit";
import { expect, test, vi } from "vitest";
import { runEre } from "./support/ere.ts";
import { CHAIN, claims, collect, mockFor, reports } from "./support/jobs.ts";

const TEXT = "The road closed because a tree fell. Crews cleared it, and traffic resumed.";

test("a loaded model gives what its name gives, at any threshold, and stays open", async () => {
  await using model = await loadModel("builtin");
  for (const options of [{}, { minConfidence: 0.01, tasks: ["causal"] }])
    expect(await extract(TEXT, { model, ...options })).toEqual(await extract(TEXT, options));
  const graphs = await collect(extractAll([TEXT, { text: TEXT, id: "b" }, { txt: "" }], { model }));
  expect(graphs.map(({ id }) => id)).toEqual(["document-1", "b", "document-3"]);
  expect(graphs[0].relations).toEqual(graphs[1].relations);
  expect(graphs[2].problems).toMatchObject([{ code: "unreadable-record", failed: true }]);
  await expect(extract(TEXT, { model, method: "psaci" })).rejects.toThrow("`method` says how to load");
});

test("a model of one's own borrows the tagger, and is closed only by whoever loaded it", async () => {
  const link = async ({ mentions: [a, b] }) => ({
    pairs: [{ source: a.id, label: "CAUSE", target: b.id }],
    problems: [],
  });
  const own = { linker: { fits: () => true, link }, close: vi.fn(async () => {}) };
  const extractor = await createExtractor({ model: own });
  expect((await extractor.extract(TEXT)).relations).toMatchObject([{ label: "CAUSE" }]);
  await extractor.close();
  expect(own.close).not.toHaveBeenCalled();
  await (await loadModel(own)).close();
  expect(own.close).toHaveBeenCalledOnce();
});

test("a served model is a value too, and a signal stops its job", async () => {
  const mock = await mockFor("vllm");
  await using model = await loadModel({ server: mock.url }, { tasks: ["causal"] });
  expect(claims(await extract(reports(1)[0], { model }))).toEqual(CHAIN);

  const stop = new AbortController();
  const seen = [];
  const job = async () => {
    for await (const { id } of extractAll(reports(500), { model, signal: stop.signal })) {
      seen.push(id);
      stop.abort();
    }
  };
  await expect(job()).rejects.toMatchObject({ name: "AbortError" });
  expect(seen).toEqual(["r0"]);
});

test("the library names a property where the command names its flag", async () => {
  await expect(extract(TEXT, { keyEnv: "KEY" })).rejects.toThrow("`keyEnv` is for a model on a server");
  expect(runEre(["extract", "examples/story.txt", "--key-env", "KEY"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--key-env is for a model on a server. Add --server"),
  });
});
