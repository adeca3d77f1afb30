import { EreError, type Reporter } from "@erekit/ere-types";

const STEPS_AVERAGED = 20;

/** Takes a trainer's lines of `{current_steps, total_steps, loss}`, and reports step, loss and time left. */
export function createStepReporter(reporter: Reporter): (line: string) => void {
  const recent: { loss: number; step: number; time: number }[] = [];
  return (line) => {
    if (!/^\{"current_steps".*"loss".*\}$/.test(line.trimEnd())) return;
    // Python writes these where JSON has no way to.
    if (/"loss": (NaN|-?Infinity)/.test(line)) {
      throw new EreError("failed", "Training diverged: the loss is not a number. Lower `learningRate`.");
    }
    const { current_steps: step, total_steps: total, loss } = JSON.parse(line);
    if (recent.push({ loss, step, time: Date.now() }) > STEPS_AVERAGED) recent.shift();
    const mean = recent.reduce((sum, entry) => sum + entry.loss, 0) / recent.length;
    // LLaMA-Factory's own estimate is wrong after a resume: it divides this run's time by all the steps.
    const first = recent[0] as (typeof recent)[number];
    const left = ((Date.now() - first.time) / (step - first.step)) * (total - step);
    reporter.progress(
      `step ${step}/${total}, loss ${mean.toFixed(3)}${step > first.step ? `, ${clock(left)} left` : ""}`,
    );
  };
}

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${pad(Math.floor(seconds / 60) % 60)}:${pad(seconds % 60)}`;
}
