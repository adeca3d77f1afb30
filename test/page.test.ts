import { renderPage } from "erekit";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, expectTexts, pageOpener, seriousFindings } from "./support/open-page.ts";
import { edges, marked, storm, strike } from "./support/page-documents.ts";

const event = (page: Page, view: string, word: string) =>
  page
    .locator(`.${view} [data-item]`)
    .filter({ has: page.locator(".trigger").getByText(word, { exact: true }) });
const chosenIn = (page: Page, view: string) => page.locator(`.${view} [aria-pressed=true] .trigger`);
const chips = async (page: Page) =>
  (
    await page.locator(".on-line").evaluateAll((all) => all.map((one) => one.ariaLabel?.split(",")[0]))
  ).sort();
const expectChips = (page: Page, links: string[]) =>
  expect.poll(() => chips(page), { timeout: 10_000 }).toEqual(links);

describeInBrowser("the page", () => {
  const open = pageOpener();
  const show = async (...documents) => open(await renderPage(documents), { hash: "#view=all" });

  test("orders and dates what is known, and marks what did not happen in every view", async () => {
    const page = await show(storm);
    await expectTexts(page.locator(".timeline :is(h3, .trigger)"), [
      ...["storm", "gusts", "felled", "closed", "rose"],
      ...["Not placed in time: 1", "barked", "Did not happen, or not yet: 2", "hurt", "floods"],
    ]);
    await expectTexts(event(page, "timeline", "gusts").locator(".date"), ["2024-03-04"]);
    expect(await event(page, "timeline", "rose").textContent()).toMatch(/order unknown.*after 2/);
    expect(await event(page, "text", "hurt").getAttribute("title")).toContain("negated");
    await expectTexts(page.locator(".timeline .tag.status"), ["negated", "hypothetical"]);
    await expectTexts(page.locator(".graph .tag.status"), ["hypothetical"]);
    await expectTexts(page.locator(".tree .tag.status"), ["negated"]);
    await page.getByRole("button", { name: "All links" }).click();
    await expectTexts(page.locator(".links .tag.status"), ["hypothetical", "negated"]);
  });

  test("an event chosen in any view is lit in all, with every mention of it", async () => {
    const page = await show(storm);
    for (const view of ["text", "timeline", "graph", "tree"]) {
      await event(page, view, "storm").click();
      await expectTexts(chosenIn(page, "text"), ["storm", "tempest"]);
      for (const other of ["timeline", "graph", "tree"]) await expectTexts(chosenIn(page, other), ["storm"]);
      await expectTexts(page.locator(".details blockquote"), [
        "A storm came on 4 March.",
        "The tempest may bring floods.",
      ]);
      await page.keyboard.press("Escape");
      await expectTexts(page.locator(".chosen"), []);
    }
  });

  test("a chosen link shows its ends, confidence, evidence and rationale", async () => {
    const page = await show(storm);
    await page.getByLabel("felled CAUSE closed").click();
    for (const view of ["text", "timeline", "graph"])
      await expectTexts(chosenIn(page, view), ["felled", "closed"]);
    expect((await page.locator(".evidence").allTextContents()).join("")).toBe(
      "Its gusts felled a tree, so the road closed.",
    );
    expect(await page.locator(".details").textContent()).toMatch(
      /0\.95.*not verified.*It blocked both lanes\./,
    );

    await page.getByLabel("storm SUBEVENT gusts").click();
    await expectTexts(chosenIn(page, "timeline"), ["storm", "gusts"]);
    await page.getByLabel("Implied links").check();
    await page.locator(".graph").getByLabel("gusts CAUSE closed").click();
    await expectTexts(page.locator(".steps .trigger"), ["gusts", "felled", "felled", "closed"]);
    await expectTexts(page.locator(".on-line.near"), ["0.40", "0.95"]);
  });

  test("filters rebuild the views from the links that are left", async () => {
    const page = await show(storm);
    const direct = ["felled CAUSE closed", "gusts CAUSE felled", "storm PRECONDITION floods"];
    const filter = (name: string) =>
      page.locator(".filters").getByRole("button", { name, exact: true }).click();
    await expectChips(page, direct);
    await filter("PRECONDITION");
    await expectChips(page, direct.slice(0, 2));
    await filter("causal");
    await expectTexts(page.locator(".graph .empty"), ["None with these filters."]);
    await filter("coreference");
    await expectTexts(event(page, "timeline", "tempest").locator(".trigger"), ["tempest"]);
    await filter("Reset");
    await expectChips(page, direct);

    // What the weak link implied must now stand by itself, and what it ordered must not.
    await page.getByRole("slider").fill("0.65");
    await expectChips(page, ["felled CAUSE closed", "gusts CAUSE closed"]);
    expect(await event(page, "timeline", "felled").getAttribute("data-step")).toBe("unknown");
  });

  test("search narrows the list by text, id and meta, and marks the open document", async () => {
    const page = await show(storm, strike);
    const titles = page.locator(".list .title");
    for (const [query, found] of Object.entries({
      COASTGUARD: ["storm"],
      "(.*": [],
      café: ["strike"],
      "no such": [],
      "road reopened": ["strike"],
    })) {
      await page.getByRole("searchbox").fill(query);
      await expectTexts(titles, found);
    }
    await titles.click();
    await expectTexts(page.locator("h1"), ["strike"]);
    await expectTexts(page.locator(".text mark"), ["road reopened"]);
    await page.goBack();
    await page.getByRole("searchbox").fill("ose");
    await expectTexts(page.locator(".timeline .found .trigger"), ["closed", "rose"]);
    for (const next of ["closed", "rose", "closed"]) {
      await page.getByRole("searchbox").press("Enter");
      await expectTexts(chosenIn(page, "timeline"), [next]);
    }
  });

  test("failed work is never shown as no relation", async () => {
    const page = await show(strike, storm);
    expect(await page.locator(".failure").textContent()).toContain("The server timed out.");
    await expectTexts(page.locator(".empty"), Array(2).fill("None found, but work is missing."));
    expect(await page.locator(".list-head").textContent()).toContain("1 incomplete");
  });

  test("the keyboard alone reaches each view, and chooses in it", async () => {
    const page = await show(storm, strike);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    async function tabTo(view: string) {
      for (let stops = 0; stops < 20; stops++) {
        await press("Tab");
        if (await page.locator(`.${view} [data-item]:focus`).count()) return;
      }
      throw new Error(`Tab does not reach ${view}.`);
    }
    await tabTo("text");
    await press("ArrowRight", "ArrowRight", "Enter");
    await expectTexts(chosenIn(page, "tree"), ["gusts"]);
    await tabTo("timeline");
    await press("End", "ArrowUp", "Space");
    await expectTexts(chosenIn(page, "text"), ["hurt"]);
    await tabTo("graph");
    await press("End", "Enter");
    await expectTexts(chosenIn(page, "text"), ["storm", "tempest", "floods"]);
    await tabTo("tree");
    await press("Home", "Enter");
    await expectTexts(chosenIn(page, "timeline"), ["storm"]);
    await press("/", "s");
    expect(await page.locator("input:focus").inputValue()).toBe("s");
    await expectTexts(page.locator(".list mark"), ["s", "s"]);
    await tabTo("list");
    await press("ArrowDown", "Enter");
    await expectTexts(page.locator("h1"), ["strike"]);
  });

  test("a long document is drawn in stretches, and any event of it can be reached", async () => {
    const ids = Array.from({ length: 1500 }, (_, index) => `e${index}`);
    const relations = edges(...ids.slice(1).map((id, index) => `${ids[index]} CAUSE ${id}`));
    const page = await show(marked(ids.map((id) => `It [${id}x|${id}] then.`).join(" "), { relations }));
    await page.getByText("150 of 1,499 causal links").waitFor();
    await page.getByRole("searchbox").fill("e1400x");
    await expectTexts(page.locator(".text mark"), ["e1400x"]);
    await page.getByRole("searchbox").press("Enter");
    for (const view of ["text", "timeline", "graph"]) await expectTexts(chosenIn(page, view), ["e1400x"]);
    await expectTexts(page.locator(".node .trigger"), ["e1399x", "e1400x", "e1401x"]);
    const rows = await page.locator(".event-row").count();
    await page.locator(".timeline").getByText("Show earlier").click();
    await expect.poll(() => page.locator(".event-row").count(), { timeout: 10_000 }).toBe(rows + 400);
  });

  test.each([
    { colorScheme: "light", width: 1440 },
    { colorScheme: "dark", width: 1440 },
    { colorScheme: "light", width: 360 },
  ] as const)(
    "axe finds nothing serious, and nothing overflows: $colorScheme, $width wide",
    async ({ colorScheme, width }) => {
      const failed = { ...storm, problems: strike.problems };
      const page = await open(await renderPage([failed, strike]), {
        hash: "#view=all",
        colorScheme,
        viewport: { width, height: 900 },
      });
      await page.getByRole("searchbox").fill("ose");
      await page.locator(".found").first().waitFor();
      await page.getByLabel("felled CAUSE closed").click();
      expect(await seriousFindings(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
      await page.getByRole("link", { name: "Short answer" }).click();
      await page.locator(".chain .answer-row").first().click();
      expect(await seriousFindings(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
      const ground = () => page.evaluate("getComputedStyle(document.documentElement).backgroundColor");
      const before = await ground();
      await page.getByLabel("Switch between light and dark").click();
      expect(await ground()).not.toBe(before);
    },
  );
});
