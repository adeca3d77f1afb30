import { EreError, type InputFile, LIMITS, pastLimit, type Reader } from "@erekit/ere-types";
import { baseName, checkDecoded, isAboutFolder, isPipe, stem } from "./text/files.ts";

const hasExtension = (path: string): boolean => /\.(?:txt|text|md|markdown)$/i.test(baseName(path));

const OPENS_JSON = /^(?:\{(?!\{)|\[\s*(?:[{"\]]|$))/;
const OPENS_MARKUP = /^<(?:\?xml|!DOCTYPE|html|TimeML|Document|ArticleInfo)/;
/** What is left of a record or of a corpus's XML when the start of the file is lost. */
const TORN = /"(?:text|tokens)"\s*:\s*["[]|<\/(?:TEXT|TimeML|EVENT|TIMEX3|token|Document|ArticleInfo)>/;

/** Only `companions` sees the other inputs, so it notes here the files whose name is not theirs alone. */
const namesakes = new WeakSet<InputFile>();

export const plainText: Reader = {
  name: "text",
  description: "plain text or Markdown, one document a file",

  async recognizes(head, file, { textColumn }) {
    if (!hasExtension(file.path) && !isPipe(file.path)) return false;
    if (isAboutFolder(file.path) || isStructured(head, file.path)) return false;
    if (textColumn !== undefined && isPipe(file.path)) {
      throw new EreError(
        "input",
        `${file.path} has no column "${textColumn}". Check the name, or for a plain text leave out --text-column.`,
      );
    }
    // A corpus may keep the bare text beside each annotated file.
    const twins = await Promise.all(["tml", "xml"].map((type) => file.nearby(`${stem(file.path)}.${type}`)));
    return twins.flat().length === 0;
  },

  async companions(file, given) {
    const others = given.get(stem(file.path)) ?? [];
    if (others.some(({ path }) => path !== file.path && hasExtension(path))) namesakes.add(file);
    return [];
  },

  async *read(file) {
    let text = "";
    for await (const chunk of file.chunks()) {
      text += chunk;
      if (text.length > LIMITS.characters) throw pastLimit(file.path, "characters");
    }
    checkDecoded(text, file.path);
    yield { version: 1, id: namesakes.has(file) ? file.path : stem(file.path), text };
  },
};

/** A report may well hold tags, or quote a server's JSON, so only the signs of our other formats count. */
function isStructured(head: string, path: string): boolean {
  if (/\.(?:md|markdown)$/i.test(baseName(path))) return /^(?:\{\s*"|<\?xml)/.test(head);
  return (
    OPENS_JSON.test(head) || OPENS_MARKUP.test(head) || head.split("\n", 2).some((line) => TORN.test(line))
  );
}
