import { type ChatEncoder, silentReporter } from "@erekit/ere-types";
import { createRandom } from "@erekit/partition";
import { decodeLists } from "@erekit/prompts";
import { connect } from "@erekit/runner-openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { collect, mockFor } from "./support/jobs.ts";
import { FAULTS } from "./support/mock-server.ts";

// A model whose tokens are characters, and whose logits are a random function of all that it has read.
const encode = (text) => Array.from(text, (character: string) => character.charCodeAt(0));
const decode = (tokens) => String.fromCharCode(...tokens);
const length = (text: string) => encode(text).length;
const encoder = {
  encode,
  context: encode,
  tail: encode,
  count: { context: length, tail: length },
  endOfTurn: 36,
  contextLength: 4096,
} as ChatEncoder;
const adapter = { identity: "toy", encoder, loadDetokenizer: async () => ({ decode, frame: [] }) };

function nextTokens(prompt) {
  const random = createRandom(typeof prompt === "string" ? prompt : decode(prompt));
  const weights = encode(" e0123n,;\n$").map((id) => ({ id, token: decode([id]), weight: random() ** 3 }));
  const total = weights.reduce((sum, { weight }) => sum + weight, 0);
  return weights
    .sort((a, b) => b.weight - a.weight)
    .map(({ id, token, weight }) => ({ id, token, logprob: Math.log(weight / total) }));
}
const next = async (prompt) => nextTokens(prompt);

const grammar = {
  openings: ["a:", " b:"],
  items: [" e1", " e2", " e3"],
  empty: " none",
  itemSeparator: ",",
  listSeparator: ";",
};
const requests = Array.from({ length: 6 }, (_, at) => ({
  id: `q${at}`,
  prompt: { context: "text", tail: `${at}?` },
  grammar,
}));

let probes = 0;
const inProcess = requests.map(({ id, prompt }) => {
  const decoding = decodeLists(grammar, encoder);
  let step = decoding.next([]);
  for (; !step.done; probes++) {
    const top = nextTokens(prompt.context + prompt.tail + decode(step.value.written));
    step = decoding.next(step.value.allowed.map((token) => top.find((entry) => entry.id === token).logprob));
  }
  const { text, probabilities, silence } = step.value;
  const near = (chance) => expect.closeTo(chance, 9);
  return {
    id,
    text,
    finish: "stop",
    probabilities: probabilities.map((list) => list.map(near)),
    silence: near(silence),
  };
});

async function ask(mock, asked = requests, options = {}) {
  const model = await connect({
    url: mock.url,
    likelyName: "mine",
    adapter,
    reporter: silentReporter,
    ...options,
  });
  onTestFinished(model.close);
  return (await collect(model.answer(asked))).sort((a, b) => a.id.localeCompare(b.id));
}

describe.each(["vllm", "llama-server", "ollama"] as const)("an adapter on %s", (dialect) => {
  test("is asked in its own tokens, and gives the chances that it gives in process", async () => {
    const mock = await mockFor(dialect, { adapter: "mine", next });
    expect(await ask(mock)).toEqual(inProcess);
    const sent = mock.received.filter(({ body }) => body.prompt).map(({ body }) => body);
    expect(sent[0]).toMatchObject(
      {
        vllm: { model: "mine", prompt: [encode("text0?a: ")], add_special_tokens: false },
        "llama-server": { lora: [{ id: 0, scale: 1 }], prompt: encode("text0?a: ") },
        ollama: { raw: true, truncate: false, prompt: "text0?a: " },
      }[dialect],
    );
    if (dialect === "vllm") expect(sent.length).toBeLessThan(probes / 2);
    else expect(sent).toHaveLength(probes);
  });

  test("gives the same with one request in five failing", async () => {
    const faults = [FAULTS["429"], FAULTS["503"], FAULTS["bad JSON"], FAULTS["a dropped connection"]];
    let count = 0;
    const mischief = () => ++count % 5 === 0 && faults[(count / 5) % faults.length];
    expect(
      await ask(await mockFor(dialect, { adapter: "mine", next, mischief }), requests.slice(0, 2)),
    ).toEqual(inProcess.slice(0, 2));
  });

  test("writes on from an opening", async () => {
    const mock = await mockFor(dialect, { adapter: "mine", next });
    const [reply] = await ask(mock, [{ id: "q", prompt: requests[0].prompt, opening: "so", maxTokens: 1 }]);
    expect(reply).toEqual({ id: "q", text: nextTokens("text0?so")[0].token, finish: "length" });
  });

  test("that was never loaded is refused, and so is a wrong name", async () => {
    const mock = await mockFor(dialect, { next });
    await expect(ask(mock)).rejects.toThrow("does not answer as the folder");
    mock.options.adapter = "mine";
    await expect(ask(mock, requests, { name: "yours" })).rejects.toThrow('has no model "yours"');
  });
});

test("a chat API cannot serve an adapter", async () => {
  await expect(ask(await mockFor("openai"))).rejects.toThrow("cannot ask an adapter as it was trained");
});
