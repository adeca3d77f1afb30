import { classOf, type Head, headsOf, type PairTargets, UNRELATED } from "@erekit/classifier";
import { type Edge, hasDirectLinks, type Mention, type Scheme, type Task } from "@erekit/ere-types";
import { findConflicts } from "@erekit/transitivity";
import { pairTruth } from "../pair-truth.ts";
import type { Labelled } from "../read-labelled.ts";
import { impliedLinks } from "./implied-links.ts";

/** Numbers the sets of classes and the dialects as documents need them, for the trainer's tables. */
export interface TargetTables {
  targetsFor(labelled: Labelled): PairTargets;
  tasks(): TaskTable[];
  dialectCount(): number;
}

interface TaskTable {
  readonly classes: number;
  /** Set 0 allows every class. */
  readonly sets: number[][];
  readonly setWeights: number[];
  /** What a pair weighs in the loss, and how many times that if it is related. */
  readonly weight: number;
  readonly relatedWeight: number;
  /** Whether its links are between events, in a document that has only the direct ones. */
  readonly mayBeDirect: boolean;
}

type WeightedSet = readonly [classes: number[], weight: number];

interface Tally {
  judged: number;
  related: number;
}

const ANY = 0;
/** With a smaller share of its pairs related, as Causal-TimeBank has, a task learns to call every pair unrelated. */
const RARE = 0.005;
/** So they are weighted up to about the share of the other corpora. Calibration makes up for it. */
const USUAL = 0.06;
/** Nearly every pair has an order, so that task would drown those in which few pairs are related. */
const WEIGHT = { order: 0.4, links: 1.6, clusters: 2.5 };
/** Where links are direct, most implied orders are easy. Those that were stated are not, least of all a flashback. */
const ORDER_WEIGHT = { implied: 0.5, stated: 2.5, flashback: 2.5 };

export function createTargetTables(scheme: Scheme, trained: readonly Task[]): TargetTables {
  const heads = headsOf(scheme);
  const everyClass = ({ classes }: Head): number[] => [UNRELATED, ...classes.map((_, index) => index + 1)];
  const sets = heads.map((head) => new Map([[JSON.stringify([everyClass(head), 1]), ANY]]));
  const tallies = heads.map(() => ({ judged: 0, related: 0 }));
  const dialects = new Map<string | undefined, number>([[undefined, 0]]);
  const impliedTimes = tabulateImpliedTimes(scheme);

  function targetsFor(labelled: Labelled): PairTargets {
    const truths = heads.map(({ task }) =>
      trained.includes(task) ? pairTruth(labelled, scheme, task) : undefined,
    );
    const implied = hasDirectLinks(labelled.document.mentions)
      ? impliedLinks(labelled.document, scheme)
      : undefined;
    const chainsOf: PairTargets["chainsOf"] = (earlier, later) =>
      heads.flatMap(({ task }, at) =>
        implied && mayBeDirect(task) && truths[at]?.between(earlier.id, later.id)
          ? [implied.leadsTo(task, earlier, later), implied.leadsTo(task, later, earlier)]
          : [undefined, undefined],
      );

    function setsOf(earlier: Mention, later: Mention): number[] | undefined {
      const stated = heads.map(({ task }, at) =>
        task.kinds.includes(earlier.kind) && task.kinds.includes(later.kind)
          ? truths[at]?.between(earlier.id, later.id)
          : undefined,
      );
      const numbers = heads.map((head, at) => {
        const mayInfer = head.task.name === TEMPORAL && trained.includes(head.task);
        let edges = stated[at];
        if (mayInfer && implied) edges = edges?.length ? edges : implied.orderOf(head.task, earlier, later);
        else if (mayInfer) edges ??= impliedTimes(stated.flatMap((others) => others ?? []));
        if (!edges) return ANY;
        const tally = tallies[at] as Tally;
        tally.judged++;
        if (edges.length > 0) tally.related++;
        const classes = edges.map(({ label, source }) => classOf(head, label, source === later.id));
        const weight =
          mayInfer && implied ? weighOrder(Boolean(stated[at]?.length), edges[0]?.source === later.id) : 1;
        const set: WeightedSet = [classes.length > 0 ? [...new Set(classes)].sort() : [UNRELATED], weight];
        return numberOf(sets[at] as Map<string, number>, JSON.stringify(set));
      });
      return numbers.some((number) => number !== ANY) ? numbers : undefined;
    }
    return { setsOf, chainsOf, dialects: truths.map((truth) => numberOf(dialects, truth?.dialect)) };
  }

  return {
    targetsFor,
    tasks: () =>
      heads.map((head, at) => {
        const weighted = Array.from(sets[at]?.keys() ?? [], (set): WeightedSet => JSON.parse(set));
        const isDrowning = head.task.name === TEMPORAL && trained.length > 1;
        return {
          classes: everyClass(head).length,
          sets: weighted.map(([classes]) => classes),
          setWeights: weighted.map(([, weight]) => weight),
          weight: isDrowning ? WEIGHT.order : head.task.clusters ? WEIGHT.clusters : WEIGHT.links,
          relatedWeight: weighRelated(tallies[at] as Tally),
          mayBeDirect: mayBeDirect(head.task),
        };
      }),
    dialectCount: () => dialects.size,
  };
}

const weighOrder = (isStated: boolean, isFlashback: boolean): number =>
  (isStated ? ORDER_WEIGHT.stated : ORDER_WEIGHT.implied) * (isFlashback ? ORDER_WEIGHT.flashback : 1);

function weighRelated({ judged, related }: Tally): number {
  return related > 0 && related < RARE * judged ? Math.round((USUAL * judged) / related) : 1;
}

const TEMPORAL = "temporal";

const mayBeDirect = ({ name, clusters }: Task): boolean => name !== TEMPORAL && !clusters;

/** The temporal relations that the rules leave open, given a pair's causal or subevent link. */
function tabulateImpliedTimes({ tasks, rules }: Scheme): (links: readonly Edge[]) => Edge[] | undefined {
  const times = (tasks.find(({ name }) => name === TEMPORAL)?.labels ?? []).flatMap(({ name: label }) => [
    { source: "a", label, target: "b" },
    { source: "b", label, target: "a" },
  ]);
  const open = new Map(
    Object.keys(rules.endpoints ?? {}).map((label) => [
      label,
      times.filter(
        (time) => findConflicts([{ source: "a", label, target: "b" }, time], { rules }).length === 0,
      ),
    ]),
  );
  return (links) => {
    const implied = links.flatMap(({ source, label, target }) =>
      (open.get(label) ?? []).map((time) =>
        time.source === "a"
          ? { source, label: time.label, target }
          : { source: target, label: time.label, target: source },
      ),
    );
    return implied.length > 0 ? implied : undefined;
  };
}

function numberOf<T>(numbers: Map<T, number>, key: T): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}
