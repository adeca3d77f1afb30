import { EreError, type Linker, type Links, silentReporter } from "@erekit/ere-types";
import { calibrateLinker, linkDocument, withShortlist } from "@erekit/extract";
import {
  type ExtractOptions,
  type Extractor,
  type FoundModel,
  loadModel,
  loadShortlist,
  planPrompts,
  type Shortlist,
} from "erekit";
import type { Labelled } from "../read-labelled.ts";
import { calibrate, type TaskFit } from "./calibrate.ts";

export interface FusedFit extends TaskFit {
  /** The language model's share. */
  readonly weight: number;
}

/** In rising order, so that a tie goes to the classifier. */
const WEIGHTS = [0, 0.1, 0.2, 0.3, 0.5, 0.7, 1];

/** For each task, the weight that scores best on dev. Each of the two models is loaded once, and reads dev once. */
export async function weighModels(
  dev: readonly Labelled[],
  options: ExtractOptions<FoundModel> & { readonly shortlist: number },
): Promise<Record<string, FusedFit>> {
  const { language: plan } = await planPrompts(options.model, options);
  const { scheme, tasks } = plan;
  const shortlist = (await loadShortlist(plan)) as Shortlist;
  await using model = await loadModel(options.model, {
    ...options,
    shortlist: undefined,
    classifier: undefined,
  });
  const [language, classifier] = [remembering(model.linker), remembering(shortlist.classifier)];

  const fits: Record<string, FusedFit> = {};
  try {
    for (const weight of WEIGHTS) {
      const weights = Object.fromEntries(tasks.map(({ name }) => [name, weight]));
      const fused = calibrateLinker(withShortlist(language, { ...shortlist, classifier, weights }), {});
      // The later passes would only repeat the first one's problems.
      const reporter = weight === WEIGHTS[0] ? plan.reporter : silentReporter;
      const link: Extractor["link"] = (document, asked = tasks) => linkDocument(document, fused, asked);
      for (const [task, fit] of Object.entries(await calibrate({ link }, dev, { scheme, tasks, reporter }))) {
        if (fit.score.gold === 0) {
          throw new EreError(
            "input",
            `The dev documents have no ${task} relation to fit to. Give others, or choose with \`tasks\`.`,
          );
        }
        if (fit.score.f1 > (fits[task]?.score.f1 ?? -1)) fits[task] = { ...fit, weight };
      }
    }
    return fits;
  } finally {
    await shortlist.classifier.close();
  }
}

/** The linker, run once on each passage. */
function remembering(linker: Linker): Linker {
  const known = new Map<string, Promise<Links>>();
  return {
    fits: (passage) => linker.fits(passage),
    link(passage, tasks) {
      const key = JSON.stringify([passage, tasks.map(({ name }) => name)]);
      const links = known.get(key) ?? linker.link(passage, tasks);
      known.set(key, links);
      return links;
    },
  };
}
