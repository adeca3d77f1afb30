import type { Estimate } from "erekit";

export function formatEstimate(estimate: Estimate): string {
  const number = (name: keyof Estimate): string => estimate[name].toLocaleString("en-US");
  const lines = [
    `${number("documents")} documents, ${number("characters")} characters`,
    ...(estimate.failed > 0 ? [`${number("failed")} more would fail`] : []),
    `${number("questions")} questions, of which ${number("cached")} are in the cache`,
    `about ${number("requests")} requests`,
    `about ${number("promptTokens")} prompt tokens, of which a prefix cache could hold ${number("repeatedTokens")}`,
    `at most ${number("mostAnswerTokens")} answer tokens, apart from any reasoning`,
  ];
  return `${lines.join("\n")}\n`;
}
