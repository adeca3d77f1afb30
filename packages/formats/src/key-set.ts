/**
 * Remembers keys by a 53-bit hash, in about 20 bytes each and outside the heap, where a Set of ids would be most of
 * the memory that reading takes. Among a million keys, two are confused with a chance of 1 in 18,000.
 */
export function createKeySet(): { add(key: string): boolean } {
  let slots = new Float64Array(1024);
  let size = 0;

  function insert(hash: number): boolean {
    let at = hash % slots.length;
    while (slots[at] !== 0 && slots[at] !== hash) at = (at + 1) % slots.length;
    const isNew = slots[at] === 0;
    slots[at] = hash;
    return isNew;
  }

  return {
    /** Whether the key is new. */
    add(key) {
      if (size > slots.length * 0.8) {
        const old = slots;
        slots = new Float64Array(old.length * 2);
        for (const hash of old) if (hash !== 0) insert(hash);
      }
      const isNew = insert(hashOf(key));
      if (isNew) size++;
      return isNew;
    },
  };
}

/** Never 0, which marks an empty slot. */
function hashOf(key: string): number {
  let [low, high] = [1, 2];
  for (let at = 0; at < key.length; at++) {
    low = mix(low ^ key.charCodeAt(at), 0x85ebca6b);
    high = mix(high ^ key.charCodeAt(at), 0xc2b2ae35);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

function mix(value: number, odd: number): number {
  const product = Math.imul(value, odd);
  return product ^ (product >>> 15);
}
