import { expect, test, vi } from "vitest";
import { mavenEreScheme as scheme } from "../../formats/src/schemes/maven-ere.ts";
import { createExtractor, extract } from "./extract.ts";

const TEXT = "Rain caused floods on 3 May 2021.";
const mentions = [
  { id: "rain", kind: "event", start: 0, end: 4, text: "Rain" },
  { id: "floods", kind: "event", start: 12, end: 18, text: "floods" },
];
const links = {
  pairs: [{ source: "rain", label: "CAUSE", target: "floods", confidence: 0.6 }],
  problems: [],
};
const scripted = (rest = {}) => ({
  scheme,
  tagger: async () => ({ mentions, sentences: [] }),
  linker: { fits: () => true, link: vi.fn(async () => links) },
  ...rest,
});

test("a string goes through a plain model, by its calibration and thresholds unless the caller gives one", async () => {
  expect((await extract(TEXT, { model: scripted() })).relations).toMatchObject(links.pairs);
  const model = scripted({ thresholds: { causal: 0.7 } });
  expect((await extract(TEXT, { model })).relations).toEqual([]);
  expect((await extract(TEXT, { model, minConfidence: 0.5 })).relations).toHaveLength(1);
  const calibration = { causal: { slope: 2, intercept: 0.5 } };
  expect((await extract(TEXT, { model: { ...model, calibration } })).relations).toMatchObject([
    { confidence: 0.788 },
  ]);
  expect(model.linker.link.mock.lastCall[2].floors.causal).toBeCloseTo(0.543, 3);
});

test("a task that the model lacks, or a bare text with no tagger, is refused", async () => {
  await expect(
    extract(TEXT, { model: scripted({ tasks: ["causal"] }), tasks: ["temporal"] }),
  ).rejects.toThrow('"temporal"');
  await expect(extract(TEXT, { model: scripted({ tagger: undefined }) })).rejects.toThrow("no tagger");
});

test("a model that tags and links at once is asked once, gets its times added, and keeps its problems", async () => {
  const phrased = mentions.map((one) => ({ ...one, phrase: { start: one.start, end: one.end } }));
  const problem = { code: "stray-quote", message: "not in the text" };
  const details = [{ mention: "floods", salience: 1 }];
  const tagAndLink = vi.fn(async () => ({ ...links, mentions: phrased, details, problems: [problem] }));
  const model = scripted({ tagAndLink });
  const graph = await extract(TEXT, { model, tasks: ["causal"] });
  expect(graph.mentions.map(({ kind }) => kind)).toEqual(["event", "event", "time"]);
  expect(graph.mentions[1].key).toBe(true);
  expect(graph).toMatchObject({ relations: links.pairs, problems: [problem] });
  expect(model.linker.link).not.toHaveBeenCalled();

  await extract({ text: TEXT, mentions }, { model });
  expect([tagAndLink.mock.calls.length, model.linker.link.mock.calls.length]).toEqual([1, 1]);
});

test("a text that brings only its times gets its events found, unless someone looked for them", async () => {
  const times = [{ id: "rain", kind: "time", start: 22, end: 32, value: "2021-05-04" }];
  const model = scripted({ linker: { fits: () => true, link: async () => ({ pairs: [], problems: [] }) } });
  expect((await extract({ text: TEXT, mentions: times }, { model })).mentions).toMatchObject([
    { id: "rainb", text: "Rain" },
    { id: "floods" },
    { id: "rain", value: "2021-05-04" },
  ]);
  const annotated = { tasks: [], kinds: ["event", "time"] };
  expect((await extract({ text: TEXT, mentions: times, annotated }, { model })).mentions).toHaveLength(1);
});

test("an empty list of mentions is taken at its word, and that is said once", async () => {
  const graph = await extract({ text: TEXT, mentions: [] }, { model: scripted() });
  for (const one of [graph, await extract(graph, { model: scripted() })])
    expect(one).toMatchObject({ mentions: [], problems: [{ code: "no-mentions-given" }] });
});

test("a signal rejects at once, even if the linker never answers", async () => {
  const stop = new AbortController();
  const link = () => new Promise(() => stop.abort(new Error("enough")));
  const extractor = createExtractor(scripted({ linker: { fits: () => true, link } }));
  await expect(extractor.extract(TEXT, { signal: stop.signal })).rejects.toThrow("enough");
});
