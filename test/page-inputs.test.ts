import { readFileSync } from "node:fs";
import { readDocuments, renderPage, reportFiles } from "erekit";
import { expect, test } from "vitest";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { scratchFolder } from "./support/ere.ts";
import { describeInBrowser, expectTexts, pageOpener, seriousFindings } from "./support/open-page.ts";
import { storm, stormGold } from "./support/page-documents.ts";

const scratch = scratchFolder();
async function scoredPage(predicted, gold, options = {}) {
  const output = scratch.path("scored.html");
  await reportFiles([scratch.write("predicted.jsonl", predicted)], {
    gold: scratch.write("gold.jsonl", gold),
    output,
    ...options,
  });
  return readFileSync(output, "utf8");
}

describeInBrowser("the page", () => {
  const open = pageOpener();

  test("keeps hostile text, ids, labels, meta and rationales as text, in the user's own scheme", async () => {
    const hostile = (name: string) =>
      `${name}</script><!--<script>alert(1)</script>"'><img src=x.png onerror=alert(1)>&amp;$&\u2028😀`;
    const [word, id, label, task] = ["word", "id", "label", "task"].map(hostile);
    const scheme = {
      name: hostile("scheme"),
      tasks: [
        {
          name: task,
          description: hostile("about"),
          kinds: ["event"],
          labels: [{ name: label, description: hostile("means") }],
        },
      ],
      rules: { labels: [label] },
    };
    const document = {
      version: 1,
      id,
      text: `${word} then ${hostile("text")}`,
      meta: { [hostile("key")]: hostile("value"), constructor: { nested: "<b>" } },
      mentions: [
        { id: hostile("mention"), kind: "event", start: 0, end: word.length, text: word },
        { id: "__proto__", kind: "event", start: word.length + 1, end: word.length + 5, text: "then" },
      ],
      relations: [
        {
          source: hostile("mention"),
          label,
          target: "__proto__",
          rationale: { text: hostile("rationale"), verified: false },
        },
      ],
      problems: [{ code: "no-answer", message: hostile("problem"), failed: true }],
    };
    const html = await scoredPage([document], [document], { scheme });
    // Without its policy, so that escaping alone is on trial.
    const page = await open(html.replace(/<meta http-equiv[^>]*>/, ""));
    const expectShown = async (...names: string[]) => {
      const text = await page.locator("#page").textContent();
      for (const name of names) expect(text).toContain(hostile(name));
      expect(await page.locator("img, body script:not([type='application/json'])").count()).toBe(0);
    };
    await expectShown("scheme", "task", "label", "id");
    await page.locator(".list [data-item]").click();
    await expectTexts(page.locator(".prose"), [document.text]);
    await expectTexts(page.locator(".node .trigger"), [word.replace("\u2028", " "), "then"]);
    await expectShown("key", "value", "problem");
    await page.locator(".node").first().click();
    await expectTexts(page.locator(".subject .trigger"), [word.replace("\u2028", " ")]);
    await page.locator(".on-line").click();
    await expectTexts(page.locator(".said"), [hostile("rationale")]);
    await expectShown("means");
    await page.getByRole("searchbox").fill("<img src");
    await expectTexts(page.locator(".list mark"), ["<img src"]);
  });

  test.each(["light", "dark"] as const)(
    "shows scores, hits, false links and misses, with nothing serious for axe: %s",
    async (colorScheme) => {
      const page = await open(await scoredPage([storm], [stormGold]), { colorScheme });
      await expectTexts(page.locator("table").first().locator("tr:nth-child(2) td"), [
        "causal",
        "50.00",
        "66.67",
        "57.14",
        "2",
        "4",
        "3",
      ]);
      expect(await seriousFindings(page)).toEqual([]);

      await page.locator(".list [data-item]").click();
      await expectTexts(page.locator(".filters .verdict"), ["✓ 3 hits", "✕ 6 false", "○ 2 missed"]);
      await expectTexts(page.locator(".timeline .verdict"), ["○ missed", "✕ false"]);
      await page.getByLabel("storm CAUSE rose, missed").click();
      await expectTexts(page.locator(".details .verdict"), ["○ missed"]);
      await expectTexts(page.locator(".details .link-chip"), ["✕0.70"]);
      expect(await seriousFindings(page)).toEqual([]);
      await page.locator(".details .link-chip").click();
      await expectTexts(page.locator(".subject .label"), ["BEFORE"]);

      await page.getByRole("button", { name: "2 missed" }).click();
      await expectTexts(page.locator(".filters [role=status]"), [
        "Showing 2 pairs of mentions marked missed, as 2 links between events or times.",
      ]);
      await expectTexts(page.locator(".link-row :is(.trigger, .label)"), [
        "storm",
        "CAUSE",
        "rose",
        "storm",
        "COREFERENCE",
        "came",
      ]);
      await page.getByRole("slider").fill("0.9");
      await expectTexts(page.locator(".filters .verdict"), ["✓ 1 hit", "✕ 2 false", "○ 2 missed"]);
    },
  );

  test("counts no miss in a task that the prediction did not attempt", async () => {
    const causal = {
      ...storm,
      clusters: [],
      annotated: { tasks: ["causal"] },
      relations: storm.relations?.slice(-1),
    };
    const page = await open(await scoredPage([causal], [stormGold]));
    await page.locator(".list [data-item]").click();
    await expectTexts(page.locator(".filters .verdict"), ["✓ 1 hit", "✕ 0 false", "○ 2 missed"]);
    await expectTexts(page.locator(".filters .task"), ["causal"]);
  });

  test("opens with no documents, and with one that is only text", async () => {
    await expectTexts((await open(await renderPage([]))).locator("h1"), ["No documents"]);
    const page = await open(await renderPage([{ version: 1, id: "bare", text: "Just words." }]));
    await expectTexts(page.locator(".prose"), ["Just words."]);
  });

  describeWithData("of real corpora", () => {
    test("shows each in its own scheme, with all its text and events", async () => {
      const documents = [];
      for (const path of [
        "maven-ere/sample.jsonl",
        "hieve",
        "matres",
        "event-story-line",
        "causal-timebank/cat",
      ]) {
        for await (const document of readDocuments([dataPath(path)])) {
          documents.push(document);
          break;
        }
      }
      const page = await open(await renderPage(documents), { hash: "#view=all" });
      const words = (text) => text.replace(/\s+/g, " ");
      for (const [index, { text, mentions, clusters = [], scheme }] of documents.entries()) {
        await page.locator(".list [data-item]").nth(index).click();
        await page.locator(".details").getByText(scheme, { exact: true }).waitFor({ state: "attached" });
        expect(words(await page.locator(".prose").textContent())).toBe(words(text));
        const events =
          mentions.filter(({ kind }) => kind === "event").length - clusters.flat().length + clusters.length;
        expect(await page.locator(".event-row").count()).toBe(events);
      }
    });
  });
});
