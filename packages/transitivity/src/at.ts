/** `items[index]`, where the index is in range by construction. */
export const at = <T>(items: ArrayLike<T>, index: number): T => items[index] as T;
