import { type EventDocument, escapeControls } from "@erekit/ere-types";
import { formatPhrase } from "./format-phrase.ts";
import { formatWhen } from "./format-when.ts";
import type { ChainStep, NamedEvent } from "./named-event.ts";
import { type ReadEvent, readEvents } from "./read-events.ts";
import { type SummarizeOptions, summarizeEvents } from "./summarize.ts";

/** The user's words stay words: no markup, no link and no mention of a person. */
const asMarkdown = (text: string): string =>
  escapeControls(text.replace(/\s+/g, " ")).replace(/[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&");

/** Mermaid reads `#34;` as a character, and nothing else in a label is safe. */
const asMermaid = (text: string): string =>
  escapeControls(text).replace(
    /[^\p{L}\p{N}\p{M} .,'’()/-]/gu,
    (character) => `#${character.codePointAt(0)};`,
  );

/** The short answer in Markdown, with a Mermaid graph, for a ticket or a prompt. */
export function brief(document: EventDocument, { scheme }: SummarizeOptions = {}): string {
  const all = readEvents(document, scheme);
  const { events, chain, total, failures } = summarizeEvents(document, all);
  const rows = events.some(({ when }) => when)
    ? ["| When | What |", "| --- | --- |"].concat(
        events.map((event) => `| ${asMarkdown(formatWhen(event.when ?? ""))} | ${nameOf(event)} |`),
      )
    : events.map((event) => `- ${nameOf(event).replace(/^[-+]|(?<=^\d+)[.)]/, "\\$&")}`);
  const blocks = [
    `## Brief: ${asMarkdown(document.id)}`,
    ...failures.map(({ message }) => `**Incomplete:** ${asMarkdown(message)}`),
    ...(total === 0
      ? ["No events were found."]
      : [
          `### Key events (${events.length} of ${total})`,
          rows.join("\n"),
          "### From root cause to outcome",
          ...(chain.length > 0
            ? [chain.map(formatStep).join("\n"), drawCauses(all, chain)]
            : ["No cause was found."]),
        ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

const nameOf = (event: NamedEvent): string => asMarkdown(formatPhrase(event));

function formatStep(step: ChainStep, at: number, chain: readonly ChainStep[]): string {
  const number = `${at + 1}. `;
  const confidence = step.confidence === undefined ? "" : ` (confidence ${step.confidence.toFixed(2)})`;
  const isRepeated = step.quotation === chain[at - 1]?.quotation;
  const quotation = isRepeated ? "" : `\n${" ".repeat(number.length)}> “${asMarkdown(step.quotation)}”`;
  return `${number}**${nameOf(step)}**${confidence}${quotation}`;
}

/** The chain, the key events with the surest cause of each, and the direct links among all those. */
function drawCauses(events: readonly ReadEvent[], chain: readonly ChainStep[]): string {
  const places = new Map(chain.map(({ mention }, at) => [mention, at]));
  const shown = new Set(events.filter(({ key, named }) => key || places.has(named.mention)));
  for (const { causes } of [...shown]) {
    const [surest] = causes.toSorted((a, b) => (b.confidence ?? 1) - (a.confidence ?? 1));
    if (surest && !causes.some(({ event }) => shown.has(event))) shown.add(surest.event);
  }
  const ids = new Map<ReadEvent, string>();
  const idOf = (event: ReadEvent): string => ids.getOrInsert(event, `e${ids.size + 1}`);
  const placeOf = ({ named }: ReadEvent): number => places.get(named.mention) ?? Number.NaN;
  const links = [...shown].flatMap((effect) =>
    effect.causes
      .filter(({ event }) => shown.has(event))
      .map(
        ({ event }) =>
          `${idOf(event)} ${placeOf(event) + 1 === placeOf(effect) ? "==>" : "-->"} ${idOf(effect)}`,
      ),
  );
  const nodes = [...ids].map(([{ named }, id]) => `${id}["${asMermaid(formatPhrase(named))}"]`);
  return ["```mermaid", "flowchart TD", ...[...nodes, ...links].map((line) => `  ${line}`), "```"].join("\n");
}
