import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { toGraphology } from "erekit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { graph as phrased } from "../packages/questions/src/graph.fixture.ts";
import { convert } from "./support/annotator.ts";
import { anyDocument } from "./support/any-document.ts";
import { marked, storm } from "./support/documents.ts";
import { ROOT, runEre, scratchFolder } from "./support/ere.ts";

const { ERE_CONSUMERS, CI } = process.env;
const hasDot = spawnSync("dot", ["-V"]).status === 0;
if (CI && !(ERE_CONSUMERS && hasDot))
  throw new Error("Run .ci/install-consumers FOLDER, and set ERE_CONSUMERS.");

function consume(reader: string, path: string) {
  const python = join(ERE_CONSUMERS, process.platform === "win32" ? "Scripts" : "bin", "python");
  const script = join(ROOT, "test/support/consumers.py");
  return JSON.parse(execFileSync(python, [script, reader, path], { encoding: "utf8", maxBuffer: 2 ** 28 }));
}

const pump = marked(
  "pump",
  "The pump [failed] on {Monday} because a seal had [cracked]. The [failure] [stopped] the line. No [leak] followed.",
  "cracked CAUSE failed, cracked CAUSE failure, failure CAUSE stopped, cracked CAUSE stopped, Monday CONTAINS failed",
  {
    clusters: [["failure", "failed"]],
    annotated: undefined,
    date: "2024-03-06",
    meta: { site: "Leeds", order: -7 },
  },
);
Object.assign(pump.mentions[1], { value: "2024-03-04" });
Object.assign(pump.mentions[5], { status: "negated" });
Object.assign(pump.relations[0], { confidence: 0.6 });
Object.assign(pump.relations[1], {
  confidence: 0.9,
  rationale: { text: "The seal let go.", verified: true },
});

// As a model that finds phrases writes it: its dates are on the mentions.
const outage = phrased(
  "outage",
  "{The certificate [expired]|key 2024-03-04T14:05Z}, so {logins [failed]|key}. {No data was [lost]|negated}.",
  "1>2",
);

const ODD = '=HYPERLINK("x") <b>&lt; \\N "\\';
const odd = marked(ODD, `[${ODD}] \u0007 [@b;=2]`, "", {
  relations: [{ source: ODD, label: "CAUSE", target: "@b;=2" }],
  meta: { "=head": "+1+1", lines: "a\r\nb" },
});
const documents = [pump, pump, odd, outage, ...(await fc.sample(anyDocument, { numRuns: 25, seed: 1 }))];
const graphs = documents.map((document) => toGraphology(document));
const total = (count: (graph: (typeof graphs)[0]) => number) =>
  graphs.reduce((sum, graph) => sum + count(graph), 0);

const scratch = scratchFolder();
const input = scratch.write("graphs.jsonl", documents);
function exported(to: string) {
  const { status, stderr } = runEre(["convert", input, "--to", to, "-o", scratch.path(to)]);
  expect(status, stderr).toBe(0);
  return { path: scratch.path(to), stderr };
}

test("graphology gets one node an event, and each link with its standing", () => {
  const graph = toGraphology(pump);
  expect(graph.nodes()).toEqual(["cracked", "failed", "stopped", "leak", "Monday"]);
  expect(graph.getNodeAttributes("failed")).toMatchObject({
    mentions: ["failed", "failure"],
    order: 2,
    date: "2024-03-04",
  });
  expect(graph.mapEdges((_, { standing }, source, target) => `${source} ${target} ${standing}`)).toEqual([
    "Monday failed direct",
    "cracked failed direct",
    "failed stopped direct",
    "cracked stopped implied",
  ]);
  expect(toGraphology(pump, { tasks: ["causal"], implied: false }).size).toBe(2);
});

test("the tables have the order, the dates, the clauses and the user's columns", async () => {
  const { files, losses } = await convert([pump], { to: "csv" });
  expect(files["timeline.csv"].split("\r\n")).toEqual([
    "\uFEFFid,document,order,date,when,event,phrase,key,clause,status,after,with_previous,mentions,start,end,document_date,site,meta_order",
    "pump_e1,pump,1,,,cracked,,,a seal had cracked,,,false,cracked,45,52,2024-03-06,Leeds,-7",
    "pump_e2,pump,2,2024-03-04,Monday,failed,,,The pump failed on Monday,,1,false,failed failure,9,15,2024-03-06,Leeds,-7",
    "pump_e3,pump,3,,,stopped,,,The failure stopped the line,,2,false,stopped,66,73,2024-03-06,Leeds,-7",
    "pump_e4,pump,,,,leak,,,No leak followed,negated,,,leak,87,91,2024-03-06,Leeds,-7",
    "",
  ]);
  expect(files["relations.csv"]).toContain(
    "\r\npump,pump_e1,pump_e2,CAUSE,causal,0.9,direct,The seal let go.,cracked,,a seal had cracked,",
  );
  expect(losses).toEqual({ "links with a time, beyond the dates and order that they give": 1 });
});

test("an event's phrase, date and key reach every export", async () => {
  expect(toGraphology(outage).getNodeAttributes("1")).toMatchObject({
    phrase: "The certificate expired",
    key: true,
    date: "2024-03-04T14:05Z",
  });
  const { files } = await convert([outage], { to: "csv" });
  expect(files["timeline.csv"]).toContain(",2024-03-04T14:05Z,,expired,The certificate expired,true,");
  expect(files["timeline.csv"]).toContain(",lost,No data was lost,,");
  expect(files["relations.csv"]).toMatch(
    /,The certificate expired,.*,2024-03-04T14:05Z,failed,logins failed,/,
  );
  const written = async (to) => (await convert([outage], { to })).files[""];
  expect(await written("graphml")).toMatch(
    />2024-03-04T14:05Z<.*>The certificate expired<\/data><data key="\w+">true</,
  );
  const dot = await written("dot");
  expect(dot).toContain('[label="The certificate expired\\n2024-03-04T14:05Z", penwidth=2.4]');
  expect(dot).toContain('[label="No data was lost\\n(negated)", style="rounded,dashed"]');
});

test("a column that first appears too late for the header is counted", async () => {
  const bare = Array.from({ length: 10_000 }, (_, at) => ({ version: 1, id: `${at}`, text: "" }) as const);
  const { files, losses } = await convert([...bare, pump], { to: "csv" });
  expect(files["timeline.csv"]).toContain("pump_e4");
  expect(losses['values of "site", which the first documents lack']).toBe(1);
});

describe.skipIf(!ERE_CONSUMERS)("in Python", () => {
  test("networkx reads every node and link of the GraphML, with types and text intact", () => {
    const { path, stderr } = exported("graphml");
    const { directed, nodes, edges } = consume("graphml", path);
    expect([directed, Object.keys(nodes).length, edges.length]).toEqual([
      true,
      total(({ order }) => order),
      total(({ size }) => size),
    ]);
    expect(nodes["pump-2_e2"]).toMatchObject({
      document: "pump",
      order: 2,
      with_previous: false,
      site: "Leeds",
    });
    expect(edges).toContainEqual([
      "pump_e1",
      "pump_e2",
      expect.objectContaining({ label: "CAUSE", confidence: 0.9 }),
    ]);
    expect(Object.values(nodes)).toContainEqual(
      expect.objectContaining({ document: ODD, label: ODD, lines: "a\r\nb" }),
    );
    expect(stderr).toContain("not kept: characters that XML forbids");
  });

  test("the tables' ids are unique and join up, and no cell is a formula", () => {
    const { timeline, relations } = consume("tables", exported("csv").path);
    const ids = new Set(timeline.map(({ id }) => id));
    expect(ids.size).toBe(total((graph) => graph.filterNodes((_, { kind }) => kind === "event").length));
    expect(relations.length).toBeGreaterThan(20);
    expect(relations.filter(({ source, target }) => !ids.has(source) || !ids.has(target))).toEqual([]);
    const cells = [...timeline, ...relations].flatMap((row) => Object.entries(row).flat());
    expect(cells).toEqual(expect.arrayContaining(["'=head", "'+1+1", "'@b;'=2", "a\r\nb"]));
    expect(cells.filter((cell) => /^\s*[=+@-]|;=/.test(cell) && cell !== "-7")).toEqual([]);
  });

  test("Label Studio's SDK accepts the config, the tasks and the predictions", () => {
    const { path } = exported("label-studio");
    const { labels, ...seen } = consume("label_studio", path);
    expect(seen).toEqual({
      tasks: documents.length,
      errors: [],
      refusesStrayLabel: true,
      words: documents.flatMap(({ mentions }) => mentions.map(({ text }) => text)),
    });
    // The SDK does not check these.
    expect(labels).toContain("COREFERENCE");
    for (const label of labels)
      expect(readFileSync(join(path, "config.xml"), "utf8")).toContain(`<Relation value="${label}"/>`);
  }, 120_000);

  test("Label Studio's SDK accepts an event's phrase, date and key mark", async () => {
    const document = structuredClone(storm);
    Object.assign(document.mentions[0], { phrase: { start: 0, end: 7 }, when: "2024-03-05", key: true });
    const { files } = await convert([document], { to: "label-studio" });
    mkdirSync(scratch.path("detailed"));
    for (const [name, text] of Object.entries(files)) scratch.write(join("detailed", name), text);
    expect(consume("label_studio", scratch.path("detailed"))).toMatchObject({ tasks: 1, errors: [] });
  }, 120_000);
});

test.skipIf(!hasDot)("Graphviz draws the direct links, and the user's text as text", () => {
  const { path, stderr } = exported("dot");
  const drawn = spawnSync("dot", ["-Tjson", path], { encoding: "utf8", maxBuffer: 2 ** 28 });
  expect([drawn.status, drawn.stderr]).toEqual([0, ""]);
  const { objects, edges } = JSON.parse(drawn.stdout);
  expect(edges).toHaveLength(
    total((graph) => graph.filterEdges((_, { standing }) => standing !== "implied").length),
  );
  const labels = objects.map(({ _ldraw_ = [] }) => _ldraw_.flatMap(({ text }) => text ?? []).join(" "));
  expect(labels).toEqual(expect.arrayContaining([ODD, "[failed] The pump failed on Monday 2024-03-04"]));
  expect(stderr).toContain("not kept: links that follow from others");
});

describe("a folder", () => {
  test("goes to brat and back through real files, a byte-order mark and all", () => {
    const sent = { ...marked("../bom", "\uFEFF😀 [a]\r\n[b]", "a CAUSE b") };
    const folder = scratch.path("new", "brat");
    expect(runEre(["convert", scratch.write("bom.jsonl", [sent]), "--to", "brat", "-o", folder]).status).toBe(
      0,
    );
    expect(JSON.parse(runEre(["convert", folder, "--to", "jsonl"]).stdout)).toEqual(sent);

    const before = readdirSync(folder);
    const again = runEre(["convert", input, "--to", "brat", "-o", folder]);
    expect([again.status, readdirSync(folder)]).toEqual([2, before]);
    expect(again.stderr).toContain("may hold someone's work");
  });

  test("is not left half written, and an empty one is filled", () => {
    const broken = scratch.write("broken.jsonl", `${JSON.stringify(storm)}\n{"text": 5}\n`);
    const empty = scratch.path("empty");
    mkdirSync(empty);
    for (const folder of [join(empty, "new"), empty])
      expect(runEre(["convert", broken, "--to", "brat", "-o", folder]).status).toBe(2);
    expect(readdirSync(empty)).toEqual([]);
    runEre(["convert", input, "--to", "csv", "-o", empty]);
    expect(readdirSync(empty).sort()).toEqual(["relations.csv", "timeline.csv"]);
  });

  test.each([
    [[], "csv is several files"],
    [["-o", scratch.path("out.csv")], "csv is several files"],
    [["-o", input], "is also an input"],
  ])("must be named: %#", (output, message) => {
    const { status, stderr } = runEre(["convert", input, "--to", "csv", ...output]);
    expect([status, existsSync(scratch.path("out.csv"))]).toEqual([2, false]);
    expect(stderr).toContain(message);
  });
});
