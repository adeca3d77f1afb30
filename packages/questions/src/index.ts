export { formatWhen } from "./format-when.ts";
export { nameEvent } from "./name-event.ts";
export type { ChainStep, NamedEvent } from "./named-event.ts";
export { type SummarizeOptions, type Summary, summarize } from "./summarize.ts";
