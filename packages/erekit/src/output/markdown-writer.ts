import type { Writer } from "@erekit/ere-types";
import { brief } from "@erekit/questions";

export const markdownWriter: Writer = {
  name: "markdown",
  description: "a brief of each document, for a ticket or a prompt",
  async *write(documents, { scheme }) {
    let between = "";
    for await (const document of documents) {
      yield between + brief(document, { scheme });
      between = "\n";
    }
  },
};
