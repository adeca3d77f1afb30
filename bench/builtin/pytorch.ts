import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { byPosition, type EventDocument, hasDirectLinks, silentReporter } from "@erekit/ere-types";
import { calibrateLinker, chooseDecision, decide, linkDocument } from "@erekit/extract";
import { ensurePython } from "@erekit/python-env";
import { openBaseModel } from "@erekit/store";
import { findModel } from "erekit";
import { createClassifier } from "../../packages/classifier/src/classifier.ts";
import { pairFeatures, placeMentions } from "../../packages/classifier/src/features.ts";
import { groupMentions } from "../../packages/classifier/src/groups.ts";
import { loadLayouter } from "../../packages/classifier/src/load-layouter.ts";
import type { Networks } from "../../packages/classifier/src/networks.ts";
import { type Cost, measureProcess, ROOT } from "../harness/index.ts";

export interface PyTorchRun extends Cost {
  readonly precision: string;
  readonly predicted: readonly EventDocument[];
}

type GroupScores = readonly [logits: number[], details: number[]];

const PRECISIONS = ["float32", "bfloat16"];

/** Only the networks are timed. Our own code makes their inputs, and makes graphs of their logits. */
export async function runInPyTorch(
  documents: readonly EventDocument[],
  inputFile: string,
): Promise<PyTorchRun[]> {
  const { tuned } = await findModel("builtin");
  if (tuned?.settings.kind !== "classifier") throw new Error("builtin is no classifier.");
  const { folder, settings } = tuned;
  const plan = chooseDecision(settings);
  const layOut = await loadLayouter(await openBaseModel({ name: folder }, silentReporter), settings);
  const inputs = documents.map(({ text, mentions = [] }) => {
    const layout = layOut(text);
    const placed = placeMentions(layout, mentions.toSorted(byPosition));
    const groups = Array.from(groupMentions(placed), ({ members, pairs }) => ({
      words: members.map((member) => placed[member]?.word),
      features: pairFeatures(placed, pairs),
    }));
    return { windows: layout.windows, groups, corpus: Number(!hasDirectLinks(mentions)) };
  });
  await writeFile(inputFile, JSON.stringify(inputs));

  const python = await ensurePython("onnx", { reporter: silentReporter });
  const { stdout } = await measureProcess(
    [
      python,
      join(import.meta.dirname, "in_pytorch.py"),
      folder,
      inputFile,
      `${availableParallelism()}`,
      ...PRECISIONS,
    ],
    { env: { PYTHONPATH: join(ROOT, "packages/classifier/python"), PYTHONDONTWRITEBYTECODE: "1" } },
  );

  const runs: PyTorchRun[] = [];
  for (const line of stdout.trim().split("\n")) {
    const { scores, ...cost }: Cost & { scores: GroupScores[][] } = JSON.parse(line);
    const predicted: EventDocument[] = [];
    for (const [at, document] of documents.entries()) {
      const networks = replay(scores[at] ?? []);
      const classifier = createClassifier(layOut, networks, settings, { floors: {} });
      const links = await linkDocument(
        document,
        calibrateLinker(classifier, settings.calibration),
        plan.tasks,
      );
      predicted.push(decide(document, links, plan));
    }
    runs.push({ ...cost, precision: PRECISIONS[runs.length] as string, predicted });
  }
  return runs;
}

function replay(groups: GroupScores[]): Networks {
  const none = new Float32Array();
  return {
    read: async (layout) => ({ layout, vectors: none, tags: none, phrases: none }),
    async score() {
      const [logits = [], details = []] = groups.shift() ?? [];
      return { logits: Float32Array.from(logits), details: Float32Array.from(details) };
    },
    close: async () => {},
  };
}
