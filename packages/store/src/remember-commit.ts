import { readdir, readFile } from "node:fs/promises";
import type { Reporter } from "@erekit/ere-types";
import { cachePath } from "./cache.ts";
import { writeOutput } from "./write-output.ts";

/** The commit that a branch or tag of a Hub model stands for: the Hub's answer or, if it gives none, its last. */
export async function rememberCommit(
  repo: string,
  revision: string,
  ask: () => Promise<string>,
  reporter: Reporter,
): Promise<string> {
  const folder = ["models", ...repo.split("/")];
  const record = cachePath(...folder, `.ref-${encodeURIComponent(revision)}`);
  const recall = async (): Promise<string | undefined> => {
    const names = await readdir(cachePath(...folder)).catch(() => []);
    // A cache may have no record, and then its only commit will do.
    const only =
      revision === "main" && names.length === 1 && !names[0]?.startsWith(".") ? names[0] : undefined;
    return readFile(record, "utf8").catch(() => only);
  };
  try {
    const commit = await ask();
    // A cache that may only be read still serves.
    await writeOutput(record, [commit]).catch(() => {});
    return commit;
  } catch (error) {
    const { statusCode = 0 } = error as { statusCode?: number };
    const commit = [401, 403, 404].includes(statusCode) ? undefined : await recall();
    if (!commit) throw error;
    reporter.note(`Hugging Face gave no answer, so ${repo} is the cached commit ${commit.slice(0, 8)}.`);
    return commit;
  }
}
