import { BREAKDOWNS, type ScoreOptions } from "@erekit/scoring";
import type { ReadOptions } from "erekit";
import * as z from "zod";
import { count, type FieldsFor, listOf, name, section, text } from "./fields.ts";

const fold = z.union([text, count], "expected a fold, such as 2 or topic:2").transform(String);

const readFields = {
  from: text,
  split: text,
  fold,
  textColumn: text,
  idColumn: text,
  dateColumn: text,
  dateOrder: z.enum(["day-first", "month-first"]),
  encoding: text,
} satisfies FieldsFor<Omit<ReadOptions, "onWarning" | "onUnreadable" | "within">>;

/** A path, or `{ path, split, … }`. Without a path it is a part of the data's own. */
const source = z.preprocess(
  (value) => (typeof value === "string" ? { path: value } : value),
  section(z.object({ path: text, ...readFields, limit: count }).partial().shape),
);

const scoreFields = {
  protocol: text,
  tasks: listOf(text),
  undirected: z.boolean(),
  by: listOf(z.enum(BREAKDOWNS)),
  awareness: z.boolean(),
  samples: count,
  seed: z.int().min(0),
} satisfies FieldsFor<
  Omit<
    ScoreOptions,
    | "scheme"
    | "split"
    | "intervals"
    | "against"
    | "resampleBy"
    | "onJudged"
    | "allowIncomplete"
    | "allowExtra"
  >
>;

/** Published figures, with what they were measured on. They are shown only beside scores measured alike. */
const paper = section({
  source: text,
  split: text,
  protocol: text,
  documents: count,
  /** By arm, then by task or `overall`, in percent. */
  f1: z.record(z.string(), z.record(z.string(), z.number().min(0).max(100))),
});

export const dataSchema = section({
  name: name.optional(),
  path: text.optional(),
  train: listOf(source).optional(),
  dev: listOf(source).optional(),
  test: listOf(source),
  folds: listOf(fold).optional(),
  scheme: text.optional(),
  /** Takes a text that is in two parts out of the earlier one, where the default is to refuse. */
  removeOverlap: z.boolean().optional(),
  /** Labelled documents for a smoke or dry run, on a machine that lacks the data. */
  standIn: text.optional(),
  score: section(z.object(scoreFields).partial().shape).optional(),
  paper: paper.optional(),
});

export type Data = Readonly<z.infer<typeof dataSchema>>;
export type Source = Readonly<z.infer<typeof source>>;

export const PARTS = ["train", "dev", "test"] as const;
export type PartName = (typeof PARTS)[number];
