import { createReadStream, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  FEATURE_COUNT,
  FEATURES_A_PAIR,
  loadLayouter,
  NETWORK_FILES,
  TRAINER_SCRIPT,
  taughtSkills,
} from "@erekit/classifier";
import { EreError, hasDirectLinks } from "@erekit/ere-types";
import { createStepReporter, runPython } from "@erekit/python-env";
import {
  type ClassifierSettings,
  digest,
  digestFiles,
  fetchWholeModel,
  jsonLines,
  writeOutput,
} from "@erekit/store";
import { keepsScheme, type TrainingPlan } from "../plan-training.ts";
import { repeatPass, type Trainer, type Workload } from "../trainer.ts";
import { createTargetTables } from "./pair-targets.ts";
import { trainingExamples } from "./training-examples.ts";

const WINDOW = 512;
const BASE_FILES = ["tokenizer.json", "tokenizer_config.json"];
const SMALL_ENCODER_WIDTH = 512;
const BATCH_TOKENS = 1024;
/** New heads learn at the first rate, and trained ones at so many times the encoder's. */
const HEAD_RATE = { fresh: 1e-3, factor: 8 };

export async function createClassifierTrainer(
  plan: TrainingPlan,
): Promise<Trainer & { measure(): Workload }> {
  const { options, base, parent, scheme, seed, reporter } = plan;
  const inherited = parent?.settings.kind === "classifier" ? parent.settings : undefined;
  // RoBERTa keeps two of its positions for itself.
  const window = inherited?.window ?? Math.min(WINDOW, plan.shape.contextLength - 2);
  const settings = { version: 2, kind: "classifier", window, ...taughtDetails(plan, inherited) } as const;
  const layOut = await loadLayouter(base, settings);
  const isSmall = plan.shape.width > 0 && plan.shape.width <= SMALL_ENCODER_WIDTH;
  const { epochs = 6, maxSteps, learningRate = isSmall ? 1.5e-4 : 5e-5 } = options;
  const { layers: all = 0 } = plan.shape;
  const layers = options.layers ?? all;
  if (layers > all)
    throw new EreError("usage", `The base has only ${all} layers, so it cannot keep ${layers}.`);
  const skills = [
    ...(inherited ? [inherited.tagger] : []),
    ...plan.documents.map(({ document }) => taughtSkills(document)),
  ];
  const tables = createTargetTables(scheme, plan.tasks);

  return {
    needs: "onnx",
    measure() {
      const examples = Array.from(trainingExamples(plan.documents, layOut, tables, settings), ({ windows }) =>
        windows.map(({ ids }) => ids.length),
      );
      // Examples of about one size are batched whole, and the trainer draws which.
      const shares = examples.map(
        (lengths) => 1 / Math.max(1, Math.floor(BATCH_TOKENS / (lengths.length * Math.max(...lengths)))),
      );
      const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
      const batches = Math.ceil(sum(shares));
      const steps = maxSteps ?? epochs * batches;
      return repeatPass({ examples: examples.length, tokens: sum(examples.flat()) }, steps / batches, steps);
    },
    async run(folder, { python, device }) {
      const data = resolve(folder, "examples.jsonl");
      await writeOutput(data, jsonLines(trainingExamples(plan.documents, layOut, tables, settings)), {
        inputs: plan.inputs,
      });
      const keepsClasses = parent !== undefined && keepsScheme(parent, scheme);
      const learning = {
        base: parent ? base.folder : await fetchWholeModel(base),
        continues: parent !== undefined,
        keepsClasses,
        layers,
        // The lowest third of a large encoder needs no change, and leaving it saves a quarter of the time.
        frozenLayers: isSmall ? 0 : Math.round(layers / 3),
        headRate: keepsClasses ? Math.min(HEAD_RATE.fresh, HEAD_RATE.factor * learningRate) : HEAD_RATE.fresh,
        batchTokens: BATCH_TOKENS,
        tasks: tables.tasks(),
        dialectCount: tables.dialectCount(),
        featureCount: FEATURE_COUNT,
        featuresAPair: FEATURES_A_PAIR,
        ...{ epochs, maxSteps, learningRate, seed },
      };
      // Other data or settings must not resume this run.
      const sources = [data, ...(parent ? NETWORK_FILES.map((name) => join(base.folder, name)) : [])];
      const output = resolve(
        folder,
        `run-${digest(JSON.stringify(learning) + (await digestFiles(sources)))}`,
      );

      if (existsSync(join(output, "finished"))) {
        reporter.note("Training has already finished with this data and these settings.");
      } else {
        reporter.note(
          existsSync(join(output, "checkpoint.pt")) ? "Resuming from a checkpoint." : "Starting the trainer.",
        );
        const job = join(folder, "job.json");
        await writeOutput(job, [JSON.stringify({ ...learning, examples: data, output, device })]);
        await runPython(python, [fileURLToPath(TRAINER_SCRIPT), job], {
          job: "Training",
          log: join(folder, "train.log"),
          onLine: createStepReporter(reporter),
        });
      }
      for (const name of BASE_FILES)
        await writeOutput(join(output, name), createReadStream(await base.file(name)));

      const tagger = {
        kinds: [...new Set(skills.flatMap(({ kinds }) => kinds))].sort(),
        statuses: [...new Set(skills.flatMap(({ statuses }) => statuses))].sort(),
      };
      return {
        folder: output,
        files: [...NETWORK_FILES, "config.json", ...BASE_FILES],
        settings: { ...settings, tagger },
        record: { epochs, maxSteps, learningRate, seed },
      };
    },
  };
}

function taughtDetails(
  { documents }: TrainingPlan,
  inherited: ClassifierSettings | undefined,
): Pick<ClassifierSettings, "details" | "corpusHeads"> {
  const direct = documents.filter(({ document }) => hasDirectLinks(document.mentions));
  const details = (["phrase", "key", "when"] as const).filter(
    (name) =>
      inherited?.details.includes(name) ||
      direct.some(({ document }) => document.mentions?.some((mention) => mention[name])),
  );
  // Labels of only one kind teach the main heads, which are the ones that plain text gets.
  const isMixed = direct.length < documents.length || Boolean(inherited?.corpusHeads);
  return { details, corpusHeads: direct.length > 0 && isMixed };
}
