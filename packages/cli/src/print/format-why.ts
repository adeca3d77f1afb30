import type { NamedEvent, Why } from "@erekit/questions";
import { amount } from "./amount.ts";
import { fit, joinSections, section, WIDTH } from "./fit-text.ts";
import { formatChain, formatNamed, formatQuotation } from "./format-chain.ts";

const MOST_CHAINS = 3;

const withSource = (event: NamedEvent): string[] => [
  `    ${fit(formatNamed(event), WIDTH - 4)}`,
  `      in ${fit(event.document, WIDTH - 9)}`,
];

export function formatWhy({ event, chains, alternatives }: Why, all = false): string {
  if (!event) return joinSections([["No event matches the question. Try words that the text uses."]]);
  const shown = all ? chains : chains.slice(0, MOST_CHAINS);
  // A later chain stops where it joins an earlier one.
  const told = new Set<string>();
  const sections = shown.map((chain, at) => {
    const keys = chain.map(({ document, mention }) => JSON.stringify([document, mention]));
    const joins = keys.findIndex((key) => told.has(key));
    for (const key of keys) told.add(key);
    if (at === 0) return section("Why, from the root cause on", formatChain(chain));
    const steps = chain.slice(0, joins + 1);
    const last = { ...steps.at(-1), quotation: steps.at(-2)?.quotation } as NamedEvent;
    return section("Also", formatChain([...steps.slice(0, -1), last]));
  });
  const more = chains.length - shown.length;
  return joinSections([
    section("The event", [...withSource(event), ...(chains.length > 0 ? [] : formatQuotation(event, 6))]),
    ...(chains.length > 0 ? sections : [["No cause of it is known."]]),
    more > 0 ? [`--all shows ${amount(more, "more chain")}.`] : [],
    section("The question may also mean", alternatives.flatMap(withSource)),
  ]);
}
