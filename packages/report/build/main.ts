import buildBrowser from "./build-browser.js";

await buildBrowser();
