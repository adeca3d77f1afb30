import { EreError, type Links, type Problem } from "@erekit/ere-types";

export function noTeacher(): never {
  throw new EreError(
    "usage",
    "The method one-pass has no gold answers, so it takes no training and no examples. Choose another, such as llmere.",
  );
}

export function unreadable(answer: string): Links {
  const message = `the answer is not in the form that was asked for: ${JSON.stringify(answer.slice(0, 80))}`;
  return { pairs: [], problems: [{ code: "unreadable-answer", message, failed: true }] };
}

export function unknownIds(named: readonly string[], known: { has(id: string): boolean }): Problem[] {
  return [...new Set(named)]
    .filter((id) => !known.has(id))
    .map((id) => ({ code: "unknown-mention", message: `${id} is linked, but is no event` }));
}
