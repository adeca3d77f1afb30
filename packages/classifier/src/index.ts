export * from "./browser.ts";
export type { Classifier, ClassifierOptions } from "./classifier.ts";
export { FEATURE_COUNT, FEATURES_A_PAIR } from "./features.ts";
export type { TextLayout } from "./layout.ts";
export { loadClassifier } from "./load-classifier.ts";
export { loadLayouter } from "./load-layouter.ts";
export { NETWORK_FILES } from "./networks.ts";
export { classOf, type Head, headsOf, UNRELATED } from "./pair-classes.ts";
export { TRAINER_SCRIPT } from "./trainer-script.ts";
export {
  buildExample,
  type EventTargets,
  type PairTargets,
  type TrainingExample,
  taughtSkills,
} from "./training-example.ts";
