import { type Arm, TRAINING_KEYS } from "./arm-schema.ts";
import { type Data, PARTS } from "./data-schema.ts";
import type { Experiment } from "./experiment.ts";
import { suggest } from "./fields.ts";
import type { Place } from "./open-yaml.ts";

// The faults of an experiment file that lie between its values.

type Refuse = (place: Place, fault: string) => never;

const noArm = (written: string, arms: Experiment["arms"]): string =>
  `there is no arm "${written}". ${suggest(written, [...arms.keys()])}`;

const repeatIn = <T>(items: readonly T[]): number =>
  items.findIndex((item, index) => items.indexOf(item) < index);

export function checkNames({ data, arms, seeds, baseline }: Experiment, refuse: Refuse): void {
  if (baseline !== undefined && !arms.has(baseline)) refuse(["baseline"], noArm(baseline, arms));
  if (repeatIn(seeds) >= 0) refuse(["seeds", repeatIn(seeds)], "this seed is there twice. Remove one.");
  const names = data.map(({ name }) => name);
  const unnamed = names.length > 1 && names.includes(undefined) ? names.indexOf(undefined) : repeatIn(names);
  if (unnamed >= 0) refuse(["data", unnamed], 'give each of several data a "name" of its own.');
}

export function checkData(data: Data, arms: Experiment["arms"], refuse: Refuse): void {
  for (const part of PARTS) {
    for (const [index, { path, split, fold }] of (data[part] ?? []).entries()) {
      if (path !== undefined) continue;
      if (data.path === undefined) refuse([part, index], 'give it a "path", or give the data one.');
      if (data.folds && (split === undefined || fold !== undefined))
        refuse(
          [part, index],
          `"folds" chooses its fold, so it needs a split and no fold, as { split: ${part} }.`,
        );
    }
  }
  if (data.folds && data.test.some(({ path }) => path !== undefined))
    refuse(["folds"], 'folds divide the data\'s own "path". Give that, with test: { split: test }.');
  const stranger = Object.keys(data.paper?.f1 ?? {}).find((arm) => !arms.has(arm));
  if (stranger) refuse(["paper", "f1", stranger], noArm(stranger, arms));
}

export function checkArm(arm: Arm, { data, arms }: Experiment, refuse: Refuse): void {
  if (arm.base !== undefined && arm.model !== undefined)
    refuse(["model"], 'an arm trains its "base", or runs its "model" as it is. Keep one of them.');
  if (arm.base === undefined) {
    if (arm.model === undefined) refuse([], 'give it a "base" to train, or a "model" to run as it is.');
    const stray = TRAINING_KEYS.find((key) => arm[key as keyof Arm] !== undefined);
    if (stray)
      refuse([stray], 'it is for training, and a "model" is run as it is. Write "base" to train it.');
  }

  if (arm.base !== undefined && arm.servedAs !== undefined)
    refuse(
      ["servedAs"],
      "it would name one adapter for every fold, seed and setting. Leave it out, and serve each under its folder's name.",
    );

  const needs = [
    { key: "base", part: "train", isUsed: arm.base },
    { key: "shots", part: "train", isUsed: arm.shots || arm.teacher?.shots },
    { key: "fuse", part: "dev", isUsed: arm.fuse },
  ] as const;
  for (const { key, part, isUsed } of needs)
    if (isUsed && data.some((one) => !one[part]))
      refuse([key], `it needs ${part} documents. Add data.${part}.`);

  const beside = (["classifier", "shortlist"] as const).find((key) => arm.fuse && arm[key] !== undefined);
  if (beside) refuse([beside], 'a fused model has its own. Move it under "fuse".');
  const classifier = arm.fuse?.classifier ?? arm.classifier;
  if (typeof classifier !== "object") return;
  const place = arm.fuse ? ["fuse", "classifier"] : ["classifier"];
  const other = arms.get(classifier.arm) ?? refuse(place, noArm(classifier.arm, arms));
  if (other.base === undefined || other.oneTaskAtATime)
    refuse(
      place,
      `"${classifier.arm}" does not train one model. Name an arm that has an encoder as its "base".`,
    );
}
