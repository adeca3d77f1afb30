import { hasDirectLinks, type Passage, type Scheme, type Task, type WritingRequest } from "@erekit/ere-types";
import { type Claim, createClaimChecker } from "../claims.ts";
import { halves } from "../focal/questions.ts";
import { aliasRanges, type Marked, markText, nameMentions } from "../marks.ts";
import type { Method } from "../method.ts";
import { joinTasks } from "../presenter.ts";
import { ANSWER_TOKENS } from "../settings.ts";
import { fill, type Wording } from "../wording.ts";
import { linkingInstructions } from "./instructions.ts";
import { type LinkLine, linkLines } from "./link-lines.ts";
import { parseMarkup } from "./parse-markup.ts";
import { readLinks } from "./read-links.ts";
import { noTeacher, unknownIds, unreadable } from "./refusals.ts";

interface LinkingQuestion extends WritingRequest {
  readonly task: Task;
  readonly tasks: readonly Task[];
  readonly lines: readonly LinkLine[];
  readonly marked: readonly Marked[];
  /** The mentions whose links it asks for: all of them, until an answer is cut off. */
  readonly sources: readonly Marked[];
}

/** One question for a text that brings its mentions, answered with the links of every task. */
export function createMarkedLinker(
  scheme: Scheme,
  known: readonly Task[],
  wording: Wording,
): Method<LinkingQuestion> {
  const check = createClaimChecker(scheme);

  function ask(
    id: string,
    passage: Passage,
    tasks: readonly Task[],
    only?: readonly Marked[],
  ): LinkingQuestion {
    const task = joinTasks(tasks);
    const isDirect = hasDirectLinks(passage.mentions);
    const lines = linkLines(scheme, tasks, isDirect);
    const marked = nameMentions(passage.text, passage.mentions, wording).filter(({ mention }) =>
      task.kinds.includes(mention.kind),
    );
    const tail =
      fill(wording.document, { tasks: "", document: markText(passage.text, marked, wording) }) +
      (only ? fill(wording.among, { candidates: aliasRanges(only) }) : "");
    const prompt = { context: linkingInstructions(lines, isDirect), tail };
    return { id, task, tasks, lines, marked, sources: only ?? marked, prompt, maxTokens: 4 * ANSWER_TOKENS };
  }

  return {
    teacher: noTeacher,
    longestPrompt: (passage) => ask(passage.id, passage, known).prompt,
    questions: (passage, tasks) =>
      [ask(`${passage.id}/links`, passage, tasks)].filter(({ marked }) => marked.length > 1),
    split: ({ id, tasks, sources }, passage) =>
      halves(sources).map((only, half) => ask(`${id}.${half}`, passage, tasks, only)),
    read({ lines, marked }, { text }) {
      const { chains, saysNone, problems } = parseMarkup(text, lines);
      if (chains.length === 0 && !saysNone) return unreadable(text);
      const byAlias = new Map(marked.map((one) => [one.alias, one]));
      const checked = check(
        readLinks(chains, (alias) => byAlias.get(alias)?.alias).map(
          ({ source, label, target }) =>
            ({ source: byAlias.get(source), label, target: byAlias.get(target) }) as Claim,
        ),
      );
      const strays = unknownIds(
        chains.flatMap(({ ids }) => ids),
        byAlias,
      );
      return { pairs: checked.pairs, problems: [...problems, ...strays, ...checked.problems] };
    },
  };
}
