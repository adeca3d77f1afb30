import type { Scheme, Task } from "@erekit/ere-types";

/** A line of links in an answer, such as `cause: 1>2 2>3`. */
export interface LinkLine {
  readonly heading: string;
  readonly label: string;
  /** What the instructions say of it. */
  readonly meaning: string;
  /** Its meaning is a reader's, in place of the scheme's description. */
  readonly isOurs?: true;
  /** Its links are chains, `a<b<c`, that compare only when events started. */
  readonly ordersStarts?: true;
}

export const PART = "SUBEVENT";

/** What the default scheme's tasks mean on plain text. Its corpus draws finer lines than a reader does. */
const READER_LINES: Readonly<Record<string, readonly LinkLine[]>> = {
  causal: [
    {
      heading: "cause",
      label: "CAUSE",
      meaning:
        'a reader who is asked "why B?" would name A. It produced B, added to it, or was the motive for it. ' +
        "A purpose is a cause of the act that was done for it, and an omission can be a cause.",
    },
    {
      heading: "enable",
      label: "PRECONDITION",
      meaning: "A opened the way for B, and that matters to the story. Coming first is not enough.",
    },
  ],
  subevent: [{ heading: "part", label: PART, meaning: "A is a larger event, and B is one of its steps." }],
  temporal: [
    {
      heading: "order",
      label: "BEFORE",
      meaning:
        "A started before B. Write as many chains as it takes to give every order that can be worked out, " +
        "also where the document tells things out of turn, and never guess. Only for events that happened.",
      ordersStarts: true,
    },
  ],
};

/** `isDirect`: the links are to be a reader's, not a corpus's. */
export function linkLines(scheme: Scheme, tasks: readonly Task[], isDirect: boolean): LinkLine[] {
  const lines = tasks.flatMap(({ name, labels }) => {
    const usual = isDirect && scheme.name === "maven-ere" ? READER_LINES[name] : undefined;
    return usual?.every(({ label }) => labels.some((one) => one.name === label))
      ? usual.map((line): LinkLine => ({ ...line, isOurs: true }))
      : labels.map(
          (label): LinkLine => ({
            heading: label.name.toLowerCase(),
            label: label.name,
            meaning: `${label.description}.`,
          }),
        );
  });
  // Of two claims that conflict the earlier stands, and a cause is worth more than an order.
  return lines.toSorted((a, b) => Number(a.ordersStarts ?? false) - Number(b.ordersStarts ?? false));
}
