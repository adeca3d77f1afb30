import { join } from "node:path";
import { type Reporter, silentReporter } from "@erekit/ere-types";
import { onnxRuntime, POOL_SIZE } from "@erekit/onnx-runtime";
import { type ClassifierSettings, openBaseModel } from "@erekit/store";
import { type Classifier, type ClassifierOptions, createClassifier } from "./classifier.ts";
import { loadLayouter } from "./load-layouter.ts";
import { loadNetworks } from "./networks.ts";

/** A classifier from a folder on this machine. */
export async function loadClassifier(
  folder: string,
  settings: ClassifierSettings,
  { floors, reporter }: Pick<ClassifierOptions, "floors"> & { readonly reporter?: Reporter | undefined } = {},
): Promise<Classifier> {
  const layOut = await loadLayouter(await openBaseModel({ name: folder }, silentReporter), settings);
  const open = onnxRuntime(reporter);
  const networks = await loadNetworks((file, hints) => open(join(folder, file), hints), settings);
  return createClassifier(layOut, networks, settings, { floors, threads: POOL_SIZE });
}
