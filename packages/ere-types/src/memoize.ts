/** Computes once for each key. At `most` keys it starts afresh, so that a long job's memory stays flat. */
export function memoize<K, V>(compute: (key: K) => V, most = Infinity): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      if (known.size >= most) known.clear();
      known.set(key, value);
    }
    return value;
  };
}
