import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const FOLDERS = (process.env.PATH ?? "").split(delimiter);

/** ERE_CHROMIUM, or else one on the PATH. */
export const chromiumPath: string | undefined =
  process.env.ERE_CHROMIUM ??
  NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath)
    throw new Error("No Chromium. Put it on the PATH, or set ERE_CHROMIUM to it or to Chrome.");
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu", "--disable-lcd-text", "--disable-quic"],
  });
}
