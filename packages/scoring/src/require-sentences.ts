import { EreError, type EventDocument, type Span } from "@erekit/ere-types";

export function requireSentences(gold: EventDocument, neededBy: string): readonly Span[] {
  if (gold.sentences) return gold.sentences;
  throw new EreError(
    "input",
    `Gold document "${gold.id}" has no \`sentences\`, which ${neededBy} needs. Add them, or score without it.`,
  );
}
