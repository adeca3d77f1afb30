import type { Blocks } from "./page-data.ts";

/** Users' words are only ever written here, as JSON with no `<`, so nothing in them can end the block. */
export const block = <Kind extends keyof Blocks>(kind: Kind, data: Blocks[Kind]): string =>
  `<script type="application/json" data-kind="${kind}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>\n`;

/** The whole page, around its data blocks. */
export async function* frame(blocks: AsyncIterable<string> | Iterable<string>): AsyncIterable<string> {
  // Loaded late, so that programs which write no page do not pay for it.
  const { policy, script, style } = await import("#browser");
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>erekit</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script type="module">${script}</script>
</head>
<body>
<noscript>This page needs JavaScript. It loads nothing, and sends nothing.</noscript>
<div id="page"></div>
`;
  yield* blocks;
  yield "</body>\n</html>\n";
}
