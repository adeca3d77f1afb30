import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { EreError } from "@erekit/ere-types";
import { digestFiles, FUSED_CLASSIFIER, openBaseModel, readModelShape } from "@erekit/store";
import { findModel, isTunedModel, type TunedModel } from "erekit";
import type { Arm } from "../file/arm-schema.ts";
import type { Stage, Workspace } from "../workspace/workspace.ts";

/** A model that a stage reads. */
export interface Model {
  /** As `model` and `base` take it. One on Hugging Face is pinned to its commit. */
  readonly name: string;
  /** Changes whenever its weights or settings do. */
  readonly identity: unknown;
  readonly isDecoder: boolean;
  /** Set if it was trained before this experiment. */
  readonly tuned?: TunedModel | undefined;
  /** Set if this experiment makes it. */
  readonly stage?: Stage;
  /** What a server must call its adapter, if that is not the stage's name. */
  readonly servedAs?: string;
}

/** Finds a model, and refuses one that cannot be had. No weights are fetched. */
export function identifyModel(name: string, { once, reporter }: Workspace): Promise<Model> {
  return once(["model", name], async () => {
    const found = await findModel(name);
    if ("gguf" in found) return { name, identity: await digestFiles([found.gguf]), isDecoder: true };
    const { tuned } = found;
    const own = tuned && [
      await digestFolder(tuned.folder),
      await digestFolder(join(tuned.folder, FUSED_CLASSIFIER)),
    ];
    if (tuned?.settings.kind === "classifier") return { name, identity: own, isDecoder: false, tuned };

    const base = await openBaseModel(found.base, reporter);
    const { isDecoder } = await readModelShape(base);
    const { reference } = base;
    return {
      name: tuned || !reference.revision ? name : `${reference.name}@${reference.revision}`,
      identity: [reference.revision ? reference : await digestFolder(base.folder), own],
      isDecoder,
      tuned,
    };
  });
}

/** Whether only the server knows the arm's model. */
export const isServed = ({ server, model }: Arm): boolean =>
  server !== undefined && model !== undefined && !isTunedModel(model);

/** The model of an arm that does not train. */
export async function identifyModelOf(arm: Arm, workspace: Workspace): Promise<Model> {
  const { model: name = "" } = arm;
  return isServed(arm) ? { name, identity: name, isDecoder: true } : identifyModel(name, workspace);
}

/** As `identifyModel`, but nothing for a model that Hugging Face withholds, such as a gated one. */
export function identifyIfAtHand(name: string, workspace: Workspace): Promise<Model | undefined> {
  return workspace.once(["at hand", name], () =>
    identifyModel(name, workspace).catch((error) => {
      if (!(name.startsWith("hf:") && error instanceof EreError && error.kind === "input")) throw error;
      workspace.reporter.note(`A real run would stop here: ${error.message}`);
      return undefined;
    }),
  );
}

async function digestFolder(folder: string): Promise<string> {
  const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
  const names = entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name);
  return digestFiles(
    names
      .filter((name) => !/^\.|\.md$/.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );
}
