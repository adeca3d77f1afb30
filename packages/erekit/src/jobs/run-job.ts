import { EreError, type EventDocument, LIMITS } from "@erekit/ere-types";
import type { Extractor } from "@erekit/extract";
import type { InputRecord } from "../input/records.ts";
import { mapInOrder } from "./map-in-order.ts";

/** A failure that this many documents in a row share, word for word, is not the documents' own. */
const SAME_FAILURES = 20;
/** A server that passes its checks but leaves this many documents in a row unanswered is broken all the same. */
const UNANSWERED = 100;

/**
 * One graph for each record, in order. A record or document that fails gets an empty graph that says why,
 * and the rest go on. `open` is called once there is a first document.
 */
export async function* runJob(
  records: AsyncIterable<InputRecord>,
  open: () => Promise<Extractor>,
  { isServed = false } = {},
): AsyncIterable<EventDocument> {
  let opening: Promise<Extractor> | undefined;
  let extractor: Extractor | undefined;
  let streak = { message: "", length: 0 };

  async function graphOf(record: InputRecord): Promise<EventDocument> {
    if ("unreadable" in record)
      return failedGraph({ version: 1, id: record.id, text: "" }, "unreadable-record", record.unreadable);
    opening ??= open();
    extractor = await opening;
    try {
      const graph = await extractor.extract(record);
      streak = { message: "", length: 0 };
      return graph;
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      streak = { message, length: message === streak.message ? streak.length + 1 : 1 };
      if ((error instanceof EreError && error.kind !== "input") || streak.length >= SAME_FAILURES)
        throw error;
      return failedGraph(record, "failed-document", message);
    }
  }

  const hasRoom = (held: readonly InputRecord[]): boolean =>
    held.length < (extractor?.documentsAtOnce ?? 1) &&
    held.reduce((sum, record) => sum + ("text" in record ? record.text.length : 0), 0) < LIMITS.characters;

  try {
    const graphs = mapInOrder(records, graphOf, hasRoom);
    yield* isServed ? untilUnanswered(graphs) : graphs;
  } finally {
    await (await opening?.catch(() => undefined))?.close();
  }
}

async function* untilUnanswered(graphs: AsyncIterable<EventDocument>): AsyncIterable<EventDocument> {
  let inARow = 0;
  for await (const graph of graphs) {
    const { problems = [], relations = [], mentions = [] } = graph;
    const failure = problems.find(({ code }) => code === "no-answer");
    // With fewer than two events, a document may have had no question, and says nothing of the server.
    if (failure && relations.length === 0) inARow++;
    else if (mentions.filter(({ kind }) => kind === "event").length > 1) inARow = 0;
    if (inARow === UNANSWERED) {
      throw new EreError(
        "failed",
        `${UNANSWERED} documents in a row got no usable answer, the last with ${failure?.message}. ` +
          "See to the server, and run the same command. If the documents are to blame, `shard` sets them apart.",
      );
    }
    yield graph;
  }
}

function failedGraph(document: EventDocument, code: string, message: string): EventDocument {
  const { version, id, text, date, mentions = [], meta } = document;
  return {
    version,
    id,
    text,
    ...(date !== undefined && { date }),
    mentions,
    relations: [],
    clusters: [],
    annotated: { tasks: [] },
    problems: [{ code, message, failed: true }],
    ...(meta && { meta }),
  };
}
