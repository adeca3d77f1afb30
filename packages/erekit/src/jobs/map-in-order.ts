interface Pending<T, R> {
  readonly item: T;
  result?: { readonly value: R };
}

/**
 * Works on several items at once, and gives the results in the items' order. Another item is read only while
 * `hasRoom` says so of those that are held. A result never waits for input, and any failure ends it at once.
 */
export async function* mapInOrder<T, R>(
  items: AsyncIterable<T>,
  work: (item: T) => Promise<R>,
  hasRoom: (held: readonly T[]) => boolean,
): AsyncIterable<R> {
  const source = items[Symbol.asyncIterator]();
  const pending: Pending<T, R>[] = [];
  const state: { source: "idle" | "reading" | "ended"; failure?: { error: unknown } } = { source: "idle" };
  let wake = (): void => {};
  const watch = (task: Promise<void>): void =>
    void task
      .catch((error) => {
        state.failure ??= { error };
      })
      .then(() => wake());

  async function read(): Promise<void> {
    state.source = "reading";
    const next = await source.next();
    state.source = next.done || state.source !== "reading" ? "ended" : "idle";
    if (state.source === "ended") return;
    const entry: Pending<T, R> = { item: next.value };
    pending.push(entry);
    watch(
      work(entry.item).then((value) => {
        entry.result = { value };
      }),
    );
  }

  try {
    while (state.source !== "ended" || pending.length > 0) {
      const result = pending[0]?.result;
      if (result) {
        pending.shift();
        yield result.value;
        continue;
      }
      if (state.failure) throw state.failure.error;
      if (state.source === "idle" && (pending.length === 0 || hasRoom(pending.map(({ item }) => item))))
        watch(read());
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    state.source = "ended";
    // Not awaited: it queues behind a read, which a silent pipe may never finish.
    source.return?.().catch(() => {});
  }
}
