import { resolve } from "node:path";
import { McpServer } from "@modelcontextprotocol/server";
import {
  type AskOptions,
  asGraphs,
  causes,
  EreError,
  type EventDocument,
  type LoadedModel,
  readRecords,
  type SentenceEncoder,
  summarize,
  timeline,
  why,
} from "erekit";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };

export interface Resources {
  /** The real paths of the folders that may be read. */
  readonly roots: readonly string[];
  readonly encoder: SentenceEncoder;
  loadModel(): Promise<LoadedModel>;
}

const annotations = { readOnlyHint: true, openWorldHint: false };

/** The four tools. Each answers with the JSON of its command, cut to `limit` with a count of what is left out. */
export function createServer({ roots, encoder, loadModel }: Resources): McpServer {
  const readable = roots.length > 0 ? `They must lie in: ${roots.join(", ")}` : "This server may read none";
  const given = z.strictObject({
    paths: z
      .array(z.string())
      .default([])
      .describe(
        `Files or folders, of texts or of extracted graphs. ${readable}. A relative path starts at the first.`,
      ),
    text: z.string().optional().describe("A text to read, beside the files or in place of them."),
    limit: z.int().min(1).default(30).describe("The most items to return. `omitted` counts the rest."),
  });

  async function answer<Name extends string>(
    name: Name,
    { paths, text, limit }: z.infer<typeof given>,
    signal: AbortSignal,
    ask: (
      inputs: Parameters<typeof timeline>[0],
      options: AskOptions,
    ) => Promise<Record<Name, readonly unknown[]>>,
  ) {
    if (paths.length === 0 && text === undefined) throw new EreError("usage", "Give `paths` or `text`.");
    const warnings: string[] = [];
    async function* inputs() {
      if (text !== undefined) yield { id: "text", text };
      if (paths.length === 0) return;
      const absolute = paths.map((path) => resolve(roots[0] ?? "", path));
      yield* readRecords(absolute, { within: roots, onWarning: (warning) => warnings.push(warning) });
    }
    function onGraph({ id, problems = [] }: EventDocument): void {
      for (const { failed, message } of problems) if (failed) warnings.push(`${id}: ${message}`);
    }
    const whole = await ask(inputs(), { model: await loadModel(), encoder, signal, onGraph });
    const items = whole[name];
    const result = {
      ...whole,
      [name]: items.slice(0, limit),
      omitted: Math.max(0, items.length - limit),
      warnings,
    };
    return { content: [{ type: "text" as const, text: JSON.stringify(result) }], structuredContent: result };
  }

  const server = new McpServer(
    { name: "erekit", version: manifest.version },
    {
      instructions:
        "Finds events and their causes in English text. Phrases and quotations are the documents' own words.",
    },
  );
  server.registerTool(
    "extract",
    {
      description:
        "Each document's key events, and the chain from its root cause to its outcome, with quotations.",
      inputSchema: given.extend({
        all: z
          .boolean()
          .default(false)
          .describe("Also give each whole graph: every event and relation. It is long."),
      }),
      annotations,
    },
    ({ all, ...input }, { mcpReq }) =>
      answer("documents", input, mcpReq.signal, async (inputs, options) => ({
        documents: await Array.fromAsync(asGraphs(inputs, options), (graph) => ({
          ...summarize(graph),
          ...(all && { graph }),
        })),
      })),
  );
  server.registerTool(
    "why",
    {
      description:
        "What led to the event that a question means: chains from root cause to event, the most confident first. " +
        "With no `event`, nothing matched. With no `chains`, no cause is known.",
      inputSchema: given.extend({
        question: z.string().describe('Such as "Why did checkout stop working?"'),
      }),
      annotations,
    },
    ({ question, ...input }, { mcpReq }) =>
      answer("chains", input, mcpReq.signal, (inputs, options) => why(question, inputs, options)),
  );
  server.registerTool(
    "timeline",
    {
      description:
        "One timeline over all the documents, earliest first. The reports of one event are merged, " +
        "and `disputed` marks those whose sources disagree on the date.",
      inputSchema: given.extend({ keyOnly: z.boolean().default(false).describe("Only the key events.") }),
      annotations,
    },
    ({ keyOnly, ...input }, { mcpReq }) =>
      answer("events", input, mcpReq.signal, async (inputs, options) => {
        const whole = await timeline(inputs, options);
        return { ...whole, events: whole.events.filter(({ key }) => key || !keyOnly) };
      }),
  );
  server.registerTool(
    "causes",
    {
      description:
        "The causes that two or more documents give, grouped by meaning, those of most documents first.",
      inputSchema: given,
      annotations,
    },
    (input, { mcpReq }) => answer("causes", input, mcpReq.signal, causes),
  );
  return server;
}
