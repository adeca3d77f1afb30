import {
  annotatedTasks,
  type Documents,
  type Edge,
  EreError,
  type EventDocument,
  eventNamer,
  hasLabel,
  type Mention,
  type Scheme,
  type Span,
  type Task,
  tasksByLabel,
  type WriteContext,
} from "@erekit/ere-types";
import { reduce } from "@erekit/transitivity";
import { dropFaulty } from "../drop-faulty.ts";
import { schemeOf } from "../scheme-of.ts";
import { mavenEreScheme } from "../schemes/maven-ere.ts";
import { codePoints } from "../text/code-points.ts";
import { toScheme } from "../to-scheme.ts";
import { hasDetails, showDetails } from "./details.ts";
import type { Original } from "./markup.ts";

/** The stretches that a tool marks for a mention, in UTF-16 units. */
export type Cutter = (mention: Mention, text: string) => readonly Span[];

/** What a tool's one configuration must offer. */
export interface Offer {
  readonly scheme: Scheme;
  readonly tasks: readonly Task[];
  /** Some event has a phrase, a date or a key mark. */
  readonly withDetails: boolean;
}

/** Gives each document as an annotator sees it. `offer` is complete once they have all been taken. */
export function present(
  documents: Documents,
  cut: Cutter,
  context: WriteContext,
): { originals: AsyncIterable<Original>; offer(): Offer } {
  let first = context.scheme;
  const used = new Set<Task>();
  let withDetails = false;
  async function* originals(): AsyncIterable<Original> {
    for await (const document of documents) {
      const scheme = schemeOf(document, context.scheme);
      first ??= scheme;
      if (scheme !== first) {
        throw new EreError(
          "input",
          `Document "${document.id}" is in the scheme "${scheme.name}", and earlier ones in "${first.name}". One project has one set of labels: choose it with \`scheme\`, or convert them apart.`,
        );
      }
      for (const task of annotatedTasks(document, scheme)) used.add(task);
      const original = presentOne(markable(toScheme(document, scheme), scheme, context), scheme, cut);
      withDetails ||= original.shown.regions.some(hasDetails);
      yield original;
    }
  }
  function offer(): Offer {
    const scheme = first ?? mavenEreScheme;
    return { scheme, tasks: scheme.tasks.filter((task) => used.size === 0 || used.has(task)), withDetails };
  }
  return { originals: originals(), offer };
}

function markable(document: EventDocument, scheme: Scheme, { lose }: WriteContext): EventDocument {
  const labels = tasksByLabel(scheme.tasks);
  const hasWords = (mention: Mention): boolean =>
    (mention.parts ?? [mention]).some(({ start, end }) => document.text.slice(start, end).trim());
  const mentions = document.mentions?.filter(hasWords);
  const named = document.relations?.filter(({ label }) => labels.has(label));
  const clusters = scheme.tasks.some((task) => task.clusters) ? document.clusters : undefined;
  const kept = dropFaulty({ ...document, mentions, relations: named, clusters });
  lose("clusters", (document.clusters?.length ?? 0) - (kept.clusters?.length ?? 0));
  lose("mentions that are only white space", (document.mentions?.length ?? 0) - (mentions?.length ?? 0));
  lose(
    "relations of such mentions, or with a label that means no relation",
    (document.relations?.length ?? 0) - (kept.relations?.length ?? 0),
  );
  return { ...kept, problems: document.problems };
}

/** Nobody can check thousands of arrows, so those that follow from the others are not drawn. */
function presentOne(document: EventDocument, scheme: Scheme, cut: Cutter): Original {
  const { text, mentions = [], relations = [], clusters = [] } = document;
  const { fromUnits } = codePoints(text);
  const regions = mentions.map((mention, at) => ({
    id: `T${at + 1}`,
    kind: mention.kind,
    spans: cut(mention, text).map(fromUnits),
    status: mention.kind === "event" ? mention.status : undefined,
    ...showDetails(mention, text),
  }));
  const ids = new Map(mentions.map(({ id }, at) => [id, `T${at + 1}`]));
  const idOf = (mention: string): string => ids.get(mention) as string;
  const eventOf = eventNamer(clusters);
  // A link within one event is a fault, and always shown.
  const isWithin = ({ source, target }: Edge): boolean => eventOf(source) === eventOf(target);
  const direct = scheme.tasks.flatMap((task) => {
    const own = relations.filter(({ label }) => hasLabel(task, label));
    if (task.clusters) return own;
    const between = own.filter((edge) => !isWithin(edge));
    return [...reduce(between, { rules: scheme.rules, clusters }), ...own.filter(isWithin)];
  });
  const links = direct.map(({ source, label, target }) => ({
    source: idOf(source),
    label,
    target: idOf(target),
  }));
  const groups = clusters.filter(({ length }) => length > 1).map((cluster) => cluster.map(idOf));
  return { document, scheme, shown: { regions, links, groups } };
}
