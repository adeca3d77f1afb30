import { EreError, type FolderWriter, type InputFile, type Reader } from "@erekit/ere-types";
import { fitText } from "../markup/fit-text.ts";
import { fromRecord, toRecord } from "../markup/original-record.ts";
import { present } from "../markup/present.ts";
import { restore } from "../markup/restore.ts";
import { createNamer } from "../text/create-namer.ts";
import { baseName, stem, wholeText } from "../text/files.ts";
import { parseJson } from "../text/json-records.ts";
import { LONGEST_RECORD } from "../text/record-buffer.ts";
import { readConfiguration, writeConfiguration, writeVisuals } from "./configuration.ts";
import { parseAnnotations } from "./parse-annotations.ts";
import { cutFragments, writeAnnotations } from "./write-annotations.ts";

const CONFIGURATIONS = ["annotation.conf", "visual.conf", "tools.conf", "kb_shortcuts.conf"];
const UNCHANGED = "brat documents that are just as they were exported, and so no corrections unless checked";

const beside = async (file: InputFile, extension: string): Promise<InputFile | undefined> =>
  (await file.nearby(`${stem(file.path)}.${extension}`))[0];
const isRecord = ({ path }: InputFile): boolean => path.endsWith(".erekit");

export const brat: Reader & FolderWriter = {
  name: "brat",
  description: "brat's standoff files: a .txt and an .ann for each document",
  // Our record stands for its document too, since the .ann may be empty.
  recognizes: (_head, file) => isRecord(file) || /\.ann$/i.test(baseName(file.path)),

  async companions(file) {
    const own = ["txt", ...(isRecord(file) ? ["ann"] : [])].map((type) => `${stem(file.path)}.${type}`);
    return (await Promise.all([...own, ...CONFIGURATIONS].map((name) => file.nearby(name)))).flat();
  },

  async *read(file, { count, scheme }) {
    const annotations = isRecord(file) ? await partner(file, "ann") : file;
    const written = await wholeText(await partner(file, "txt"));
    const [configuration] = await file.nearby("annotation.conf");
    const saved = parseAnnotations(
      await wholeText(annotations),
      annotations.path,
      readConfiguration(configuration ? await wholeText(configuration) : ""),
    );

    const record = await beside(file, "erekit");
    const original =
      record &&
      fromRecord(
        parseJson(await wholeText(record, LONGEST_RECORD), record.path),
        readings(written),
        record.path,
      );
    const text = fitText(saved.regions, original ? [original.document.text] : readings(written));
    const { document, isUnchanged } = restore(saved, { version: 1, id: stem(file.path), text }, original, {
      place: annotations.path,
      scheme,
    });
    if (isUnchanged && document.mentions) count(UNCHANGED, document.id);
    yield document;
  },

  async *writeFiles(documents, context) {
    const { originals, offer } = present(documents, cutFragments, context);
    const nameOf = createNamer();
    for await (const original of originals) {
      const { id, text } = original.document;
      const name = nameOf(id);
      context.lose("halves of characters, which became \uFFFD", text.match(/\p{Cs}/gu)?.length ?? 0);
      yield { file: `${name}.txt`, text };
      yield { file: `${name}.ann`, text: writeAnnotations(original) };
      yield { file: `${name}.erekit`, text: `${JSON.stringify(toRecord(original))}\n` };
    }
    yield { file: "annotation.conf", text: writeConfiguration(offer()) };
    yield { file: "visual.conf", text: writeVisuals(offer()) };
  },
};

async function partner(file: InputFile, extension: string): Promise<InputFile> {
  const found = await beside(file, extension);
  if (found) return found;
  throw new EreError(
    "input",
    `${file.path} has no ${stem(file.path)}.${extension} beside it. Keep a document's files together, and give their folder.`,
  );
}

/** brat counts a byte-order mark and each CR. Git and editors add and remove them after the text was marked. */
function* readings(text: string): Iterable<string> {
  for (const mark of ["", "\uFEFF"]) {
    yield mark + text;
    yield mark + text.replace(/\r\n?/g, "\n");
    yield mark + text.replace(/\r?\n/g, "\r\n");
  }
}
