export { createScoredPage, type ScoredPage } from "./scored-page.js";
export { type PageOptions, renderPage, streamPage } from "./stream-page.js";
