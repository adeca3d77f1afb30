import { EreError, type FolderWriter, type Format, type Reader, type Writer } from "@erekit/ere-types";
import { brat } from "./brat/brat.ts";
import { causalTimeBank } from "./causal-timebank/causal-timebank.ts";
import { conll } from "./conll/conll.ts";
import { eventStoryLine } from "./event-story-line/event-story-line.ts";
import { field } from "./field/field.ts";
import { hieve } from "./hieve/hieve.ts";
import { jsonl } from "./jsonl.ts";
import { labelStudio } from "./label-studio/label-studio.ts";
import { matres } from "./matres/matres.ts";
import { mavenEre } from "./maven-ere/maven-ere.ts";
import { mavenEreSubmission } from "./maven-ere/submission.ts";
import { plainText } from "./plain-text.ts";
import { csv, tsv } from "./table/table.ts";
import { timeml } from "./timeml/timeml.ts";

/** The first that recognises a file reads it, so the more particular come first. */
export const formats: readonly Format[] = [
  mavenEre,
  field,
  brat,
  labelStudio,
  jsonl,
  hieve,
  eventStoryLine,
  causalTimeBank,
  timeml,
  conll,
  matres,
  mavenEreSubmission,
  csv,
  tsv,
  plainText,
];

export const readers: readonly Reader[] = formats.filter((format) => "read" in format);
export const writers: readonly (Writer | FolderWriter)[] = formats.filter(
  (format) => "write" in format || "writeFiles" in format,
);

export const findReader = (name: string): Reader => find(readers, name, "read");
/** `more` are the writers that a higher layer adds. */
export const findWriter = (name: string, more: typeof writers = []): Writer | FolderWriter =>
  find([...writers, ...more], name, "written");

function find<T extends Format>(among: readonly T[], name: string, done: string): T {
  const format = among.find((one) => one.name === name.toLowerCase());
  if (format) return format;
  const names = among.map((one) => one.name).join(", ");
  throw new EreError("usage", `No format "${name}" can be ${done}. Choose from: ${names}.`);
}
