import type { Decoding, Probe } from "./decoding.ts";

export interface Errand<T> {
  readonly prompt: readonly number[];
  readonly decoding: Decoding<T>;
}

/** `value` is absent if the answer would have outgrown the context. */
export interface Outcome<T> {
  readonly index: number;
  readonly value?: T;
}

/** What an engine in this process does. `room` is the most tokens that one errand writes. */
export type RunErrands = <T>(errands: readonly Errand<T>[], room: number) => AsyncIterable<Outcome<T>>;

/** An errand that waits for the logits that follow `tokens`. */
export interface Waiting extends Pick<Probe, "allowed"> {
  readonly tokens: readonly number[];
  /** Its next probe, or nothing once it has an outcome. */
  resume(logits: readonly number[]): Waiting | undefined;
}

/** Starts each errand when it is asked for, and adds to `outcomes` as they end. */
export function* startErrands<T>(
  errands: readonly Errand<T>[],
  contextLength: number,
  outcomes: Outcome<T>[],
): Generator<Waiting, undefined> {
  for (const [index, { prompt, decoding }] of errands.entries()) {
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
