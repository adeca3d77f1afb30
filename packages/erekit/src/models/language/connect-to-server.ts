import type { Adapter, ServedModel } from "@erekit/runner-openai";
import { loadChatEncoder, loadTokenizer, openBaseModel } from "@erekit/store";
import { identifyAdapter } from "../identify-model.ts";
import type { LanguagePlan, ServerPlan } from "./language-plan.ts";

/** Of a served adapter's base, only the tokenizer and config are fetched. */
export async function connectToServer(
  { model, reporter }: LanguagePlan,
  server: ServerPlan,
): Promise<ServedModel> {
  const { connect } = await import("@erekit/runner-openai");
  if (!model?.tuned) return connect({ ...server, reporter });
  const base = await openBaseModel(model.base, reporter);
  const adapter: Adapter = {
    identity: await identifyAdapter(model.tuned),
    encoder: (await loadChatEncoder(base, model.tuned)).encoder,
    loadDetokenizer: () => loadTokenizer(base),
  };
  return connect({ ...server, reporter, adapter });
}
