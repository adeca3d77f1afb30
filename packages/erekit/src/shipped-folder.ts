import { fileURLToPath } from "node:url";

/** The path holds from `src` and from `dist` alike, so this file stays at the top of `src`. */
export const shippedFolder = (name: string): string =>
  fileURLToPath(new URL(`../models/${name}`, import.meta.url));
