import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { chromiumPath, launchChromium } from "./browser.ts";
import { scratchFolder } from "./ere.ts";

if (!chromiumPath && process.env.CI) throw new Error("No Chromium. CI needs it: run .ci/install-browser.");

export const describeInBrowser = describe.skipIf(!chromiumPath);

/** Gives a suite one browser. Any test fails if its page makes a request, logs, throws or opens a dialog. */
export function pageOpener() {
  const scratch = scratchFolder();
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (
    html: string,
    { hash = "", ...options }: BrowserContextOptions & { hash?: string } = {},
  ): Promise<Page> => {
    const file = scratch.path("page.html");
    writeFileSync(file, html);
    const url = pathToFileURL(file).href;
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, offline: true, ...options });
    page.setDefaultTimeout(45_000);
    const heard: string[] = [];
    page.on("request", (request) => heard.push(request.url()));
    page.on("console", (message) => heard.push(message.text()));
    page.on("pageerror", (error) => heard.push(String(error.stack)));
    page.on("dialog", (dialog) => heard.push(dialog.message()));
    onTestFinished(async () => {
      await page.close();
      expect(heard).toEqual([url]);
    });
    await page.goto(url + hash);
    return page;
  };
}

/** Waits until the elements have these texts. */
export const expectTexts = (elements: Locator, texts: readonly unknown[]) =>
  expect.poll(() => elements.allTextContents(), { timeout: 5000 }).toEqual(texts);

export async function seriousFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations, passes } = (await page.evaluate("axe.run()")) as axe.AxeResults;
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
