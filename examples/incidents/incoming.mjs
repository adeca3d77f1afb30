// LLMERE asks what an event leads to. This method asks what leads to it:
//
//   user       What acts on e1 crashed?
//   assistant  triggers: e0 filled; fixes: e2 cleared

/** `prompts` is the package @erekit/prompts, so the module needs no imports. */
export default function incoming(_scheme, tasks, { wording }, prompts) {
  const labelsOf = (task) => task.labels.map(({ name }) => name);
  const name = (passage) => prompts.nameMentions(passage.text, passage.mentions, wording);
  // The context is the same for all of a passage's questions, so a model reads it once.
  const contextOf = (passage, marked) =>
    prompts.fill(wording.document, { document: prompts.markText(passage.text, marked, wording), tasks: "" });
  const ask = (task, event) => prompts.fill(wording.question, { task: task.name, event });

  return {
    *questions(passage, wanted) {
      const marked = name(passage);
      const context = contextOf(passage, marked);
      for (const task of wanted) {
        const related = marked.filter(({ mention }) => task.kinds.includes(mention.kind));
        for (const focal of related.length > 1 ? related : []) {
          const others = related.filter((one) => one !== focal);
          const references = others.map(({ reference }) => reference);
          yield {
            id: `${passage.id}/${task.name}/${focal.alias}`,
            task,
            prompt: { context, tail: ask(task, focal.reference) },
            // With a grammar, a local model gives the chance of each candidate.
            grammar: prompts.answerGrammar(labelsOf(task), references),
            // Anything else is kept for `answer` and `read`.
            focal,
            others,
          };
        }
      }
    },

    longestPrompt: (passage) => ({
      context: contextOf(passage, name(passage)),
      tail: ask(tasks[0], "e100 a long trigger"),
    }),

    teacher: ({ relations = [] }) => ({
      answer({ task, focal, others, grammar }) {
        const incoming = relations.filter(({ target }) => target === focal.mention.id);
        const lists = labelsOf(task).map((label) =>
          others.flatMap(({ mention }, index) =>
            incoming.some((one) => one.label === label && one.source === mention.id) ? [index] : [],
          ),
        );
        return {
          text: prompts.writeLists(grammar, lists),
          polarity: lists.flat().length > 0 ? "positive" : "negative",
        };
      },
    }),

    read({ task, focal, others }, { text, probabilities }) {
      const [labels, target] = [labelsOf(task), focal.mention.id];
      if (probabilities) {
        const pairs = labels.flatMap((label, list) =>
          others.map(({ mention }, at) => ({
            source: mention.id,
            label,
            target,
            confidence: probabilities[list][at],
          })),
        );
        return { pairs, problems: [] };
      }
      const aliases = new Map(others.map(({ alias, mention }) => [alias, mention.id]));
      const { claims, problems } = prompts.parseAnswer(text, { labels, aliases });
      return { pairs: claims.map(({ label, target: source }) => ({ source, label, target })), problems };
    },
  };
}
