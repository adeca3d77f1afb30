// Times writing, opening and using pages. Needs `npm run compile`, Chromium and ERE_DATA.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Edge, EventDocument } from "@erekit/ere-types";
import type { Page } from "playwright-core";
import { launchChromium } from "../test/support/browser.js";

const root = resolve(import.meta.dirname, "..");
const sample = resolve(root, process.env.ERE_DATA ?? "../shared/data", "maven-ere/sample.jsonl");
const ere = (...args: string[]): string =>
  execFileSync(process.execPath, [join(root, "packages/cli/bin/ere.js"), ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: "pipe",
  });

const predicted: EventDocument[] = ere("extract", sample)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const repeated = (count: number): EventDocument[] =>
  Array.from({ length: count }, (_, index) => ({
    ...(predicted[index % predicted.length] as EventDocument),
    id: `d${index}`,
  }));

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

async function seconds(work: () => unknown): Promise<string> {
  const started = performance.now();
  await work();
  return `${((performance.now() - started) / 1000).toFixed(2)} s`;
}

/** Until a frame begins in which it is there. */
const shown = (page: Page, selector: string) =>
  page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: "raf", timeout: 0 });

const browser = await launchChromium();
const scratch = mkdtempSync(join(tmpdir(), "erekit-bench-"));
try {
  const [input, output] = [join(scratch, "in.jsonl"), join(scratch, "page.html")];
  const inputs = [repeated(1), repeated(500), repeated(5000), [joined(repeated(7))], [joined(repeated(200))]];
  const rows = [];
  for (const documents of inputs) {
    writeFileSync(input, "");
    for (const document of documents) appendFileSync(input, `${JSON.stringify(document)}\n`);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const step = (act: () => Promise<unknown>, selector: string) =>
      seconds(() => act().then(() => shown(page, selector)));
    const click = (selector: string) => () =>
      page.evaluate((one) => document.querySelector<HTMLElement>(one)?.click(), selector);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        ?.value;
    rows.push({
      documents: documents.length,
      mentions: documents.reduce((sum, { mentions = [] }) => sum + mentions.length, 0),
      relations: documents.reduce((sum, { relations = [] }) => sum + relations.length, 0),
      write: await seconds(() => ere("report", input, "-o", output)),
      size: `${(statSync(output).size / 1e6).toFixed(1)} MB`,
      open: await step(() => page.goto(pathToFileURL(output).href, { timeout: 0 }), ".node"),
      "of which CPU": `${(await busy())?.toFixed(2)} s`,
      choose: await step(click(".node"), ".node.chosen"),
      search: await step(() => page.getByRole("searchbox").fill("expedition"), ".text mark"),
      ...(documents.length > 1 && {
        "next document": await step(click(".list a:nth-of-type(2)"), "main:has(.node):not(:has(.chosen))"),
      }),
    });
    await page.close();
  }
  console.table(rows);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
