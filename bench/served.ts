// How closely llmere-small on a real llama-server agrees with itself in process, and how many requests that takes.
import type { EventDocument } from "@erekit/ere-types";
import { createExtractor, type ExtractOptions, estimateJob, planModel, readDocuments } from "erekit";
import { startLlamaServer } from "../test/support/llama-server.ts";
import { startMock } from "../test/support/mock-server.ts";
import { dataPath, type Suite, type Table } from "./harness/index.ts";

const [DOCUMENTS, EVENTS] = [3, 6];
const common = { model: "llmere-small", tasks: ["causal"], cache: false };

/** The start of each, up to its sixth event. */
async function readStarts(): Promise<EventDocument[]> {
  const documents: EventDocument[] = [];
  for await (const { id, text, mentions = [] } of readDocuments([dataPath("maven-ere/causal/train.jsonl")])) {
    const first = mentions
      .filter(({ kind }) => kind === "event")
      .sort((a, b) => a.end - b.end)
      .slice(0, EVENTS);
    documents.push({ version: 1, id, text: text.slice(0, first.at(-1)?.end), mentions: first });
    if (documents.length === DOCUMENTS) break;
  }
  return documents;
}

async function confidences(
  documents: readonly EventDocument[],
  options: ExtractOptions,
): Promise<Map<string, number>> {
  const extractor = await createExtractor({ ...common, ...options });
  const found = new Map<string, number>();
  for (const document of documents) {
    for (const { source, target, confidence = 1 } of (await extractor.link(document)).pairs)
      found.set(`${document.id} ${source} ${target}`, confidence);
  }
  await extractor.close();
  return found;
}

export const suite: Suite = async function* ({ short }) {
  if (!process.env.LLAMA_SERVER || short) return yield "Left out: it needs LLAMA_SERVER and a full run.";
  const documents = await readStarts();
  const { causal: threshold = 0.5 } = (await planModel(common.model)).thresholds ?? {};
  const inProcess = await confidences(documents, {});

  async function compare(name: string, server: string) {
    const served = await confidences(documents, { server });
    const pairs = [...new Set([...inProcess.keys(), ...served.keys()])].map(
      (pair) => [inProcess.get(pair) ?? 0, served.get(pair) ?? 0] as const,
    );
    const gaps = pairs.map(([here, there]) => Math.abs(here - there));
    return {
      "Served as": name,
      Pairs: pairs.length,
      "Mean gap in confidence": (gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length).toFixed(3),
      Largest: Math.max(...gaps).toFixed(3),
      "Same side of the threshold": pairs.filter(([here, there]) => here >= threshold === there >= threshold)
        .length,
    };
  }

  const server = await startLlamaServer(["--ctx-size", "2048", "--parallel", "1", "--metrics"]);
  try {
    const rows: Table["rows"][number][] = [await compare("llama-server", server.url)];
    const { questions } = await estimateJob(documents, { ...common, server: server.url });
    const note = `llama-server computed ${await server.tokensRead()} prompt tokens for ${questions} questions.`;
    for (const dialect of ["vllm", "ollama"] as const) {
      const mock = await startMock(dialect, { adapter: common.model, next: server.next });
      const row = await compare(`its top 20 tokens, behind a mock of ${dialect}`, mock.url).finally(() =>
        mock.close(),
      );
      const sent = mock.received.filter(({ body }) => body.prompt).length;
      rows.push({ ...row, "Requests a question": (sent / questions).toFixed(1) });
    }
    yield { title: "Against the same weights in process", rows, note };
  } finally {
    server.stop();
  }
};
