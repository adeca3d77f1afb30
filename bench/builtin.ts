// Times the built-in model through the command line, from start to exit. Needs `npm run build` and ERE_DATA.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { readDocuments } from "erekit";

const root = resolve(import.meta.dirname, "..");
const corpus = resolve(root, process.env.ERE_DATA ?? "../shared/data", "maven-ere/causal/train.jsonl");
const scratch = mkdtempSync(join(tmpdir(), "erekit-bench-"));
const extra = process.argv.slice(2);

/** The median of some runs, in seconds. */
function time(args: readonly string[], runs: number): number {
  const seconds = Array.from({ length: runs }, () => {
    const started = performance.now();
    execFileSync(process.execPath, [join(root, "packages/cli/bin/ere.js"), ...args], {
      stdio: "ignore",
      // An empty cache, so that no run is answered from an earlier one.
      env: { ...process.env, ERE_CACHE: mkdtempSync(join(scratch, "cache-")) },
    });
    return (performance.now() - started) / 1000;
  });
  return seconds.sort((a, b) => a - b)[Math.floor(runs / 2)] as number;
}

const extract = (input: string, runs: number): number =>
  time(["extract", input, "--no-cache", "-o", join(scratch, "out.jsonl"), ...extra], runs);

function write(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

try {
  const texts: string[] = [];
  for await (const { text } of readDocuments([corpus])) texts.push(text);
  const words = texts.join("\n\n").split(" ");
  const ofWords = (count: number): string => write(`${count}.txt`, words.slice(0, count).join(" "));

  console.log(`ere --help: ${time(["--help"], 5).toFixed(2)} s`);
  console.log(`300 words: ${extract(ofWords(300), 5).toFixed(2)} s`);
  const bare = write("bare.jsonl", texts.map((text) => `${JSON.stringify({ text })}\n`).join(""));
  for (const [name, input] of Object.entries({ "given mentions": corpus, "plain text": bare })) {
    console.log(
      `${texts.length} MAVEN-ERE documents, ${name}: ${(texts.length / extract(input, 3)).toFixed(1)} a second`,
    );
  }
  const [short, long] = [extract(ofWords(10_000), 3), extract(ofWords(100_000), 1)];
  console.log(
    `10,000 words: ${short.toFixed(1)} s; 100,000: ${long.toFixed(1)} s; ${(long / short).toFixed(1)} times as long`,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
