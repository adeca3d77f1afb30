import { mavenEreScheme } from "@erekit/formats";
import { readDocuments } from "erekit";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { dataPath, describeWithData } from "../../../../test/support/corpora.ts";
import { edges, marked } from "../../../extract/src/marked.fixture.ts";
import { formatSummary } from "./format-summary.ts";

const formatGraph = (document, scheme) => formatSummary(document, scheme, true);

const widestLine = (summary: string): number =>
  Math.max(...summary.split("\n").map((line) => stringWidth(line)));

describe("the summary with every event", () => {
  it("shows the timeline, what is unknown, what did not happen, and the links", () => {
    const document = marked(
      "The pump [failed|a] on [Monday|t1] because a seal had [cracked|b]. An alarm [rang|c]. No [leak|d|negated] followed.",
      {
        relations: edges("t1 CONTAINS a", "b CAUSE a 0.91", "b BEFORE c", "a CAUSE d 0.5", "b CAUSE d 0.6"),
        annotated: { tasks: ["temporal", "causal"] },
      },
    );
    expect(formatGraph(document, mavenEreScheme)).toMatchInlineSnapshot(`
      "d: 4 events

      Key events
          a seal had cracked
          The pump failed on Monday
          An alarm rang
          No leak followed

      From root cause to outcome
          a seal had cracked
            “The pump failed on Monday because a seal had cracked.”
        → The pump failed on Monday  (0.91)
        → No leak followed  (0.50)
            “No leak followed.”

      Timeline (↓ follows the row above, ? order unknown)
          1          a seal had [cracked]
        ↓ 2  Monday  The pump [failed] on Monday
        ? 3          An alarm [rang]  (after 1)

      Did not happen, or not yet
          4  negated  No [leak] followed

      Causal links (1 more follows from these)
          1 a seal had [cracked] ─cause─→ 2 The pump [failed]  0.91
          2 The pump [failed]    ─cause─→ 4 leak (negated)     0.50

      "
    `);
  });

  it("shows failed work, and does not pass it off as no links", () => {
    const problems = [{ code: "cut-off", message: "the answer outgrew the context", failed: true as const }];
    const summary = formatGraph(marked("[a|a] [b|b]", { relations: [], problems }), mavenEreScheme);
    expect(summary).toContain("cut-off: the answer outgrew the context");
    expect(summary).toContain("Causal links: none found, but work is missing");
  });

  it("lets no control character through, and keeps wide text within 80 columns", () => {
    const odd = `\u001bc\u009b\u202e\r\u0007${"雨 ".repeat(50)}`;
    const document = marked(`${odd}[${odd}|a]${odd}[${odd}|t1][${odd}|b|hypothetical][${odd}|c][${odd}|e]`, {
      id: odd,
      relations: edges("t1 CONTAINS a", "a PRECONDITION b 0.5", "a CAUSE c"),
      clusters: [["c", "e"]],
      problems: [{ code: odd, message: odd, failed: true }],
    });
    const summary = formatGraph(document, mavenEreScheme);
    expect(summary.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(widestLine(summary)).toBeLessThanOrEqual(80);
  });

  it("says so of an empty document", () => {
    expect(formatGraph(marked("", { relations: [] }), mavenEreScheme)).toBe("d: 0 events\n\n");
  });
});

describeWithData("the summary on MAVEN-ERE gold", () => {
  it("stays within 80 columns", async () => {
    const widths: number[] = [];
    for await (const gold of readDocuments([dataPath("maven-ere", "sample.jsonl")]))
      widths.push(widestLine(formatGraph(gold, mavenEreScheme)));
    expect(widths).toHaveLength(10);
    expect(Math.max(...widths)).toBeLessThanOrEqual(80);
  });
});
