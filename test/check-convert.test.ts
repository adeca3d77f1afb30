import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { loadScheme, readDocuments } from "erekit";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { runEre } from "./support/ere.ts";
import { collect } from "./support/read-texts.ts";

const folder = mkdtempSync(join(tmpdir(), "ere-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const ere = (args: string[], input?: string) => runEre(args, { input });

function story(...edges: string[]): string {
  const mentions = ["rain", "rise", "ruin"].map((id, at) => ({ id, start: at * 5, end: at * 5 + 4 }));
  const relations = edges.map((edge) => {
    const [source, label, target] = edge.split(" ");
    return { source, label, target, confidence: 0.5 };
  });
  return `${JSON.stringify({ id: "storm", text: "Rain rise ruin", mentions, relations })}\n`;
}

const SCHEME = `name: incidents
tasks:
  - name: response
    description: what was done
    labels: [{ name: FIXES, description: A puts B right }]
rules:
  acyclic: [[FIXES]]
`;

describe("ere check", () => {
  it("shows counts, skipped records, and the chain behind a contradiction", () => {
    const { stdout, status } = ere(
      ["check", "-"],
      story("rain BEFORE rise", "rise BEFORE ruin", "ruin CAUSE rain", "rain CAUSE fog"),
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /"Rain" \(rain\) BEFORE "ruin" \(ruin\), which follows from\n +"Rain" \(rain\) BEFORE "rise" \(rise\)\n/,
    );
    expect(stdout).toContain("storm: Skipped rain CAUSE fog");
    expect(stdout).toContain("1 document, 3 event mentions");
    expect(stdout).toContain("1 dangling-relation\n1 contradiction\n");
  });

  it("takes the user's scheme, and goes on past a bad line", () => {
    const path = file("own.jsonl", `{"id":1}\n${story("rain FIXES rise", "rise FIXES rain")}`);
    const { stdout, status } = ere(["check", path, "--scheme", file("own.yaml", SCHEME), "--json"]);
    expect(status).toBe(3);
    expect(JSON.parse(stdout)).toMatchObject({
      counts: [{ scheme: "incidents", tasks: { response: { relations: { FIXES: 2 } } } }],
      contradictions: [{ document: "storm", kind: "cycle" }],
      unreadable: [expect.stringContaining("own.jsonl:1: there is no field")],
    });
  });

  it("exits with 2 when nothing can be read", () => {
    const { stdout, stderr, status } = ere(["check", file("bad.jsonl", '{"id"')]);
    expect([stdout, status]).toEqual(["", 2]);
    expect(stderr).toMatch(/^ere: .*bad.jsonl:1: not valid JSON/);
  });
});

describe("ere convert", () => {
  it("writes a submission, and says what it could not keep", () => {
    const zip = join(folder, "submission.zip");
    const { stderr, status } = ere(
      ["convert", "-", "--to", "maven-ere-submission", "-o", zip],
      story("rain CAUSE rise"),
    );
    expect([stderr, status]).toEqual(["ere: warning: not kept: confidences: 1\n", 0]);
    const line = unzipSync(readFileSync(zip))["test_prediction.jsonl"] as Uint8Array;
    expect(JSON.parse(strFromU8(line)).causal_relations.CAUSE).toEqual([["rain", "rise"]]);
  });

  it("reads a pipe of any length, into another scheme", () => {
    const padded = JSON.stringify({
      ...JSON.parse(story("rain CONTAINS rise")),
      id: undefined,
      text: "Rain rise ruin".padEnd(1_000_000),
    });
    const output = join(folder, "long.jsonl");
    expect(
      ere(["convert", "-", "--to", "jsonl", "--scheme", "matres", "-o", output], `${padded}\n`.repeat(10))
        .status,
    ).toBe(0);
    const lines = readFileSync(output, "utf8").trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).relations[0].label)).toEqual(new Array(10).fill("BEFORE"));
  });

  it("leaves no output when the input is bad, and never replaces a file of an input folder", () => {
    const output = join(folder, "none.jsonl");
    expect(ere(["convert", "-", "--to", "jsonl", "-o", output], `${story()}{`).status).toBe(2);
    expect(existsSync(output)).toBe(false);

    const inside = file("kept/a.jsonl", story());
    expect(ere(["convert", dirname(inside), "--to", "maven-ere", "-o", inside]).status).toBe(2);
    expect(readFileSync(inside, "utf8")).toBe(story());
  });
});

describe("inputs", () => {
  const read = (path: string, options = {}) => collect(readDocuments([path], options));

  it("warn of files that are not read and of repeated ids", async () => {
    for (const name of ["a.jsonl", "deep/b.jsonl", ".hidden.jsonl"]) file(`mixed/${name}`, story());
    file("mixed/picture.png", Uint8Array.of(0x89, 0x50, 0));
    const warnings: string[] = [];
    expect(
      await read(join(folder, "mixed"), { onWarning: (message: string) => warnings.push(message) }),
    ).toHaveLength(2);
    expect(warnings).toEqual([
      expect.stringContaining("picture.png"),
      expect.stringContaining(".hidden.jsonl is hidden"),
      expect.stringContaining('1, such as "storm"'),
    ]);
  });

  it("are refused with the fix", async () => {
    const path = file("plain.jsonl", story());
    await expect(read(join(folder, "absent"))).rejects.toThrow(/absent does not exist/);
    await expect(read(path, { from: "maven" })).rejects.toThrow(/Choose from: maven-ere/);
    await expect(read(path, { from: "hieve" })).rejects.toThrow(/not well-formed XML/);
    await expect(read(path, { split: "test" })).rejects.toThrow(/no corpus with published splits/);
    await expect(loadScheme("maven")).rejects.toThrow(/neither a scheme nor a file.*maven-ere/);
    await expect(loadScheme(file("bad.yaml", SCHEME.replace("[[FIXES]]", "[[FIX]]")))).rejects.toThrow(
      /bad.yaml: .*unknown label "FIX"/,
    );
  });
});
