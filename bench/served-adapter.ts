// How closely llmere-small on a real llama-server agrees with itself in process. Needs LLAMA_SERVER and ERE_DATA.
import { resolve } from "node:path";
import type { EventDocument } from "@erekit/ere-types";
import { createExtractor, type ExtractOptions, estimateJob, planExtraction, readDocuments } from "erekit";
import { startLlamaServer } from "../test/support/llama-server.js";
import { startMock } from "../test/support/mock-server.js";

const corpus = resolve(
  import.meta.dirname,
  "..",
  process.env.ERE_DATA ?? "../shared/data",
  "maven-ere/causal/train.jsonl",
);
const [DOCUMENTS, EVENTS] = [Number(process.argv[2] ?? 5), 6];
const common = { model: "llmere-small", cache: false };

/** The start of each, up to its sixth event. */
const documents: EventDocument[] = [];
for await (const { id, text, mentions = [] } of readDocuments([corpus])) {
  const first = mentions
    .filter(({ kind }) => kind === "event")
    .sort((a, b) => a.end - b.end)
    .slice(0, EVENTS);
  if (
    documents.push({ version: 1, id, text: text.slice(0, first.at(-1)?.end), mentions: first }) === DOCUMENTS
  )
    break;
}

async function confidences(options: ExtractOptions): Promise<Map<string, number>> {
  const extractor = await createExtractor({ ...common, ...options });
  const found = new Map<string, number>();
  for (const document of documents) {
    for (const { source, target, confidence = 1 } of (await extractor.link(document)).pairs)
      found.set(`${document.id} ${source} ${target}`, confidence);
  }
  await extractor.close();
  return found;
}

const { causal: threshold = 0.5 } = (await planExtraction(common)).thresholds;
const inProcess = await confidences({});

function compare(name: string, served: Map<string, number>): void {
  const pairs = [...new Set([...inProcess.keys(), ...served.keys()])].map(
    (pair) => [inProcess.get(pair) ?? 0, served.get(pair) ?? 0] as const,
  );
  const gaps = pairs.map(([here, there]) => Math.abs(here - there));
  const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  const same = pairs.filter(([here, there]) => here >= threshold === there >= threshold).length;
  console.log(
    `${name}: ${pairs.length} pairs differ by ${mean.toFixed(4)} on average and ${Math.max(...gaps).toFixed(4)} at most; ` +
      `${same} are on the same side of the threshold`,
  );
}

const server = await startLlamaServer(["--ctx-size", "2048", "--parallel", "1", "--metrics"]);
try {
  compare("llama-server", await confidences({ server: server.url }));
  const { questions } = await estimateJob(documents, { ...common, server: server.url });
  console.log(`  it computed ${await server.tokensRead()} prompt tokens for ${questions} questions`);
  for (const dialect of ["vllm", "ollama"] as const) {
    const mock = await startMock(dialect, { adapter: common.model, next: server.next });
    compare(`its top 20 behind a mock of ${dialect}`, await confidences({ server: mock.url }));
    const sent = mock.received.filter(({ body }) => body.prompt).length;
    console.log(`  ${(sent / questions).toFixed(1)} requests a question`);
    await mock.close();
  }
} finally {
  server.stop();
}
