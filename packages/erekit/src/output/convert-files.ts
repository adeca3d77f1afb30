import { EreError, type EventDocument, faultsOf } from "@erekit/ere-types";
import { listInputFiles, type ReadOptions, readDocuments } from "../input/read-documents.ts";
import { type Conversion, type ConvertOptions, convertDocuments } from "./convert-documents.ts";
import { writeFolder } from "./write-folder.ts";
import { writeResult } from "./write-result.ts";

export interface ConvertFilesOptions extends ConvertOptions, Omit<ReadOptions, "onUnreadable"> {
  /** The file to write, or a new folder for a format of several files. Default: standard output. */
  readonly output?: string | undefined;
}

export interface Converted extends Pick<Conversion, "losses"> {
  /** How many records of the input were skipped or are in doubt. */
  readonly problems: number;
}

/** Writes files, folders or `-` in another format or scheme. */
export async function convertFiles(
  inputs: readonly string[],
  options: ConvertFilesOptions,
): Promise<Converted> {
  const { to, output } = options;
  let problems = 0;
  async function* documents(): AsyncIterable<EventDocument> {
    for await (const document of readDocuments(inputs, options)) {
      problems += faultsOf(document).length;
      yield document;
    }
  }

  const conversion = convertDocuments(documents(), options);
  if ("files" in conversion) {
    if (output === undefined || output === "-" || /\.(?:csv|json|ann)$/i.test(output))
      throw new EreError(
        "usage",
        `${to} is several files. Name a new folder for them, as in -o ${to}-files.`,
      );
    await writeFolder(output, conversion.files);
  } else if (conversion.binary && output === undefined && process.stdout.isTTY) {
    throw new EreError("usage", `${to} is not text. Name a file for it with -o.`);
  } else {
    await writeResult(output, conversion.chunks, { inputs: await listInputFiles(inputs) });
  }
  return { problems, losses: conversion.losses };
}
