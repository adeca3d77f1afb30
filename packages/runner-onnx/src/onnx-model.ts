import type { ChatEncoder, Detokenizer, LanguageModel, Reporter } from "@erekit/ere-types";
import { onnxRuntime } from "@erekit/onnx-runtime";
import {
  answerLocally,
  type DecodingJob,
  type Outcome,
  type RunDecodings,
  startDecodings,
} from "@erekit/prompts";
import { type BaseModel, readRunnableConfig } from "@erekit/store";
import { convertDecoder } from "./convert-decoder.ts";
import { type Memory, openDecoder } from "./decoder.ts";
import { runInTree } from "./run-in-tree.ts";

export interface OnnxModelOptions {
  /** The folder of a LoRA adapter, as PEFT writes it. */
  readonly adapter?: string | undefined;
  readonly encoder: ChatEncoder;
  readonly speller: Pick<Detokenizer, "decode">;
  /** The most questions decoded together. Default: 24. */
  readonly batchSize?: number | undefined;
  readonly reporter: Reporter;
}

export interface OnnxModel extends LanguageModel {
  /** Runs any decodings, from their prompts' tokens. */
  readonly run: RunDecodings;
  close(): Promise<void>;
}

/** Converts the model unless the cache has it, and loads it into this process. */
export async function loadOnnxModel(base: BaseModel, options: OnnxModelOptions): Promise<OnnxModel> {
  const { encoder, speller, batchSize = 24 } = options;
  const config = await readRunnableConfig(base);
  const decoder = await openDecoder(
    onnxRuntime(options.reporter),
    await convertDecoder(base, config, options),
    config,
  );

  // Only the space is used again: a result never depends on what was asked before it.
  const spare: Memory[] = [];
  async function* run<T>(jobs: readonly DecodingJob<T>[]): AsyncIterable<Outcome<T>> {
    const memory = spare.pop() ?? new Map();
    const outcomes: Outcome<T>[] = [];
    const started = startDecodings(jobs, encoder.contextLength, outcomes);
    const rounds = runInTree(started, (step) => decoder.read(step, memory), batchSize);
    for await (const _ of rounds) yield* outcomes.splice(0);
    yield* outcomes;
    spare.push(memory);
  }

  // Decoded alone, an answer would lose the space that SentencePiece starts it with.
  const answerStart = encoder.tail("");
  const startLength = speller.decode(answerStart).length;
  const answer = answerLocally(run, encoder, {
    isEnd: (token) => token === encoder.endOfTurn || config.eos_token_id.includes(token),
    decode: (tokens) => speller.decode([...answerStart, ...tokens]).slice(startLength),
  });
  return { fits: encoder.fits, answer, run, close: decoder.close };
}
