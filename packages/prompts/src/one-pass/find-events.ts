import {
  clusterLabel,
  type Links,
  type Passage,
  type Problem,
  type Scheme,
  type Task,
  type WritingRequest,
} from "@erekit/ere-types";
import { defuse } from "../marks.ts";
import type { Method } from "../method.ts";
import { joinTasks } from "../presenter.ts";
import { ANSWER_TOKENS } from "../settings.ts";
import { fill, type Wording } from "../wording.ts";
import { groundEvents } from "./ground-events.ts";
import { findingInstructions, quoteAgain } from "./instructions.ts";
import { type LinkLine, linkLines } from "./link-lines.ts";
import { type Markup, parseMarkup } from "./parse-markup.ts";
import { readLinks } from "./read-links.ts";
import { noTeacher, unknownIds, unreadable } from "./refusals.ts";

type Stretch = Pick<Passage, "text" | "offset" | "date">;

interface FindingQuestion extends WritingRequest {
  readonly task: Task;
  readonly lines: readonly LinkLine[];
  readonly stretch: Stretch;
  /** The answer whose quotations it asks for again. */
  readonly earlier?: Markup;
}

/** About 1,300 English words and 150 events. Bytes follow tokens more closely than characters do, across scripts. */
const WINDOW_BYTES = 8000;
/** In characters. An answer about less is cut off because it repeats itself. */
const SHORTEST_SPLIT = 400;

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** One question for a text, answered with its events as quotations, and their links. */
export function createEventFinder(
  scheme: Scheme,
  known: readonly Task[],
  wording: Wording,
): Method<FindingQuestion> {
  const same = clusterLabel(scheme);
  const linesOf = (tasks: readonly Task[]): LinkLine[] =>
    linkLines(
      scheme,
      tasks.filter(({ clusters, kinds }) => !clusters && kinds.includes("event")),
      true,
    );

  function ask(id: string, stretch: Stretch, task: Task, lines: readonly LinkLine[]): FindingQuestion {
    const written = stretch.date === undefined ? "" : `Date of writing: ${defuse(stretch.date)}\n`;
    const tail = written + fill(wording.document, { tasks: "", document: defuse(stretch.text) });
    // Twice what an answer takes as a rule.
    const maxTokens = ANSWER_TOKENS + Math.ceil(0.85 * bytesOf(stretch.text));
    return { id, task, lines, stretch, maxTokens, prompt: { context: findingInstructions(lines), tail } };
  }

  function markupOf({ lines, stretch, earlier }: FindingQuestion, text: string): Markup {
    const markup = parseMarkup(text, lines);
    if (!earlier) return markup;
    const { unfound } = groundEvents(earlier.events, stretch.text, 0);
    const events = earlier.events.map((event) => {
      const again = unfound.includes(event) && markup.events.find(({ number }) => number === event.number);
      return again ? { ...event, quotation: again.quotation } : event;
    });
    return { ...earlier, events };
  }

  return {
    teacher: noTeacher,
    fits: ({ text }) => bytesOf(text) <= WINDOW_BYTES,
    longestPrompt(passage) {
      const { context, tail } = ask(passage.id, passage, joinTasks(known), linesOf(known)).prompt;
      // The answer shares the model's context, and takes about twice the tokens of the text.
      return { context, tail: tail + passage.text.repeat(2) };
    },
    questions: (passage, tasks) =>
      passage.text.trim() ? [ask(`${passage.id}/events`, passage, joinTasks(tasks), linesOf(tasks))] : [],

    split({ id, task, lines, stretch }) {
      const { text, offset } = stretch;
      if (text.length < SHORTEST_SPLIT) return [];
      // They overlap, so that a link across the middle is still seen.
      const [start, end] = [wordStart(text, 0.4), wordStart(text, 0.6)];
      return [
        { ...stretch, text: text.slice(0, end) },
        { ...stretch, text: text.slice(start), offset: offset + start },
      ].map((half, index) => ask(`${id}.${index}`, half, task, lines));
    },

    followUp(question, { text }) {
      const { id, prompt, stretch } = question;
      const earlier = markupOf(question, text);
      const { unfound } = groundEvents(earlier.events, stretch.text, 0);
      if (unfound.length === 0) return undefined;
      const again = quoteAgain(unfound.map(({ number, quotation }) => defuse(`${number} ${quotation}`)));
      return { ...question, id: `${id}/again`, earlier, prompt: { ...prompt, tail: prompt.tail + again } };
    },

    read(question, reply): Links {
      const { events, chains, saysNone, problems } = markupOf(question, reply.text);
      if (events.length === 0 && (!saysNone || chains.length > 0)) return unreadable(reply.text);
      const { text, offset } = question.stretch;
      const { mentions, ids, repeats, unfound } = groundEvents(events, text, offset);
      const lost = unfound.map(
        ({ quotation }): Problem => ({
          code: "unfound-quotation",
          message: `"${quotation}" is not in the text, so the event and its links were left out`,
          // What is left of such an answer is no reading of the text.
          ...(unfound.length > events.length / 2 && { failed: true }),
        }),
      );
      const numbers = new Set(events.map(({ number }) => number));
      const named = [...chains.flatMap((chain) => chain.ids), ...events.flatMap((event) => event.same ?? [])];
      const clustered = same ? repeats.map(([source, target]) => ({ source, label: same, target })) : [];
      return {
        mentions,
        pairs: [...readLinks(chains, (number) => ids.get(number)), ...clustered],
        problems: [...problems, ...lost, ...unknownIds(named, numbers)],
      };
    },
  };
}

/** The start of the word that stands at this share of the text. */
function wordStart(text: string, share: number): number {
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text);
  return words.containing(Math.floor(text.length * share))?.index ?? 0;
}
