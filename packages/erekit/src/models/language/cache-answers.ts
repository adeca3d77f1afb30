import type { LanguageModel, Reply, Request } from "@erekit/ere-types";
import type { Bucket, WorkCache } from "@erekit/store";

type Kept = Omit<Reply, "id">;

/** A method may hang more on a request, and its id is only a name: neither reaches the model. */
function contentOf(request: Request): unknown {
  const { prompt, grammar } = request;
  return [prompt.tail, grammar ?? [request.opening ?? "", request.oneLine ?? false, request.maxTokens]];
}

/** The model, asked only what it has not answered before. `identity` is all else that its answers depend on. */
export function cacheAnswers(
  model: LanguageModel,
  cache: WorkCache,
  identity: unknown,
  onReuse?: () => void,
): LanguageModel {
  async function* answer(requests: readonly Request[]): AsyncIterable<Reply> {
    const buckets = new Map<string, Bucket>();
    const missing = new Map<string, { request: Request; bucket: Bucket }>();
    for (const request of requests) {
      const { context } = request.prompt;
      const bucket = buckets.get(context) ?? cache([identity, context]);
      buckets.set(context, bucket);
      const kept = bucket.get<Kept>(contentOf(request));
      if (kept) {
        onReuse?.();
        yield { ...kept, id: request.id };
      } else missing.set(request.id, { request, bucket });
    }
    if (missing.size === 0) return;

    for await (const reply of model.answer(Array.from(missing.values(), ({ request }) => request))) {
      const { id, ...kept } = reply;
      const asked = missing.get(id);
      if (asked && reply.finish === "stop" && (asked.request.accepts?.(reply) ?? true))
        asked.bucket.set(contentOf(asked.request), kept);
      yield reply;
    }
  }
  return { fits: model.fits, answer };
}

/**
 * For a model whose numbers depend on which requests share a call, and on nothing else. A call is kept whole or not
 * at all, so that a resumed job makes the same calls. Its cut-off answers are kept too: they would only come again.
 */
export function cacheWholeCalls(model: LanguageModel, cache: WorkCache, identity: unknown): LanguageModel {
  async function* answer(requests: readonly Request[]): AsyncIterable<Reply> {
    const contexts = [...new Set(requests.map(({ prompt }) => prompt.context))];
    const key = requests.map((request) => [contexts.indexOf(request.prompt.context), contentOf(request)]);
    const bucket = cache([identity, contexts]);
    const kept = bucket.get<Kept[]>(key);
    if (kept) return yield* requests.map((request, at) => ({ ...(kept[at] as Kept), id: request.id }));

    const answered = new Map<string, Kept>();
    for await (const reply of model.answer(requests)) {
      const { id, ...content } = reply;
      if (reply.finish !== "error") answered.set(id, content);
      yield reply;
    }
    const replies = requests.map(({ id }) => answered.get(id));
    if (replies.every(Boolean)) bucket.set(key, replies);
  }
  return { fits: model.fits, answer };
}
