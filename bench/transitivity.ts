// npx tsx bench/transitivity.ts [WORD]: the CPU time of each function on each graph whose name has WORD.
import {
  closure,
  createChainFinder,
  defaultRules,
  type Edge,
  findChain,
  findConflicts,
  type GraphOptions,
  reduce,
  repair,
  type ScoredEdge,
  timeline,
  validateRules,
} from "@erekit/transitivity";
import seedrandom from "seedrandom";

const edge = (from: number, label: string, to: number): Edge => ({
  source: `e${from}`,
  label,
  target: `e${to}`,
});
const range = (size: number): number[] => Array.from({ length: size }, (_, index) => index);
const path = (size: number, label = "BEFORE"): Edge[] =>
  range(size - 1).map((from) => edge(from, label, from + 1));

/** As a model would leave a text: four scored edges from each event to others nearby, some turned round. */
function extracted(size: number, wrong: number): ScoredEdge[] {
  const random = seedrandom.alea("extracted");
  const labels = ["BEFORE", "BEFORE", "BEFORE", "BEFORE", "CAUSE", "PRECONDITION"];
  const rare = ["CONTAINS", "OVERLAP", "SIMULTANEOUS", "SUBEVENT"];
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)] as string;
  return range(4 * size).flatMap((index) => {
    const from = index >> 2;
    const to = from + 1 + Math.floor(random() * (random() < 0.002 ? size : 12));
    const label = pick(random() < wrong ? rare : labels);
    const stated = random() < wrong ? edge(to, label, from) : edge(from, label, to);
    return to < size ? [{ ...stated, confidence: random() }] : [];
  });
}

function shuffled<T>(items: readonly T[]): T[] {
  const random = seedrandom.alea("shuffled");
  return items
    .map((item) => ({ item, key: random() }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);
}

/** CPU time, since the wall clock also counts other programs. Quick calls are repeated for a tenth of a second. */
function measure(name: string, run: () => unknown): void {
  const start = process.cpuUsage();
  let result: unknown;
  let elapsed = 0;
  let runs = 0;
  for (; elapsed < 100; runs++) {
    result = run();
    const { user, system } = process.cpuUsage(start);
    elapsed = (user + system) / 1000;
  }
  const size = Array.isArray(result) ? `${String(result.length).padStart(9)} results` : "";
  console.log(`  ${name.padEnd(52)}${(elapsed / runs).toFixed(2).padStart(10)} ms${size}`);
}

function targets(): void {
  const closed = closure(path(200));
  measure("findChain, every edge of a closed 200-event order", () => {
    const edges = [...closed];
    return edges.filter((one) => findChain(edges, one));
  });
  measure("the same with createChainFinder", () => {
    const find = createChainFinder(closed);
    return closed.filter((one) => find(one));
  });
  measure("closure of a 1,000-event order", () => closure(path(1000)));
}

function everyFunction(edges: readonly ScoredEdge[], close: boolean, options: GraphOptions = {}): void {
  const kept = repair(edges, options);
  const questions = shuffled(kept).slice(0, 1000);
  measure(`repair, of ${edges.length} edges`, () => repair(edges, options));
  measure("findConflicts", () => findConflicts(edges, options));
  measure("reduce, after repair", () => reduce(kept, options));
  measure("timeline, after repair", () => timeline(kept, options));
  measure("findChain, one edge of a new graph", () => findChain([...kept], questions[0] as Edge, options));
  measure(`createChainFinder, and ${questions.length} edges`, () => {
    const find = createChainFinder(kept, options);
    return questions.filter((one) => find(one));
  });
  if (close) measure("closure, after repair", () => closure(kept, options));
}

const suites: Record<string, () => void> = {
  "targets: each under 2 s": targets,
  rules: () => measure("validateRules", () => validateRules(defaultRules)),
  "small sparse: 30 events, 10% noise": () => everyFunction(extracted(30, 0.1), true),
  "small dense: a closed order of 30": () => everyFunction(closure(path(30)), true),
  "large dense: a closed order of 1,000, shuffled, with one edge back": () =>
    everyFunction([{ ...edge(999, "BEFORE", 0), confidence: 0 }, ...shuffled(closure(path(1000)))], true),
  "medium sparse: 5,000 events, 10% noise": () => everyFunction(extracted(5000, 0.1), false),
  "large sparse: 50,000 events, no noise": () => everyFunction(extracted(50_000, 0), false),
  "large sparse: 50,000 events, 10% noise": () => everyFunction(extracted(50_000, 0.1), false),
  "large sparse: 50,000 events, 50% noise, shuffled": () =>
    everyFunction(shuffled(extracted(50_000, 0.5)), false),
  "large sparse: 50,000 mentions, 10% noise, a tenth in far-flung clusters": () => {
    const ids = shuffled(range(50_000)).map((index) => `e${index}`);
    const clusters = range(1000).map((cluster) => ids.slice(5 * cluster, 5 * cluster + 5));
    everyFunction(extracted(50_000, 0.1), false, { clusters });
  },
  "medium sparse: 2,000 each simultaneous with the next": () =>
    everyFunction(path(2000, "SIMULTANEOUS"), false),
  "large sparse: a cycle of 50,000, shuffled": () =>
    everyFunction(shuffled([...path(50_000), edge(49_999, "BEFORE", 0)]), false),
  "large sparse: 50,000 that each overlap the next": () => everyFunction(path(50_000, "OVERLAP"), true),
  "large sparse: 50,000 in a row, within one that ends too early": () => {
    const parts = range(50_000).map((part) => edge(-1, "CONTAINS", part));
    everyFunction([...shuffled([...parts, ...path(50_000)]), edge(-1, "BEFORE", 49_999)], false);
  },
  "exclusions alone: 1,000 events, 10% noise, rules without endpoints": () =>
    everyFunction(extracted(1000, 0.1), true, { rules: { ...defaultRules, endpoints: {}, acyclic: [] } }),
};

for (const [name, run] of Object.entries(suites)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  console.log(name);
  run();
}
console.log(`peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
