import type { EventDocument, Scheme, WriteContext } from "@erekit/ere-types";
import { toScheme } from "./to-scheme.ts";

/** `toScheme`, counting what does not carry over. */
export function convertScheme(
  document: EventDocument,
  scheme: Scheme,
  { lose }: WriteContext,
): EventDocument {
  const converted = toScheme(document, scheme);
  if (converted === document) return document;
  const drop = (count: (of: EventDocument) => number | undefined): number =>
    (count(document) ?? 0) - (count(converted) ?? 0);
  lose(
    `relations with no definite label of their own in ${scheme.name}`,
    drop(({ relations }) => relations?.length),
  );
  lose(
    "clusters",
    drop(({ clusters }) => clusters?.length),
  );
  lose(
    "rationales",
    drop(({ relations }) => relations?.filter(({ rationale }) => rationale).length),
  );
  return converted;
}
