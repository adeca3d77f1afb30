import { expect, test } from "vitest";
import { chatTemplateFor, trainableTemplate } from "./chat-families.ts";
import { chatText } from "./chat-template.ts";

test("SmolLM3 is asked in its own format with thinking off, and trained in the nearest that the trainer has", () => {
  const traits = { name: "m", architecture: "smollm3", jinja: "<|im_end|> enable_thinking", stopIds: [1] };
  const template = chatTemplateFor(traits, { encode: () => [1] });
  expect(chatText(template, { context: "Rules.", tail: "Text." })).toMatch(
    /Reasoning Mode: \/no_think\n\n## Custom Instructions\n\nRules\.\n\n<\|im_start\|>user\nText\..*<\/think>\n$/s,
  );
  expect(trainableTemplate(template).name).toBe("qwen3");
});
