/** Turns short texts into unit vectors, which lie close where the texts mean the same. */
export interface SentenceEncoder {
  encode(texts: readonly string[]): Promise<readonly Float32Array[]>;
}

/** For each vector, the indexes of about the `count` nearest to it. They may include its own. */
export type FindNeighbours = (
  vectors: readonly Float32Array[],
  count: number,
) => Promise<readonly (readonly number[])[]>;

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

export function toUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

/** Encodes each distinct text once, in an order that does not depend on the input's. */
export async function encodeAll(
  encoder: SentenceEncoder,
  texts: Iterable<string>,
): Promise<(text: string) => Float32Array> {
  const distinct = [...new Set(texts)].sort();
  const vectors = distinct.length > 0 ? await encoder.encode(distinct) : [];
  const byText = new Map(distinct.map((text, at) => [text, vectors[at]]));
  return (text) => byText.get(text) as Float32Array;
}
