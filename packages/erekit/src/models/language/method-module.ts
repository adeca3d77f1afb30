import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { EreError } from "@erekit/ere-types";
import * as toolkit from "@erekit/prompts";
import { cachePath, digest, digestFiles, ensureFile } from "@erekit/store";

type ModuleRecord = NonNullable<toolkit.MethodSettings["module"]>;

export interface MethodModule {
  readonly create: toolkit.CreateMethod;
  readonly record: ModuleRecord;
}

const NEEDED = ["questions", "longestPrompt", "teacher", "read"] as const;

/** Marks a module that this user has named. */
const consentPath = (record: ModuleRecord): string =>
  cachePath("method-modules", digest(record.path + record.digest));

/** A user's method: a module whose default export takes the scheme, tasks, settings and `@erekit/prompts`. */
export async function loadMethodModule(name: string): Promise<MethodModule> {
  const path = resolve(name);
  if (!/\.[cm]?[jt]s$/.test(path) || !existsSync(path)) {
    const names = [...toolkit.recipes.keys()].join(", ");
    throw new EreError(
      "usage",
      `There is no method "${name}". Give one of ${names}, or a module such as ./mine.mjs.`,
    );
  }
  const record = { path, digest: await digestFiles([path]) };
  const { default: factory } = await import(`${pathToFileURL(path)}?${record.digest}`).catch(
    (cause: Error) => {
      throw new EreError("input", `Cannot load ${name}: ${cause.message}`, { cause });
    },
  );
  await ensureFile(consentPath(record), () => [path]);
  return {
    record,
    create(scheme, tasks, settings) {
      const method = typeof factory === "function" ? factory(scheme, tasks, settings, toolkit) : undefined;
      if (NEEDED.every((key) => typeof method?.[key] === "function")) return method;
      throw new EreError(
        "input",
        `${name} must export by default a function that returns { ${NEEDED.join(", ")} }.`,
      );
    },
  };
}

/** A model folder may come from anyone, so its module runs unasked only if this user has named that very file before. */
export async function loadRecordedModule(record: ModuleRecord): Promise<MethodModule> {
  const isSame =
    existsSync(consentPath(record)) &&
    existsSync(record.path) &&
    (await digestFiles([record.path])) === record.digest;
  if (isSame) return loadMethodModule(record.path);
  throw new EreError(
    "usage",
    `The model was trained with the method in ${record.path}, which has moved, has changed or has not been run here. ` +
      "It is code: if you trust it, name it with `method`.",
  );
}
