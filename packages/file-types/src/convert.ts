import type { Markdown, Sheet } from "@erekit/ere-types";
import { EreError, LIMITS, pastLimit } from "@erekit/ere-types";
import type { Job } from "./convert-worker.ts";
import type { FileType } from "./file-type.ts";
import { FILE_LIMITS, inMegabytes, SPLIT_IT } from "./limits.ts";
import { runGuarded } from "./run-guarded.ts";

export interface ConvertOptions {
  /** What messages call the file. */
  readonly name?: string | undefined;
  /** Of HTML. Default: the one that the page declares. */
  readonly encoding?: string | undefined;
}

/** A file's text and structure, without its links, pictures and styling. */
export async function toMarkdown(
  bytes: Uint8Array,
  type: Exclude<FileType, "excel">,
  { name = "The file", encoding }: ConvertOptions = {},
): Promise<Markdown> {
  const markdown = await convert<Markdown>({ bytes, type, encoding }, name);
  if (markdown.text.length > LIMITS.characters) throw pastLimit(name, "characters");
  return markdown;
}

/** The sheets of an Excel workbook. A formula gives the value that was last saved with it. */
export function readWorkbook(
  bytes: Uint8Array,
  { name = "The file" }: Pick<ConvertOptions, "name"> = {},
): Promise<Sheet[]> {
  return convert({ bytes, type: "excel" }, name);
}

async function convert<Result>(job: Job, name: string): Promise<Result> {
  const reply =
    job.bytes.length > FILE_LIMITS.bytes
      ? { refusal: `is larger than the limit of ${inMegabytes(FILE_LIMITS.bytes)}. ${SPLIT_IT}` }
      : await runGuarded(job);
  if ("refusal" in reply) throw new EreError("input", `${name} ${reply.refusal}`);
  return reply.result as Result;
}
