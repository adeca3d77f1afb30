// Writing, opening and using the page, with `builtin`'s graphs of ten MAVEN-ERE documents, repeated.
import { stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Edge, EventDocument } from "@erekit/ere-types";
import { jsonLines, writeOutput } from "@erekit/store";
import type { Page } from "playwright-core";
import { chromiumPath, launchChromium } from "../test/support/browser.ts";
import { dataPath, duration, figure, measureCall, measureEre, range, type Suite } from "./harness/index.ts";

/** End to end, as one document. */
function joined(parts: readonly EventDocument[]): EventDocument {
  let text = "";
  const moved = parts.map(({ id, mentions = [], relations = [], clusters = [], ...part }) => {
    const offset = text.length;
    text += `${part.text}\n\n`;
    const rename = ({ source, label, target }: Edge): Edge => ({
      source: `${id}-${source}`,
      label,
      target: `${id}-${target}`,
    });
    return {
      mentions: mentions.map((one) => ({
        ...one,
        id: `${id}-${one.id}`,
        start: one.start + offset,
        end: one.end + offset,
      })),
      relations: relations.map((one) => ({ ...rename(one), confidence: one.confidence })),
      clusters: clusters.map((ids) => ids.map((one) => `${id}-${one}`)),
    };
  });
  const [mentions, relations, clusters] = [
    moved.flatMap((one) => one.mentions),
    moved.flatMap((one) => one.relations),
    moved.flatMap((one) => one.clusters),
  ];
  return { version: 1, id: "joined", text, mentions, relations, clusters };
}

/** The wall time of each step, until a frame begins in which its result is there. */
async function usePage(page: Page, path: string, hasNext: boolean) {
  async function step(act: () => Promise<unknown>, selector: string): Promise<string> {
    const shown = () =>
      page.waitForFunction((wanted) => document.querySelector(wanted), selector, {
        polling: "raf",
        timeout: 0,
      });
    return duration((await measureCall(() => act().then(shown))).wall);
  }
  const click = (selector: string) => () =>
    page.evaluate((one) => document.querySelector<HTMLElement>(one)?.click(), selector);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const Open = await step(() => page.goto(`${pathToFileURL(path).href}#view=all`, { timeout: 0 }), ".node");
  const { metrics } = await session.send("Performance.getMetrics");
  return {
    Open,
    "Open, main thread's CPU": duration(
      metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN,
    ),
    Choose: await step(click(".node"), ".node.chosen"),
    Search: await step(() => page.getByRole("searchbox").fill("expedition"), ".text mark"),
    "Next document": hasNext
      ? await step(click(".list-body a:nth-of-type(2)"), "main:has(.node):not(:has(.chosen))")
      : undefined,
  };
}

export const suite: Suite = async function* ({ short, scratch }) {
  if (!chromiumPath) return yield "Left out: there is no Chromium on the PATH, or at ERE_CHROMIUM.";
  const { stdout } = await measureEre([
    "extract",
    dataPath("maven-ere/sample.jsonl"),
    "--limit",
    short ? "1" : "10",
  ]);
  const predicted = stdout
    .trim()
    .split("\n")
    .map((line): EventDocument => JSON.parse(line));
  const repeated = (count: number): EventDocument[] =>
    range(count).map((index) => ({
      ...(predicted[index % predicted.length] as EventDocument),
      id: `d${index}`,
    }));
  const inputs = short
    ? [repeated(2)]
    : [...[1, 500, 5000].map(repeated), ...[7, 200].map((count) => [joined(repeated(count))])];

  const [input, output] = [scratch("in.jsonl"), scratch("page.html")];
  const browser = await launchChromium();
  const rows = [];
  try {
    for (const documents of inputs) {
      await writeOutput(input, jsonLines(documents));
      const { wall } = await measureEre(["report", input, "--no-across", "-o", output]);
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      rows.push({
        Documents: documents.length,
        Mentions: documents.reduce((sum, { mentions = [] }) => sum + mentions.length, 0),
        Relations: documents.reduce((sum, { relations = [] }) => sum + relations.length, 0),
        Size: `${figure((await stat(output)).size / 1e6)} MB`,
        Write: duration(wall),
        ...(await usePage(page, output, documents.length > 1)),
      });
      await page.close();
    }
  } finally {
    await browser.close();
  }
  yield { title: "Wall time", rows };
};
