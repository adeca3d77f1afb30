import { type Documents, EreError, type EventDocument } from "@erekit/ere-types";

/** Finds each gold document's prediction. Only predictions that come before their turn are held. */
interface PredictionFinder {
  /** Undefined once the predictions have run out without it. */
  take(id: string): Promise<EventDocument | undefined>;
  /** The ids that were never taken. */
  rest(): Promise<string[]>;
  close(): Promise<unknown>;
}

export function findPredictions(predictions: Documents, name: string): PredictionFinder {
  const stream = withoutDuplicates(predictions, name);
  const early = new Map<string, EventDocument>();
  return {
    async take(id) {
      while (!early.has(id)) {
        const next = await stream.next();
        if (next.done) return undefined;
        early.set(next.value.id, next.value);
      }
      const document = early.get(id);
      early.delete(id);
      return document;
    },
    async rest() {
      const ids = [...early.keys()];
      for await (const { id } of stream) ids.push(id);
      return ids;
    },
    close: () => stream.return(undefined),
  };
}

export async function* withoutDuplicates(documents: Documents, name: string): AsyncGenerator<EventDocument> {
  const seen = new Set<string>();
  for await (const document of documents) {
    if (seen.has(document.id)) {
      throw new EreError(
        "input",
        `Duplicate id: ${name} has the document "${document.id}" twice. Remove one, or give it its own id.`,
      );
    }
    seen.add(document.id);
    yield document;
  }
}

/** `"a", "b", "c" and 4 more` */
export function someIds(ids: readonly string[]): string {
  const shown = ids.slice(0, 3).map((id) => `"${id}"`);
  return shown.join(", ") + (ids.length > shown.length ? ` and ${ids.length - shown.length} more` : "");
}
