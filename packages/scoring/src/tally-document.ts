import {
  annotatedTasks,
  EreError,
  type EventDocument,
  faultsOf,
  type MentionKind,
  type Task,
  TRAINED_ON,
} from "@erekit/ere-types";
import { toScheme } from "@erekit/formats";
import { alignMentions } from "./align-mentions.ts";
import { type AwarenessCounts, countAwareness, TEMPORAL } from "./awareness.ts";
import { type GroupCounts, groupDocument, groupRelations } from "./breakdowns.ts";
import { type Context, compareRelations, countComparison } from "./compare-relations.ts";
import { countClusters } from "./count-clusters.ts";
import { countMentions } from "./count-mentions.ts";
import type { Counts } from "./counts.ts";
import { countFigures } from "./field/count-figures.ts";
import { type Judgement, judgeDocument } from "./judge-document.ts";
import type { TakeNote } from "./notes.ts";
import type { TaskCounts } from "./pool.ts";
import type { Breakdown } from "./report.ts";
import type { Yardstick } from "./yardstick.ts";

export interface TaskTally {
  readonly counts: TaskCounts;
  readonly groups: readonly GroupCounts[];
  readonly awareness?: AwarenessCounts;
}

/** All that is kept of a document once it is scored: a few numbers for each task. */
export interface DocumentTally {
  readonly id: string;
  /** The chosen tasks that its gold annotates. */
  readonly tasks: ReadonlyMap<string, TaskTally>;
  readonly attempted: readonly string[];
  readonly failures: readonly string[];
  readonly mentions: Readonly<Record<MentionKind, Counts>>;
  readonly mentionsGiven: boolean;
}

export interface TallyOptions extends Yardstick {
  readonly tasks: readonly Task[];
  readonly by: readonly Breakdown[];
  readonly awareness: boolean;
  readonly note: TakeNote;
  readonly onJudged?: ((judgement: Judgement) => void) | undefined;
}

export function tallyDocument(
  given: EventDocument,
  gold: EventDocument,
  options: TallyOptions,
): DocumentTally {
  const { scheme, protocol, note } = options;
  const predicted = toScheme(given, scheme);
  // The figures judge no pair of mentions, so what the tasks' scores leave out is no news.
  const noteOfPairs: TakeNote = protocol.figures ? () => {} : note;
  const context = {
    scheme,
    protocol,
    note: noteOfPairs,
    gold,
    alignment: alignMentions(predicted, gold, noteOfPairs),
  };
  const tasks = annotatedTasks(gold, scheme).filter((task) => options.tasks.includes(task));
  requireNegatives(
    gold,
    tasks.filter((task) => annotatedTasks(predicted, scheme).includes(task)),
  );
  for (const { name } of tasks) {
    // A mapping leaves the pairs whose label it cannot translate as unknown.
    const unknown = ({ annotated }: EventDocument) => annotated?.unknownPairs?.[name]?.length ?? 0;
    note("unmapped-relations", unknown(predicted) - unknown(given));
  }
  const problems = faultsOf(given);
  note("predicted-problems", problems.filter(({ code, failed }) => !failed && code !== TRAINED_ON).length);
  note(TRAINED_ON, Number(problems.some(({ code }) => code === TRAINED_ON)));
  const tallies = new Map(tasks.map((task) => [task.name, tallyTask(predicted, task, context, options)]));
  options.onJudged?.(judgeDocument(predicted, tasks, context, tallies));
  for (const [name, counts] of Object.entries(protocol.figures ? countFigures(predicted, gold) : {}))
    tallies.set(name, { counts, groups: options.by.flatMap((by) => groupDocument(by, counts, gold)) });
  return {
    id: gold.id,
    tasks: tallies,
    attempted: annotatedTasks(predicted, scheme).map((task) => task.name),
    failures: problems.filter((problem) => problem.failed).map((problem) => problem.message),
    mentions: countMentions(context),
    // The figures have their own row for events.
    mentionsGiven: context.alignment.given || Boolean(protocol.figures),
  };
}

/** With only the linked pairs judged, no claim could be wrong. */
function requireNegatives({ id, problems }: EventDocument, scored: readonly Task[]): void {
  const problem = problems?.find(({ code }) => code === "missing-evaluation-pairs");
  if (problem && scored.some(({ name }) => name === "causal"))
    throw new EreError("input", `Cannot score causal on gold document "${id}". ${problem.message}`);
}

function tallyTask(predicted: EventDocument, task: Task, context: Context, options: TallyOptions): TaskTally {
  const comparison = task.clusters ? undefined : compareRelations(predicted.relations ?? [], task, context);
  const counts = comparison ? countComparison(comparison) : countClusters(predicted, task, context);
  const groups = options.by.flatMap((by) => [
    ...groupDocument(by, counts, context.gold),
    ...(comparison ? groupRelations(by, comparison, task, context) : []),
  ]);
  if (!options.awareness || task.name !== TEMPORAL) return { counts, groups };
  return { counts, groups, awareness: countAwareness(predicted, task, context) };
}
