import { EreError } from "@erekit/ere-types";
import * as z from "zod";
import type { Http } from "../http/create-http.ts";
import { KeyRefused } from "../http/fault.ts";
import { ANTHROPIC, GEMINI, OPENAI } from "../http/vendors.ts";
import type { Endpoint, Enquiry } from "./dialect.ts";
import { llamaServer } from "./llama-server.ts";
import { type ModelCard, modelListSchema } from "./model-list.ts";
import { ollama } from "./ollama.ts";
import { openai } from "./openai.ts";
import { vllm } from "./vllm.ts";

const DIALECTS = { vllm, "llama-server": llamaServer, ollama, openai };
export type DialectName = keyof typeof DIALECTS;

/** Asks the server what it is and what it has. Nothing is generated. */
export async function findEndpoint(
  http: Http,
  given: DialectName | undefined,
  wanted: Omit<Enquiry, "cards">,
): Promise<Endpoint> {
  if (given !== undefined && !Object.hasOwn(DIALECTS, given))
    throw new EreError("usage", `There is no dialect "${given}". Give ${Object.keys(DIALECTS).join(", ")}.`);
  let cards: readonly ModelCard[] = [];
  let dialect = given ?? "openai";
  try {
    cards = (await http.find(`${http.api}/models`, modelListSchema))?.data ?? [];
    dialect = given ?? (await recognize(http, cards));
  } catch (error) {
    // A key may open the chat route alone, as Anthropic's has. A wrong one is then found by the first question.
    if (!(error instanceof KeyRefused && http.hasKey && wanted.name && dialect === "openai")) throw error;
  }
  const endpoint = await DIALECTS[dialect](http, { ...wanted, cards });
  return { ...endpoint, identity: [dialect, endpoint.identity, endpoint.contextLength] };
}

/** Each server ignores the others' fields without a word, so they cannot all be sent. */
async function recognize(http: Http, cards: readonly ModelCard[]): Promise<DialectName> {
  const owner = cards[0]?.owned_by;
  if (owner === "vllm") return "vllm";
  if (owner === "llamacpp") return "llama-server";
  if ([OPENAI, ANTHROPIC, GEMINI].includes(http.origin)) return "openai";
  const about = await http.find(`${http.root}/api/version`, z.object({ version: z.unknown().optional() }));
  return about?.version ? "ollama" : "openai";
}
