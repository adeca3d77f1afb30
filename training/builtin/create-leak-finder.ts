import { fingerprint } from "@erekit/store";

const RUN_WORDS = 4;
/** Shorter sentences recur by chance. */
const SENTENCE_WORDS = 8;
const SHARED_RUNS = 0.8;

interface Sentence {
  readonly file: string;
  readonly runs: number;
}

/**
 * Gives a function that says how a text repeats one of the `guarded` documents, whole or by
 * `fewest` sentences, or `undefined` if it does not. It never quotes them.
 */
export function createLeakFinder(
  guarded: Readonly<Record<string, readonly { text: string }[]>>,
  fewest = 1,
): (text: string) => string | undefined {
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  const fileOf = new Map<string, string>();
  const sentencesOf = new Map<string, Sentence[]>();
  for (const [file, documents] of Object.entries(guarded)) {
    for (const { text } of documents) {
      fileOf.set(fingerprint(text), file);
      // Newswire wraps its lines inside sentences.
      for (const { segment } of segmenter.segment(text.replace(/(?<![.\n]\s*)\n(?!\n)/g, " "))) {
        const runs = wordRuns(segment);
        if (runs.size <= SENTENCE_WORDS - RUN_WORDS) continue;
        const sentence = { file, runs: runs.size };
        for (const run of runs) sentencesOf.set(run, [...(sentencesOf.get(run) ?? []), sentence]);
      }
    }
  }

  return (text) => {
    const file = fileOf.get(fingerprint(text));
    if (file) return `the same text as one in ${file}`;
    const shared = new Map<Sentence, number>();
    for (const run of wordRuns(text)) {
      for (const sentence of sentencesOf.get(run) ?? [])
        shared.set(sentence, (shared.get(sentence) ?? 0) + 1);
    }
    const files = [...shared].filter(([{ runs }, count]) => count >= SHARED_RUNS * runs).map(([s]) => s.file);
    if (files.length < fewest) return undefined;
    return `nearly repeats ${files.length} sentence(s) of ${[...new Set(files)].join(", ")}`;
  };
}

/** Blind to case and punctuation, in which the corpora differ. */
function wordRuns(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.slice(RUN_WORDS - 1).map((_, at) => words.slice(at, at + RUN_WORDS).join(" ")));
}
