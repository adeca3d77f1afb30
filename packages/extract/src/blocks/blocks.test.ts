import type { Model } from "@erekit/ere-types";
import { describe, expect, it } from "vitest";
import { carelessModel } from "../../../../test/support/careless-model.ts";
import { extract } from "../extract.ts";
import { edges, shown } from "../marked.fixture.ts";

const careless = carelessModel();
const silent: Model = {
  ...careless,
  linker: { fits: () => true, link: async () => ({ pairs: [], problems: [] }) },
};

async function events(text: string, model = careless): Promise<string> {
  const { mentions = [] } = await extract(text, { model });
  return mentions
    .filter(({ kind }) => kind === "event")
    .map(({ text, when, status }) => [text, when, status].filter(Boolean).join(" "))
    .join("; ");
}

describe("a stamp", () => {
  it.each([
    ["14:05 The pump failed.\nIt smoked.\n14:20 It stopped.", "failed T14:05; smoked T14:05; stopped T14:20"],
    [
      "- 14:05 It failed\n  - and smoked\n- It burned\n- 14:20 x",
      "failed T14:05; smoked T14:05; burned T14:20",
    ],
    ["- 3 May 2022:\n  - 9:15 am It failed\n  - It smoked", "failed 2022-05-03T09:15; smoked 2022-05-03"],
    ["• 08.40 hrs: It failed\n• 09.10 hrs: It smoked", "failed T08:40; smoked T09:10"],
    [
      "Log for 5 March 2024\n\n1405 It failed\n0030 It smoked",
      "failed 2024-03-05T14:05; smoked 2024-03-06T00:30",
    ],
    ["- `14:05:09` It failed\n- ~14:20-14:30 It smoked", "failed T14:05:09; smoked T14:20"],
    ["1914: It opened.\n1918: It closed.", "opened 1914; closed 1918"],
    [
      "- Detected: 2021-06-09 13:15\n- Resolved 2021-06-09 13:46",
      "Detected 2021-06-09T13:15; Resolved 2021-06-09T13:46",
    ],
    ["- 14:05 We noticed that it had filled up at 13:00.\n- 15:00 x", "noticed T14:05; filled T13:00"],
    ["2024-01-05: It leaked yesterday.", "leaked 2024-01-04"],
  ])("dates %j", async (text, expected) => expect(await events(text)).toBe(expected));

  it.each(["    ", "\t"])("is read in a timeline indented by %j", async (indent) => {
    const text = `# pump 3\n\n${indent}2024-03-05 14:05 It failed.\n${indent}[14:20] It stopped, rc=1\n`;
    expect(await events(text)).toBe("failed 2024-03-05T14:05; stopped 2024-03-05T14:20");
    expect(await events(`${indent}if (closed) {\n${indent}  stopped();\n${indent}}`)).toBe("");
  });

  it("is not made by wrapping", async () => {
    expect(await events("The pump ran until\n14:05 and nobody noticed.", silent)).toBe("noticed");
  });

  it("outranks the date that a model writes itself, and links survive the mentions' screening", async () => {
    const text = "- 14:05 It failed, `exited` and smoked.";
    const { mentions } = (await careless.tagger?.(text)) ?? { mentions: [] };
    const graph = await extract(text, {
      model: {
        ...silent,
        tagAndLink: async () => ({
          mentions: mentions.map((mention) => ({ ...mention, when: "T09:00" })),
          pairs: edges("e0 CAUSE e1", "e0 CAUSE e2"),
          problems: [],
        }),
      },
    });
    expect(graph.mentions?.map(({ when }) => when)).toEqual([undefined, "T14:05", "T14:05"]);
    expect(shown(graph.relations)).toEqual(["t0 CONTAINS e0", "t0 CONTAINS e2", "e0 CAUSE e2"]);
  });

  it("keeps entries that read alike apart, also through a mention elsewhere", async () => {
    const pairs = edges("e0 COREFERENCE e1 0.99", "e0 COREFERENCE e2 0.9", "e1 COREFERENCE e2 0.8");
    const linker = { fits: () => true, link: async () => ({ pairs, problems: [] }) };
    const graph = await extract("- 14:05 It crashed.\n- 14:20 It crashed.\n\nIt crashed.", {
      model: { ...careless, linker },
    });
    expect(graph.clusters).toEqual([["e0", "e2"]]);
  });

  it("keeps the link from a cause that a later entry reports", async () => {
    const link = async () => ({ pairs: edges("e2 CAUSE e0 0.7", "e1 BEFORE e0 0.9"), problems: [] });
    const text = "- 14:05 It crashed.\n- 14:20 We learned that a disk had filled.";
    const { relations } = await extract(text, { model: { ...careless, linker: { fits: () => true, link } } });
    expect(shown(relations)).toContain("e2 CAUSE e0");
    expect(shown(relations)).not.toContain("e1 BEFORE e0");
  });
});

describe("a heading's date", () => {
  it.each([
    [
      "# 2020-07-08, 45min outage\n\nIt failed.\n\n# Causes\n\nIt rusted.",
      "failed 2020-07-08; rusted 2020-07-08",
    ],
    [
      "# Outage of 8 July 2020\n\nIn 2015 we moved and rewired. It had rusted.",
      "moved 2015; rewired; rusted",
    ],
    [
      "## 8 July 2020\n\nIt failed.\n\n## 9 July\n\nIt smoked.\n\n## Notes\n\nIt rusted.",
      "failed 2020-07-08; smoked 2020-07-09; rusted",
    ],
    ["---\ndate: 2020-07-08\n---\n\nIt failed yesterday. It rusted.", "failed 2020-07-07; rusted"],
    ["8 July 2020\n\nIt rusted. It failed yesterday.", "rusted; failed 2020-07-07"],
  ])("holds as far as it should in %j", async (text, expected) =>
    expect(await events(text, silent)).toBe(expected),
  );
});

describe("events and times", () => {
  it("are not found in code, addresses, front matter or labels", async () => {
    const text =
      "---\ntitle: It crashed\n---\n# Services Affected\n\n```\n2020-01-01 10:00 killed\n```\n\n    $ grep exited 10:00\n\n" +
      "| Started | Who |\n|-|-|\n| x | y |\n\n<!-- copied 10:00 -->\n\nIt failed with `denied`: https://example.com/2020-01-01/closed.";
    const { mentions } = await extract(text, { model: careless });
    expect(mentions?.map(({ start, end }) => text.slice(start, end))).toEqual(["failed"]);
  });

  it("are kept in indented prose, in old quotation marks and in a heading that tells one", async () => {
    expect(await events("    It failed.\n\n``It rusted,'' he said. ``It smoked.''")).toBe(
      "failed; rusted; smoked",
    );
    expect(await events("## The pump failed")).toBe("failed");
  });

  it.each([
    [
      "## Follow-ups\n\n### Soon\n\n- Test it\n- [x] Test it\n\n## Notes\n\nTest one.",
      "Test hypothetical; Test; Test",
    ],
    ["Action items:\n- Test it\n\nTest one.", "Test hypothetical; Test"],
    ["Next steps\n\nTest it.", "Test hypothetical"],
    ["- [ ] Test it", "Test hypothetical"],
    ["## Lessons learned\n\n- Test the backups\n- The Test failed", "Test hypothetical; Test"],
  ])("have not happened in the action items of %j", async (text, expected) =>
    expect(await events(text, carelessModel(/Test/g))).toBe(expected),
  );
});
