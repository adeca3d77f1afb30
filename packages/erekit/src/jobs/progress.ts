import type { EventDocument, Reporter } from "@erekit/ere-types";

/** Counts the records of a job, or gives up when told to or when they cannot be read twice. */
export type Counter = (signal: AbortSignal) => Promise<number | undefined>;

const EVERY_MS = 250;
/** A job that is over sooner is not worth counting, or reporting on. */
const QUIET_MS = 2000;
/** A report waits this long for the count, without which it has no time left. */
const COUNTING_MS = 3000;
/** The rate is that of late, since cached documents and a sleep say nothing of what is left. */
const RECENT_MS = 60_000;

/** Passes the graphs on, and reports how many are done, how fast, and the time left. */
export async function* withProgress<Graph extends EventDocument>(
  graphs: AsyncIterable<Graph>,
  reporter: Reporter,
  count?: Counter,
): AsyncIterable<Graph> {
  const started = performance.now();
  const samples = [{ at: started, done: 0 }];
  const ended = new AbortController();
  let [done, failed] = [0, 0];
  let total: number | undefined;
  let silentUntil: number | undefined;

  async function findTotal(): Promise<void> {
    // If counting meets a fault, so will the job, which names it.
    total = await count?.(ended.signal).catch(() => undefined);
    silentUntil = 0;
  }

  function report(at: number): void {
    if (silentUntil === undefined) {
      silentUntil = at + COUNTING_MS;
      void findTotal();
    }
    if (at < silentUntil) return;
    samples.push({ at, done });
    while (samples.length > 2 && at - (samples[0]?.at ?? at) > RECENT_MS) samples.shift();
    const [since = { at: started, done: 0 }] = samples;
    reporter.progress(
      describeProgress({ done, failed, total, rate: (1000 * (done - since.done)) / (at - since.at) }),
    );
  }

  try {
    for await (const graph of graphs) {
      yield graph;
      done++;
      if (graph.problems?.some((problem) => problem.failed)) failed++;
      const now = performance.now();
      if (done > 1 && now - started >= QUIET_MS && now - (samples.at(-1)?.at ?? 0) >= EVERY_MS) report(now);
    }
  } finally {
    ended.abort();
  }
}

interface Progress {
  readonly done: number;
  readonly failed: number;
  readonly total: number | undefined;
  /** Documents a second. */
  readonly rate: number;
}

function describeProgress({ done, failed, total, rate }: Progress): string {
  const number = (value: number): string => value.toLocaleString("en-US");
  return [
    `${number(done)}${total === undefined ? "" : ` of ${number(total)}`} documents`,
    ...(failed > 0 ? [`${number(failed)} incomplete`] : []),
    rate >= 1 ? `${rate.toFixed(1)} a second` : `${(1 / rate).toFixed(1)} s each`,
    ...(total === undefined ? [] : [`${describeTime(Math.max(0, total - done) / rate)} left`]),
  ].join(", ");
}

function describeTime(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
