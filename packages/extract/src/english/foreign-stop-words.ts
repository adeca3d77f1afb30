import * as lists from "stopword";

/** English words that are also some other language's stop words, and that the English list lacks. */
const SHARED = "no not on off so ok per via die den men man van pre pro con re us will done set sent time";
const english = new Set([...lists.eng, ...SHARED.split(" ")]);

/** For each language, its commonest words that are not English too. */
export const foreignStopWords: readonly ReadonlySet<string>[] = Object.values(lists)
  .filter((list): list is string[] => Array.isArray(list))
  .map((list) => new Set(list.filter((word) => !english.has(word))));
