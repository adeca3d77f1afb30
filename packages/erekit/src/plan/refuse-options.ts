import { EreError } from "@erekit/ere-types";

/** Refuses the first of these options that is set, by its flag, so that it is not ignored. `why` follows the flag. */
export function refuseOptions(options: object, why: string): void {
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (name === undefined) return;
  throw new EreError("usage", `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} ${why}`);
}
