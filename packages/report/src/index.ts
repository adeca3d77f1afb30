export { createScoredPage, type ScoredPage } from "./scored-page.ts";
export { type PageOptions, renderPage, streamPage } from "./stream-page.ts";
