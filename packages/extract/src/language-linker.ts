import { inBatches, type LanguageModel, type Linker, type Links, type Reply } from "@erekit/ere-types";
import type { Method, Question } from "@erekit/prompts";

/** Questions held at once. In the paper layout each holds a copy of the document. */
const BATCH = 512;

export function createLanguageLinker(method: Method, model: LanguageModel, seed: number): Linker {
  async function ask(questions: readonly Question[]): Promise<Links[]> {
    const replies = new Map<string, Reply>();
    for await (const reply of model.answer(questions)) replies.set(reply.id, reply);
    return questions.map((question) => {
      const { id } = question;
      return method.read(question, replies.get(id) ?? { id, text: "it was not answered", finish: "error" });
    });
  }

  return {
    fits: (passage) => model.fits(method.longestPrompt(passage)),
    async link(passage, tasks) {
      const read: Links[] = [];
      for (const batch of inBatches(method.questions(passage, tasks, seed), BATCH))
        read.push(...(await ask(batch)));
      return {
        pairs: method.merge(read.flatMap(({ pairs }) => pairs)),
        problems: read.flatMap(({ problems }) => problems),
      };
    },
  };
}
