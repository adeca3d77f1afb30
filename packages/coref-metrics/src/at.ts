/** Reads an index that is in range by construction. */
export const at = (values: ArrayLike<number>, index: number): number => values[index] as number;
