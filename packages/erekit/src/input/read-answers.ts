import { EreError, validate } from "@erekit/ere-types";
import { jsonRecords } from "@erekit/formats";
import * as z from "zod";
import { openInput } from "./open-input.ts";

// A batch job writes null for a request that failed, which must count as unanswered.
const answerSchema = z.object({ id: z.string(), text: z.string().nullable() });

/** Each answer's text, by the id of its question. */
export async function readAnswers(path: string): Promise<Map<string, string>> {
  const input = await openInput(path);
  if (!("file" in input))
    throw new EreError("usage", `${path} is a folder. Give a file of {"id", "text"} lines.`);
  const records = jsonRecords(
    input.file,
    (value, { place }) => ({ ...validate(answerSchema, value, place), place }),
    {
      reject(error) {
        throw error;
      },
    },
  );

  const answers = new Map<string, string>();
  for await (const { id, text, place } of records) {
    if (text === null) continue;
    if ((answers.get(id) ?? text) !== text) {
      throw new EreError("input", `${place}: "${id}" already has another answer. Keep one of them.`);
    }
    answers.set(id, text);
  }
  return answers;
}
