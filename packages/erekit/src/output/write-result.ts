import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { EreError } from "@erekit/ere-types";
import { type Chunks, type OutputOptions, refuseInputs, writeOutput } from "@erekit/store";
import { firstLine, kindOf } from "./file-kind.ts";

/** In characters. A first line is read on past the least, but not for ever. */
const HEAD = { least: 4096, most: 2 ** 26 };

/**
 * Writes to the file that a user named, or to standard output. It replaces no input, no file of another kind, and none
 * that another job is writing.
 */
export async function writeResult(
  path: string | undefined,
  chunks: Chunks,
  { inputs = [] }: OutputOptions = {},
): Promise<void> {
  await refuseInputs(path ?? "-", inputs);
  const old = path === undefined || path === "-" ? "" : await readHead(path);
  const piped = old && inputs.includes("-") ? tapStandardInput() : () => "";

  async function* checked(): AsyncIterable<string | Uint8Array> {
    let head = "";
    let isAllowed = false;
    for await (const chunk of chunks) {
      if (!isAllowed) {
        head += Buffer.from(chunk).toString();
        isAllowed = kindOf(head) !== undefined || head.length >= HEAD.least;
        if (isAllowed) requireReplaceable(path as string, { old, head, piped: piped() });
      }
      yield chunk;
    }
    if (!isAllowed) requireReplaceable(path as string, { old, head, piped: piped() });
  }
  await writeOutput(path, old ? checked() : chunks, { exclusive: true });
}

/** Takes the starts of the file, of what would replace it, and of standard input. */
function requireReplaceable(
  path: string,
  { old, head, piped }: Record<"old" | "head" | "piped", string>,
): void {
  const [was, kind] = [kindOf(old), kindOf(head)];
  const isRerun = was === kind && firstLine(old) === firstLine(head);
  if (isRerun) return;
  // A pipe does not say where it leads, but this one gave the file's own bytes.
  if (piped.includes("\n") && (old.startsWith(piped) || piped.startsWith(old)))
    throw new EreError("usage", `${path} is also an input, and would be lost. Name another output.`);
  if (was !== undefined && (was === kind || head === "")) return;
  throw new EreError(
    "usage",
    `${path} holds ${was ?? "something else"}${kind ? `, not ${kind},` : ","} and would be lost. Name another output, or remove that file.`,
  );
}

/** Empty unless it is a file with something in it. */
async function readHead(path: string): Promise<string> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return "";
  let head = "";
  for await (const chunk of createReadStream(path, "utf8")) {
    head += chunk;
    if (chunk.includes("\n") || head.length >= HEAD.most) break;
  }
  return head;
}

/** Gives the first chunk of standard input, once its reader has had it. */
function tapStandardInput(): () => string {
  let first = "";
  process.stdin.pause().once("data", (chunk) => {
    first = String(chunk);
  });
  return () => first;
}
