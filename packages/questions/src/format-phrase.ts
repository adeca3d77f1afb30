import type { NamedEvent } from "./named-event.ts";

const DENIAL =
  /\b(?:no|nobody|nothing|not|never|none|nor|neither|without|un(?:able|available)|cannot|fail\w*|lack\w*)\b|n['’]t\b/i;

/** An event's phrase, with a note if the phrase alone would suggest that it happened. */
export function formatPhrase({ phrase, status }: Pick<NamedEvent, "phrase" | "status">): string {
  if (status === "hypothetical") return `${phrase} (planned or possible)`;
  return status === "negated" && !DENIAL.test(phrase) ? `${phrase} (did not happen)` : phrase;
}
