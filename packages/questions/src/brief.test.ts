import { marked } from "marked";
import { expect, test } from "vitest";
import { brief } from "./brief.ts";
import { graph } from "./graph.fixture.ts";

test("gives the key events, the chain with its quotations, and a graph", () => {
  const text = "{A seal [cracked]|key 2024-03-01}. {The pump [failed]|key} as {the oil [froze]}.";
  expect(brief(graph("pump", text, "1>2:0.8"))).toMatchInlineSnapshot(`
    "## Brief: pump

    ### Key events (2 of 3)

    | When | What |
    | --- | --- |
    | 2024-03-01 | A seal cracked |
    |  | The pump failed |

    ### From root cause to outcome

    1. **A seal cracked**
       > “A seal cracked.”
    2. **The pump failed** (confidence 0.80)
       > “The pump failed as the oil froze.”

    \`\`\`mermaid
    flowchart TD
      e1["A seal cracked"]
      e2["The pump failed"]
      e1 ==> e2
    \`\`\`
    "
  `);
});

test.each(["", "|2024"])("keeps a document's words as words (%s)", (date) => {
  const words = '1. <img src=x> *b* `c` "d" ``` @e https://f.example &amp;';
  const markdown = brief(graph("[id](x)", `{${words} [broke]${date}}, so {it [fell]}.`, "1>2"));
  const html = marked.parse(markdown);
  expect(html).not.toMatch(/<(?:img|em|a|code)>|<(?:img|a) /);
  expect(html).toContain("1. &lt;img src=x&gt; *b* `c`");
  expect(markdown.match(/^ {2}e1\["(.*)"\]$/m)[1]).not.toMatch(/["<>`&]/);
});
