import { existsSync } from "node:fs";
import { EreError, parseScheme, type Scheme } from "@erekit/ere-types";
import { corpora, findCorpus, mavenEreScheme } from "@erekit/formats";
import { validateRules } from "@erekit/transitivity";
import { readText } from "./read-yaml.js";

/** A corpus's scheme by name, or the user's own from a JSON or YAML file. Default: MAVEN-ERE's. */
export async function loadScheme(nameOrFile?: string): Promise<Scheme> {
  if (nameOrFile === undefined) return mavenEreScheme;
  const corpus = findCorpus(nameOrFile.toLowerCase());
  if (corpus) return corpus.scheme;
  if (!existsSync(nameOrFile)) {
    const names = corpora.map(({ scheme }) => scheme.name).join(", ");
    throw new EreError(
      "usage",
      `"${nameOrFile}" is neither a scheme nor a file. Give a JSON or YAML file, or one of: ${names}.`,
    );
  }

  const text = await readText(nameOrFile);
  if (!text.trim()) throw new EreError("input", `${nameOrFile} is empty. A scheme has a name and tasks.`);
  const { parse } = await import("yaml");
  try {
    // The library takes neither a lone CR for a line end, nor a pasted no-break space for a space.
    const scheme = parseScheme(parse(text.replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ")), nameOrFile);
    validateRules(scheme.rules);
    return scheme;
  } catch (cause) {
    if (cause instanceof EreError) throw cause;
    throw new EreError("input", `${nameOrFile}: ${(cause as Error).message.trimEnd()}`, { cause });
  }
}
