import type {
  LanguageModel,
  Linker,
  Links,
  Mention,
  Passage,
  Problem,
  Relation,
  Reply,
  Request,
} from "@erekit/ere-types";
import { canAsk, type Method, type Question } from "@erekit/prompts";

export interface LanguageLinkerOptions {
  readonly seed: number;
  /** The most tokens of one answer's rationales. */
  readonly rationaleTokens: number;
}

/** Questions held at once. In the paper layout each holds a copy of the document. */
const BATCH = 512;
/** A model that repeats itself is cut off however small the question, so halving must end. */
const MOST_HALVINGS = 4;

export function createLanguageLinker(
  method: Method,
  model: LanguageModel,
  { seed, rationaleTokens }: LanguageLinkerOptions,
): Linker {
  async function send(requests: readonly Request[]): Promise<Reply[]> {
    const replies = new Map<string, Reply>();
    if (requests.length > 0) for await (const reply of model.answer(requests)) replies.set(reply.id, reply);
    return requests.map(({ id }) => replies.get(id) ?? { id, text: "it was not answered", finish: "error" });
  }

  function read(question: Question, reply: Reply): Links {
    const { problems, ...found } =
      reply.finish === "stop" ? method.read(question, reply) : { pairs: [], problems: [failure(reply)] };
    return {
      ...found,
      problems: problems.map((problem) => ({ ...problem, message: `${question.id}: ${problem.message}` })),
    };
  }

  const toRequest = (question: Question): Request => ({
    ...question,
    accepts: (reply: Reply) => !read(question, reply).problems.some(({ failed }) => failed),
  });

  async function readMended(question: Question, reply: Reply): Promise<Links> {
    const again = reply.finish === "stop" && method.followUp?.(question, reply);
    const [second] = again ? await send([toRequest(again)]) : [];
    return again && second?.finish === "stop" ? read(again, second) : read(question, reply);
  }

  async function ask(questions: readonly Question[], passage: Passage, halvings: number): Promise<Links[]> {
    const results: Links[] = [];
    const smaller: Question[] = [];
    for (const [at, reply] of (await send(questions.map(toRequest))).entries()) {
      const question = questions[at] as Question;
      const parts =
        reply.finish === "length" && halvings < MOST_HALVINGS
          ? (method.split?.(question, passage) ?? [])
          : [];
      if (parts.length > 0) smaller.push(...parts);
      else results.push(await readMended(question, reply));
    }
    for (const batch of byContext(smaller)) results.push(...(await ask(batch, passage, halvings + 1)));
    return results;
  }

  return {
    fits: (passage) => canAsk(passage, method, model),
    async link(passage, tasks) {
      const results: Links[] = [];
      for (const batch of byContext(method.questions(passage, tasks, seed))) {
        for (const result of await ask(batch, passage, 0)) results.push(result);
      }
      const pairs = results.flatMap((result) => result.pairs);
      const found = results.flatMap(({ mentions = [] }) => mentions);
      const links = withinPassage(
        method.merge?.(pairs) ?? pairs,
        results.flatMap(({ problems }) => problems),
        [...passage.mentions, ...found],
      );
      return found.length > 0 ? { ...links, mentions: found } : links;
    },

    // Each answer is opened with the line that the graph gives, and the model goes on from there.
    async explain(passage, tasks, graph) {
      const { id, text, mentions } = passage;
      const teacher = method.teacher(
        { version: 1, id, text, mentions, relations: graph.relations ?? [], clusters: graph.clusters ?? [] },
        seed,
      );
      const results: Links[] = [];
      for (const batch of byContext(
        method.questions(
          passage,
          tasks.filter(({ clusters }) => !clusters),
          seed,
        ),
      )) {
        const opened = batch.flatMap((question) => {
          const { text: answer, polarity } = teacher.answer(question);
          return polarity === "positive" ? [{ question, opening: answer.split("\n")[0] ?? "" }] : [];
        });
        const replies = await send(
          opened.map(({ question, opening }) => ({
            id: `${question.id}/why`,
            prompt: question.prompt,
            opening,
            maxTokens: rationaleTokens,
          })),
        );
        for (const [at, { question, opening }] of opened.entries())
          results.push(read(question, withOpening(replies[at] as Reply, opening)));
      }
      return {
        pairs: results.flatMap(({ pairs }) => pairs),
        problems: results.flatMap(({ problems }) => problems),
      };
    },
  };
}

/** An engine reads a batch's context once, so a batch has one. */
function* byContext(questions: Iterable<Question>): Iterable<Question[]> {
  let batch: Question[] = [];
  for (const question of questions) {
    if (batch.length === BATCH || (batch[0] && batch[0].prompt.context !== question.prompt.context)) {
      yield batch;
      batch = [];
    }
    batch.push(question);
  }
  if (batch.length > 0) yield batch;
}

function failure({ finish, text }: Reply): Problem {
  return finish === "length"
    ? {
        code: "cut-off",
        message: "the answer was cut off, and cannot be asked in smaller parts; see --max-answer-tokens",
        failed: true,
      }
    : { code: "no-answer", message: text, failed: true };
}

/** Rationales that are cut off keep their whole lines, since the relations do not depend on them. */
function withOpening(reply: Reply, opening: string): Reply {
  if (reply.finish === "error") return reply;
  const written = reply.finish === "length" ? reply.text.replace(/[^\n]*$/, "") : reply.text;
  // The model would have made the last list longer, but the graph is settled.
  return { id: reply.id, finish: "stop", text: `${opening}\n${written.replace(/^[,;].*/, "")}` };
}

/** A user's method can name anything. */
function withinPassage(
  pairs: readonly Relation[],
  problems: readonly Problem[],
  mentions: readonly Mention[],
): Links {
  const ids = new Set(mentions.map(({ id }) => id));
  const isKnown = ({ source, target }: Relation): boolean =>
    ids.has(source) && ids.has(target) && source !== target;
  const strays = pairs
    .filter((pair) => !isKnown(pair))
    .map(({ source, label, target }) => ({
      code: "unknown-mention",
      message: `${source} ${label} ${target} is not between two mentions`,
    }));
  return { pairs: pairs.filter(isKnown), problems: [...problems, ...strays] };
}
