import buildBrowser from "./build-browser.ts";

await buildBrowser();
