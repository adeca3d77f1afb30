import { pathToFileURL } from "node:url";
import { renderPage } from "erekit";
import { expect, onTestFinished, test } from "vitest";
import { firefoxPath, launchFirefox } from "./support/browser.ts";
import { scratchFolder } from "./support/ere.ts";
import { outage, storm } from "./support/page-documents.ts";

if (!firefoxPath && process.env.CI) throw new Error("No Firefox. CI needs it: run .ci/install-browser.");

const scratch = scratchFolder();

test.skipIf(!firefoxPath)(
  "the page opens, draws, chooses, searches and goes back in Firefox",
  async () => {
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const expectTexts = (selector: string, texts: string[]) =>
      expect
        .poll(() => page.$$eval(selector, (all) => all.map((one) => one.textContent)), { timeout: 10_000 })
        .toEqual(texts);

    await page.goto(pathToFileURL(scratch.write("page.html", await renderPage([outage, storm]))).href);
    await expectTexts(".chain li:first-child .trigger", ["The certificate expired"]);
    // The policy lets the styles in.
    expect(await page.evaluate("getComputedStyle(document.querySelector('.views')).display")).toBe("grid");
    await page.locator(".switch a:last-child").click();
    await page.locator(".node").click();
    await expectTexts(".neighbours .phrase", ["the gateway refused connections"]);
    await page.keyboard.type("/tempest\n");
    await expectTexts(".text mark", ["tempest"]);
    await page.evaluate("history.back()");
    await expectTexts(".timeline .chosen .phrase", ["The certificate expired"]);
    expect(errors).toEqual([]);
  },
  120_000,
);
