import { type Causes, formatPhrase } from "@erekit/questions";
import { amount } from "./amount.ts";
import { fit, joinSections, WIDTH } from "./fit-text.ts";
import { formatQuotation } from "./format-chain.ts";

const MOST_CAUSES = 10;
const MOST_QUOTED = 3;

/** Each recurring cause with its count, and a quotation from each of a few documents. */
export function formatCauses({ causes }: Causes, all = false): string {
  if (causes.length === 0)
    return joinSections([["No cause recurs: none was found in two or more documents."]]);
  const shown = all ? causes : causes.slice(0, MOST_CAUSES);
  const more = causes.length - shown.length;
  return joinSections([
    ...shown.map(({ phrase, documents, sources }, at) => {
      const firsts = Map.groupBy(sources, ({ document }) => document)
        .values()
        .flatMap((own) => own.slice(0, 1))
        .toArray();
      const quoted = all ? firsts : firsts.slice(0, MOST_QUOTED);
      const rest = firsts.length - quoted.length;
      return [
        `${at + 1}. ${fit(formatPhrase({ ...sources[0], phrase }), WIDTH - 24)}: ${amount(documents, "document")}`,
        ...quoted.flatMap((source) => [
          `    ${fit(source.document, WIDTH - 4)}`,
          ...formatQuotation(source, 6),
        ]),
        ...(rest > 0 ? [`    and ${rest} more`] : []),
      ];
    }),
    more > 0 ? [`--all shows ${amount(more, "more cause")}, and every document.`] : [],
  ]);
}
