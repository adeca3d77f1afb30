import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "./licence-notices.ts";

const PACKAGE = resolve(import.meta.dirname, "..");

/** Turns browser/ into the strings that `#browser` exports. It reads sources only, so nothing need be built first. */
export default async function buildBrowser(): Promise<void> {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(PACKAGE, "browser/main.tsx"), join(PACKAGE, "browser/styles/page.css")],
    tsconfig: join(PACKAGE, "../../tsconfig.json"),
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    target: ["chrome123", "firefox121"],
  });
  const textOf = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput),
  );
  // A browser reads any line end as \n before it checks the hash.
  const notices = (await licenceNotices(used)).replaceAll("\r", "");
  const [script, style] = [`/*\n${notices}*/\n${textOf(".js")}`, textOf(".css")];

  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const lines = Object.entries({ script, style, policy }).map(
    ([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`,
  );
  await mkdir(join(PACKAGE, "dist"), { recursive: true });
  await writeFile(join(PACKAGE, "dist/browser.js"), lines.join(""));
}
