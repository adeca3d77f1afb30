export { FEATURE_COUNT, FEATURES_A_PAIR } from "./candidates.js";
export { type Classifier, type ClassifierOptions, loadClassifier } from "./classifier.js";
export type { TextLayout } from "./layout.js";
export { loadLayouter } from "./load-layouter.js";
export { NETWORK_FILES } from "./networks.js";
export { classOf, type Head, headsOf, UNRELATED } from "./pair-classes.js";
export { TRAINER_SCRIPT } from "./trainer-script.js";
export { buildExample, type PairTargets, type TrainingExample, taughtSkills } from "./training-example.js";
