import { type BaseModel, type ClassifierSettings, loadTokenizer } from "@erekit/store";
import type { TextLayout } from "./layout.ts";
import { layouterFor } from "./layouter-for.ts";

export async function loadLayouter(
  base: BaseModel,
  settings: Pick<ClassifierSettings, "window" | "version">,
): Promise<(text: string) => TextLayout> {
  return layouterFor(base.reference.name, await loadTokenizer(base), settings);
}
