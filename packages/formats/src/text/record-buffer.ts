/** In characters. A text within the limit stays below this even if every character is an escape. */
export const SUSPECT_LENGTH = 16_000_000;
/** Well within the longest string that JavaScript can hold. */
export const LONGEST_RECORD = 400_000_000;

export interface RecordBuffer {
  /** False, once, when the record is given up. Its further pieces are ignored. */
  add(piece: string): boolean;
  /** Ends the record. Nothing, if it was given up. */
  take(): string | undefined;
}

/** Gathers a record's pieces. A very long one is judged by its start, so that it is refused without being held. */
export function createRecordBuffer(isPastLimit: (start: string) => boolean): RecordBuffer {
  let held: string | undefined = "";
  return {
    add(piece) {
      if (held === undefined) return true;
      const wasShort = held.length <= SUSPECT_LENGTH;
      held += piece;
      if (held.length > LONGEST_RECORD || (wasShort && held.length > SUSPECT_LENGTH && isPastLimit(held)))
        held = undefined;
      return held !== undefined;
    },
    take() {
      const record = held;
      held = "";
      return record;
    },
  };
}
