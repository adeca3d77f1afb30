import { adjacency } from "./adjacency.ts";

/** A directed graph with each strongly connected component taken as one node. */
export interface Condensation {
  /** By node. Every arc between two components leads to the lower number. */
  readonly component: Int32Array;
  /** By component: the longest path that ends there. */
  readonly depth: Int32Array;
  /** By component: the longest path that starts there. */
  readonly height: Int32Array;
}

/** Tarjan's algorithm, with its own stack, since a path can be as long as the document. */
export function condense(nodes: number, tails: ArrayLike<number>, heads: ArrayLike<number>): Condensation {
  const { first, values: next } = adjacency(nodes, tails, heads);
  const cursor = first.slice();
  const component = new Int32Array(nodes).fill(-1);
  const visit = new Int32Array(nodes);
  const low = new Int32Array(nodes);
  const open: number[] = [];
  const closed: number[] = [];
  let visits = 0;
  let count = 0;
  for (let root = 0; root < nodes; root++) {
    const path = visit[root] ? [] : [root];
    while (path.length > 0) {
      const node = path[path.length - 1] as number;
      if (!visit[node]) {
        visit[node] = low[node] = ++visits;
        open.push(node);
      }
      if (cursor[node] === first[node + 1]) {
        path.pop();
        if (low[node] !== visit[node]) continue;
        while (component[node] === -1) {
          const member = open.pop() as number;
          component[member] = count;
          closed.push(member);
        }
        count++;
        continue;
      }
      // The cursor stays on an arc until its head has been visited.
      const head = next[cursor[node] as number] as number;
      if (!visit[head]) path.push(head);
      else {
        if (component[head] === -1) low[node] = Math.min(low[node] as number, low[head] as number);
        (cursor[node] as number)++;
      }
    }
  }

  const longest = (order: readonly number[], forwards: boolean): Int32Array => {
    const lengths = new Int32Array(count);
    for (const node of order) {
      const tail = component[node] as number;
      for (let arc = first[node] as number; arc < (first[node + 1] as number); arc++) {
        const head = component[next[arc] as number] as number;
        if (head === tail) continue;
        const [near, far] = forwards ? [tail, head] : [head, tail];
        lengths[far] = Math.max(lengths[far] as number, (lengths[near] as number) + 1);
      }
    }
    return lengths;
  };
  return { component, depth: longest(closed.toReversed(), true), height: longest(closed, false) };
}

/** False proves that no path leads from one node to the other. It keeps searches local in a long graph. */
export function mayReach({ component, depth, height }: Condensation, from: number, to: number): boolean {
  const tail = component[from] as number;
  const head = component[to] as number;
  if (tail <= head) return tail === head;
  return (
    (depth[tail] as number) < (depth[head] as number) && (height[tail] as number) > (height[head] as number)
  );
}
