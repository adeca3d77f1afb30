/** The kinds of file that erekit writes, by how they start. */
const OPENINGS: Readonly<Record<string, RegExp>> = {
  "a summary": /^.*: [\d,]+ events?\n\n/,
  "a brief": /^## Brief: .*\n\n(?:### Key events \(|\*\*Incomplete:|No events were found)/,
  "a page": /^<!doctype html>.{0,1000}<title>[^<]*erekit/s,
  GraphML: /^<\?xml .*\n<graphml /,
  "a DOT graph": /^digraph events \{/,
  "a submission": /^PK.{20,28}test_prediction\.jsonl/s,
};

export const firstLine = (head: string): string => head.split("\n", 1)[0] as string;

/** The kind of file that starts so, if erekit writes that kind. JSON Lines need their whole first line. */
export function kindOf(head: string): string | undefined {
  const record = firstRecord(head);
  if (!record) return Object.keys(OPENINGS).find((kind) => OPENINGS[kind]?.test(head));
  const has = (...fields: string[]): boolean => fields.every((field) => field in record);
  if (has("id", "document", "task", "messages")) return "questions";
  if (has("id", "tokens", "sentences")) return "MAVEN-ERE's records";
  if (!has("version", "id", "text")) return undefined;
  // Only labels say which mentions were marked.
  const isExtracted = has("relations", "clusters", "annotated") && !("kinds" in Object(record.annotated));
  return isExtracted ? "extracted graphs" : "documents";
}

function firstRecord(head: string): Record<string, unknown> | undefined {
  try {
    return head.startsWith("{") ? JSON.parse(firstLine(head)) : undefined;
  } catch {
    return undefined;
  }
}
