import { EreError, parseDocument, parseScheme, validate } from "@erekit/ere-types";
import { validateRules } from "@erekit/transitivity";
import * as z from "zod";
import { findCorpus } from "../corpora.ts";
import type { Original } from "./markup.ts";

const id = z.string();
const recordSchema = z.object({
  erekit: z.literal(1, { error: "only version 1 is known; upgrade erekit to read a later one" }),
  /** Of the text, in UTF-16 units. */
  length: z.int().min(0),
  scheme: z.unknown(),
  document: z.looseObject({}),
  shown: z.object({
    regions: z.array(
      z.object({
        id,
        kind: z.enum(["event", "time"]),
        spans: z.array(z.object({ start: z.int(), end: z.int() })),
        status: z.enum(["negated", "hypothetical"]).optional(),
        phrase: z.string().optional(),
        when: z.string().optional(),
        key: z.literal(true).optional(),
      }),
    ),
    links: z.array(z.object({ source: id, label: id, target: id })),
    groups: z.array(z.array(id)),
  }),
});

/** As JSON holds it, less the text, which the tool has. A user's own scheme goes with it. */
export function toRecord({ document: { text, ...document }, scheme, shown }: Original): object {
  const isKnown = findCorpus(scheme.name)?.scheme === scheme;
  return { erekit: 1, length: text.length, scheme: isKnown ? scheme.name : scheme, document, shown };
}

/** `texts` are the readings of the tool's text, of which one must be what was sent. */
export function fromRecord(value: unknown, texts: Iterable<string>, place: string): Original {
  const { length, scheme, document, shown } = validate(recordSchema, value, place);
  for (const text of texts) {
    if (text.length !== length) continue;
    const original = parseDocument({ ...document, text }, { place });
    return { document: original, scheme: readScheme(scheme, place), shown };
  }
  throw new EreError(
    "input",
    `${place}: the text has been edited since it was exported, when it had ${length} characters, so the marks no longer fit it. Put the text back as it was.`,
  );
}

function readScheme(value: unknown, place: string) {
  const known = typeof value === "string" ? findCorpus(value) : undefined;
  if (known) return known.scheme;
  const scheme = parseScheme(value, `${place}, scheme`);
  validateRules(scheme.rules);
  return scheme;
}
