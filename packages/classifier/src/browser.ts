// What a bundle for a browser gets in place of index.ts.
export { fetchClassifier } from "./fetch-classifier.ts";
