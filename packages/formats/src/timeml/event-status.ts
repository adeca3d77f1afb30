import type { Mention } from "@erekit/ere-types";

type Attributes = Readonly<Record<string, string>>;

const MODAL = /^(would|'d|could|can|may|might|should|must)\b/i;

export const isNegated = ({ polarity }: Attributes): boolean => polarity?.toUpperCase() === "NEG";

/** Whether an event happened, from TimeML's `polarity` and `modality`. */
export function eventStatus(attributes: Attributes): Pick<Mention, "status"> {
  if (isNegated(attributes)) return { status: "negated" };
  return MODAL.test(attributes.modality ?? "") ? { status: "hypothetical" } : {};
}
