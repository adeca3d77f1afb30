import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { EreError } from "@erekit/ere-types";
import { findCorpus } from "@erekit/formats";
import { isTunedModel, SHIPPED } from "erekit";
import type { Arm } from "./arm-schema.ts";
import { type Data, PARTS } from "./data-schema.ts";
import type { Place } from "./open-yaml.ts";

const DEFAULT_DATA = "../shared/data";

export interface PathContext {
  /** The experiment file's. */
  readonly folder: string;
  refuse(place: Place, fault: string): never;
}

/** Fills in each `${NAME}` from the environment. */
function expand(written: string, refuse: (fault: string) => never): string {
  return written.replace(/\$\{(\w+)\}/g, (_, variable: string) => {
    const value = process.env[variable];
    // It is set in a shell, and so starts from the working folder.
    if (variable === "ERE_DATA") return resolve(value || DEFAULT_DATA);
    return (
      value || refuse(`the environment variable ${variable} is not set. Set it, or write its value here.`)
    );
  });
}

/** What to do about data that is not at its path. */
export function explainMissing(path: string): string {
  const given = process.env.ERE_DATA;
  const corpora = resolve(given || DEFAULT_DATA);
  if (!path.startsWith(corpora + sep))
    return `There is no ${path}. Paths start from the experiment file's folder.`;
  const name = path.slice(corpora.length + 1);
  return given
    ? `There is no ${name} in ${corpora}, which ERE_DATA names. Put the corpus there, or name another folder.`
    : `The experiment reads ${name} from the folder of corpora, and ERE_DATA is not set. Set it to the folder that holds ${name}.`;
}

/** For an address, which is filled in only if its arm is run. */
export function expandAddress(written: string | undefined): string | undefined {
  const refuse = (fault: string): never => {
    throw new EreError("usage", `${written}: ${fault}`);
  };
  return written && expand(written, refuse);
}

function createResolver({ folder, refuse }: PathContext) {
  const path = (written: string, ...place: Place): string =>
    resolve(
      folder,
      expand(written, (fault) => refuse(place, fault)),
    );
  function file(written: string, ...place: Place): string {
    const found = path(written, ...place);
    return existsSync(found)
      ? found
      : refuse(place, `there is no ${found}. Paths start from this file's folder.`);
  }
  const scheme = (written: string, ...place: Place): string =>
    findCorpus(written.toLowerCase()) ? written.toLowerCase() : file(written, ...place);
  return { path, file, scheme };
}

/** The data with absolute paths. Whether they exist matters only if it is run. */
export function resolveDataPaths(data: Data, context: PathContext): Data {
  const { path, scheme } = createResolver(context);
  const parts = PARTS.map((part) => [
    part,
    data[part]?.map((source, index) => ({ ...source, path: source.path && path(source.path, part, index) })),
  ]);
  return {
    ...data,
    ...Object.fromEntries(parts),
    path: data.path && path(data.path, "path"),
    standIn: data.standIn && path(data.standIn, "standIn"),
    scheme: data.scheme && scheme(data.scheme, "scheme"),
  };
}

/** The arm with an absolute path in place of each value that names a file. */
export function resolveArmPaths(arm: Arm, context: PathContext): Arm {
  const { path, file, scheme } = createResolver(context);
  const model = (written: string, ...place: Place): string =>
    written.startsWith("hf:") || SHIPPED.includes(written) ? written : path(written, ...place);
  const classifier = (written: Arm["classifier"], ...place: Place): Arm["classifier"] =>
    typeof written === "string" ? model(written, ...place) : written;
  const nameOrFile = (written: string | undefined, key: string): string | undefined =>
    written && /[./\\]/.test(written) ? file(written, key) : written;
  const { base, fuse, teacher, python, llamaFactory } = arm;
  const found = arm.model && model(arm.model, "model");
  const within = {
    ...context,
    refuse: (place: Place, fault: string) => context.refuse(["teacher", ...place], fault),
  };

  return {
    ...arm,
    base: base && model(base, "base"),
    model: found && arm.server && !isTunedModel(found) ? arm.model : found,
    classifier: classifier(arm.classifier, "classifier"),
    scheme: arm.scheme && scheme(arm.scheme, "scheme"),
    method: nameOrFile(arm.method, "method"),
    wording: nameOrFile(arm.wording, "wording"),
    python: python && /[/\\$]/.test(python) ? path(python, "python") : python,
    fuse: fuse && { ...fuse, classifier: classifier(fuse.classifier, "fuse", "classifier") },
    teacher: teacher && (resolveArmPaths(teacher, within) as typeof teacher),
    ...(typeof llamaFactory?.deepspeed === "string" && {
      llamaFactory: { ...llamaFactory, deepspeed: file(llamaFactory.deepspeed, "llamaFactory", "deepspeed") },
    }),
  };
}
