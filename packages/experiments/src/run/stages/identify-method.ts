import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { MethodSettings } from "@erekit/prompts";
import { digest } from "@erekit/store";

/** A method's settings, with a module's code in place of its path. The wording is among them, in full. */
export async function identifyMethod(settings: MethodSettings): Promise<unknown> {
  return {
    ...settings,
    module: settings.module && digest((await readModules(settings.module.path)).join("\0")),
  };
}

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"']+)["']/g;

/** The text of a module, and of those that it imports by a relative path. */
async function readModules(first: string): Promise<string[]> {
  const paths = new Set([first]);
  const sources: string[] = [];
  for (const path of paths) {
    const source = await readFile(path, "utf8").catch(() => "");
    sources.push(source);
    for (const [, relative = ""] of source.matchAll(RELATIVE_IMPORT))
      paths.add(resolve(dirname(path), relative));
  }
  return sources;
}
