/** Where a long job says what it is doing. Libraries print nothing themselves. */
export interface Reporter {
  /** Worth keeping. */
  note(message: string): void;
  /** Outdated by the next one. */
  progress(message: string): void;
}

export const silentReporter: Reporter = { note() {}, progress() {} };
