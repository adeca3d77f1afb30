import type { Prompt } from "@erekit/ere-types";

/**
 * Has a `prompt` that is written when it is first read, since training samples far more questions than it writes.
 * A getter in an object literal would do, but V8 then keeps each question until its next full collection.
 */
export class LazyPrompt {
  // Each object's own, so that spreading one keeps its prompt.
  static readonly #property: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyPrompt): Prompt {
      this.#written ??= this.#write();
      return this.#written;
    },
  };

  declare readonly prompt: Prompt;
  readonly #write: () => Prompt;
  #written: Prompt | undefined;

  constructor(write: () => Prompt) {
    this.#write = write;
    Object.defineProperty(this, "prompt", LazyPrompt.#property);
  }
}
