import { availableParallelism } from "node:os";
import { type ChatEncoder, EreError, type LanguageModel, type Tokenizer } from "@erekit/ere-types";
import { answerLocally, type DecodingJob, type Outcome, type RunDecodings } from "@erekit/prompts";
import type { LlamaContext, LlamaContextSequence, Token } from "node-llama-cpp";
import { importLlamaCpp } from "./import-llama-cpp.ts";
import { runInLockstep } from "./lockstep.ts";

export interface LocalModelOptions {
  /** The path of a LoRA adapter as GGUF. */
  readonly adapter?: string | undefined;
  /** Given the file's own tokenizer and context length, says how prompts become tokens. */
  readonly encoderFor: (tokenizer: Tokenizer, contextLength: number) => ChatEncoder;
  /** The most questions decoded together. Default: 16. */
  readonly batchSize?: number | undefined;
}

export interface LocalModel extends LanguageModel {
  /** Runs any decodings, from their prompts' tokens. */
  readonly run: RunDecodings;
  close(): Promise<void>;
}

/** Each sequence holds its own copy of the document, so long documents get fewer sequences. */
const TOKENS_HELD = 32_768;
const SIZE_STEP = 512;

/** Loads a GGUF model into this process. */
export async function loadLocalModel(path: string, options: LocalModelOptions): Promise<LocalModel> {
  const { getLlama, LlamaLogLevel } = await importLlamaCpp();
  const llama = await getLlama({ build: "never", logLevel: LlamaLogLevel.error });
  // Its default is at least four threads, and one more than there are cores is ten times slower.
  const threads = Math.min(availableParallelism(), llama.cpuMathCores);
  llama.maxThreads = threads;
  const model = await llama.loadModel({ modelPath: path }).catch((cause: Error) => {
    throw new EreError("input", `llama.cpp cannot load ${path}: ${cause.message}`, { cause });
  });
  const encoder = options.encoderFor(
    { encode: (text) => model.tokenize(text, true) },
    model.trainContextSize,
  );

  let open: { size: number; context: LlamaContext; sequences: LlamaContextSequence[] } | undefined;
  async function sequencesOf(size: number): Promise<LlamaContextSequence[]> {
    if (open?.size === size) return open.sequences;
    await open?.context.dispose();
    open = undefined;
    const count = Math.max(1, Math.min(options.batchSize ?? 16, Math.floor(TOKENS_HELD / size)));
    const context = await model.createContext({
      contextSize: size,
      sequences: count,
      batchSize: SIZE_STEP,
      threads,
      // On a CPU it speeds up long prompts but slows short steps, and most of our work is short steps.
      flashAttention: llama.gpu ? "auto" : false,
      ...(options.adapter && { lora: options.adapter }),
    });
    open = { size, context, sequences: Array.from({ length: count }, () => context.getSequence()) };
    return open.sequences;
  }

  // Callers that overlap take turns, since they would rewind each other's sequences.
  let lastTurn = Promise.resolve();
  async function* run<T>(jobs: readonly DecodingJob<T>[], room: number): AsyncIterable<Outcome<T>> {
    const previous = lastTurn;
    let endTurn = (): void => {};
    lastTurn = new Promise((resolve) => {
      endTurn = resolve;
    });
    await previous;
    try {
      const longest = jobs.reduce((most, { prompt }) => Math.max(most, prompt.length), 0);
      const size = Math.min(encoder.contextLength, Math.ceil((longest + room + 1) / SIZE_STEP) * SIZE_STEP);
      yield* runInLockstep(await sequencesOf(size), jobs);
    } finally {
      endTurn();
    }
  }

  const answerStart = encoder.tail("") as Token[];
  const answer = answerLocally(run, encoder, {
    isEnd: (token) => token === encoder.endOfTurn || model.isEogToken(token as Token),
    decode: (tokens) => model.detokenize(tokens as Token[], true, answerStart),
  });
  return { fits: encoder.fits, answer, run, close: () => llama.dispose() };
}
