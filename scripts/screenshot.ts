// Writes docs/page.png from examples/story.txt. Needs `npm run compile` and Chromium.
// The page takes the machine's fonts; this picture was made with Inter and Charis SIL installed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../test/support/browser.ts";

const PICTURE = "docs/page.png";
const MOST_BYTES = 250_000;

const ere = (args: readonly string[], input?: Buffer): Buffer =>
  execFileSync(process.execPath, ["packages/cli/bin/ere.js", ...args], { input });

const browser = await launchChromium();
const scratch = mkdtempSync(join(tmpdir(), "erekit-screenshot-"));
try {
  const file = join(scratch, "story.html");
  ere(["report", "-", "-o", file], ere(["extract", "examples/story.txt"]));
  const page = await browser.newPage({ viewport: { width: 1360, height: 880 } });
  await page.goto(pathToFileURL(file).href);

  // The surest causal link is chosen, to show what a choice lights.
  const chips = page.locator(".on-line");
  await chips.first().waitFor();
  const confidences = (await chips.allTextContents()).map(Number);
  await chips.nth(confidences.indexOf(Math.max(...confidences))).click();
  await page.locator(".details.open").waitFor();
  await page.screenshot({ path: PICTURE });
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

const { size } = statSync(PICTURE);
if (size > MOST_BYTES)
  throw new Error(`${PICTURE} has ${size} bytes. Shorten the story, or shrink the viewport.`);
console.log(`${PICTURE}: ${size} bytes`);
