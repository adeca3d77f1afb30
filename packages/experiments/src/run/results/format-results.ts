import type { Breakdown, Interval, TaskScore } from "@erekit/scoring";
import { asText, type Column, counted, joinBlocks, listOfLines, tableOf } from "./markdown.ts";
import { type ArmResult, OVERALL, type Results, type Table } from "./results.ts";

const percent = (fraction: number | undefined) =>
  fraction === undefined ? undefined : (100 * fraction).toFixed(1);
const range = (interval: Interval | undefined) => interval?.map(percent).join(" to ");
const unique = (names: readonly string[]): string[] => [...new Set(names)];

const ARM: Column<ArmResult> = ["arm", ({ name }) => name];
const SECONDS: Column<ArmResult> = [
  "seconds a document",
  ({ secondsADocument }) => secondsADocument?.toFixed(2),
];

/** Scores are percentages. */
export function formatResults({ title, note, tables }: Results): string {
  return joinBlocks([`# ${asText(title)}`, note, ...tables.flatMap(formatTable)]);
}

function formatTable(table: Table): (string | false)[] {
  const arms = table.arms.filter(({ pooled }) => pooled);
  const tasks = unique(arms.flatMap(({ pooled }) => Object.keys(pooled?.tasks ?? {})));
  const details = (task: string): string[] => [
    `### ${asText(task)}`,
    tableOf(
      arms.filter((arm) => task === OVERALL || arm.pooled?.tasks[task]),
      [...taskColumns(task, table), ...(tasks.length === 1 ? [SECONDS] : [])],
    ),
  ];
  const overview: Column<ArmResult>[] = [...tasks, OVERALL].map((task) => [
    `${task} F1`,
    (arm) => percent(f1Of(arm, task)),
  ]);
  const notes = [...table.notes, ...table.arms.flatMap(describeGaps)];
  return [
    `## ${asText(table.data)}`,
    listOfLines(describeMeasure(table)),
    tasks.length > 1 && tableOf(arms, [ARM, ...overview, SECONDS]),
    ...[...tasks, ...(tasks.length > 1 ? [OVERALL] : [])].flatMap(details),
    ...tasks.flatMap((task) => formatBreakdowns(arms, task, table)),
    ...(notes.length > 0 ? ["### Notes", listOfLines(notes)] : []),
  ];
}

function describeMeasure({ split, documents, scheme, seeds, baseline, paper, arms }: Table): string[] {
  const { pooled, runs = [] } = arms.find((arm) => arm.pooled) ?? {};
  return [
    `Split: ${split}; ${counted(documents, "document")}`,
    ...(pooled
      ? [`Protocol: ${pooled.protocol}${pooled.undirected ? ", undirected" : ""} (scheme ${scheme})`]
      : []),
    `Seeds: ${seeds.join(", ")}`,
    ...(runs.length > 1
      ? [`F1 is pooled over ${runs.length} runs of each arm; mean ± SD is over their own F1`]
      : []),
    ...(baseline ? [`Differences are from ${baseline}, paired by document`] : []),
    ...(paper ? [`Paper: ${paper}`] : []),
  ];
}

const f1Of = ({ pooled }: ArmResult, task: string): number | undefined =>
  task === OVERALL ? pooled?.overall : pooled?.tasks[task]?.f1;

function taskColumns(task: string, { baseline }: Table): Column<ArmResult>[] {
  const difference = ({ against }: ArmResult) => against?.[task];
  return [
    ARM,
    ["precision", ({ pooled }) => percent(pooled?.tasks[task]?.precision)],
    ["recall", ({ pooled }) => percent(pooled?.tasks[task]?.recall)],
    ["F1", (arm) => percent(f1Of(arm, task))],
    [
      "95% interval",
      ({ pooled }) => range(task === OVERALL ? pooled?.intervals?.overall : pooled?.intervals?.tasks[task]),
    ],
    [
      "mean ± SD",
      ({ mean }) =>
        mean?.[task]?.deviation !== undefined &&
        `${percent(mean[task].mean)} ± ${percent(mean[task].deviation)}`,
    ],
    ["awareness F1", ({ pooled }) => task === "temporal" && percent(pooled?.awareness?.f1)],
    ["shortlist's recall", ({ shortlistRecall }) => percent(shortlistRecall?.[task])],
    ["paper's F1", ({ paper }) => percent(paper?.[task])],
    [`less ${baseline}`, (arm) => percent(difference(arm)?.difference)?.replace(/^(?!-)/, "+")],
    ["95% interval", (arm) => range(difference(arm)?.interval)],
    ["p", (arm) => difference(arm)?.p.toFixed(3)],
  ];
}

function formatBreakdowns(arms: readonly ArmResult[], task: string, { seeds }: Table): string[] {
  const kinds = unique(arms.flatMap(({ pooled }) => Object.keys(pooled?.by ?? {}))) as Breakdown[];
  return kinds.flatMap((by) => {
    const rows = arms.flatMap(({ name, pooled }) =>
      Object.entries(pooled?.by?.[by]?.[task] ?? {}).map(([group, score]) => ({ name, group, score })),
    );
    const columns: Column<{ name: string; group: string; score: TaskScore }>[] = [
      ["arm", ({ name }) => name],
      [by, ({ group }) => group],
      ["precision", ({ score }) => percent(score.precision)],
      ["recall", ({ score }) => percent(score.recall)],
      ["F1", ({ score }) => percent(score.f1)],
      ["gold", ({ score }) => "gold" in score && String(score.gold / seeds.length)],
    ];
    return rows.length > 0 ? [`### ${asText(task)}, by ${by}`, tableOf(rows, columns, 2)] : [];
  });
}

function describeGaps({ name, failure, runs, pooled }: ArmResult): string[] {
  const failed = runs.filter((run) => run.failure).length;
  const [first] = pooled?.incomplete ?? [];
  return [
    ...(failure
      ? [`${name} has no result: ${failed} of its ${counted(runs.length, "run")} failed. ${failure}`]
      : []),
    ...(first
      ? [
          `${name} left work undone in ${pooled?.incomplete.length} of ${pooled?.documents} documents, which counts as missed. ${first.reason}`,
        ]
      : []),
  ];
}
