import { type Columns, EreError, type InputFile, type Reader } from "@erekit/ere-types";
import { findReader } from "./formats.ts";
import { type Recognition, recognize } from "./recognize.ts";
import { baseName, isAboutFolder, stem } from "./text/files.ts";

/** One thing that the user named: a file, or all the files of a folder. */
export type Input =
  { readonly file: InputFile } | { readonly folder: string; readonly files: readonly InputFile[] };

export interface Reading {
  readonly file: InputFile;
  readonly reader: Reader;
  readonly companions: readonly InputFile[];
}

export interface PlanOptions extends Columns {
  /** The format's name. Default: each file's is recognised. */
  readonly from?: string | undefined;
  /** Hears of files that were passed over, and of other things that do not stop the reading. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** A file in a folder with such a name was meant to be read. A picture or a script was not. */
const DOCUMENT = /\.(?:txt|text|md|markdown|[ct]sv|jsonl?|ndjson|pdf|rtf|docx?|xls[xm]?|od[ts]|parquet)$/i;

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
  const found = new Map<string, Recognition | undefined>();
  const readings = new Map<string, Reading>();
  for (const input of inputs) {
    for (const file of filesOf(input)) {
      const recognition = await recognize(file, { forced, isNamed: "file" in input, columns: options });
      found.set(file.path, recognition);
      if (!recognition || !("reader" in recognition)) continue;
      const { reader } = recognition;
      readings.set(file.path, { file, reader, companions: (await reader.companions?.(file, given)) ?? [] });
    }
  }

  const accompanying = new Set(
    [...readings.values()].flatMap(({ companions }) => companions.map(({ path }) => path)),
  );
  const planned = new Map<string, Reading>();
  for (const input of inputs) {
    const isRead = filesOf(input).some(({ path }) => readings.has(path) || accompanying.has(path));
    const passed: string[] = [];
    for (const file of filesOf(input).filter(({ path }) => !accompanying.has(path))) {
      const recognition = found.get(file.path);
      const reading = readings.get(file.path);
      const isDocument = "file" in input || (DOCUMENT.test(baseName(file.path)) && !isAboutFolder(file.path));
      if (reading) planned.set(file.path, reading);
      else if (!recognition && isDocument) options.onWarning?.(`${file.path} is empty.`);
      else if (recognition && "fault" in recognition && isDocument && readings.size > 0) {
        if (goesOn) planned.set(file.path, failing(file, recognition.fault));
        else if ("file" in input) throw recognition.fault;
        else options.onWarning?.(`Not read: ${recognition.fault.message}`);
      } else if (recognition) passed.push(file.path);
    }
    // The reason of a document says more than that of a stray file.
    const example = passed.find((path) => DOCUMENT.test(baseName(path))) ?? passed[0];
    const reason = example === undefined ? undefined : reasonOf(found.get(example));
    if ("file" in input) {
      if (reason) throw new EreError("input", reason);
    } else if (!isRead && !input.files.some(({ path }) => planned.has(path))) {
      throw new EreError("input", `${input.folder} holds no documents. ${reason ?? "Check the path."}`);
    } else if (reason) {
      const more = passed.length > 3 ? ` and ${passed.length - 3} more` : "";
      options.onWarning?.(
        `Passed over ${passed.slice(0, 3).join(", ")}${more}: not ${forced?.name ?? "documents in a known format"}.`,
      );
    }
  }
  return [...planned.values()];
}

const filesOf = (input: Input): readonly InputFile[] => ("file" in input ? [input.file] : input.files);

function reasonOf(recognition: Recognition | undefined): string | undefined {
  if (!recognition || "reader" in recognition) return undefined;
  return "fault" in recognition ? recognition.fault.message : recognition.unknown;
}

function failing(file: InputFile, fault: EreError): Reading {
  const read = (): never => {
    throw fault;
  };
  return { file, reader: { name: "none", description: "", recognizes: () => false, read }, companions: [] };
}
