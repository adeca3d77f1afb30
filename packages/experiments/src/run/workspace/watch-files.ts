import { existsSync, readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { EreError } from "@erekit/ere-types";
import type { ExtractOptions } from "erekit";

export type NamedFiles = Pick<ExtractOptions, "method" | "wording" | "scheme">;

const contentOf = (path: string): string | undefined =>
  existsSync(path) ? readFileSync(path, "utf8") : undefined;

/**
 * Gives a function that throws if one of the files has changed since. A stage may start days after it was hashed,
 * and would then file the new work under the old name.
 */
export function watchFiles({ method, wording, scheme }: NamedFiles): () => void {
  const paths = [method, wording, scheme].flatMap((name) => (name && isAbsolute(name) ? [name] : []));
  const contents = paths.map(contentOf);
  return () => {
    const changed = paths.find((path, index) => contentOf(path) !== contents[index]);
    if (changed) throw new EreError("failed", `${changed} has changed since the run began. Run again.`);
  };
}
