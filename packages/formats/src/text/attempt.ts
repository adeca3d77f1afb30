import { EreError, type ReadContext } from "@erekit/ere-types";

/** One record's result, or none once its error is with `reject`. */
export function attempt<T>(work: () => T, { reject }: Pick<ReadContext, "reject">): T[] {
  try {
    return [work()];
  } catch (error) {
    if (!(error instanceof EreError)) throw error;
    reject(error);
    return [];
  }
}
