/** Why a file cannot be read, and what to do. The message goes on from the file's name. */
export class Refusal extends Error {}

export const locked = (): Refusal =>
  new Refusal("is locked with a password. Open it, save a copy without the password, and give that.");
