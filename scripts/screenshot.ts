// Writes docs/page.png from examples/postmortems/checkout.md, or from the arguments for `ere extract` that it is given.
// Needs `npm run compile` and Chromium. The page takes Inter and Charis SIL if the machine has them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../test/support/browser.ts";

const PICTURE = "docs/page.png";
const INPUT = process.argv.length > 2 ? process.argv.slice(2) : ["examples/postmortems/checkout.md"];
const MOST_BYTES = 250_000;

const ere = (args: readonly string[], input?: Buffer): Buffer =>
  execFileSync(process.execPath, ["packages/cli/bin/ere.js", ...args], { input });

const browser = await launchChromium();
const scratch = mkdtempSync(join(tmpdir(), "erekit-screenshot-"));
try {
  const file = join(scratch, "page.html");
  ere(["report", "-", "-o", file], ere(["extract", ...INPUT]));
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 } });
  await page.goto(pathToFileURL(file).href);

  // An event of the chain is chosen, to show what a choice lights.
  await page.locator(".chain li:nth-child(2) .row").click();
  await page.locator(".details.open").waitFor();
  await page.screenshot({ path: PICTURE });
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

const { size } = statSync(PICTURE);
if (size > MOST_BYTES)
  throw new Error(`${PICTURE} has ${size} bytes. Shorten the text, or shrink the viewport.`);
console.log(`${PICTURE}: ${size} bytes`);
