import seedrandom from "seedrandom";
import type { Edge } from "./edge.ts";

/** A number that depends on an edge's three fields alone (FNV-1a). */
export function fingerprint({ source, label, target }: Edge): number {
  const text = `${source}\0${label}\0${target}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/**
 * Maps fingerprints to numbers in [0, 1), differently for each seed and question. A stream of random
 * numbers would make the choice depend on the order of the input.
 */
export function seededDraw(seed: number | string, question: Edge): (fingerprint: number) => number {
  // seedrandom's default generator gives "1" and "11" one stream; alea does not, and starts faster.
  const salt = seedrandom.alea(JSON.stringify([seed, fingerprint(question)])).int32();
  return (value) => {
    let mixed = Math.imul(value ^ salt, 0x9e3779b1);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}
