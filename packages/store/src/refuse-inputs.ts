import { fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { EreError } from "@erekit/ere-types";

const [STDIN, STDOUT] = [0, 1];

/** Windows has file numbers too large for a double. */
const look = async (path: string, stream: number) =>
  path === "-" ? fstatSync(stream, { bigint: true }) : stat(path, { bigint: true }).catch(() => undefined);

/** Throws if the output is a file among the inputs, under any name. Either may be `-`, for its standard stream. */
export async function refuseInputs(output: string, inputs: readonly string[]): Promise<void> {
  const written = inputs.length > 0 ? await look(output, STDOUT) : undefined;
  if (!written?.isFile()) return;
  for (const input of inputs) {
    const read = await look(input, STDIN);
    if (read?.dev !== written.dev || read.ino !== written.ino) continue;
    const name = output === "-" ? `The output goes to ${input}, which` : output;
    throw new EreError("usage", `${name} is also an input, and would be lost. Name another output.`);
  }
}
