import { once } from "node:events";
import { createReadStream, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, extname, join } from "node:path";
import { extract } from "erekit";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "./support/browser.ts";
import { ROOT } from "./support/ere.ts";
import { describeInBrowser } from "./support/open-page.ts";

const FOLDERS = {
  "/builtin": "packages/erekit/models/builtin",
  "/onnx": "node_modules/onnxruntime-web/dist",
};
const TYPES = { ".mjs": "text/javascript", ".wasm": "application/wasm" };

async function serve(script: string): Promise<string> {
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", TYPES[extname(url)] ?? "text/html");
    if (url === "/")
      return response.end('<!doctype html><body><script type="module" src="/app.mjs"></script>');
    if (url === "/app.mjs") return response.end(script);
    createReadStream(join(ROOT, FOLDERS[dirname(url)] ?? "none", basename(url)))
      .on("error", () => response.writeHead(404).end())
      .pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

describeInBrowser("builtin in a browser", () => {
  test("the classifier's README extracts what Node does, and asks no other host", async () => {
    const [, contents] = /## In a browser.*?```js\n(.*?)```/s.exec(
      readFileSync(join(ROOT, "packages/classifier/README.md"), "utf8"),
    );
    // With no tsconfig, the packages are taken as they are published.
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: ROOT },
      tsconfigRaw: {},
      platform: "browser",
      format: "esm",
      bundle: true,
      write: false,
    });
    const origin = await serve(outputFiles[0].text);
    await using browser = await launchChromium();
    const page = await browser.newPage();
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    await page.goto(origin);
    const shown = page.locator("body", { hasText: "relations" }).textContent({ timeout: 150_000 });

    const graph = JSON.parse(await Promise.race([shown, failed]));
    const inNode = await extract(graph.text);
    const causes = ({ relations }) =>
      relations.filter(({ label }) => label === "CAUSE").map(({ source, target }) => [source, target]);
    expect(graph.mentions.map(({ text }) => text)).toEqual(inNode.mentions.map(({ text }) => text));
    expect(causes(graph)).toHaveLength(1);
    expect(causes(graph)).toEqual(causes(inNode));
    expect([...origins]).toEqual([origin]);
  }, 180_000);
});
