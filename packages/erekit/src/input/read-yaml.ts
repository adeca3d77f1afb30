import { EreError } from "@erekit/ere-types";
import { wholeText } from "@erekit/formats";
import { diskFile } from "./open-input.ts";

/** The text of a YAML file. The library takes neither a lone CR for a line end, nor a pasted no-break space for a space. */
export async function readYamlText(path: string): Promise<string> {
  return (await wholeText(diskFile(path))).replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
}

/** What a YAML or JSON file holds. */
export async function readYaml(path: string): Promise<unknown> {
  const text = await readYamlText(path);
  const { parse } = await import("yaml");
  try {
    return parse(text, { merge: true });
  } catch (cause) {
    throw new EreError("input", `${path}: ${(cause as Error).message.trimEnd()}`, { cause });
  }
}
