import { setFlagsFromString } from "node:v8";

const SHORT_CHARACTERS = 10_000;

/**
 * Takes each document's length. Left alone, V8 lets a long job's garbage, dead tensors included, grow to several
 * times what is live. Collecting sooner is free for short documents, but slows a very long one by 40%.
 */
export function createHeapTrimmer(): (characters: number) => void {
  let [documents, total, isTrimming] = [0, 0, false];
  return (characters) => {
    total += characters;
    const areShort = total < ++documents * SHORT_CHARACTERS;
    // Zero is V8's own choice.
    if (areShort !== isTrimming) setFlagsFromString(`--heap-growing-percent=${areShort ? 50 : 0}`);
    isTrimming = areShort;
  };
}
