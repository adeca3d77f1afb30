import type { EventDocument, Mention, Span } from "./document.ts";
import type { Linker, LinkOptions, Links, Tagger } from "./linker.ts";
import type { Scheme, Task } from "./scheme.ts";

export const DEFAULT_SEED = 0;

/** Platt scaling: a straight line in log-odds from a network's probability to how often it is right. */
export interface Calibration {
  readonly slope: number;
  readonly intercept: number;
}

/** A text's mentions, in text order, and the links between them. */
export interface TaggedLinks extends Links {
  readonly mentions: readonly Mention[];
  readonly sentences?: readonly Span[] | undefined;
}

/** What is known of a model before it is loaded. */
export interface ModelInfo<Label extends string = string> {
  readonly scheme: Scheme<Label>;
  /** The scheme's tasks that it can do. Default: all. */
  readonly tasks?: readonly string[] | undefined;
  /** By task, the least confidence of a relation that is kept. Default: 0.5. */
  readonly thresholds?: Readonly<Record<string, number>> | undefined;
  /** By task, what turns the linker's probabilities into confidences. Default: they stand. */
  readonly calibration?: Readonly<Record<string, Calibration>> | undefined;
  /** These take their place for a document that brings mentions without phrases. */
  readonly corpusFit?: Pick<ModelInfo, "thresholds" | "calibration"> | undefined;
  /** `false` leaves contradictions in, unless the caller asks for repair. */
  readonly repair?: boolean | undefined;
  /** `false` adds no link from the values of dates. */
  readonly dates?: boolean | undefined;
  /** What of it knows only English. A text in another language then gets a `not-english` problem. */
  readonly englishOnly?: "model" | "tagger" | undefined;
  /** Whether it was trained on a text, whose graph then gets a `trained-on` problem. */
  readonly wasTrainedOn?: ((text: string) => boolean) | undefined;
}

/** All that the pipeline needs. It is a plain object, so a wrapper is `(model) => ({ ...model, linker })`. */
export interface Model<Label extends string = string> extends ModelInfo<Label> {
  readonly linker: Linker;
  /** Finds the mentions of a document that has none. */
  readonly tagger?: Tagger | undefined;
  /** Stands in for both the tagger and the linker on a document with no mentions, and reads all of its text. */
  readonly tagAndLink?:
    | ((
        document: Pick<EventDocument, "id" | "text" | "date">,
        tasks: readonly Task[],
        options?: LinkOptions,
      ) => Promise<TaggedLinks>)
    | undefined;
  /** How many documents at once keep it busy. Default: 1. */
  readonly documentsAtOnce?: number | undefined;
  readonly close?: (() => Promise<void>) | undefined;
}

/** A model that holds something, which `close` or `await using` frees. */
export interface LoadedModel<Label extends string = string> extends Model<Label>, AsyncDisposable {
  readonly close: () => Promise<void>;
}

/** The value, with a `close` that runs at most once and that `await using` calls. */
export function withClose<T extends object>(
  value: T,
  release: () => Promise<void> | undefined,
): T & AsyncDisposable & { readonly close: () => Promise<void> } {
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= Promise.resolve(release()));
  return { ...value, close, [Symbol.asyncDispose]: close };
}
