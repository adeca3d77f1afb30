import type { Prompt } from "@erekit/ere-types";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

export function promptMessages({ context, tail }: Prompt): Message[] {
  const question: Message = { role: "user", content: tail };
  return context ? [{ role: "system", content: context }, question] : [question];
}
