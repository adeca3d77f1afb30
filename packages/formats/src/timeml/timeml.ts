import type { Reader } from "@erekit/ere-types";
import { timemlScheme } from "../schemes/timeml.ts";
import { rootName } from "../text/xml.ts";
import { linkDocument } from "./link-document.ts";
import { parseTimeMl, TIMEML_INVERSES } from "./parse-timeml.ts";

export const timeml: Reader = {
  name: "timeml",
  description: "TimeML with inline events and times, and TLINKs",
  recognizes: (head) => rootName(head) === "TimeML",
  async *read(file) {
    const marked = await parseTimeMl(file);
    yield linkDocument(marked, {
      scheme: timemlScheme,
      links: marked.links,
      inverses: TIMEML_INVERSES,
      place: file.path,
    });
  },
};
