import { type Documents, EreError, type EventDocument, selectTasks } from "@erekit/ere-types";
import { TEMPORAL } from "./awareness.ts";
import { coverage, findIncomplete, refuseIncomplete } from "./coverage.ts";
import { FIGURES } from "./field/count-figures.ts";
import type { Judgement } from "./judge-document.ts";
import { createNotes } from "./notes.ts";
import { BREAKDOWNS, type Breakdown, type ScoreReport } from "./report.ts";
import { bootstrap, pairedTest } from "./resample.ts";
import { summarize } from "./summarize.ts";
import { type Entrant, tallyCorpus } from "./tally-corpus.ts";
import { chooseYardstick, type YardstickOptions } from "./yardstick.ts";

export interface ScoreOptions extends YardstickOptions {
  /** Default: those of the protocol that gold annotates and the prediction attempted. */
  readonly tasks?: readonly string[];
  /** The name of the part of gold that was passed, for the report. Default: "all". */
  readonly split?: string;
  readonly by?: readonly Breakdown[];
  /** Also score the temporal task up to what its relations imply. */
  readonly awareness?: boolean;
  /** Also give 95% intervals. */
  readonly intervals?: boolean;
  /** Another prediction, for a paired test. */
  readonly against?: Documents;
  /** For `intervals` and `against`. Default: 1,000. */
  readonly samples?: number;
  readonly seed?: number;
  /** Documents whose ids give one key are resampled together, as one text under several seeds must be. */
  readonly resampleBy?: (id: string) => string;
  /** List predictions with work missing in `incomplete`, where the default is to throw. */
  readonly allowIncomplete?: boolean;
  /** Count predictions that have no gold in `notes`, where the default is to throw. */
  readonly allowExtra?: boolean;
  /** Called with each prediction's hits, false links and misses, in gold's order. */
  readonly onJudged?: (judgement: Judgement) => void;
}

/** Scores a corpus as a stream. Memory holds a few numbers a document if both sides are in one order. */
export async function score(
  predicted: Documents,
  gold: Documents,
  options: ScoreOptions = {},
): Promise<ScoreReport> {
  const { split = "all", awareness = false, against, samples = 1000, seed = 0, allowExtra = false } = options;
  const by = [...new Set(options.by)];
  checkOptions(by, samples);
  return withFirst(gold, async (first, allGold) => {
    const { scheme, protocol } = chooseYardstick(first, options);
    const tasks = selectTasks(scheme, options.tasks ?? protocol.tasks);
    const { note, list } = createNotes();
    const tally = { scheme, protocol, tasks, by, awareness, note };
    const entrants: Entrant[] = [
      { name: "the prediction", documents: predicted, options: { ...tally, onJudged: options.onJudged } },
    ];
    if (against) {
      const totalsOnly = { ...tally, by: [], awareness: false, note() {} };
      entrants.push({ name: "the other prediction", documents: against, options: totalsOnly });
    }
    const [ours = [], theirs = []] = await tallyCorpus(entrants, allGold, { scheme, allowExtra });

    const { scored, notScored } = coverage(ours, tasks, options.tasks !== undefined);
    if (awareness && protocol.figures)
      throw new EreError(
        "usage",
        `The protocol "${protocol.name}" has no awareness. Its order figure already counts what is implied.`,
      );
    if (awareness && !scored.includes(TEMPORAL)) {
      throw new EreError("usage", `Awareness needs the task "${TEMPORAL}", which is not among those scored.`);
    }
    const untried = against && scored.find((task) => !theirs.some((t) => t.attempted.includes(task)));
    if (untried) {
      throw new EreError(
        "input",
        `The other prediction did not attempt ${untried}. Leave it out with \`tasks\`.`,
      );
    }
    const incomplete = [
      ...findIncomplete(ours, scored),
      ...findIncomplete(theirs, scored).map((gap) => ({
        ...gap,
        reason: `In the other prediction: ${gap.reason}`,
      })),
    ];
    if (!options.allowIncomplete) refuseIncomplete(incomplete);
    for (const { tasks: annotated } of ours)
      note("unannotated-tasks", Number(scored.some((t) => !annotated.has(t))));

    const figures = Object.entries(FIGURES).flatMap(([name, task]) =>
      !task || scored.includes(task) ? name : [],
    );
    const shown = protocol.figures ? figures : scored;
    const resampling = { tasks: shown, samples, seed, resampleBy: options.resampleBy };
    return {
      ...summarize(ours, shown, by),
      protocol: protocol.name,
      split,
      scheme: scheme.name,
      documents: ours.length,
      undirected: protocol.undirected ?? false,
      notScored,
      incomplete,
      notes: list(),
      ...(options.intervals && { intervals: bootstrap(ours, resampling) }),
      ...(against && { against: pairedTest(ours, theirs, resampling) }),
    };
  });
}

function checkOptions(by: readonly Breakdown[], samples: number): void {
  const unknown = by.find((name) => !BREAKDOWNS.includes(name));
  if (unknown !== undefined) {
    throw new EreError(
      "usage",
      `There is no breakdown by "${unknown}". Choose from: ${BREAKDOWNS.join(", ")}.`,
    );
  }
  if (!Number.isInteger(samples) || samples < 1) {
    throw new EreError("usage", `The number of samples must be a whole number above 0, not ${samples}.`);
  }
}

/** Looks at gold's first document without losing it. */
async function withFirst<T>(gold: Documents, use: (first: EventDocument, all: Documents) => Promise<T>) {
  const stream = (async function* () {
    yield* gold;
  })();
  try {
    const { value: first } = await stream.next();
    if (!first) throw new EreError("input", "Gold has no documents. Check its path, split and fold.");
    const all = (async function* () {
      yield first;
      yield* stream;
    })();
    return await use(first, all);
  } finally {
    await stream.return();
  }
}
