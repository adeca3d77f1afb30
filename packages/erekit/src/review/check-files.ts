import {
  type Edge,
  EreError,
  type EventDocument,
  faultsOf,
  type Problem,
  type Scheme,
} from "@erekit/ere-types";
import { parseDate } from "@erekit/extract";
import { schemeOf, toScheme } from "@erekit/formats";
import { type Conflict, findConflicts } from "@erekit/transitivity";
import { type ReadOptions, readDocuments } from "../input/read-documents.ts";
import { type Counts, countDocument, emptyCounts } from "./count-document.ts";

export interface CheckOptions extends Omit<ReadOptions, "onUnreadable"> {
  /** Default: each document is checked in its own scheme. */
  readonly scheme?: Scheme | undefined;
}

export type Contradiction = Conflict<Edge> & {
  readonly document: string;
  /** The words of each mention that it involves, by id. */
  readonly mentions: Readonly<Record<string, string>>;
};

export interface CheckReport {
  /** One entry for each scheme in the input. */
  readonly counts: readonly Counts[];
  readonly problems: readonly (Problem & { readonly document: string })[];
  readonly contradictions: readonly Contradiction[];
  /** Why each record that could not be checked could not. */
  readonly unreadable: readonly string[];
}

/** Counts what inputs hold, and finds what is wrong with them. One bad record does not hide the rest. */
export async function checkFiles(
  inputs: readonly string[],
  options: CheckOptions = {},
): Promise<CheckReport> {
  const counts = new Map<string, Counts>();
  const problems: CheckReport["problems"][number][] = [];
  const contradictions: Contradiction[] = [];
  const unreadable: string[] = [];
  const onUnreadable = (error: unknown): void => {
    if (!(error instanceof EreError)) throw error;
    unreadable.push(error.message);
  };

  for await (const read of readDocuments(inputs, { ...options, onUnreadable })) {
    try {
      const scheme = schemeOf(read, options.scheme);
      const document = toScheme(read, scheme);
      const own = counts.get(scheme.name) ?? emptyCounts(scheme);
      counts.set(scheme.name, own);
      countDocument(own, document, scheme);
      for (const problem of problemsOf(document)) problems.push({ ...problem, document: document.id });
      for (const contradiction of contradictionsOf(document, scheme)) contradictions.push(contradiction);
    } catch (error) {
      onUnreadable(error);
    }
  }
  return { counts: [...counts.values()], problems, contradictions, unreadable };
}

/** With the date that extraction would not use, so that it is seen before a long job. */
function problemsOf(document: EventDocument): readonly Problem[] {
  const [date, problems] = [document.date, faultsOf(document)];
  const code = "unreadable-date";
  try {
    if (date?.trim() && !problems.some((problem) => problem.code === code)) parseDate(date);
    return problems;
  } catch (error) {
    if (!(error instanceof EreError)) throw error;
    return [...problems, { code, message: error.message }];
  }
}

function contradictionsOf(document: EventDocument, { rules }: Scheme): Contradiction[] {
  const { id, mentions = [], relations = [], clusters } = document;
  // A label that says "no relation", such as VAGUE, has no rules.
  const conflicts = findConflicts(
    relations.filter(({ label }) => rules.labels.includes(label)),
    { rules, clusters },
  );
  const words = new Map(conflicts.length > 0 ? mentions.map((mention) => [mention.id, mention.text]) : []);
  return conflicts.map((conflict) => {
    const ids = conflict.chains.flat().flatMap(({ source, target }) => [source, target]);
    return {
      document: id,
      ...conflict,
      mentions: Object.fromEntries(ids.map((one) => [one, words.get(one) ?? ""])),
    };
  });
}
