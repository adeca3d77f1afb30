import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import type { Browser as Firefox } from "puppeteer-core";

const FOLDERS = (process.env.PATH ?? "").split(delimiter);
const onPath = (...names: string[]): string | undefined =>
  names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

export const chromiumPath =
  process.env.ERE_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome", "chrome.exe");
export const firefoxPath = process.env.ERE_FIREFOX ?? onPath("firefox-esr", "firefox", "firefox.exe");

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath)
    throw new Error("No Chromium. Put it on the PATH, or set ERE_CHROMIUM to it or to Chrome.");
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu", "--disable-lcd-text", "--disable-quic"],
  });
}

/** Playwright needs its own build of Firefox. Puppeteer drives the usual one, over WebDriver BiDi. */
export async function launchFirefox(): Promise<Firefox> {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: firefoxPath,
    defaultViewport: { width: 1440, height: 900 },
    timeout: 90_000,
  });
}
