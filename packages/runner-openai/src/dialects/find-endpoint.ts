import { EreError } from "@erekit/ere-types";
import * as z from "zod";
import { OPENAI } from "../http/address.ts";
import type { Http } from "../http/create-http.ts";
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
  const cards = (await http.find(`${http.api}/models`, modelListSchema))?.data ?? [];
  const dialect = given ?? (await recognize(http, cards));
  const endpoint = await DIALECTS[dialect](http, { ...wanted, cards });
  return { ...endpoint, identity: [dialect, endpoint.identity, endpoint.contextLength] };
}

/** Each server ignores the others' fields without a word, so they cannot all be sent. */
async function recognize(http: Http, cards: readonly ModelCard[]): Promise<DialectName> {
  const owner = cards[0]?.owned_by;
  if (owner === "vllm") return "vllm";
  if (owner === "llamacpp") return "llama-server";
  if (http.origin === OPENAI) return "openai";
  const about = await http.find(`${http.root}/api/version`, z.object({ version: z.unknown().optional() }));
  return about?.version ? "ollama" : "openai";
}
