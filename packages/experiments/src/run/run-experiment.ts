import { join, resolve } from "node:path";
import { type Reporter, silentReporter } from "@erekit/ere-types";
import { digest, writeOutput } from "@erekit/store";
import { readExperiment } from "./file/read-experiment.ts";
import { forEachRun, planExperiment } from "./plan/plan-experiment.ts";
import { type Selected, type Selection, selectRuns } from "./plan/select-runs.ts";
import { shrinkArm } from "./plan/smoke-arm.ts";
import { formatResults } from "./results/format-results.ts";
import type { Results, Table } from "./results/results.ts";
import { formatSmokeReport, type SmokeReport, toSmokeReport } from "./results/smoke-report.ts";
import { tabulate } from "./results/tabulate.ts";
import { openWorkspace } from "./workspace/workspace.ts";

export const DEFAULT_OUTPUT = "runs";

export interface RunOptions extends Selection {
  /** The folder of stages and tables, which experiments may share. Default: `runs`. */
  readonly output?: string | undefined;
  /** Only finds out whether each arm runs: two steps, a few phrases, a small model, one fold and one seed. */
  readonly smoke?: boolean | undefined;
  readonly reporter?: Reporter | undefined;
}

export interface Outcome<Report = Results | SmokeReport> {
  readonly report: Report;
  readonly markdown: string;
  /** Where the Markdown and the JSON were written. */
  readonly files: readonly string[];
  /** `partial`: some arms failed, or left work undone. `failed`: all failed. */
  readonly status: "done" | "partial" | "failed";
}

/** Trains, extracts and scores each arm, fold and seed of an experiment file, reusing all that is finished. */
export async function runExperiment(file: string, options: RunOptions = {}): Promise<Outcome> {
  const { output = DEFAULT_OUTPUT, smoke = false, reporter = silentReporter } = options;
  const experiment = await readExperiment(file);
  const selected = selectRuns(experiment, options);
  const root = resolve(output, smoke ? "smoke" : "");
  const workspace = await openWorkspace(root, smoke, reporter);
  const runs = await planExperiment(experiment, smoke ? firstRuns(selected) : selected, {
    workspace,
    mayStandIn: smoke,
    adapt: smoke ? (arm) => shrinkArm(arm, workspace) : undefined,
  });
  await forEachRun(runs, reporter, async (_, { predictions }) => {
    for (const stage of predictions) await stage.ensure();
  });

  const tables: Table[] = [];
  for (const data of new Set(runs.map((run) => run.data))) {
    reporter.progress(`scoring ${data.name}`);
    tables.push(
      await tabulate(
        data,
        runs.filter((run) => run.data === data),
        experiment.baseline,
      ),
    );
  }
  const results = { title: experiment.title, note: experiment.note, tables };
  const report = smoke ? toSmokeReport(results) : results;
  const markdown = "smoke" in report ? formatSmokeReport(report) : formatResults(report);
  const stem = join(root, experiment.name, (smoke ? "smoke" : "results") + describeSelection(options));
  await writeOutput(`${stem}.md`, [markdown]);
  await writeOutput(`${stem}.json`, [JSON.stringify(report, null, 2), "\n"]);

  const status = statusOf(tables, smoke);
  if (status === "done" && describeSelection(options) === "") await workspace.expire();
  return { report, markdown, files: [`${stem}.md`, `${stem}.json`], status };
}

function statusOf(tables: readonly Table[], smoke: boolean): Outcome["status"] {
  const arms = tables.flatMap((table) => table.arms);
  if (arms.every(({ runs }) => runs.every(({ failure }) => failure))) return "failed";
  // A smoke run cuts answers off on purpose.
  const hasGaps = arms.some(({ failure, pooled }) => failure || (!smoke && pooled?.incomplete.length));
  return hasGaps ? "partial" : "done";
}

function firstRuns({ data, arms, seeds }: Selected): Selected {
  return {
    data: data.map((one) => ({ ...one, folds: one.folds.slice(0, 1) })),
    arms,
    seeds: seeds.slice(0, 1),
  };
}

const LONGEST_SUFFIX = 120;

/** A share's table has its own name, so that it replaces neither the whole one nor another job's. */
function describeSelection({ data, arms, folds, seeds }: Selection): string {
  const suffix = Object.entries({ data, arms, folds, seeds })
    .map(([kind, names]) => (names ? `.${kind}-${names.join("+").replaceAll(":", "-")}` : ""))
    .join("");
  return suffix.length > LONGEST_SUFFIX ? `.${digest(suffix)}` : suffix;
}
