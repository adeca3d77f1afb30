import { EreError } from "@erekit/ere-types";
import { wholeText } from "@erekit/formats";
import { diskFile } from "./open-input.js";

export const readText = (path: string): Promise<string> => wholeText(diskFile(path));

/** What a YAML or JSON file holds. */
export async function readYaml(path: string): Promise<unknown> {
  const text = await readText(path);
  const { parse } = await import("yaml");
  try {
    return parse(text, { merge: true });
  } catch (cause) {
    throw new EreError("input", `${path}: ${(cause as Error).message}`, { cause });
  }
}
