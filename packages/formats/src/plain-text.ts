import { EreError, LIMITS, pastLimit, type Reader, UNDECODABLE } from "@erekit/ere-types";
import { baseName, checkDecoded, isPipe, stem } from "./text/files.ts";

const OPENS_JSON = /^(?:\{\s*(?:["']|(?:id|text)\s*:|$)|\[\s*(?:\{|"[^"]*"\s*(?:,\s*"|\]\s*$)|$))/;
const OPENS_MARKUP = /^<(?:\?xml|!DOCTYPE|html|TimeML|Document|ArticleInfo)/;
/** What is left of a record or of a corpus's XML when the start of the file is lost. */
const TORN = /"(?:text|tokens)"\s*:\s*["[]|<\/(?:TEXT|TimeML|EVENT|TIMEX3|token|Document|ArticleInfo)>/;
/** A name counts against a file only where its start bears it out. */
const DATA_NAME = /\.(?:csv|tsvx?|tab|ann|conll|erekit|jsonl?|ndjson|xml|tml|dtd|svg|html)$/i;
const DATA_START = /^(?:#begin|.*(?:\t|[,;]\S)|(?:.*\r?\n){0,5}[<{[])/;

export const plainText: Reader = {
  name: "text",
  description: "plain text or Markdown, one document a file",

  recognizes(head, { path }, { textColumn }) {
    if (isStructured(head, baseName(path))) return false;
    // Many binary files open with such a byte.
    if (head.startsWith(UNDECODABLE)) checkDecoded(head, path);
    if (textColumn === undefined || !isPipe(path)) return true;
    throw new EreError(
      "input",
      `${path} has no column "${textColumn}". Check the name, or for a plain text leave out \`textColumn\`.`,
    );
  },

  async *read(file) {
    let text = "";
    for await (const chunk of file.chunks()) {
      text += chunk;
      if (text.length > LIMITS.characters) throw pastLimit(file.path, "characters");
    }
    checkDecoded(text, file.path);
    yield { version: 1, id: stem(file.path), text };
  },
};

/** A report may well hold tags, or quote a server's JSON, so only the signs of our other formats count. */
function isStructured(head: string, name: string): boolean {
  if (/\.(?:md|markdown)$/i.test(name)) return /^(?:\{\s*"|<\?xml)/.test(head);
  if (DATA_NAME.test(name) && (!head || DATA_START.test(head))) return true;
  return (
    OPENS_JSON.test(head) || OPENS_MARKUP.test(head) || head.split("\n", 2).some((line) => TORN.test(line))
  );
}
