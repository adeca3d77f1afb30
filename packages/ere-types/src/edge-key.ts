import type { Edge } from "./document.ts";

/** Equal for equal edges only, whatever characters their ids hold. */
export const edgeKey = ({ source, label, target }: Edge): string =>
  `${source.length} ${target.length} ${source}${target}${label}`;
