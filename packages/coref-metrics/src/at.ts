// Reads of indices that are in range by construction. One for each type of array keeps hot loops quick.
export const at = (values: readonly number[], index: number): number => values[index] as number;
export const intAt = (values: Int32Array, index: number): number => values[index] as number;
export const floatAt = (values: Float64Array, index: number): number => values[index] as number;
