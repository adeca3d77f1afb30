import type { Markdown, Reader } from "@erekit/ere-types";
import { stem } from "./text/files.ts";

/** Reads one web page, Word file, PDF or e-mail. */
export const convertedReader = (markdown: () => Promise<Markdown>): Reader => ({
  name: "converted",
  description: "a file that becomes Markdown, one document a file",
  recognizes: () => false,

  async *read({ path }) {
    const { text, date, omissions } = await markdown();
    const problems = omissions.map((what) => ({ code: "unread-part", message: `${path}: ${what}` }));
    yield {
      version: 1,
      id: stem(path),
      text,
      ...(date && { date }),
      ...(problems.length > 0 && { problems }),
    };
  },
});
