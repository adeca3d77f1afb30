import { basename } from "node:path";
import { EreError } from "@erekit/ere-types";
import type { ServerSettings } from "@erekit/runner-openai";
import { type FoundModel, findModel, isTunedModel } from "../engines/find-model.ts";
import { refuseOptions } from "./refuse-options.ts";

export interface ServerOptions extends ServerSettings {
  /** The URL of vLLM, llama-server, Ollama or an OpenAI-style API. `model` is then its name there, or a folder. */
  readonly server?: string | undefined;
  /** What the server calls the adapter of the folder that `model` names. Default: the folder's name. */
  readonly servedAs?: string | undefined;
}

export interface ServerPlan extends ServerSettings {
  readonly url: string;
  /** What the user calls the model there. */
  readonly name: string | undefined;
  /** Tried when there is no name. */
  readonly likelyName?: string | undefined;
}

type Given = ServerOptions & { readonly model?: string | FoundModel | undefined };

/** What `model` stands for, which depends on whether there is a server. */
export async function planModel(
  options: Given,
): Promise<{ model: FoundModel | undefined; server?: ServerPlan }> {
  const { model: given, server: url, servedAs } = options;
  const { dialect, keyEnv, concurrency, rate, timeout, patience, context } = options;
  const settings = { dialect, keyEnv, concurrency, rate, timeout, patience, context };
  const find = async () => (typeof given === "string" ? findModel(given) : given);

  if (url === undefined) {
    refuseOptions(
      { servedAs, ...settings },
      "is for a model on a server. Add --server URL, or leave it out.",
    );
    return { model: await find() };
  }

  if (given === undefined || (typeof given === "string" && !isTunedModel(given))) {
    if (servedAs !== undefined && given !== undefined) {
      throw new EreError(
        "usage",
        `--served-as goes with a folder from ere train, and "${given}" is not one. Check its path, or leave out --served-as.`,
      );
    }
    return { model: undefined, server: { ...settings, url, name: given?.replace(/^hf:/, "") ?? servedAs } };
  }
  const model = await find();
  if (model?.tuned?.settings.kind !== "language-model") {
    throw new EreError(
      "usage",
      "A server runs language models. Give --model the server's name for one, or the folder of an adapter.",
    );
  }
  return { model, server: { ...settings, url, name: servedAs, likelyName: basename(model.tuned.folder) } };
}
