import { mavenEreScheme } from "@erekit/formats";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defaultMethodSettings } from "../default-settings.ts";
import { onePass } from "../methods/one-pass.ts";

const TEXT = "The seal cracked and oil leaked. No fire followed. After the leak, staff shut off the pump.";

function ask(passage, scheme = mavenEreScheme) {
  const settings = defaultMethodSettings({ method: "one-pass" }, { scheme, willTrain: false });
  const method = (passage.mentions ? onePass.create : onePass.createFinder)(scheme, scheme.tasks, settings);
  const [question, ...others] = method.questions(
    { id: "d", offset: 0, mentions: [], ...passage },
    scheme.tasks,
    0,
  );
  expect(others).toEqual([]);
  return { method, question };
}

function read(answer, text = TEXT, scheme = mavenEreScheme) {
  const { method, question } = ask({ text }, scheme);
  const { mentions = [], pairs, problems } = method.read(question, { id: "", text: answer, finish: "stop" });
  const words = (id) => mentions.find((one) => one.id === id).text;
  return {
    mentions,
    phrases: mentions.map(({ phrase }) => text.slice(phrase.start, phrase.end)),
    links: pairs.map(({ source, label, target }) => `${words(source)} ${label} ${words(target)}`),
    codes: problems.map(({ code, failed }) => (failed ? `${code}!` : code)),
  };
}

test("an answer gives events at exact offsets, with their notes and links", () => {
  const { mentions, phrases, links, codes } = read(`1 The seal [cracked] | key 2024-03-04T14:05+02:00
2 oil [leaked]
3 No [fire] followed | not
4 the [leak] | =2
5 staff [shut off] the pump | maybe key
order: 1<2<5
cause: 1>2 4>5`);
  expect(mentions).toMatchObject([
    { start: 9, end: 16, text: "cracked", key: true, when: "2024-03-04T14:05+02:00" },
    { text: "leaked" },
    { text: "fire", status: "negated" },
    { text: "leak", start: TEXT.indexOf("leak,") },
    { text: "shut off", status: "hypothetical", key: true },
  ]);
  expect(phrases.at(-1)).toBe("staff shut off the pump");
  expect(links).toEqual([
    "cracked CAUSE leaked",
    "leaked CAUSE shut off",
    "cracked BEFORE leaked",
    "leaked BEFORE shut off",
    "leaked COREFERENCE leak",
  ]);
  expect(codes).toEqual([]);
});

test("a chat model's habits of writing change nothing", () => {
  const plain = read("1 seal [cracked] | key\n2 oil [leaked] | key 2024\n3 [shut off]\ncause: 1>2 1>3 2>3");
  expect(
    read(`Here are the events:\r\n\r\n**EVENTS**\r\n1. "Seal [cracked]" | Key\r\n2) oil  [leaked]. | key, 2024\r\n3 [shut off] |\r
- **Cause:** 1 -> 2, 3\r\n2→3\r\nenable: none\r\nI hope that this helps.`),
  ).toEqual(plain);
  expect(plain.links).toHaveLength(3);
});

describe("a quotation", () => {
  test("that the text has twice is taken in the text's order", () => {
    const text = "It failed. We fixed it. It failed.";
    expect(read("1 We [fixed] it\n2 It [failed]", text).mentions.map(({ start }) => start)).toEqual([14, 27]);
  });

  test.each([
    ["🔥 Die Straße wurde gesperrt.", "STRASSE wurde [gesperrt]", "gesperrt"],
    ["地震で建物が倒壊した。", "建物が[倒壊]した", "倒壊"],
    ["Le café a été fermé.".normalize("NFD"), "a été [fermé]", "fermé".normalize("NFD")],
    ["The **main** `db` didn’t restart", "main db didn't [restart]", "restart"],
    [
      "| 14:05 | see [the log](x) as <b> failed |",
      "14:05 | see [the log](x) as ‹b› [failed] | key",
      "failed",
    ],
  ])("is found in %s", (text, quotation, head) => {
    expect(read(`1 ${quotation}`, text)).toMatchObject({ mentions: [{ text: head }], codes: [] });
  });

  test.each(["the valve [cracked]", "seal [crack]", "he [leak]", "seal … [leaked]", "seal cracked", "[.]"])(
    "such as %s, which the text does not have, is counted and takes its links with it",
    (quotation) => {
      const answer = `1 oil [leaked]\n2 ${quotation}\n3 [shut off]\ncause: 1>2>3\norder: 1<2<3`;
      expect(read(answer)).toMatchObject({
        phrases: ["oil leaked", "shut off"],
        links: ["leaked BEFORE shut off"],
        codes: ["unfound-quotation"],
      });
    },
  );

  test("becomes an event only if the text has those words in that order", async () => {
    const word = fc.constantFrom("pump", "pumps", "ran", "grant", "off", "é", "7", "17");
    const words = (most) => fc.array(word, { minLength: 1, maxLength: most });
    await fc.assert(
      fc.property(words(12), fc.constantFrom(" ", ", ", "\n"), words(3), (text, gap, [head, ...rest]) => {
        const { mentions } = read(`1 [${head}] ${rest.join(" ")}`, text.join(gap));
        const isThere = ` ${text.join(" ")} `.includes(` ${[head, ...rest].join(" ")} `);
        expect(mentions.map((mention) => mention.text)).toEqual(isThere ? [head] : []);
      }),
    );
  });

  test("of a repeated mention stands in for a first one that is not found, with its notes", () => {
    const { mentions, links } = read("1 a [spill] | maybe\n2 the [leak] | =1\n3 [shut off]\ncause: 1>3");
    expect([mentions[0].status, links]).toEqual(["hypothetical", ["leak CAUSE shut off"]]);
  });
});

test("a whole contains what starts before its last part", () => {
  const answer = "1 [cracked]\n2 [leaked]\n3 [fire]\n4 [shut off]\npart: 1>3\norder: 1<2<3 1<4";
  expect(read(answer).links).toEqual([
    "cracked SUBEVENT fire",
    "cracked CONTAINS leaked",
    "leaked BEFORE fire",
    "cracked BEFORE shut off",
  ]);
});

test.each([
  ["none", []],
  ["", ["unreadable-answer!"]],
  ["I cannot help with that.", ["unreadable-answer!"]],
  ["cause: 1>2\nenable: none", ["unreadable-answer!"]],
  ["1 A [storm]\n2 [cut] power\n3 oil [leaked]", ["unfound-quotation!", "unfound-quotation!"]],
  ["1 [cracked] | 2024-13-01\n2 [leaked]\ncause: 1<2", ["unreadable-line", "unreadable-line"]],
  ["1 [cracked]\n2 [leaked]\nprevent: 1>2\ncause: 1>9", ["unreadable-line", "unknown-mention"]],
])("the answer %j gives no link, and the problems %j", (answer, codes) => {
  expect(read(answer)).toMatchObject({ links: [], codes });
});

test("a user's labels are asked for and read by their own names and meanings", () => {
  const labels = [{ name: "Set Off", description: "A sets B off" }];
  const scheme = {
    name: "mine",
    tasks: [{ name: "causal", description: "", kinds: ["event"], labels }],
    rules: {},
  };
  const { context } = ask({ text: TEXT }, scheme).question.prompt;
  expect(context).toContain("- set off: A>B means: A sets B off.");
  expect(context).not.toContain("cause:");
  expect(read("1 [cracked]\n2 [leaked]\nset off: 1>2", TEXT, scheme).links).toEqual([
    "cracked Set Off leaked",
  ]);
});

test("given mentions are marked, and linked by the scheme's labels", () => {
  const mention = (text) => ({
    id: text,
    kind: "event",
    text,
    start: TEXT.indexOf(text),
    end: TEXT.indexOf(text) + text.length,
  });
  const { method, question } = ask({ text: TEXT, mentions: ["cracked", "leaked", "fire"].map(mention) });
  expect(question.prompt.tail).toContain("seal < cracked e0> and");
  const text = "precondition: e0>e1 e1>e7\nends-on: e0>e2\ncoreference: e1>e2";
  const { pairs, problems } = method.read(question, { id: "", text, finish: "stop" });
  expect(pairs.map(({ source, label, target }) => `${source} ${label} ${target}`)).toEqual([
    "cracked PRECONDITION leaked",
    "cracked ENDS-ON fire",
    "leaked COREFERENCE fire",
  ]);
  expect(problems).toMatchObject([{ code: "unknown-mention" }]);
});
