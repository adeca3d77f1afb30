import type { ChatTemplate } from "@erekit/prompts";

// With these, a server's chat endpoint prompts the model as it was trained, whatever its base's own template does.

export function jinjaTemplate(template: ChatTemplate): string {
  const { start = "", defaultSystem } = template;
  const turn = (role: "system" | "user" | "assistant", content: string): string =>
    `{{ ${template[role].split("{content}").map(literal).join(` + ${content} + `)} }}`;
  const roles = (["system", "user", "assistant"] as const).map(
    (role) => `{% if message['role'] == '${role}' %}${turn(role, "message['content']")}{% endif %}`,
  );
  return [
    `{{ ${literal(start)} }}`,
    defaultSystem
      ? `{% if messages[0]['role'] != 'system' %}${turn("system", literal(defaultSystem))}{% endif %}`
      : "",
    `{% for message in messages %}${roles.join("")}{% endfor %}`,
  ].join("");
}

const literal = (text: string): string => JSON.stringify(text);

export function ollamaModelfile(weights: string, template: ChatTemplate, contextLength: number): string {
  const { start = "", defaultSystem, endOfTurn } = template;
  const turn = (slot: string, content: string): string => slot.split("{content}").join(content);
  const fallback = defaultSystem ? `{{ else }}${turn(template.system, defaultSystem)}` : "";
  const system = `{{ if .System }}${turn(template.system, "{{ .System }}")}${fallback}{{ end }}`;
  const turns = turn(template.user, "{{ .Prompt }}") + turn(template.assistant, "{{ .Response }}");
  return [
    `FROM ./${weights}`,
    `TEMPLATE """${start}${system}${turns}"""`,
    `PARAMETER stop "${endOfTurn}"`,
    `PARAMETER num_ctx ${contextLength}`,
    "PARAMETER temperature 0",
    // Answers repeat themselves by design.
    "PARAMETER repeat_penalty 1\n",
  ].join("\n");
}
