import { EreError } from "./error.ts";

/** Refuses the first of these options that is set, so that it is not ignored. `why` follows its name. */
export function refuseOptions(options: object, why: string): void {
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (name !== undefined) throw new EreError("usage", `\`${name}\` ${why}`);
}
