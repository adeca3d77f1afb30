import type { Decoding, Probe } from "./decoding.ts";

export interface DecodingJob<T> {
  readonly prompt: readonly number[];
  readonly decoding: Decoding<T>;
}

/** `value` is absent if the answer would have outgrown the context. */
export interface Outcome<T> {
  readonly index: number;
  readonly value?: T;
}

/** What an engine in this process does. `room` is the most tokens that one job writes. */
export type RunDecodings = <T>(jobs: readonly DecodingJob<T>[], room: number) => AsyncIterable<Outcome<T>>;

/** A job that waits for the logits that follow `tokens`. */
export interface Waiting extends Pick<Probe, "allowed"> {
  readonly tokens: readonly number[];
  /** Its next probe, or nothing once it has an outcome. */
  resume(logits: readonly number[]): Waiting | undefined;
}

/** Starts each job when it is asked for, and adds to `outcomes` as they end. */
export function* startDecodings<T>(
  jobs: readonly DecodingJob<T>[],
  contextLength: number,
  outcomes: Outcome<T>[],
): Generator<Waiting, undefined> {
  for (const [index, { prompt, decoding }] of jobs.entries()) {
    function resume(logits: readonly number[]): Waiting | undefined {
      const step = decoding.next(logits);
      if (step.done) outcomes.push({ index, value: step.value });
      else if (prompt.length + step.value.written.length >= contextLength) outcomes.push({ index });
      else return { tokens: [...prompt, ...step.value.written], allowed: step.value.allowed, resume };
      return undefined;
    }
    const first = resume([]);
    if (first) yield first;
  }
}
