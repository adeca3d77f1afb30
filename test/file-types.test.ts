import { toMarkdown } from "@erekit/file-types";
import { describe, expect, it } from "vitest";
import { makeEmail, makePdf, makeWord, paragraph, type Words, wordTable } from "./support/make-files.ts";

const blocksOf = (text: string) => text.trim().split(/\n+/);
const page = async (html: string) => blocksOf((await toMarkdown(Buffer.from(html), "html")).text);
const pdf = async (...pages: Words[][]) => blocksOf((await toMarkdown(makePdf(pages), "pdf")).text);
const STORY = "The pump failed, since a seal had cracked, and the crew drained the tank before noon. "
  .repeat(8)
  .trim();

describe("a web page", () => {
  it("gives its article and its date, and not the site around it", async () => {
    const html = `<title>Pump | Acme</title><meta property="article:published_time" content="2024-03-06T09:00:00+01:00">
      <nav><a href="/">Home</a></nav><div class="sidebar"><p>We launched a shop.</p></div>
      <article><h1>Pump<a href="#pump">¶</a></h1><!-- draft --><p>${STORY}</p><p hidden>Secret.</p><script>track()</script></article>
      <div id="comments"><p>Mine broke too.</p></div><footer>Founded in 1999</footer>`;
    expect(await toMarkdown(Buffer.from(html), "html")).toEqual({
      text: `# Pump\n\n${STORY}\n`,
      date: "2024-03-06T09:00:00+01:00",
      omissions: [],
    });
  });

  it("keeps a timeline that stands apart from the article, and is mostly links", async () => {
    const entry = '<li><time class="date">08:21</time> <a href="/1">The valve was replaced</a>';
    const blocks = await page(
      `<div><article><p>${STORY}</p></article></div><div class="sidebar"><ul>${entry}</ul></div>`,
    );
    expect(blocks).toEqual([STORY, "- 08:21 The valve was replaced"]);
  });

  it("puts a row on one line, with a time that spans rows in each", async () => {
    const table = `<table><caption>5 March 2024</caption><tr><td>Time<td>Event<td>By
      <tr><td rowspan=2>08:21<td><p>It failed.<ul><li>a | b<br>leaked</ul><td rowspan=2>Ann called
      <tr><td>It <b>stopped</b>.<tr><td>09:00<td colspan=2>It ran.</table>`;
    expect(await page(table)).toEqual([
      "5 March 2024",
      "| Time | Event | By |",
      "| - | - | - |",
      "| 08:21 | It failed. a \\| b leaked | Ann called |",
      "| 08:21 | It stopped. | |",
      "| 09:00 | It ran. | |",
    ]);
  });

  it("unwraps a table that lays out the page, and takes no entry for a header", async () => {
    const inner = "<table><tr><th>08:21<td>It failed<tr><th>09:00<td>It ran</table>";
    expect(await page(`<table><tr><td>Acme<td><h2>Log</h2>${inner}</table>`)).toEqual([
      "Acme",
      "## Log",
      "| | |",
      "| - | - |",
      "| 08:21 | It failed |",
      "| 09:00 | It ran |",
    ]);
  });

  it("leaves words as they are, unless they would open a block", async () => {
    expect(await page("<p>[08:21] max_conn rose 2*3<p># 4 failed<p>``` ended<p>x<pre>rm -r</pre>")).toEqual([
      "[08:21] max_conn rose 2*3",
      "\\# 4 failed",
      "\\``` ended",
      "x",
      "```",
      "rm -r",
      "```",
    ]);
  });

  it("takes a page of preformatted text for no code", async () => {
    expect(await page("<pre>08:21 It failed.\n09:00 It ran.</pre>")).toEqual([
      "08:21 It failed.",
      "09:00 It ran.",
    ]);
  });

  it.each([
    Buffer.from("<p>Caf\xe9 \x805", "latin1"),
    Buffer.from('<meta charset="iso-8859-15"><p>Caf\xe9 \xa45', "latin1"),
    Buffer.from('<meta charset="iso-8859-1"><p>Café €5'),
    Buffer.from("\uFEFF<p>Café €5", "utf16le"),
  ])("is decoded: %#", async (bytes) => {
    expect((await toMarkdown(bytes, "html")).text).toBe("Café €5\n");
  });
});

describe("a Word file", () => {
  it("keeps headings and rows, and leaves out what was deleted", async () => {
    const edited =
      "<w:p><w:del><w:r><w:delText>It burned.</w:delText></w:r></w:del><w:ins><w:r><w:t>It leaked.</w:t></w:r></w:ins></w:p>";
    const table = wordTable([
      ["Time", "Event"],
      ["08:21", "It failed.\nIt stopped."],
      [null, "Ann called."],
    ]);
    const { text } = await toMarkdown(makeWord(paragraph("Pump", "Heading1") + edited + table), "word");
    expect(blocksOf(text)).toEqual([
      "# Pump",
      "It leaked.",
      "| Time | Event |",
      "| - | - |",
      "| 08:21 | It failed. It stopped. |",
      "| 08:21 | Ann called. |",
    ]);
  });
});

describe("a PDF", () => {
  it("gives headings, whole paragraphs and items", async () => {
    const blocks = await pdf([
      [50, 50, "Pump failure", 20],
      [50, 80, "The pump failed when a seal cracked, and the crew then drained the tank at"],
      [50, 92, "08:40. A second seal cracked that evening, after the crew had already drai-"],
      [50, 104, "ned it."],
      [50, 116, "Nobody was hurt."],
      [50, 140, "•"],
      [65, 140, "Order seals."],
    ]);
    expect(blocks).toEqual([
      "# Pump failure",
      "The pump failed when a seal cracked, and the crew then drained the tank at 08:40. A second seal cracked that evening, after the crew had already drained it.",
      "Nobody was hurt.",
      "- Order seals.",
    ]);
  });

  it("keeps a time with its row, where cells wrap and are centred", async () => {
    const blocks = await pdf([
      [50, 50, "Time"],
      [150, 50, "Event"],
      [50, 76, "08:21"],
      [150, 70, "The pump failed and"],
      [150, 82, "the tank drained."],
      [50, 100, "5 March"],
      [50, 112, "09:00"],
      [150, 106, "It ran."],
      [50, 130, "Nobody was hurt."],
    ]);
    expect(blocks).toEqual([
      "| Time | Event |",
      "| - | - |",
      "| 08:21 | The pump failed and the tank drained. |",
      "| 5 March 09:00 | It ran. |",
      "Nobody was hurt.",
    ]);
  });

  it("joins a row that crosses a page, past the footer and the repeated header", async () => {
    const header: Words[] = [
      [50, 50, "Event"],
      [300, 50, "Time"],
    ];
    const blocks = await pdf(
      [
        ...header,
        [50, 70, "It failed."],
        [300, 70, "5 March 08:21"],
        [50, 90, "The crew drained"],
        [300, 90, "5 March"],
        [280, 780, "Page 1 of 2"],
      ],
      [
        ...header,
        [50, 65, "the tank."],
        [300, 65, "08:40"],
        [50, 85, "It ran."],
        [300, 85, "5 March 09:00"],
        [280, 780, "Page 2 of 2"],
      ],
    );
    expect(blocks.slice(2)).toEqual([
      "| It failed. | 5 March 08:21 |",
      "| The crew drained the tank. | 5 March 08:40 |",
      "| It ran. | 5 March 09:00 |",
    ]);
  });

  it("parts a log's entries, however full their lines are", async () => {
    const entries = ["08:21", "08:22", "08:23"].map((time) => `${time} ${STORY.slice(0, 84)}`);
    expect(await pdf(entries.map((entry, at) => [50, 50 + 12 * at, entry]))).toEqual(entries);
  });

  it("reads two columns one after the other", async () => {
    const column = (x: number, word: string) =>
      Array.from({ length: 20 }, (_, at): Words => [x, 50 + 12 * at, `${word} ${word} ${word}`]);
    expect(await pdf([...column(50, "left"), ...column(320, "right")])).toEqual([
      ("left ".repeat(60) + "right ".repeat(60)).trim(),
    ]);
  });

  it("names the pages that have no text", async () => {
    const { omissions } = await toMarkdown(
      makePdf([
        [
          [50, 50, "It failed."],
          [50, 62, "It ran."],
        ],
        [],
      ]),
      "pdf",
    );
    expect(omissions).toEqual([expect.stringMatching(/1 of its 2 pages .* scanned: 2\./)]);
  });
});

describe("an e-mail", () => {
  it.each([
    ["Tue, 5 Mar 2024 23:30:00 -0800", "2024-03-05T23:30:00-08:00"],
    ["5 Mar 2024 23:30 EST", "2024-03-05T23:30:00-05:00"],
    ["Tue, 5 Mar 2024 23:30:00 GMT", "2024-03-05T23:30:00+00:00"],
    ["Tue, 5 Mar 2024 23:30:00", "2024-03-05T23:30:00"],
  ])("is dated by its sender's clock: %s", async (sent, date) => {
    const email = makeEmail("It failed.", { Date: sent, Subject: "=?utf-8?q?Caf=C3=A9?=" });
    expect(await toMarkdown(email, "email")).toEqual({ text: "# Café\n\nIt failed.\n", date, omissions: [] });
  });

  it("is read with lines that end in CR alone", async () => {
    const email = Buffer.from(makeEmail("It failed.").toString().replaceAll("\n", ""));
    expect((await toMarkdown(email, "email")).text).toBe("It failed.\n");
  });

  it("is read from its HTML, and names its attachments", async () => {
    const body = [
      "--a\nContent-Type: multipart/alternative; boundary=b\n",
      "--b\nContent-Type: text/plain\n\n08:21\nIt failed.",
      "--b\nContent-Type: text/html\n\n<table><tr><td>08:21<td>It failed.</table>\n--b--",
      '--a\nContent-Type: application/pdf\nContent-Disposition: attachment; filename="log.pdf"\n\nx\n--a--',
    ];
    const email = makeEmail(body.join("\n"), { "Content-Type": "multipart/mixed; boundary=a" });
    const { text, omissions } = await toMarkdown(email, "email");
    expect([blocksOf(text).at(-1), omissions]).toEqual([
      "| 08:21 | It failed. |",
      [expect.stringContaining('"log.pdf"')],
    ]);
  });
});
