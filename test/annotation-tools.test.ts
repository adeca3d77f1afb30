import { parseScheme } from "@erekit/ere-types";
import { describe, expect, test } from "vitest";
import { convert, links, read, submit } from "./support/annotator.ts";
import { marked, storm } from "./support/documents.ts";

const TEXT = "😀 Ann took it\r\nover. No riot followed the coup on Monday.";
const codes = ({ problems = [] }) => problems.map(({ code }) => code);
const words = ({ mentions }) => mentions.map(({ text }) => text);

const detailed = marked(
  "a",
  "A seal [cracked], so the pump\n[failed] and [stopped].",
  "cracked CAUSE failed",
);
Object.assign(detailed.mentions[0], { phrase: { start: 0, end: 14 }, when: "2024-03-05", key: true });
Object.assign(detailed.mentions[1], { phrase: { start: 23, end: 34 }, when: "2024-03-06" });
const detailsOf = ({ text, mentions }) =>
  mentions.map(({ phrase, when, key }) => [phrase && text.slice(phrase.start, phrase.end), when, key]);
/** The first event loses its key mark and gets a finer date, and the second gets a longer phrase and the mark. */
const CORRECTED = [
  ["A seal cracked", "2024-03-05T14:05", undefined],
  ["the pump\nfailed", "2024-03-06", true],
  [undefined, undefined, undefined],
];

describe("brat", () => {
  const edited = async (document, edit: (ann: string) => string) => {
    const { files } = await convert([document], { to: "brat" });
    const name = `${document.id}.ann`;
    return read({ ...files, [name]: edit(files[name]) });
  };

  test("is written in code points, with a fragment for each line and no arrow that follows from others", async () => {
    const document = marked(
      "a",
      "😀 [took\r\nover] [riot] [coup] {Monday}",
      "Monday BEFORE riot, Monday BEFORE coup",
      {
        clusters: [["riot", "coup"]],
        annotated: { tasks: ["temporal", "coreference"] },
      },
    );
    document.mentions[1].status = "negated";
    const { files } = await convert([document], { to: "brat" });
    expect(files["a.ann"].split("\n")).toEqual([
      "T1\tEvent 2 6;8 12\ttook over",
      "T2\tEvent 13 17\triot",
      "T3\tEvent 18 22\tcoup",
      "T4\tTime 23 29\tMonday",
      "A1\tStatus T2 negated",
      "R1\tBEFORE Arg1:T4 Arg2:T2",
      "*\tCOREFERENCE T2 T3",
      "",
    ]);
    expect(files["annotation.conf"]).toContain(
      "COREFERENCE\tArg1:Event, Arg2:Event, <REL-TYPE>:symmetric-transitive",
    );
    expect(files["annotation.conf"]).not.toContain("CAUSE");
  });

  const FOREIGN = [
    "T1\tSeizure 6 10;15 19\ttook over",
    "T2\tUnrest 24 28\triot",
    "T3\tSeizure 42 46\tcoup",
    "T4\tDate 50 56\tMonday",
    "T5\tPerson 2 5\tAnn",
    "E1\tSeizure:T1 Agent:T5",
    "E2\tUnrest:T2",
    "A1\tNegation E2",
    "R1\tEnds_on Arg2:E2 Arg1:E1\t",
    "*\tEquiv E1 T3",
    "#1\tAnnotatorNotes T3\tunsure",
  ];

  test("another project's events, fragments, equivalences and attributes are read, and the rest is named", async () => {
    const { documents, warnings } = await read({ "a.txt": TEXT, "a.ann": FOREIGN.join("\r\n") });
    const [document] = documents;
    expect([documents.length, warnings]).toEqual([1, []]);
    expect(words(document)).toEqual(["took it\r\nover", "riot", "coup", "Monday"]);
    expect(document.mentions).toMatchObject([
      { parts: [{ start: 7 }, { end: 20 }] },
      { status: "negated" },
      {},
      { kind: "time" },
    ]);
    expect([links(document), document.clusters]).toEqual([["T1 ENDS-ON T2"], [["T1", "T3"]]]);
    expect(document.annotated.tasks).toEqual(["temporal", "coreference"]);
    expect(document.problems.map(({ message }) => message)).toEqual([
      'a.ann:11: skipped the note "AnnotatorNotes T3 unsure".',
      "a.ann:6: skipped the arguments of E1, Agent:T5.",
      'a.ann:5: skipped T5: "Person" is no type of event or time.',
    ]);
  });

  test("annotation.conf says which tasks were labelled, and which types are events", async () => {
    const conf =
      "[entities]\nPerson\n[relations]\n# BEFORE\nCause\tArg1:<EVENT>, Arg2:<EVENT>\n[events]\n!Any\n\tUnrest\n";
    const { documents } = await read({ "a.txt": TEXT, "a.ann": FOREIGN[1], "annotation.conf": conf });
    expect(documents).toMatchObject([
      { mentions: [{ text: "riot" }], relations: [], annotated: { tasks: ["causal"] } },
    ]);
  });

  test("a column after the words, and an id of several letters, are read as brat reads them", async () => {
    const { documents } = await read({
      "a.txt": TEXT,
      "a.ann": "T1\tEvent 24 28\triot\tchecked\nAT1\tNegation T1",
    });
    expect(documents[0].mentions).toMatchObject([{ text: "riot", status: "negated" }]);
  });

  const PAIR = "T1\tEvent 24 28\triot\nT2\tEvent 42 46\tcoup\n";
  const foreign = async (ann: string) => (await read({ "a.txt": TEXT, "a.ann": ann })).documents[0];

  test.each([
    ["CAUSE Effect:T1 Cause:T2", ["T2 CAUSE T1"]],
    ["CAUSE Cause:T2 Effect:T1", ["T2 CAUSE T1"]],
    ["CAUSE Arg1:T1 Arg0:T2", ["T2 CAUSE T1"]],
    ["BEFORE Target:T1 Source:T2", ["T2 BEFORE T1"]],
    ["SIMULTANEOUS This:T1 That:T2", ["T1 SIMULTANEOUS T2"]],
    ["CAUSED_BY Effect:T1 Cause:T2", ["T1 CAUSED_BY T2"]],
    ["CAUSE This:T1 That:T2", []],
  ])("the roles of %s give its direction, or a problem", async (line, expected) => {
    const document = await foreign(`${PAIR}R1\t${line}`);
    expect([links(document), codes(document)]).toEqual([expected, expected.length ? [] : ["unclear-link"]]);
  });

  test("a link to an entity is skipped and counted", async () => {
    const document = await foreign(
      `${PAIR}T3\tPerson 2 5\tAnn\nR1\tCAUSE Arg1:T2 Arg2:T1\nR2\tAgent Arg1:T2 Arg2:T3`,
    );
    expect([words(document), links(document)]).toEqual([["riot", "coup"], ["T2 CAUSE T1"]]);
    expect(codes(document)).toEqual(["unread-annotation", "dangling-relation"]);
  });

  test("in a scheme of one's own, its links show the events, and what follows from them is no negative", async () => {
    const scheme = parseScheme({
      name: "own",
      tasks: [
        {
          name: "spread",
          description: "what spreads",
          labels: [{ name: "FEEDS", description: "A feeds B" }],
        },
      ],
      rules: { compositions: [["FEEDS", "FEEDS", "FEEDS"]] },
    });
    const ann = `${PAIR}T3\tAct 6 10\ttook\nR1\tFeeds Arg1:T3 Arg2:T2\nR2\tFeeds Arg1:T2 Arg2:T1`;
    const [document] = (await read({ "a.txt": TEXT, "a.ann": ann }, { scheme })).documents;
    expect(links(document)).toEqual(["T3 FEEDS T2", "T2 FEEDS T1"]);
    expect(document.annotated).toEqual({ tasks: ["spread"], unknownPairs: { spread: [["T3", "T1"]] } });
  });

  test("a connective gives a link, and is no event", async () => {
    const document = await foreign(
      [
        `${PAIR.replaceAll("Event", "Argument")}T3\tArgument 6 10\ttook`,
        ...["T4\tConsequence 29 37\tfollowed", "E1\tConsequence:T4 Effect:T1 Cause:T2"],
        ...["T5\tNonCausal 47 49\ton", "E2\tNonCausal:T5 Arg0:T3 Arg1:T2"],
        ...["T6\tConsequence 21 23\tNo", "E3\tConsequence:T6 Cause:T3 Effect:T1", "A1\tDegree E3 Inhibit"],
      ].join("\n"),
    );
    expect([words(document), links(document)]).toEqual([["riot", "coup", "took"], ["T2 CAUSE T1"]]);
    expect(document.annotated).toEqual({
      tasks: ["causal"],
      kinds: [],
      pairs: {
        causal: [
          ["T2", "T1"],
          ["T3", "T2"],
        ],
      },
    });
    expect(document.problems).toMatchObject([{ message: expect.stringMatching(/E3: its cause prevents/) }]);
  });

  test("a span that quotes a CR is one mention, and a CR still ends a line", async () => {
    const document = await foreign("T3\tEvent 6 14;15 19\ttook it\r over\rT1\tEvent 24 28\triot\r");
    expect(words(document)).toEqual(["took it\r\nover", "riot"]);
  });

  test("phrases, dates and key marks are corrected in notes and an attribute", async () => {
    const { documents } = await edited(detailed, (ann) =>
      ann
        .replace("Key T1", "Key T2")
        .replace("2024-03-05", "2024-03-05 14:05")
        .replace("phrase: pump", "Phrase: The pump")
        .concat("#9\tAnnotatorNotes T3\tphrase: it stopped; when: last week\n"),
    );
    expect(detailsOf(documents[0])).toEqual(CORRECTED);
    expect(codes(documents[0])).toEqual(["misplaced-phrase", "unreadable-date"]);
  });

  test("a trigger that is widened keeps its details", async () => {
    const { documents } = await edited(detailed, (ann) => ann.replace("7 14\tcracked", "7 15\tcracked,"));
    expect(detailsOf(documents[0])[0]).toEqual(["A seal cracked,", "2024-03-05", true]);
  });

  test("a text whose line ends were changed after marking is read as it was marked", async () => {
    const { documents } = await read({ "a.txt": TEXT.replace("\r", ""), "a.ann": FOREIGN.join("\n") });
    expect(documents[0].text).toBe(TEXT);
  });

  test.each([
    [
      { "a.txt": `So ${TEXT}`, "a.ann": FOREIGN[1] },
      /a\.ann:1: T2 marks "riot" at 24 28, but the text there is "No r"/,
    ],
    [{ "a.txt": "short", "a.ann": FOREIGN[1] }, /the text ends at 5/],
    [{ "a.txt": TEXT, "a.ann": "\nT1\tEvent 4" }, /a\.ann:2: .* is not a line of brat's/],
    [{ "a.txt": TEXT, "a.ann": `${FOREIGN[1]}\n${FOREIGN[1]}` }, /T2 is also at a\.ann:1/],
    [{ "a.ann": FOREIGN[1] }, /has no a\.txt beside it/],
  ])("a faulty pair of files is refused: %#", (files, message) =>
    expect(read(files)).rejects.toThrow(message),
  );

  test("a new mention that is given a deleted one's id takes over none of its hidden links", async () => {
    const { documents } = await edited(storm, (ann) =>
      ann.replace(/^T3\t.*/m, "T3\tEvent 45 52\tharvest").replace(/^R.*T3.*\n/gm, ""),
    );
    expect(documents[0].mentions[2]).toMatchObject({ id: "T3", text: "harvest" });
    expect(links(documents[0])).toEqual(["storm CAUSE flooded"]);
  });

  test("a widened mention keeps its id, and a link of a new task adds that task", async () => {
    const { documents, warnings } = await edited(
      storm,
      (ann) => `${ann.replace("2 7\tstorm", "0 7\tA storm")}R9\tBEFORE Arg1:T4 Arg2:T5\n`,
    );
    const [document] = documents;
    expect(document.mentions[0]).toMatchObject({ id: "storm", text: "A storm" });
    expect(links(document)).toEqual([...links(storm), "sold BEFORE sang"]);
    expect(document.annotated.tasks).toEqual(["temporal", "causal"]);
    expect(document.annotated.unknownPairs.temporal).toContainEqual(["storm", "flooded"]);
    expect(warnings).toEqual([]);
  });

  test("taking away the last status still teaches statuses, and a rationale goes with its chain", async () => {
    const document = structuredClone(storm);
    document.mentions[4].status = "negated";
    document.relations[3].rationale = { chain: [storm.relations[0]], verified: true };
    const { documents } = await edited(document, (ann) => ann.replace(/^(A1|R1)\t.*\n/gm, ""));
    expect(documents[0].annotated.statuses).toEqual(["negated"]);
    expect(documents[0].relations.at(-1)).toEqual(storm.relations[3]);
  });

  test("untouched documents get a warning, bare ones stay bare, and an edited text is refused", async () => {
    const bare = { version: 1, id: "Storm", text: "Nothing yet.", meta: { a: 1 } } as const;
    const { files } = await convert([storm, bare], { to: "brat" });
    const { documents, warnings } = await read(files);
    expect(documents[1]).toEqual(bare);
    expect(warnings).toEqual([expect.stringContaining("just as they were exported")]);
    await expect(read({ ...files, "storm.txt": "A storm." })).rejects.toThrow(/text has been edited/);
  });
});

describe("Label Studio", () => {
  const region = (id, start, end, label, text?) => ({
    id,
    type: "labels",
    value: { start, end, text, labels: [label] },
  });
  const REGIONS = [
    region("a", 6, 19, "Event", "took it\\n\\nover"),
    region("b", 24, 28, "Negated event"),
    region("c", 42, 46, "Event"),
  ];
  const relation = (from_id, to_id, direction, ...labels) => ({
    type: "relation",
    from_id,
    to_id,
    direction,
    labels,
  });
  const task = (...annotations) => ({
    "export.json": JSON.stringify([{ id: 7, annotations, data: { text: TEXT, site: "Leeds" } }], null, 2),
  });

  test("a left arrow swaps its ends, and one with two heads or no label leaves its pair unknown", async () => {
    const arrows = [
      relation("b", "a", "left", "CAUSE", "BEFORE"),
      relation("b", "c", "bi", "CAUSE", "SIMULTANEOUS"),
      relation("a", "c", "right"),
    ];
    const [document] = (await read(task({ result: [...arrows, ...REGIONS] }))).documents;
    expect(document).toMatchObject({
      id: "7",
      meta: { site: "Leeds" },
      mentions: [{}, { status: "negated" }, {}],
    });
    expect(words(document)).toEqual(["took it\r\nover", "riot", "coup"]);
    expect(links(document)).toEqual(["a CAUSE b", "a BEFORE b", "b SIMULTANEOUS c"]);
    expect(document.annotated.unknownPairs.causal).toEqual([
      ["b", "c"],
      ["a", "c"],
    ]);
    expect(codes(document)).toEqual(["unclear-link", "unclear-link"]);
  });

  test("of several annotations the ground truth is read, or else the latest that was not skipped", async () => {
    const by = (at, day, more = {}) => ({
      result: [REGIONS[at]],
      updated_at: `2024-01-0${day}T10:00:00Z`,
      ...more,
    });
    const [latest] = (await read(task(by(1, 2), by(2, 1), by(0, 3, { was_cancelled: true })))).documents;
    expect([words(latest), codes(latest)]).toEqual([["riot"], ["several-annotations"]]);
    const [truth] = (await read(task(by(2, 1, { ground_truth: true }), by(1, 2)))).documents;
    expect(words(truth)).toEqual(["coup"]);
  });

  test("a prediction that nobody submitted is no label", async () => {
    const { documents, warnings } = await read((await convert([storm], { to: "label-studio" })).files);
    expect(documents).toEqual([{ version: 1, id: "storm", text: storm.text }]);
    expect(warnings).toEqual([expect.stringContaining("never submitted")]);
  });

  test("a task that comes back empty is named, since the editor may have opened it without its prediction", async () => {
    const { files } = await convert([storm], { to: "label-studio" });
    const { documents, warnings } = await read({ "a.json": submit(files["tasks.json"], () => []) });
    expect(documents[0].mentions).toEqual([]);
    expect(warnings).toEqual([expect.stringMatching(/nothing marked.*: 1, such as "storm"/)]);
  });

  test("--tasks leaves the other tasks out of the project and of the labels", async () => {
    const document = marked("a", "[x] [y]", "x CAUSE y, x BEFORE y", { annotated: undefined });
    const { files } = await convert([document], { to: "label-studio", tasks: ["causal"] });
    expect(files["config.xml"]).not.toContain("BEFORE");
    const [back] = (await read({ "a.json": submit(files["tasks.json"]) })).documents;
    expect([links(back), back.annotated]).toEqual([["x CAUSE y"], { tasks: ["causal"] }]);
  });

  test.each([
    ["a.json", '[{"text":"x","id":1,"label":[],"annotator":1,"annotation_id":4,"lead_time":2.5}]'],
    ["a.csv", '"annotation_id","annotator","id","label","lead_time","text"\n4,1,1,[],2.5,x\n'],
  ])("the minimal export in %s is refused, since it has no relations", (name, text) =>
    expect(read({ [name]: text })).rejects.toThrow(/minimal export .* has no relations/),
  );

  test("offsets that do not fit the quoted words are refused", () =>
    expect(read(task({ result: [region("a", 25, 29, "Event", "riot")] }))).rejects.toThrow(
      /record 1, result 1: a marks "riot"/,
    ));

  test("phrases, dates and key marks are corrected in each region's fields", async () => {
    const { files } = await convert([detailed], { to: "label-studio" });
    for (const name of ["phrase", "when", "key"]) expect(files["config.xml"]).toContain(`name="${name}"`);
    const retyped = { "2024-03-05": "2024-03-05T14:05", "pump failed": "the pump failed" };
    const exported = submit(files["tasks.json"], (results) =>
      results.map((result) => {
        if (result.type === "choices") return { ...result, id: "T2" };
        const text = result.type === "textarea" && retyped[result.value.text[0]];
        return text ? { ...result, value: { ...result.value, text: [text] } } : result;
      }),
    );
    const [document] = (await read({ "a.json": exported })).documents;
    expect([detailsOf(document), codes(document)]).toEqual([CORRECTED, []]);
  });

  test.each([0, 2])("an annotation from a target storage is read, with an indent of %i", async (indent) => {
    const result = [...REGIONS, relation("c", "b", "right", "CAUSE")];
    const stored = { id: 3, was_cancelled: false, task: { id: 7, data: { text: TEXT } }, result };
    const [document] = (await read({ 3: JSON.stringify(stored, null, indent) })).documents;
    expect([document.id, document.mentions.length, links(document)]).toEqual(["7", 3, ["c CAUSE b"]]);
  });

  test.each(["/data/upload/4/night shift.txt", "s3://reports/17", "https://example.com/a.txt?v=2"])(
    "a text that is only the link %s is refused",
    (text) => {
      const tasks = [{ id: 1, data: { text }, annotations: [{ result: [region("a", 2, 6, "Event")] }] }];
      return expect(read({ "a.json": JSON.stringify(tasks) })).rejects.toThrow(/only a link/);
    },
  );

  test("other JSON with such fields is still ours", async () => {
    const { documents } = await read({
      "a.jsonl":
        '{"id":1,"annotations":[{"label":"x"}],"data":{"a":1},"text":"Hi","annotation_id":1,"lead_time":2}\n',
    });
    expect(documents).toMatchObject([{ text: "Hi" }]);
  });
});
