const WORDS = 8;
const BLOCK_SHIFT = 8; // 2 ** 8 bits are 8 words of 32.

/** A set of integers as blocks of bits. Empty blocks are absent, so a sparse set stays small. */
export class SparseBits {
  private readonly blocks = new Map<number, number[]>();

  has(value: number): boolean {
    const word = this.blocks.get(value >> BLOCK_SHIFT)?.[(value >> 5) % WORDS] ?? 0;
    return (word & (1 << value)) !== 0;
  }

  toggle(value: number): void {
    let block = this.blocks.get(value >> BLOCK_SHIFT);
    if (!block) {
      block = [0, 0, 0, 0, 0, 0, 0, 0];
      this.blocks.set(value >> BLOCK_SHIFT, block);
    }
    const index = (value >> 5) % WORDS;
    block[index] = (block[index] as number) ^ (1 << value);
  }

  /** The members that `other` lacks. */
  without(other?: SparseBits): number[] {
    const values: number[] = [];
    for (const [key, block] of this.blocks) {
      const mask = other?.blocks.get(key);
      for (let index = 0; index < WORDS; index++) {
        let word = (block[index] as number) & ~(mask ? (mask[index] as number) : 0);
        for (; word !== 0; word &= word - 1) {
          values.push((key << BLOCK_SHIFT) + (index << 5) + 31 - Math.clz32(word & -word));
        }
      }
    }
    return values;
  }
}
