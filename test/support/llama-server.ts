import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { silentReporter } from "@erekit/ere-types";
import { convertAdapter, convertBase } from "@erekit/runner-llamacpp";
import { openBaseModel } from "@erekit/store";
import { findModel } from "erekit";
import type { Body, NextTokens } from "./mock-dialects.ts";

/** The program, as `.ci/install-llama-server` prints it. */
export const LLAMA_SERVER = process.env.LLAMA_SERVER;

/** A real server with SmolLM2. llmere-small is loaded, but applied only for a request that names it. */
export async function startLlamaServer(options: readonly string[] = []) {
  const model = await findModel("llmere-small");
  if (!LLAMA_SERVER || !model.tuned) throw new Error("Set LLAMA_SERVER to the path of llama-server.");
  const base = await openBaseModel(model.base, silentReporter);
  const [weights, adapter] = [
    await convertBase(base, silentReporter),
    await convertAdapter(model.tuned.folder, base),
  ];
  const port = await freePort();
  const files = ["--model", weights, "--alias", "smollm2", "--lora", adapter];
  // With as many threads as cores, any other work makes it many times slower.
  const threads = String(Math.ceil(availableParallelism() / 2));
  const args = [...files, "--host", "127.0.0.1", "--port", String(port), "--threads", threads, ...options];
  const child = spawn(LLAMA_SERVER, args, { stdio: "ignore" });
  await once(child, "spawn");

  const url = `http://127.0.0.1:${port}`;
  const post = async (path: string, body: unknown): Promise<Body> =>
    (await fetch(url + path, { method: "POST", body: JSON.stringify(body) })).json() as Promise<Body>;
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode)
      throw new Error("llama-server ended before it was ready.");
    await sleep(100);
  }
  await post("/lora-adapters", [{ id: 0, scale: 0 }]);

  return {
    url,
    /** The adapter's twenty likeliest tokens, to put a real model behind a mock. */
    async next(prompt: readonly number[] | string): Promise<NextTokens> {
      const body = { prompt, n_predict: 1, n_probs: 20, temperature: 0, lora: [{ id: 0, scale: 1 }] };
      return (await post("/completion", body)).completion_probabilities[0].top_logprobs;
    },
    /** The prompt tokens that it has computed, apart from those that its cache held. Needs `--metrics`. */
    async tokensRead(): Promise<number> {
      return Number(
        /^llamacpp:prompt_tokens_total (\S+)/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1],
      );
    },
    stop: (): void => void child.kill("SIGKILL"),
  };
}

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}
