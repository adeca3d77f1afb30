/** The Python program that trains a classifier from a job file, and exports it. */
export const TRAINER_SCRIPT: URL = new URL("../python/train_classifier.py", import.meta.url);
