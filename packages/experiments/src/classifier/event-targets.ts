import type { EventTargets } from "@erekit/classifier";
import { type EventDocument, eventNamer, hasDirectLinks, type Mention } from "@erekit/ere-types";
import { dayOf, resolveTimes } from "@erekit/extract";
import type { ClassifierSettings } from "@erekit/store";

/** What a document teaches of its events. One with phrases that dates no event says that none is dated. */
export function eventTargets(
  document: EventDocument,
  { details, corpusHeads }: Pick<ClassifierSettings, "details" | "corpusHeads">,
): EventTargets {
  const { mentions = [], clusters = [] } = document;
  const isDirect = hasDirectLinks(mentions);
  const eventOf = eventNamer(clusters);
  const keys = new Set(mentions.flatMap(({ id, key }) => (key ? eventOf(id) : [])));
  const whens = new Map(mentions.flatMap(({ id, when }) => (when ? [[eventOf(id), when]] : [])));
  const { times = [] } = whens.size > 0 ? resolveTimes(document) : {};
  const values = new Map(times.map(({ mention, value }) => [mention.id, value]));

  function whenOf({ id }: Mention, among: readonly Mention[]): boolean[] | undefined {
    if (!isDirect || !details.includes("when")) return undefined;
    const when = whens.get(eventOf(id));
    const choices = among.flatMap(({ id: time }) => [values.get(time) ?? "", dayOf(values.get(time) ?? "")]);
    if (when === undefined) return [true, ...choices.map(() => false)];
    // The rules may know a zone or a day that the label lacks, or lack the year that it has.
    const tests = [
      (value: string) => value.replace(/(?:Z|(?<=T.{5,8})[+-].*)$/, "") === when || value === when,
      (value: string) => value.startsWith(when) || (when.startsWith("T") && value.includes(when)),
      (value: string) => /^(?:XXXX-\d|T\d)/.test(value) && when.endsWith(value.replace("XXXX", "")),
    ];
    const agrees = tests.find((test) => choices.some(test));
    return agrees && [false, ...choices.map(agrees)];
  }

  return {
    eventOf,
    isKey: ({ id }) => (keys.size > 0 ? keys.has(eventOf(id)) : undefined),
    whenOf,
    isDirect,
    isCorpus: corpusHeads && !isDirect,
  };
}
