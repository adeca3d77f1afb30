import { mkdirSync, symlinkSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { graph } from "../packages/questions/src/graph.fixture.ts";
import { ERE, runEre, scratchFolder } from "./support/ere.ts";

const scratch = scratchFolder();
mkdirSync(scratch.path("reports"));
mkdirSync(scratch.path("reports-private"));
const graphs = scratch.write("reports/graphs.jsonl", [
  graph(
    "post",
    "{Norvik's site [shut down]|key 2024-03-04}, as {a certificate had [expired]|key}.",
    "2>1:0.9",
  ),
  graph("news\u001b[2J", "{Norvik's site [shut down]|2024-03-05}, as {its certificate [lapsed]}.", "2>1:0.7"),
]);

describe("the commands", () => {
  test("why prints the chain with its quotation", () => {
    const { stdout, status } = runEre(["why", "Why did the site stop working?", graphs]);
    expect(status).toBe(0);
    expect(stdout).toContain(
      "“Norvik's site shut down, as a certificate had expired.”\n  → Norvik's site shut",
    );
  });

  test("timeline names the sources of each date, as text", () => {
    const { stdout } = runEre(["timeline", graphs]);
    expect(stdout).toMatch(/! Sources disagree on when:\s+2024-03-04 \[1\]\s+2024-03-05 \[2\]/);
    expect(stdout).toContain("[2] news [2J");
  });

  test("causes answers from the rest, with status 3, when a record cannot be read", () => {
    const { stdout, stderr, status } = runEre([
      "causes",
      graphs,
      scratch.write("bad.jsonl", '{"text":1}\n'),
      "--json",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ causes: [{ documents: 2 }], incomplete: ["unreadable-1"] });
    expect([status, stderr]).toEqual([3, expect.stringContaining("bad.jsonl")]);
  });

  test("the brief needs no download, and may be written again", () => {
    const env = { ...process.env, ERE_CACHE: scratch.path("empty"), HF_ENDPOINT: "none:" };
    const args = ["convert", graphs, "--to", "markdown", "-o", scratch.path("brief.md")];
    expect([runEre(args, { env }).status, runEre(args, { env }).status]).toEqual([0, 0]);
  });
});

describe("ere mcp", () => {
  const client = new Client({ name: "test", version: "1.0.0" });
  const call = (name, input) => client.callTool({ name, arguments: input });
  beforeAll(() =>
    client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [ERE, "mcp", scratch.path("reports")],
        env: process.env,
      }),
    ),
  );
  afterAll(() => client.close());

  test("offers the four tools, and each answers", async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual(["causes", "extract", "timeline", "why"]);
    const paths = ["graphs.jsonl"];
    const answer = async (name, input) => (await call(name, input)).structuredContent;
    expect((await answer("why", { question: "Why is the site down?", paths })).chains[0]).toHaveLength(2);
    expect(await answer("timeline", { paths, limit: 1 })).toMatchObject({
      events: [{}],
      omitted: expect.any(Number),
    });
    expect(await answer("causes", { paths: ["."] })).toMatchObject({
      causes: [{ documents: 2 }],
      omitted: 0,
    });
    const { documents } = await answer("extract", {
      text: "The road closed because a tree fell.",
      all: true,
    });
    expect(documents[0].graph.mentions.length).toBeGreaterThan(0);
  });

  test("reads nothing outside its folders", async () => {
    const secret = scratch.write("reports-private/secret.txt", "The vault opened because a code leaked.");
    symlinkSync(secret, scratch.path("reports/link.txt"));
    symlinkSync(scratch.path("reports-private"), scratch.path("reports/folder"), "dir");
    for (const path of [secret, "../reports-private", "../missing", "link.txt", "folder/secret.txt"]) {
      expect(await call("extract", { paths: [path] })).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining("outside the folders that may be read") }],
      });
    }
    // A brat file brings in the text beside it.
    scratch.write("reports/link.ann", "T1\tEvent 10 16\topened\n");
    for (const path of [".", "link.ann"]) {
      const result = await call("extract", { paths: [path], all: true });
      expect(JSON.stringify(result)).not.toContain("vault");
    }
  });
});
