import {
  type Edge,
  type ListRequest,
  memoize,
  type Passage,
  type Prompt,
  type Task,
} from "@erekit/ere-types";
import { partition } from "@erekit/partition";
import { answerGrammar, writeLists } from "../grammar.ts";
import { aliasRanges, type Marked } from "../marks.ts";
import type { Method } from "../method.ts";
import { createPresenter, type Presented } from "../presenter.ts";
import type { MethodSettings } from "../settings.ts";
import { fill } from "../wording.ts";
import { LazyPrompt } from "./lazy-prompt.ts";

/** One list of an answer about a focal mention. */
export interface List {
  readonly name: string;
  readonly description: string;
  readonly label: string;
  /** It names the sources of the focal mention's relations, not their targets. */
  readonly incoming?: boolean;
}

/** Asks which candidates each list holds, for one focal mention. */
export interface FocalQuestion extends ListRequest {
  readonly task: Task;
  readonly focal: Marked;
  /** In the order of the grammar's items. */
  readonly candidates: readonly Marked[];
  readonly lists: readonly List[];
}

const MOST_PARTITIONS_KEPT = 200;
const placesOf = memoize((count: number) => [...Array(count).keys()], MOST_PARTITIONS_KEPT);

type Asker = Pick<Method<FocalQuestion>, "questions" | "longestPrompt" | "split">;

/** The source and target of what a list says by naming a candidate. */
export const endsOf = (
  { incoming }: List,
  focal: Marked,
  other: Marked,
): { source: Marked; target: Marked } =>
  incoming ? { source: other, target: focal } : { source: focal, target: other };

export function edgeOf(list: List, focal: Marked, other: Marked): Edge {
  const { source, target } = endsOf(list, focal, other);
  return { source: source.mention.id, label: list.label, target: target.mention.id };
}

export function createFocalAsker(
  knownTasks: readonly Task[],
  settings: MethodSettings,
  listsOf: (task: Task) => readonly List[],
): Asker {
  const { wording, partitionSize } = settings;
  const isShared = settings.layout === "shared";
  const namesOf = (lists: readonly List[]): string[] => lists.map(({ name }) => name);
  const { asked, present, longestPrompt } = createPresenter(knownTasks, settings, (task, example) => ({
    labels: listsOf(task),
    form: writeLists(answerGrammar(namesOf(listsOf(task)), [example]), [[0, 0]]),
  }));

  function ask(
    { prompt }: Presented,
    about: Omit<FocalQuestion, "prompt" | "grammar">,
    namesCandidates: boolean,
  ): FocalQuestion {
    const { id, task, focal, candidates, lists } = about;
    const references = candidates.map(({ reference }) => reference);
    function write(): Prompt {
      const question = fill(wording.question, { task: task.name, event: focal.reference });
      const among =
        isShared && namesCandidates ? fill(wording.among, { candidates: aliasRanges(candidates) }) : "";
      return prompt(task, [focal, ...candidates], question + among);
    }
    const grammar = answerGrammar(namesOf(lists), references);
    return Object.assign(new LazyPrompt(write), { id, task, focal, candidates, lists, grammar });
  }

  function* questions(
    passage: Passage,
    tasks: readonly Task[],
    seed: number | string,
  ): Iterable<FocalQuestion> {
    const presented = present(passage);
    const isHidden = passage.shortlist && settings.hidesShortlist;
    // Tasks that relate as many mentions cut them alike.
    const partsOf = memoize(
      (focal: Marked) =>
        memoize((count: number) =>
          partition(placesOf(count), {
            maxSize: partitionSize ?? count + 1,
            seed: [seed, passage.id, focal.alias],
            // A shared tail spells its candidates out, and a range is far shorter than a list.
            contiguous: isShared,
          }),
        ),
      MOST_PARTITIONS_KEPT,
    );
    for (const task of asked(tasks)) {
      const related = presented.related(task);
      const lists = listsOf(task);
      for (const focal of related) {
        const others = partnersOf(passage, task, focal, related);
        let index = 0;
        for (const places of partsOf(focal)(others.length)) {
          const id = `${passage.id}/${task.name}/${focal.alias}/${index++}`;
          const candidates = places.map((place) => others[place] as Marked);
          yield ask(
            presented,
            { id, task, focal, candidates, lists },
            !isHidden && places.length < related.length - 1,
          );
        }
      }
    }
  }

  const split = (question: FocalQuestion, passage: Passage): FocalQuestion[] =>
    halves(question.candidates).map((candidates, half) =>
      ask(present(passage), { ...question, id: `${question.id}.${half}`, candidates }, true),
    );

  return { questions, longestPrompt, split };
}

/** The mentions that may be paired with one: all others, or those on its shortlist. */
export function partnersOf(
  { shortlist }: Passage,
  task: Task,
  focal: Marked,
  related: readonly Marked[],
): Marked[] {
  const listed = shortlist?.(task, focal.mention.id);
  return related.filter((other) => other !== focal && (listed?.has(other.mention.id) ?? true));
}

/** None if there is nothing to halve. */
export function halves<T>(items: readonly T[]): (readonly T[])[] {
  const middle = Math.ceil(items.length / 2);
  return items.length < 2 ? [] : [items.slice(0, middle), items.slice(middle)];
}
