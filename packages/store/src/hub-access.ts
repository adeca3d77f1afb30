import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reporter } from "@erekit/ere-types";
import type { Dispatcher } from "undici";

export interface HubAccess {
  readonly hubUrl: string;
  readonly accessToken?: string;
  readonly fetch: typeof fetch;
}

const HUB = "https://huggingface.co";
const RETRIES = 3;
/** In seconds. The Hub counts requests over five minutes. */
const LONGEST_WAIT = 305;

/** How to reach the Hub, by the variables that its own clients read. */
export async function hubAccess(reporter: Reporter): Promise<HubAccess> {
  const hubUrl = process.env.HF_ENDPOINT?.replace(/\/$/, "") || HUB;
  // A login was made for the Hub, so no mirror gets it.
  const accessToken = process.env.HF_TOKEN?.trim() || (hubUrl === HUB && (await readSavedToken()));
  let dispatcher: Dispatcher | undefined;

  async function patientFetch(url: string, init: object): Promise<unknown> {
    const undici = await import("undici");
    dispatcher ??= new undici.EnvHttpProxyAgent();
    for (let retries = 0; ; retries++) {
      const response = await undici.fetch(url, { ...init, dispatcher });
      const { status, headers } = response;
      const asked = /\bt=(\d+)/.exec(headers.get("ratelimit") ?? "")?.[1] ?? headers.get("retry-after");
      const seconds = /^\d+$/.test(asked ?? "") ? Number(asked) : 5 * 2 ** retries;
      if (status !== 429 || retries === RETRIES || seconds > LONGEST_WAIT) return response;
      await response.body?.cancel();
      reporter.note(`Hugging Face asks for fewer requests. Trying again in ${seconds} s.`);
      await sleep(1000 * seconds);
    }
  }
  return { hubUrl, ...(accessToken && { accessToken }), fetch: patientFetch as typeof fetch };
}

/** What `hf auth login` stored. */
async function readSavedToken(): Promise<string> {
  const { HF_HUB_DISABLE_IMPLICIT_TOKEN = "", HF_TOKEN_PATH, HF_HOME, XDG_CACHE_HOME } = process.env;
  if (/^(1|on|yes|true)$/i.test(HF_HUB_DISABLE_IMPLICIT_TOKEN)) return "";
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "huggingface");
  return (await readFile(HF_TOKEN_PATH || join(home, "token"), "utf8").catch(() => "")).trim();
}
