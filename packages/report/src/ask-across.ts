import type { EventDocument } from "@erekit/ere-types";
import { causes, type QuestionOptions, timeline } from "@erekit/questions";
import type { Across } from "./page-data.ts";

export interface AskingAcross extends Disposable {
  add(document: EventDocument): Promise<void>;
  /** Any failure of the questions is thrown here. */
  answer(): Promise<Across>;
}

/** Hands each document to both questions as it passes, so that the documents are neither held nor read twice. */
export function askAcross(options: QuestionOptions): AskingAcross {
  const [forTimeline, forCauses] = [
    new TransformStream<EventDocument>(),
    new TransformStream<EventDocument>(),
  ];
  const writers = [forTimeline, forCauses].map(({ writable }) => writable.getWriter());
  const asked = [timeline(forTimeline.readable, options), causes(forCauses.readable, options)] as const;
  const settled = Promise.allSettled(asked);
  let index = 0;
  return {
    async add(document) {
      const numbered = { ...document, id: `${index++}` };
      await Promise.allSettled(writers.map((writer) => writer.write(numbered)));
    },
    async answer() {
      await Promise.allSettled(writers.map((writer) => writer.close()));
      await settled;
      const [{ events }, recurring] = await Promise.all(asked);
      return {
        events: events.filter(
          ({ key, sources }) => key || sources.some((one) => one.document !== sources[0]?.document),
        ),
        total: events.length,
        causes: recurring.causes,
      };
    },
    [Symbol.dispose]: () => void Promise.allSettled(writers.map((writer) => writer.abort())),
  };
}
