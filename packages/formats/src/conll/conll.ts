import { EreError, type Reader } from "@erekit/ere-types";
import { stem } from "../text/files.ts";
import { type Line, lines } from "../text/lines.ts";
import { readPart } from "./read-part.ts";

const BEGIN = /^#\s*begin document\s*(?:\((.*)\)\s*;?|([^;]*);?)\s*(?:part\s+(\S+))?/i;
const END = /^#\s*end document/i;
/** Ends in the column of chains. Where the word comes first, it may be a hashtag and no comment. */
const TOKEN = /\s(?:[-_]|(?=\S*[()])[\d()|]+)$/;

export const conll: Reader = {
  name: "conll",
  description: "CoNLL-2012 coreference files",
  recognizes: (head) => BEGIN.test(head),
  async *read(file, context) {
    let open: { readonly id: string; readonly place: string; readonly lines: Line[] } | undefined;
    const unfinished = (place: string) =>
      new EreError(
        "input",
        `${place}: this document has no "#end document". Check that the file was not cut short.`,
      );
    for await (const line of lines(file)) {
      const text = line.text.trim();
      const begin = BEGIN.exec(text);
      if (begin) {
        if (open) context.reject(unfinished(open.place));
        const name = (begin[1] ?? begin[2])?.trim() || stem(file.path);
        open = { id: begin[3] === undefined ? name : `${name}#${begin[3]}`, place: line.place, lines: [] };
      } else if (open && END.test(text)) {
        yield readPart(open.lines, open);
        open = undefined;
      } else if (text.startsWith("#") && !(open && TOKEN.test(text))) continue;
      else if (open) open.lines.push(line);
      else if (text)
        throw new EreError(
          "input",
          `${line.place}: a token stands outside any document. Put "#begin document (NAME);" before it.`,
        );
    }
    if (open) context.reject(unfinished(open.place));
  },
};
