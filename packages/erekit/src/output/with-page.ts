import { resolve } from "node:path";
import { PassThrough } from "node:stream";
import { EreError, type EventDocument } from "@erekit/ere-types";
import type { OutputOptions } from "@erekit/store";
import { streamWholePage, type WholePageOptions } from "./stream-whole-page.ts";
import { writeResult } from "./write-result.ts";

export interface WithPageOptions extends WholePageOptions, OutputOptions {
  /** Where the work writes its own result. Default: standard output. */
  readonly output?: string | undefined;
}

/**
 * Runs `work`, and writes the documents that it shows as a page at `path`, if there is one. A bad path is refused
 * before the work begins. Any later failure of the page is thrown after it ends, so that its own result is kept.
 */
export async function withPage(
  path: string | undefined,
  work: (show: (document: EventDocument) => void) => Promise<void>,
  { output = "-", inputs, ...options }: WithPageOptions = {},
): Promise<void> {
  if (path === undefined) return work(() => {});
  if (resolve(path) === resolve(output)) {
    throw new EreError(
      "usage",
      `The page and the documents would both go to ${path}. Give each its own file.`,
    );
  }

  const shown = new PassThrough({ objectMode: true });
  let onOpen = (): void => {};
  const opened = new Promise<void>((done) => {
    onOpen = done;
  });
  async function* documents(): AsyncIterable<EventDocument> {
    onOpen();
    yield* shown;
  }
  const written = writeResult(path, streamWholePage(documents(), options), { inputs });
  try {
    await Promise.race([opened, written]);
    await work((document) => void (shown.destroyed || shown.write(document)));
    shown.end();
    await written;
  } finally {
    shown.destroy();
    await written.catch(() => {});
  }
}
