import { readFile } from "node:fs/promises";
import { EreError } from "@erekit/ere-types";
import * as z from "zod";

export async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  try {
    return schema.parse(JSON.parse(await readFile(path, "utf8")));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? `\n${z.prettifyError(cause)}` : (cause as Error).message;
    throw new EreError("input", `Cannot use ${path}: ${reason}`, { cause });
  }
}
