/** `usage` and `input` are the caller's to fix; `failed` is a job that was sound but did not finish. */
export type ErrorKind = "usage" | "input" | "failed";

/**
 * Its message says what happened, where, and how to fix it, so it can be shown without a stack.
 * It names an option by its property, in backticks, and the command line shows that as a flag.
 */
export class EreError extends Error {
  override readonly name = "EreError";
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}
