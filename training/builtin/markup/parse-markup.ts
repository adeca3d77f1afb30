import type { Annotated, EventDocument } from "@erekit/ere-types";
import { mavenEreScheme } from "@erekit/formats";
import { findConflicts } from "@erekit/transitivity";
import { clusterPairs } from "../cluster-pairs.ts";
import { completeRelations } from "./complete-relations.ts";
import { parseLinks, SAME } from "./parse-links.ts";
import { parseText } from "./parse-text.ts";

export interface ParsedMarkup {
  readonly documents: readonly EventDocument[];
  /** Each starts with its document's id. */
  readonly faults: readonly string[];
}

const annotated: Annotated = {
  tasks: mavenEreScheme.tasks.map(({ name }) => name),
  kinds: ["event", "time"],
  statuses: ["negated", "hypothetical"],
};

/** Reads the documents of one file, as MARKUP.md describes them. */
export function parseMarkup(markup: string): ParsedMarkup {
  const [preamble = "", ...blocks] = `\n${markup.replaceAll("\r\n", "\n")}`.split("\n# ");
  const parsed = blocks.map(parseBlock);
  return {
    documents: parsed.map(({ document }) => document),
    faults: [
      ...(preamble.trim() ? ['(top): text comes before the first "# name" line'] : []),
      ...parsed.flatMap(({ document, faults }) => faults.map((fault) => `${document.id}: ${fault}`)),
    ],
  };
}

function parseBlock(block: string): { document: EventDocument; faults: string[] } {
  const [heading = "", ...lines] = block.split("\n");
  const rule = lines.findIndex((line) => line.trim() === "---");
  const end = rule < 0 ? lines.length : rule;
  const { text, mentions, faults: textFaults } = parseText(lines.slice(0, end).join("\n").trim());
  const linkLines = lines.slice(end + 1).filter((line) => line.trim());
  const { links, faults: linkFaults } = parseLinks(linkLines, mentions);

  const clusters = clusterPairs(links.filter(({ label }) => label === SAME));
  const written = links.filter(({ label }) => label !== SAME);
  const relations = completeRelations(written, { mentions, clusters });
  // One wrong link clashes with many implied ones, so the written links are judged alone first.
  const direct = findConflicts(written, { clusters });
  const conflicts = direct.length > 0 ? direct : findConflicts(relations, { clusters }).slice(0, 1);

  const id = heading.trim();
  return {
    document: { version: 1, id, text, scheme: mavenEreScheme.name, mentions, relations, clusters, annotated },
    faults: [
      ...(text ? [] : ["there is no text"]),
      ...(rule < 0 ? ['no "---" line ends the text'] : []),
      ...textFaults,
      ...linkFaults,
      ...conflicts.map(({ message }) => message),
    ],
  };
}
