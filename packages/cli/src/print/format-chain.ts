import { type ChainStep, formatPhrase, formatWhen, type NamedEvent } from "@erekit/questions";
import { fit, WIDTH, wrap } from "./fit-text.ts";

/** A quotation in at most so many lines. A longer one is cut on either side of its phrase. */
export function formatQuotation({ quotation, phrase }: NamedEvent, indent: number, lines = 2): string[] {
  const width = WIDTH - indent;
  const at = Math.max(0, quotation.indexOf(phrase));
  const [before, after] = [quotation.slice(0, at).split(" "), quotation.slice(at).split(" ")];
  const kept = phrase.split(" ").length;
  let [lead, tail] = ["", ""];
  const wrapped = (): string[] => wrap(`“${lead}${before.join(" ")}${after.join(" ")}${tail}”`, width);
  while (wrapped().length > lines && before.length + after.length > 2) {
    if (before.length > Math.max(1, after.length - kept)) {
      before.shift();
      lead = "…";
    } else {
      after.pop();
      tail = "…";
    }
  }
  return wrapped().map((line) => " ".repeat(indent) + line);
}

export const formatNamed = (event: NamedEvent): string =>
  formatPhrase(event) + (event.when ? ` [${formatWhen(event.when)}]` : "");

/** Each step with its link's confidence and its sentence. Where the chain passes into another document, it says so. */
export function formatChain(
  chain: readonly ChainStep[],
  name: (step: ChainStep) => string = formatNamed,
): string[] {
  const isAcross = chain.some(({ document }) => document !== chain[0]?.document);
  return chain.flatMap((step, at) => {
    const before = chain[at - 1];
    const notes = [step.label === "PRECONDITION" && "made possible", step.confidence?.toFixed(2)].filter(
      Boolean,
    );
    const note = notes.length > 0 ? `  (${notes.join(", ")})` : "";
    return [
      `  ${before ? "→" : " "} ${fit(name(step), WIDTH - 4 - note.length)}${note}`,
      ...(step.quotation === before?.quotation ? [] : formatQuotation(step, 6, chain.length > 4 ? 1 : 2)),
      ...(isAcross && step.document !== before?.document
        ? [`      in ${fit(step.document, WIDTH - 9)}`]
        : []),
    ];
  });
}
