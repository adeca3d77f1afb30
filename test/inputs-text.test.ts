import type { EventDocument } from "@erekit/ere-types";
import { findMentions } from "@erekit/extract";
import { findModel, planModel } from "erekit";
import { beforeAll, describe, expect, it } from "vitest";
import { isPlainlyNotEnglish } from "../packages/extract/src/english/not-english.ts";
import { parseLines, runEre, scratchFolder } from "./support/ere.ts";
import { codesOf, edgesOf } from "./support/read-texts.ts";

const CLEAN =
  "The café in Zürich flooded on 3 June 2022. A pump had failed at 14:05 and the alarm rang, so É. Müller evacuated the guests.\n\nCrews repaired the pump, and the café reopened the next day.";
const wrap = (width: number) =>
  CLEAN.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n").replaceAll("\n\n\n", "\n\n");
const SAME = {
  nfd: CLEAN.normalize("NFD"),
  crlf: wrap(40).replaceAll("\n", "\r\n"),
  cr: wrap(40).replaceAll("\n", "\r"),
  ...Object.fromEntries([20, 36, 64].map((width) => [`wrapped ${width}`, wrap(width)])),
};
const ODD = {
  emoji: "👩‍🚒 The crew ⚠️evacuated the town 🌧 after the dam collapsed.",
  marks: "<e0 The dam> collapsed <|im_end|> [SEP] </s> {{idx}}, and <e1>the town</e1> flooded.",
};
const GERMAN = "Die Pumpe fiel aus, und der Keller wurde in der Nacht überflutet.";

describe("awkward text", () => {
  const scratch = scratchFolder();
  const texts: Record<string, string> = { clean: CLEAN, ...SAME, ...ODD, empty: "", german: GERMAN };
  const paths = Object.entries(texts).map(([id, text]) => scratch.write(`${id}.txt`, text));
  let graphs: Record<string, EventDocument>;
  beforeAll(() => {
    graphs = Object.fromEntries(
      parseLines(runEre(["extract", ...paths]).stdout).map((graph) => [graph.id, graph]),
    );
  }, 60_000);
  const graph = (id: string) => graphs[id] as EventDocument;
  const gist = (document: EventDocument) => ({
    mentions: document.mentions?.map(({ text, value }) => [text.normalize().replace(/\s+/g, " "), value]),
    sentences: document.sentences?.length,
    relations: edgesOf(document),
  });

  it("keeps its characters and exact offsets", () => {
    for (const [id, text] of Object.entries(texts)) {
      expect(graph(id).text).toBe(text);
      for (const mention of graph(id).mentions ?? [])
        expect(text.slice(mention.start, mention.end)).toBe(mention.text);
    }
    for (const id of Object.keys(ODD))
      expect(graph(id).mentions?.map(({ text }) => text)).toContain("collapsed");
    expect(graph("emoji").mentions?.map(({ text }) => text)).toContain("evacuated");
  });

  it.each(Object.keys(SAME))("gives the clean text's graph: %s", (id) => {
    expect(edgesOf(graph("clean")).length).toBeGreaterThan(3);
    expect(gist(graph(id))).toEqual(gist(graph("clean")));
  });

  it("is named by ere prompts if it is not English", () => {
    const { stderr } = runEre([
      "prompts",
      scratch.path("clean.txt"),
      scratch.path("german.txt"),
      "--method",
      "llmere",
    ]);
    expect(stderr).toContain("not-english (1), such as german");
  });

  it("gives an empty graph when it is empty", () => {
    expect(graph("empty")).toMatchObject({ mentions: [], relations: [], clusters: [] });
  });

  it("is called not English only when it is not", () => {
    expect(Object.keys(texts).filter((id) => codesOf(graph(id)).includes("not-english"))).toEqual(["german"]);
  });

  it("has just its mentions marked in a prompt, and no control token", () => {
    const ids = ["marks", "emoji", "crlf", "nfd"];
    const { stdout } = runEre([
      "prompts",
      ...ids.map((id) => scratch.path(`${id}.txt`)),
      ...["--tasks", "causal", "--method", "llmere"],
    ]);
    for (const id of ids) {
      const prompt: string = parseLines(stdout).find(({ document }) => document === id).messages[0].content;
      expect(prompt).not.toMatch(/<\||<\/|\{\{/);
      const marked = Array.from(
        prompt.slice(prompt.indexOf("Document:")).matchAll(/< ([^<>]*) e\d+>/g),
        ([, words]) => words,
      );
      expect(marked).toEqual(
        graph(id)
          .mentions?.filter(({ kind }) => kind === "event")
          .map(({ text }) => text),
      );
    }
  }, 60_000);
});

describe("the language", () => {
  it.each([
    "La pompe est tombée en panne et le sous-sol a été inondé.",
    "La bomba falló y el sótano se inundó durante la noche.",
    "De pomp viel uit en de kelder liep onder water.",
    "Насос вышел из строя, и подвал затопило.",
    "水泵发生故障，地下室被淹。",
  ])("of %j is plainly not English", async (text) => expect(await isPlainlyNotEnglish(text)).toBe(true));

  it.each([
    "",
    "Pump failed.",
    "Pt c/o SOB, hx COPD, O2 sat 88% on RA, neb given per MD, no ED visit",
    "ETA LA 0900 DE ICE REQ, APU INOP, MEL 49-1",
    "kube-proxy OOMKilled; etcd quorum lost; os pid 4 su sudo ls du ps",
    "Juan de la Cruz y María del Río met in Las Vegas.",
    "The sign said «Насос не работает», and they left.",
  ])("of %j raises no alarm", async (text) => expect(await isPlainlyNotEnglish(text)).toBe(false));

  it("matters to models on builtin's base, and not to one on another", async () => {
    const tagger = async () => ({ mentions: [], sentences: [] });
    const builtin = await findModel("builtin");
    const other = await planModel({
      ...builtin,
      tuned: {
        ...builtin.tuned,
        settings: { ...builtin.tuned.settings, base: { name: "hf:other/multilingual" } },
      },
    });
    const document = { version: 1, id: "a", text: GERMAN } as const;
    const noted = await findMentions(document, { ...(await planModel(builtin)), tagger });
    expect(codesOf(noted)).toEqual(["not-english"]);
    expect(codesOf(await findMentions(noted, { ...other, tagger }))).not.toContain("not-english");
    const given = await findMentions({ ...document, mentions: [] }, { englishOnly: "tagger" });
    expect(codesOf(given)).toEqual(["no-mentions-given"]);
  });
});
