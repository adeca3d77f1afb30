import type { EventDocument, Mention } from "@erekit/ere-types";

/** `"A [storm] hit on {Monday}."` has the event "storm" and the time "Monday", each with its words as id. */
export function marked(
  id: string,
  written: string,
  relations = "",
  extra: Partial<EventDocument> = {},
): EventDocument {
  const mentions: Mention[] = [];
  const text = written.replace(/([[{])([^\]}]+)[\]}]/g, (_, bracket, words, at) => {
    const start = at - 2 * mentions.length;
    mentions.push({
      id: words,
      kind: bracket === "[" ? "event" : "time",
      start,
      end: start + words.length,
      text: words,
    });
    return words;
  });
  const edges = relations
    .split(", ")
    .filter(Boolean)
    .map((edge) => edge.split(" "));
  return {
    version: 1,
    id,
    text,
    mentions,
    relations: edges.map(([source, label, target]) => ({ source, label, target })),
    annotated: { tasks: ["causal"] },
    ...extra,
  };
}

export const storm = marked(
  "storm",
  "A [storm] [flooded] the valley, which [ruined] the harvest. Farmers [sold] their cattle. A child [sang].",
  "storm CAUSE flooded, flooded CAUSE ruined, storm CAUSE ruined, ruined PRECONDITION sold",
);
export const fire = marked(
  "fire",
  "The mill [closed] after a [fire] [gutted] it. Its owner [moved] to Leeds, where she [opened] a café.",
  "fire CAUSE gutted, gutted CAUSE closed, fire CAUSE closed, moved PRECONDITION opened",
);
export const strike = marked(
  "strike",
  "Drivers [struck] on Monday, so shops [ran] short of bread and prices [rose]. The mayor [spoke].",
  "struck CAUSE ran, ran CAUSE rose, struck CAUSE rose",
);

/** One sentence for each of so many events, each the cause of the next. */
export function chainOf(count: number): EventDocument {
  const names = Array.from({ length: count }, (_, index) => `step${index}`);
  const links = names.slice(1).map((name, index) => `${names[index]} CAUSE ${name}`);
  return marked(`chain${count}`, names.map((name) => `Then came [${name}].`).join(" "), links.join(", "));
}
