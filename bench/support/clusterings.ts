import { createRandom, shuffle } from "@erekit/partition";

/** Gives each mention's cluster. */
type Clustering = (mention: number) => number;

const random = createRandom("bench");

/** Keys and responses of `count` mentions, most of them chosen to be hard for CEAF's alignment. */
export function clusterings(count: number) {
  const side = Math.ceil(Math.sqrt(count));
  const runs =
    (size: number, shift = 0): Clustering =>
    (mention) =>
      Math.floor((mention + shift) / size);
  const scattered =
    (meanSize: number): Clustering =>
    () =>
      Math.floor((random() * count) / meanSize);
  const skewed =
    (meanSize: number): Clustering =>
    () =>
      Math.floor((random() ** 3 * count) / meanSize);
  const noisy =
    (size: number): Clustering =>
    (mention) =>
      (random() < 0.2 ? scattered(size) : runs(size))(mention);
  const nearby =
    (size: number): Clustering =>
    (mention) =>
      Math.floor(mention / size + random() * 4);

  function unevenRuns(longest: number): Clustering {
    let [cluster, left] = [0, 0];
    return () => {
      if (left-- === 0) [cluster, left] = [cluster + 1, Math.floor(random() * longest)];
      return cluster;
    };
  }

  function shuffled(clustering: Clustering): Clustering {
    const labels = shuffle([...Array(count).keys()].map(clustering), random());
    return (mention) => labels[mention] ?? 0;
  }

  /** Squares on a plane; `jitter` moves mentions, so that the squares differ in size. */
  const tiles =
    (size: number, shift: number, jitter = 0): Clustering =>
    (mention) => {
      const tile = (place: number) => Math.floor((place + shift + random() * jitter) / size);
      return tile(Math.floor(mention / side)) * side + tile(mention % side);
    };

  const growing: Clustering = (mention) => Math.floor(Math.sqrt(2 * mention));

  const shapes: Record<string, readonly [Clustering, Clustering]> = {
    "a good prediction": [runs(4), noisy(4)],
    ...Object.fromEntries([2, 5, 50].map((size) => [`clusters of ${size}`, [runs(size), noisy(size)]])),
    singletons: [runs(1), runs(1)],
    "one cluster": [runs(count), runs(count)],
    "one cluster against singletons": [runs(count), runs(1)],
    "singletons against one cluster": [runs(1), runs(count)],
    "shifted chain of 2": [runs(2), runs(2, 1)],
    "shifted chain of 2, reversed": [runs(2, 1), runs(2)],
    "shifted chain of 10": [runs(10), runs(10, 5)],
    "uneven chain": [unevenRuns(5), unevenRuns(5)],
    band: [nearby(5), nearby(5)],
    "rows against columns": [runs(side), (mention) => mention % side],
    "shifted tiles": [tiles(2, 0), tiles(2, 1)],
    "uneven tiles": [tiles(2, 0, 2), tiles(2, 1, 2)],
    "random, all of 3": [runs(3), shuffled(runs(3))],
    "random, every size": [growing, shuffled(growing)],
    "random, every size against 200": [growing, shuffled(runs(200))],
    ...Object.fromEntries(
      [2, 3, 5, 7, 10, 15, 30, 100, 300].map((size) => [
        `random, about ${size}`,
        [scattered(size), scattered(size)],
      ]),
    ),
    "random, about 4 against 6": [scattered(4), scattered(6)],
    "random, all of 5 against about 5": [runs(5), scattered(5)],
    "random, 1 to 10": [unevenRuns(10), shuffled(unevenRuns(10))],
    "random, 1 to 30": [unevenRuns(30), shuffled(unevenRuns(30))],
    "random, 1 to 100": [unevenRuns(100), shuffled(unevenRuns(100))],
    "random, about 10 against 9": [scattered(10), scattered(9)],
    "random, skewed": [skewed(10), skewed(10)],
  };

  function clusters(clustering: Clustering): string[][] {
    const groups = new Map<number, string[]>();
    for (let mention = 0; mention < count; mention++) {
      const name = clustering(mention);
      const group = groups.get(name) ?? [];
      group.push(`m${mention}`);
      groups.set(name, group);
    }
    return [...groups.values()];
  }

  return {
    names: Object.keys(shapes),
    make(name: string) {
      const [key, response] = shapes[name] as readonly [Clustering, Clustering];
      return { key: clusters(key), response: clusters(response) };
    },
  };
}
