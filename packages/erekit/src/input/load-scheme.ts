import { existsSync } from "node:fs";
import { EreError, parseScheme, type Scheme } from "@erekit/ere-types";
import { corpora, findCorpus, mavenEreScheme } from "@erekit/formats";
import { validateRules } from "@erekit/transitivity";
import { readYaml } from "./read-yaml.ts";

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

  const written = await readYaml(nameOrFile);
  if (written === null) throw new EreError("input", `${nameOrFile} is empty. A scheme has a name and tasks.`);
  const scheme = parseScheme(written, nameOrFile);
  try {
    validateRules(scheme.rules);
  } catch (cause) {
    throw new EreError("input", `${nameOrFile}: ${(cause as Error).message}`, { cause });
  }
  return scheme;
}
