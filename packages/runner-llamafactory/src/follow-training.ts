import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Reporter } from "@erekit/ere-types";
import { createStepReporter } from "@erekit/python-env";

/** Gives a function that reports the steps added to LLaMA-Factory's log since it was last called. */
export function followTraining(output: string, reporter: Reporter): () => void {
  const path = join(output, "trainer_log.jsonl");
  const sizeNow = (): number => (existsSync(path) ? statSync(path).size : 0);
  const report = createStepReporter(reporter);
  let offset = sizeNow();

  return () => {
    const added = Buffer.alloc(Math.max(0, sizeNow() - offset));
    if (added.length === 0) return;
    const file = openSync(path, "r");
    readSync(file, added, { position: offset });
    closeSync(file);
    const whole = added.lastIndexOf("\n") + 1;
    offset += whole;
    for (const line of added.toString("utf8", 0, whole).split("\n")) report(line);
  };
}
