import * as types from "@erekit/ere-types";
import { schemeOf } from "@erekit/formats";
import * as z from "zod";
import { type Cases, call, mapValues, range, type Scaled } from "../harness/index.ts";
import { madeUpDocument } from "../support/made-up-corpus.ts";

type Full = Required<types.EventDocument>;

const long = types.memoize((scale: number) => madeUpDocument(0, 36 * scale, 18) as Full);
const scheme = schemeOf(long(1));
const task = scheme.tasks[0] as types.Task;
const onDocument = (work: (document: Full) => unknown): Scaled => call(long, work);
/** For a function whose input has one size. */
const repeated = (work: (index: number) => unknown): Scaled =>
  call(
    (scale) => range(100 * scale),
    (indices) => indices.map(work),
  );
const onScheme = (work: (wide: types.Scheme) => unknown): Scaled =>
  call((scale) => {
    const labels = (at: number) =>
      range(5).map((label) => ({ name: `L${at}-${label}`, description: "holds" }));
    const tasks = range(2 * scale).map((at) => ({ ...task, name: `task ${at}`, labels: labels(at) }));
    return {
      name: "wide",
      tasks,
      rules: { labels: tasks.flatMap((one) => one.labels.map(({ name }) => name)) },
    };
  }, work);
const pairsOf = (edges: readonly types.Edge[]) =>
  edges.map(({ source, target }) => [source, target] as const);
const ids = z.array(z.object({ id: types.idSchema }));

const inColumn = (heading: string, cases: Record<string, Scaled>): Cases =>
  mapValues(cases, (measure) => ({ [heading]: measure }));

export const ereTypes: Cases = {
  ...inColumn("A long document", {
    parseDocument: onDocument((document) => types.parseDocument(document)),
    validate: onDocument(({ mentions }) => types.validate(ids, mentions, "here")),
    byPosition: onDocument(({ mentions }) => mentions.toReversed().sort(types.byPosition)),
    edgeKey: onDocument(({ relations }) => new Set(relations.map(types.edgeKey))),
    firstIndex: onDocument(({ mentions }) =>
      mentions.map((_, at) => types.firstIndex(mentions.length, (one) => one >= at)),
    ),
    inBatches: onDocument(({ relations }) => [...types.inBatches(relations, 64)]),
    lettersOf: onDocument(({ text }) => types.lettersOf(text)),
    memoize: onDocument(({ text }) => text.split(" ").map(types.memoize((word: string) => word.length))),
    softmax: onDocument(({ relations }) => types.softmax(relations.map((_, at) => at % 7))),
    confidenceOf: onDocument(({ relations }) => relations.map(types.confidenceOf)),
    joinClusters: onDocument(({ relations }) => types.joinClusters(relations)),
    eventNamer: onDocument(({ mentions }) => {
      const names = mentions.map(({ id }) => id);
      return names.map(types.eventNamer([...types.inBatches(names, 3)]));
    }),
    pairLookup: onDocument(({ relations }) => types.pairLookup(pairsOf(relations))),
    judgedPairs: onDocument((document) => {
      const pairs = pairsOf(document.relations);
      const annotated = { tasks: [task.name], pairs: { [task.name]: pairs } };
      const isJudged = types.judgedPairs({ ...document, annotated }, task);
      return pairs.map(([a, b]) => isJudged(b, a));
    }),
  }),
  ...inColumn("10 labels", {
    parseScheme: onScheme((wide) => types.parseScheme(wide)),
    annotatedTasks: onScheme((wide) => types.annotatedTasks(long(1), wide)),
    selectTasks: onScheme((wide) => types.selectTasks(wide, ["task 1"])),
    labelsOf: onScheme(types.labelsOf),
    clusterLabel: onScheme(types.clusterLabel),
    hasLabel: onScheme(({ tasks }) => tasks.filter((one) => types.hasLabel(one, "L1-1"))),
    tasksByLabel: onScheme(({ tasks }) => types.tasksByLabel(tasks)),
  }),
  ...inColumn("100 calls", {
    checkLimits: repeated((mentions) => types.checkLimits({ mentions }, "here")),
    pastLimit: repeated(() => types.pastLimit("here", "mentions")),
    optional: repeated(() => types.optional(types.idSchema)),
    EreError: repeated(() => new types.EreError("input", "wrong")),
    ContextOverflow: repeated(() => new types.ContextOverflow("too long")),
  }),
};
