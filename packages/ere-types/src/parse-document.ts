import * as z from "zod";
import { checkLimits } from "./check-limits.ts";
import type { DocumentInput, EventDocument, Mention, Span } from "./document.ts";
import { EreError } from "./error.ts";
import { idSchema as id, kindSchema as kind, optional, validate } from "./validate.ts";

const offsets = { start: z.int().min(0), end: z.int().min(0) };
const ends = { source: id, label: z.string().min(1), target: id };
const spans = z.array(z.object(offsets));
const fields = z.record(z.string(), z.unknown(), { error: "expected an object, between { and }" });
const status = z.enum(["negated", "hypothetical"]);
const pairsByTask = z.record(z.string(), z.array(z.tuple([id, id])));

// Mentions and relations are loose, so that a user's own fields on them survive.
const mention = z.looseObject({
  id,
  kind: optional(kind),
  ...offsets,
  text: optional(z.string()),
  parts: optional(spans),
  value: optional(z.string()),
  status: optional(status),
});

const relation = z.looseObject({
  ...ends,
  confidence: optional(z.number().min(0).max(1)),
  rationale: optional(
    z.looseObject({
      chain: z.array(z.looseObject(ends)).optional(),
      coreference: z.array(id).optional(),
      text: z.string().optional(),
      verified: z.boolean(),
    }),
  ),
});

const documentSchema = z.object({
  version: optional(z.literal(1, { error: "only version 1 is known; upgrade erekit to read a later one" })),
  id,
  text: z.string(),
  scheme: optional(z.string()),
  // Kept as written: the pipeline reads it, and reports one that is ambiguous.
  date: optional(z.union([z.string(), z.number()]).transform(String)),
  sentences: optional(spans),
  mentions: optional(z.array(mention)),
  relations: optional(z.array(relation)),
  clusters: optional(z.array(z.array(id))),
  annotated: optional(
    z.strictObject({
      tasks: z.array(z.string()),
      kinds: z.array(kind).optional(),
      statuses: z.array(status).optional(),
      spans: spans.optional(),
      pairs: pairsByTask.optional(),
      windows: z.record(z.string(), spans).optional(),
      unknownPairs: pairsByTask.optional(),
    }),
  ),
  problems: optional(
    z.array(z.looseObject({ code: z.string(), message: z.string(), failed: z.literal(true).optional() })),
  ),
  meta: optional(fields),
});

export interface ParseDocumentOptions {
  /** Where the value came from, for messages. */
  readonly place?: string;
  /** The id of a document that has none. */
  readonly defaultId?: string;
}

/** Checks a value's shape, size and offsets. Fields that are not ours move into `meta`. */
export function parseDocument(value: unknown, options: ParseDocumentOptions = {}): EventDocument {
  const { place = "The document", defaultId } = options;
  const { ours, theirs } = sortFields(validate(fields, value, place));
  checkLimits({ characters: lengthOf(ours.text), mentions: lengthOf(ours.mentions) }, place);
  const parsed = validate(documentSchema, { ...ours, id: ours.id ?? defaultId }, place);

  const { text } = parsed;
  const checkSpan = ({ start, end }: Span, what: string, least: number): void => {
    if (end - start >= least && end <= text.length) return;
    throw new EreError(
      "input",
      `${place}: ${what} runs from ${start} to ${end}, which is no stretch of a text of ${text.length} characters. Offsets start at 0, and the end is exclusive.`,
    );
  };
  for (const span of parsed.sentences ?? []) checkSpan(span, "a sentence", 0);
  for (const span of parsed.annotated?.spans ?? []) checkSpan(span, "an annotated stretch", 0);
  const mentions = parsed.mentions?.map((given): Mention => {
    for (const span of [given, ...(given.parts ?? [])]) checkSpan(span, `mention "${given.id}"`, 1);
    const found = text.slice(given.start, given.end);
    if (given.text !== undefined && given.text !== found) {
      throw new EreError(
        "input",
        `${place}: mention "${given.id}" says ${JSON.stringify(given.text)}, but the text from ${given.start} to ${given.end} is ${JSON.stringify(found)}. Offsets count UTF-16 units from 0 (an emoji is two), and the end is exclusive.`,
      );
    }
    return { ...withDetails(given, text), kind: given.kind ?? "event", text: found };
  });

  const meta = theirs.length ? { ...Object.fromEntries(theirs), ...parsed.meta } : parsed.meta;
  const { version: _version, ...rest } = parsed;
  return { version: 1, ...rest, date: parsed.date || undefined, mentions, meta };
}

/** A text, or a document as a caller writes it, as a whole document. One that is whole already is not checked again. */
export function toDocument(input: string | DocumentInput, defaultId = "document"): EventDocument {
  if (typeof input === "string") return parseDocument({ text: input }, { defaultId });
  const isWhole =
    input?.version === 1 && input.id && (input.mentions ?? []).every(({ kind, text }) => kind && text);
  return isWhole ? (input as EventDocument) : parseDocument(input, { defaultId });
}

const isSpanOf = (value: unknown, { length }: string): boolean => {
  const { start, end } = value as Span;
  return Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && end <= length;
};
const DETAILS: readonly (readonly [string, (value: unknown, text: string) => boolean])[] = [
  ["phrase", isSpanOf],
  ["when", (value) => typeof value === "string"],
  ["key", (value) => typeof value === "boolean"],
];

/** These names were once free for a user's own fields. One that holds something else gets `meta_` in front. */
function withDetails<T extends Record<string, unknown>>(mention: T, text: string): T {
  const fields: Record<string, unknown> = { ...mention };
  for (const [name, isOurs] of DETAILS) {
    const value = fields[name];
    if (value === undefined || (value !== null && isOurs(value, text))) continue;
    delete fields[name];
    let free = `meta_${name}`;
    while (free in fields) free = `meta_${free}`;
    if (value !== null) fields[free] = value;
  }
  return fields as T;
}

/** Our fields are found in any letter case, unless the exact name is there too. */
function sortFields(record: Readonly<Record<string, unknown>>) {
  const ours: Record<string, unknown> = {};
  const theirs: [string, unknown][] = [];
  for (const [key, value] of Object.entries(record)) {
    const name = key.trim().toLowerCase();
    const isOurs =
      Object.hasOwn(documentSchema.shape, name) && (key === name || !(name in record || name in ours));
    if (isOurs) ours[name] = value;
    else theirs.push([key, value]);
  }
  return { ours, theirs };
}

const lengthOf = (value: unknown): number =>
  typeof value === "string" || Array.isArray(value) ? value.length : 0;
