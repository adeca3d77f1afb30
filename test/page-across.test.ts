import { readFileSync } from "node:fs";
import { reportFiles } from "erekit";
import { expect, test } from "vitest";
import { graph } from "../packages/questions/src/graph.fixture.ts";
import { scratchFolder } from "./support/ere.ts";
import { describeInBrowser, expectTexts, pageOpener, seriousFindings } from "./support/open-page.ts";
import { strike } from "./support/page-documents.ts";

const scratch = scratchFolder();
// Two reports of one outage, which share an id and differ on its date.
const report = (title: string, day: string, remark: string) => ({
  ...graph(
    "outage",
    `{The TLS certificate of the Leeds gateway [expired]|key 2024-03-0${day}}, so {card payments [failed]|key}. ${remark}`,
    "1>2",
  ),
  meta: { title },
});

describeInBrowser("the page of several documents", () => {
  const open = pageOpener();

  test("merges their timelines, finds the cause that recurs, and leads to each source", async () => {
    const output = scratch.path("page.html");
    const documents = [
      report("<i>Ours</i>", "4", "We are sorry."),
      strike,
      report("Theirs", "5", "It was bad."),
    ];
    await reportFiles([scratch.write("graphs.jsonl", documents)], { output });
    const page = await open(readFileSync(output, "utf8"), { hash: "#timeline" });
    const expiry = page.locator(".finding", { hasText: "gateway expired" });
    await expectTexts(expiry.locator(".row :is(.tag, bdi.aside)"), [
      "sources disagree: 2024-03-04, 2024-03-05",
      "<i>Ours</i>, Theirs",
    ]);
    expect(await page.locator(".failure").textContent()).toContain("failed in 1 document");

    await page.getByRole("link", { name: "Recurring causes" }).click();
    await expectTexts(page.locator(".finding :is(.meter, .trigger)"), [
      "2 of 3",
      "The TLS certificate of the Leeds gateway expired",
    ]);
    await expiry.getByRole("button").click();
    await expectTexts(expiry.locator(".sources bdi"), [
      ...["<i>Ours</i>", "card payments failed"],
      ...["Theirs", "card payments failed"],
    ]);
    expect(await seriousFindings(page)).toEqual([]);
    await expiry.getByRole("link", { name: "Theirs" }).click();
    await expectTexts(page.locator("h1, .subject .trigger"), ["Theirs", "expired"]);
  });
});
