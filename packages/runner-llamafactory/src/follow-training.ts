import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { EreError, type Reporter } from "@erekit/ere-types";

const STEPS_AVERAGED = 20;

/** Gives a function that reports the steps added to LLaMA-Factory's log since it was last called. */
export function followTraining(output: string, reporter: Reporter): () => void {
  const path = join(output, "trainer_log.jsonl");
  const sizeNow = (): number => (existsSync(path) ? statSync(path).size : 0);
  let offset = sizeNow();
  const recent: { loss: number; step: number; time: number }[] = [];

  function report(line: string): void {
    // Python writes these where JSON has no way to.
    if (/"loss": (NaN|-?Infinity)/.test(line)) {
      throw new EreError("failed", "Training diverged: the loss is not a number. Lower --learning-rate.");
    }
    const { current_steps: step, total_steps: total, loss } = JSON.parse(line);
    if (loss === undefined) return;
    if (recent.push({ loss, step, time: Date.now() }) > STEPS_AVERAGED) recent.shift();
    const mean = recent.reduce((sum, entry) => sum + entry.loss, 0) / recent.length;
    // The log's own estimate is wrong after a resume: it divides this run's time by all the steps.
    const first = recent[0] as (typeof recent)[number];
    const left = ((Date.now() - first.time) / (step - first.step)) * (total - step);
    reporter.progress(
      `step ${step}/${total}, loss ${mean.toFixed(3)}${step > first.step ? `, ${clock(left)} left` : ""}`,
    );
  }

  return () => {
    const added = Buffer.alloc(Math.max(0, sizeNow() - offset));
    if (added.length === 0) return;
    const file = openSync(path, "r");
    readSync(file, added, { position: offset });
    closeSync(file);
    const whole = added.lastIndexOf("\n") + 1;
    offset += whole;
    for (const line of added.toString("utf8", 0, whole).split("\n")) if (line.startsWith("{")) report(line);
  };
}

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${pad(Math.floor(seconds / 60) % 60)}:${pad(seconds % 60)}`;
}
