import { EreError, type LoadedModel, withClose } from "@erekit/ere-types";
import { openSession, type Runtime } from "@erekit/onnx-runtime";
import { parseModelSettings, readTokenizer, SETTINGS_FILE } from "@erekit/store";
import { createClassifier } from "./classifier.ts";
import { layouterFor } from "./layouter-for.ts";
import { loadNetworks } from "./networks.ts";

/** A model for `extract`, from the URL of a classifier's folder. `runtime` is the module `onnxruntime-web`. */
export async function fetchClassifier(folder: string | URL, runtime: Runtime): Promise<LoadedModel> {
  const urlOf = (name: string): string => `${String(folder).replace(/\/$/, "")}/${name}`;
  async function fetchFile<T>(name: string, read: (response: Response) => Promise<T>): Promise<T> {
    try {
      const response = await fetch(urlOf(name));
      if (!response.ok) throw new Error(`the status is ${response.status}`);
      return await read(response);
    } catch (cause) {
      const message = `Cannot load ${urlOf(name)}: ${(cause as Error).message}. Serve all the files of the model's folder.`;
      throw new EreError("input", message, { cause });
    }
  }
  const readJson = (name: string) => fetchFile(name, (response) => response.json() as Promise<object>);
  const open = (name: string) =>
    fetchFile(name, async (response) => openSession(runtime, await response.bytes()));

  const settings = parseModelSettings(await readJson(SETTINGS_FILE), urlOf(SETTINGS_FILE));
  if (settings.kind !== "classifier")
    throw new EreError("usage", `${folder} holds a language model, not a classifier.`);
  const layOut = layouterFor(String(folder), await readTokenizer(readJson), settings);
  const { fits, link, tagger, close } = createClassifier(
    layOut,
    await loadNetworks(open, settings),
    settings,
  );
  const { scheme, tasks, thresholds, calibration, corpusFit } = settings;
  return withClose(
    { scheme, tasks, thresholds, calibration, corpusFit, tagger, linker: { fits, link } },
    close,
  );
}
