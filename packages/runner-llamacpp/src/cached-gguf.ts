import { cachePath } from "@erekit/store";

/** Raise it when a conversion would write other bytes, so that no earlier file is used. */
const CONVERTER = 1;

export const cachedGguf = (name: string): string => cachePath("gguf", `v${CONVERTER}`, `${name}.gguf`);
