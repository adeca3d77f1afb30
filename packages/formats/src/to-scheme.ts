import { EreError, type EventDocument, labelsOf, type Scheme } from "@erekit/ere-types";
import { corpora, findCorpus } from "./corpora.ts";
import type { Corpus } from "./corpus.ts";
import { relabel } from "./relabel.ts";
import { mavenEreScheme } from "./schemes/maven-ere.ts";

/**
 * Gives a document in another scheme, by way of the corpora's mappings to the default one.
 * A relation with no definite label there becomes an unknown pair: neither a label nor a negative.
 * A document that names no scheme is in `scheme` if its labels fit, and else in the default one.
 */
export function toScheme(document: EventDocument, scheme: Scheme): EventDocument {
  const fits = (one: Scheme): boolean => strayLabel(document, one) === undefined;
  const own = document.scheme ?? (!fits(scheme) && fits(mavenEreScheme) ? mavenEreScheme : scheme).name;
  if (own === scheme.name) return requireLabels(document, scheme);
  if (!document.relations && !document.clusters && !document.annotated?.tasks.length) {
    return { ...document, scheme: scheme.name };
  }

  const [from, to] = [findCorpus(own), findCorpus(scheme.name)];
  if (!from || !to) {
    const names = corpora.map((corpus) => corpus.scheme.name).join(", ");
    throw new EreError(
      "input",
      `Document "${document.id}" is labelled in the scheme "${own}", which has no mapping to "${scheme.name}". Give its own scheme with \`scheme\`. Mappings exist between: ${names}.`,
    );
  }
  return relabel(requireLabels(document, from.scheme), {
    from: from.scheme,
    to: scheme,
    labelFor: (label) => definiteLabel(label, from, to),
    positivesOnly: (from.mapping?.narrower ?? []).filter((task) => !to.mapping?.narrower?.includes(task)),
  });
}

function definiteLabel(label: string, from: Corpus, to: Corpus): string | undefined {
  const defaults = from.mapping ? (from.mapping.toDefault[label] ?? []) : [label];
  const targets = new Set(defaults.map((name) => (to.mapping ? to.mapping.fromDefault[name] : name)));
  return targets.size === 1 ? [...targets][0] : undefined;
}

function strayLabel(document: EventDocument, scheme: Scheme): string | undefined {
  const negatives = findCorpus(scheme.name)?.protocols.flatMap((protocol) => protocol.negativeLabels ?? []);
  const known = new Set([...labelsOf(scheme), ...(negatives ?? [])]);
  return document.relations?.find(({ label }) => !known.has(label))?.label;
}

/** A misspelt label or task would otherwise pass for a negative. */
function requireLabels(document: EventDocument, scheme: Scheme): EventDocument {
  const refuse = (kind: string, name: string, known: readonly string[]): never => {
    throw new EreError(
      "input",
      `Document "${document.id}" has the ${kind} "${name}", which the scheme "${scheme.name}" lacks. Write one of ${known.join(", ")}, in that letter case, or give the document's own scheme with \`scheme\`.`,
    );
  };
  const label = strayLabel(document, scheme);
  if (label !== undefined) refuse("label", label, labelsOf(scheme));
  const tasks = scheme.tasks.map(({ name }) => name);
  const task = document.annotated?.tasks.find((name) => !tasks.includes(name));
  if (task !== undefined) refuse("annotated task", task, tasks);
  return document;
}
