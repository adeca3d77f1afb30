import { type Columns, EreError, type InputFile, type Reader } from "@erekit/ere-types";
import { findReader } from "./formats.ts";
import { plainText } from "./plain-text.ts";
import { type Recognition, recognize } from "./recognize.ts";
import { whySetAside } from "./set-aside.ts";
import { baseName, stem } from "./text/files.ts";

/** Something in a folder that is not read, and a sentence that starts with its path and says why. */
export interface Unread {
  readonly path: string;
  readonly reason: string;
}

interface Folder {
  readonly folder: string;
  readonly files: readonly InputFile[];
  /** What was not even opened. */
  readonly unread?: readonly Unread[];
}

/** One thing that the user named: a file, or all the files of a folder. */
export type Input = { readonly file: InputFile } | Folder;

export interface Reading {
  readonly file: InputFile;
  readonly reader: Reader;
  readonly companions: readonly InputFile[];
}

export interface PlanOptions extends Columns {
  /** The format's name. Default: each file's is recognised. */
  readonly from?: string | undefined;
  /** Hears of files that were not read, and of other things that do not stop the reading. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** A file in a folder with such a name was meant to be read, so that its fault is a failure. A picture's is not. */
const DOCUMENT =
  /\.(?:txt|text|log|md|markdown|[ct]sv|jsonl?|ndjson|[tx]ml|ann|html?|eml|pdf|rtf|docx?|xls[xm]?|od[ts]|parquet)$/i;

/**
 * Decides which format reads each file, and which files only accompany another. With `goesOn`, a document that cannot
 * be read keeps its place, and fails when its turn comes.
 */
export async function planReading(
  inputs: readonly Input[],
  options: PlanOptions,
  goesOn: boolean,
): Promise<Reading[]> {
  const forced = options.from === undefined ? undefined : findReader(options.from);
  const given = Map.groupBy(inputs.flatMap(filesOf), ({ path }) => stem(path));
  const found = new Map<string, Recognition>();
  const readings = new Map<string, Reading>();
  for (const input of inputs) {
    for (const file of filesOf(input)) {
      const recognition = await recognize(file, { forced, isNamed: "file" in input, columns: options });
      found.set(file.path, recognition);
      if (!("reader" in recognition)) continue;
      const { reader } = recognition;
      readings.set(file.path, { file, reader, companions: (await reader.companions?.(file, given)) ?? [] });
    }
  }

  const accompanying = new Set(
    [...readings.values()].flatMap(({ companions }) => companions.map(({ path }) => path)),
  );
  const planned = new Map<string, Reading>();
  for (const input of inputs) {
    const isNamed = "file" in input;
    const whyNot = whySetAside(isNamed ? [] : input.files.flatMap(({ path }) => readings.get(path) ?? []));
    const unread: Unread[] = [];
    for (const file of filesOf(input).filter(({ path }) => !accompanying.has(path))) {
      const { path } = file;
      const recognition = found.get(path) as Recognition;
      if ("reader" in recognition) {
        const why = !isNamed && recognition.reader === plainText && whyNot(path);
        if (why) unread.push({ path, reason: `${path} ${why}. To read it, name it.` });
        else if (!isNamed && !goesOn && CONVERTING.has(recognition.reader.name))
          planned.set(path, { file, reader: warnIfUnread(recognition.reader), companions: [] });
        else planned.set(path, readings.get(path) ?? { file, ...recognition, companions: [] });
      } else if ("fault" in recognition) {
        const keepsPlace = goesOn && readings.size > 0 && (isNamed || DOCUMENT.test(baseName(path)));
        if (keepsPlace) planned.set(path, failing(file, recognition.fault));
        else if (isNamed) throw recognition.fault;
        else unread.push({ path, reason: recognition.fault.message });
      } else if (!isNamed) unread.push({ path, reason: recognition.unknown });
      else if (recognition.isEmpty) options.onWarning?.(recognition.unknown);
      else throw new EreError("input", recognition.unknown);
    }
    if (isNamed) continue;

    const reasons = groupReasons([...unread, ...(input.unread ?? [])]);
    if (!input.files.some(({ path }) => planned.has(path) || accompanying.has(path)))
      throw new EreError(
        "input",
        `${input.folder} holds no documents. ${reasons.join(" ") || "Check the path."}`,
      );
    for (const reason of reasons) options.onWarning?.(`Not read: ${reason}`);
  }
  return withDistinctTexts([...planned.values()]);
}

const filesOf = (input: Input): readonly InputFile[] => ("file" in input ? [input.file] : input.files);

/** Each reason is given once, with every file that it holds for. */
function groupReasons(unread: readonly Unread[]): string[] {
  return [...Map.groupBy(unread, ({ path, reason }) => reason.replace(path, "")).values()].map(
    ([first, ...others]) =>
      others.length > 0
        ? `${first?.reason} The same goes for ${others.map(({ path }) => path).join(", ")}.`
        : `${first?.reason}`,
  );
}

function withDistinctTexts(readings: readonly Reading[]): Reading[] {
  const texts = readings.filter(({ reader }) => reader === plainText || reader.name === "converted");
  const namesakes = new Set(
    Map.groupBy(texts, ({ file }) => stem(file.path))
      .values()
      .flatMap((group) => (group.length > 1 ? group : [])),
  );
  return readings.map((one) => (namesakes.has(one) ? { ...one, reader: byPath(one.reader) } : one));
}

/** For a text whose name is not its alone. */
const byPath = (reader: Reader): Reader => ({
  ...reader,
  async *read(file, context) {
    for await (const document of reader.read(file, context)) yield { ...document, id: file.path };
  },
});

/** These find a file's fault only in reading it, where the others do in recognising it. */
const CONVERTING = new Set(["converted", "workbook"]);

const warnIfUnread = (reader: Reader): Reader => ({
  ...reader,
  async *read(file, context) {
    let isStarted = false;
    try {
      for await (const document of reader.read(file, context)) {
        isStarted = true;
        yield document;
      }
    } catch (error) {
      if (isStarted || !(error instanceof EreError)) throw error;
      context.warn(`Not read: ${error.message}`);
    }
  },
});

function failing(file: InputFile, fault: EreError): Reading {
  const read = (): never => {
    throw fault;
  };
  return { file, reader: { name: "none", description: "", recognizes: () => false, read }, companions: [] };
}
