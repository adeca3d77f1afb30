import type { Edge, InputFile, Pair, Problem, Reader } from "@erekit/ere-types";
import type { XmlElement } from "@rgrove/parse-xml";
import { type Cat, documentId, idOf, type Markable, parseCat } from "../cat/parse-cat.ts";
import { eventStoryLineScheme as scheme } from "../schemes/event-story-line.ts";
import { lines } from "../text/lines.ts";
import { rootName } from "../text/xml.ts";
import { linkDocument } from "../timeml/link-document.ts";

const PAIRS_FOLDER = "event_mentions_extended";
const synonyms = { PRECONDITION: "CAUSES", NULL: "LINKED", BEGUN_ON: "BEGINS_ON", ENDED_ON: "ENDS_ON" };
const inverses = { AFTER: "BEFORE", FALLING_ACTION: "CAUSES" };

export const eventStoryLine: Reader = {
  name: "event-story-line",
  description: "EventStoryLine's CAT XML, with the evaluation pairs that papers score",
  recognizes: (head) => rootName(head) === "Document" && /\s[tm]_id=/.test(head),

  /** The evaluation pairs come first. The `coref_chain` file of the same name says the same by chains. */
  async companions(file, given) {
    const id = documentId(file.path);
    const version = /(?:^|\/)(v[\d.]+)\/[^/]+\/[^/]+$/.exec(file.path)?.[1] ?? "v0.9";
    const published = `evaluation_format/full_corpus/${version}/${PAIRS_FOLDER}/${id.split("_")[0]}/${id}.tab`;
    return [
      ...(await file.nearby(`../../../${published}`)),
      ...(given.get(id) ?? []).filter(({ path }) => path.endsWith(".tab")),
    ];
  },

  async *read(file, { companions }) {
    const marked = await parseCat(file, { classify, links: ["TLINK", "PLOT_LINK"] });
    const pairsFile = companions.find(({ path }) => !path.includes("coref_chain"));
    const plotLinks = marked.links("PLOT_LINK");
    const causal = pairsFile ? await readPairs(pairsFile, marked) : plotLinks;
    const isPartial = !pairsFile && plotLinks.length > 0;
    const message = `No ${PAIRS_FOLDER}/…/${marked.id}.tab was found, so only the PLOT_LINKs count as judged, and no pair as unrelated. Keep evaluation_format beside annotated_data.`;
    const problems: Problem[] = [
      ...marked.problems,
      ...(isPartial ? [{ code: "missing-evaluation-pairs", message }] : []),
    ];

    const links = {
      temporal: marked.links("TLINK"),
      causal: causal.map((link) => ({ ...link, label: link.label || "NULL" })),
    };
    const document = linkDocument(
      { ...marked, problems },
      { scheme, links, synonyms, inverses, place: file.path },
    );
    const events = marked.mentions.filter(({ kind }) => kind === "event");
    // Annotators read only some sentences, and nothing but an event shows which.
    const spans = (marked.sentences ?? []).filter(({ start, end }) =>
      events.some((event) => event.start < end && event.end > start),
    );
    const judged: Record<string, Pair[]> = isPartial
      ? { causal: plotLinks.map(({ source, target }): Pair => [source, target]) }
      : {};
    const { tasks = [], pairs, ...annotated } = document.annotated ?? {};
    yield { ...document, annotated: { tasks, ...annotated, spans, pairs: { ...pairs, ...judged } } };
  },
};

function classify(element: XmlElement): Markable | undefined {
  const { name, attributes } = element;
  const id = idOf(element);
  if (name.startsWith("ACTION_")) return { id, kind: "event" };
  if (name.startsWith("NEG_ACTION_")) return { id, kind: "event", status: "negated" };
  return name.startsWith("TIME_")
    ? { id, kind: "time", isDocumentDate: attributes.DCT === "TRUE" }
    : undefined;
}

/** A line names two events by their token ids, such as `38_39`, and then a label. */
async function readPairs(file: InputFile, { mentions, anchors }: Cat): Promise<Edge[]> {
  const events = new Map(
    mentions.filter(({ kind }) => kind === "event").map(({ id }) => [anchors.get(id)?.join("_"), id]),
  );
  const eventAt = (tokens: string): string => events.get(tokens) ?? `(tokens ${tokens})`;
  const pairs: Edge[] = [];
  for await (const { text } of lines(file)) {
    const [source, target = "", label = ""] = text.trim().split(/\s+/);
    if (source) pairs.push({ source: eventAt(source), label, target: eventAt(target) });
  }
  return pairs;
}
