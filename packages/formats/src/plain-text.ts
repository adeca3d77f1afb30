import { checkLimits, EreError, type InputFile, LIMITS, type Reader } from "@erekit/ere-types";
import { baseName, stem } from "./text/files.js";

const EXTENSION = /\.(?:txt|text|md)$/i;
const PIPE = /^(?:stdin|\/dev\/stdin|\/dev\/fd\/\d+)$/;
/** What stands in a folder beside its documents. */
const ABOUT_THE_FOLDER = /^(?:read[_-]?me|licen[cs]e|copying|copyright|changelog|citation)(?:[._-]|$)/i;

const OPENS_JSON = /^\s*(?:\{|\[\s*(?:[{["\]]|$))/;
const OPENS_XML = /^\s*<[?!/A-Za-z]/;
/** What is left of a record or an element when the start of the file is lost. */
const TORN = /"\w+"\s*:\s*["[{\d].*[}\],]\s*$|"\s*\}\s*$|<\/[\w:.-]+>|\w="[^"]*"\s*\/?>/;

/** Only `companions` sees the other inputs, so it notes here the files whose name is not theirs alone. */
const namesakes = new WeakSet<InputFile>();

export const plainText: Reader = {
  name: "text",
  description: "plain text or Markdown, one document a file",

  async recognizes(head, file) {
    if (!EXTENSION.test(file.path) && !PIPE.test(file.path)) return false;
    if (ABOUT_THE_FOLDER.test(baseName(file.path)) || isStructured(head, file.path)) return false;
    // A corpus may keep the bare text beside each annotated file.
    const twins = await Promise.all(["tml", "xml"].map((type) => file.nearby(`${stem(file.path)}.${type}`)));
    return twins.flat().length === 0;
  },

  async companions(file, given) {
    const others = given.get(stem(file.path)) ?? [];
    if (others.some(({ path }) => path !== file.path && EXTENSION.test(path))) namesakes.add(file);
    return [];
  },

  async *read(file) {
    let text = "";
    let characters = 0;
    for await (const chunk of file.chunks()) {
      characters += chunk.length;
      if (characters <= LIMITS.characters) text += chunk;
    }
    checkLimits({ characters }, file.path);
    if (text.startsWith("%PDF-") || text.startsWith("{\\rtf"))
      throw new EreError("input", `${file.path} is a PDF or RTF file. Export its text, and give that.`);
    yield { version: 1, id: namesakes.has(file) ? file.path : stem(file.path), text };
  },
};

function isStructured(head: string, path: string): boolean {
  // Markdown may well open with HTML, or quote JSON.
  if (/\.md$/i.test(path)) return /^\s*(?:\{\s*"|<\?xml)/.test(head);
  const [first = "", second = ""] = head.split("\n", 2);
  const ends = [first.slice(-300), second.slice(-300)];
  return (
    OPENS_JSON.test(head) ||
    OPENS_XML.test(head) ||
    /^\s*\{\s*"/.test(second) ||
    ends.some((end) => TORN.test(end))
  );
}
