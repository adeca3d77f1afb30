/** Asks for the model's logits for the allowed tokens, given the answer so far. */
export interface Probe {
  readonly written: readonly number[];
  readonly allowed: readonly number[];
}

/** A decoding procedure. It yields probes and is resumed with their logits, so that many can share each batch. */
export type Decoding<T> = Generator<Probe, T, readonly number[]>;
