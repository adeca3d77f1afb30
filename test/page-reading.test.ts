import { renderPage } from "erekit";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, expectTexts, pageOpener } from "./support/open-page.ts";
import { edges, marked, outage, storm, strike } from "./support/page-documents.ts";

const ALL = { hash: "#view=all" };

/** Whether the element's middle is on the screen, with nothing over it. */
const isInSight = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => {
    const [{ x, y, width, height }] = element.getClientRects();
    return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
  });
const expectInSight = (page: Page, selector: string) =>
  expect.poll(() => isInSight(page, selector), { timeout: 5000 }).toBe(true);

describeInBrowser("a reader of the page", () => {
  const open = pageOpener();

  test("starts at the short answer, and finds events named by phrase in every view", async () => {
    const page = await open(await renderPage([outage]));
    await expectTexts(page.locator(".keys :is(.trigger, .date)"), [
      ...["The certificate expired", "2024-03-04 14:05 UTC"],
      ...["Customers could not log in", "An engineer renewed the certificate"],
    ]);
    await expectTexts(page.locator(".chain :is(.trigger, .meter, blockquote)"), [
      ...["The certificate expired", "The certificate expired, so the gateway refused connections."],
      ...["0.90", "the gateway refused connections"],
      ...["0.80", "Customers could not log in", "Customers could not log in."],
    ]);
    await page.locator(".keys .row").first().click();
    await page.getByRole("link", { name: "All events" }).click();
    for (const view of ["timeline .chosen", "graph .chosen", "subject"])
      await expectTexts(page.locator(`.${view} .phrase`), ["The certificate expired"]);
    await expectTexts(page.locator(".timeline .chosen .date"), ["2024-03-04 14:05 UTC"]);
  });

  test("walks from cause to effect in Details, and Back restores the document and the event", async () => {
    const page = await open(await renderPage([storm, outage, outage]), {
      hash: "#document=outage+%26+more&copy=2&view=all&event=2",
    });
    const subject = page.locator(".subject .phrase");
    await expectTexts(page.locator(".details h3"), ["Causes", "Effects", "In the text"]);
    await expectTexts(page.getByRole("list", { name: "Causes" }).locator(".phrase"), [
      "The certificate expired",
    ]);
    await page.getByRole("list", { name: "Effects" }).getByText("Customers could not").click();
    await expectTexts(subject, ["Customers could not log in"]);
    await page.locator(".detail-link").getByText("An engineer").click();
    await expectTexts(subject, ["An engineer renewed the certificate"]);
    await page.locator(".list .title").getByText("storm").click();
    await expectTexts(page.locator("h1"), ["storm"]);
    await page.goBack();
    await expectTexts(subject, ["An engineer renewed the certificate"]);
    await expectTexts(page.locator(".list a:nth-of-type(3).chosen .title"), ["outage & more"]);
  });

  test("is told when the address names a document or an event that is not there", async () => {
    const page = await open(await renderPage([storm, strike]), { hash: "#2" });
    await expectTexts(page.locator("h1"), ["strike"]);
    for (const [hash, asked] of [
      ["#3", "3"],
      ["#document=gale", "gale"],
      ["#document=storm&event=e9", "e9"],
    ]) {
      await page.evaluate(`location.hash = "${hash}"`);
      await expectTexts(page.locator("[role=alert] bdi"), [asked]);
    }
  });

  test("sees no hidden link in Details or in a count, and no empty rationale", async () => {
    const chain = edges("a CAUSE b", "b CAUSE c");
    const [weak, sure, across] = edges("a CAUSE b 0.5", "b CAUSE c 0.95", "a CAUSE c 0.92");
    const relations = [weak, sure, { ...across, rationale: { chain, verified: true } }];
    const page = await open(
      await renderPage([marked("It [froze|a], [burst|b] and [leaked|c].", { relations })]),
      ALL,
    );
    await page.getByLabel("Implied links").check();
    await page.getByLabel("froze CAUSE leaked").click();
    await expectTexts(page.locator(".details h3"), ["In the text", "Follows from "]);
    await page.getByRole("slider").fill("0.9");
    await expectTexts(page.locator(".heading p"), ["3 events · 2 of 3 relations"]);
    await expectTexts(page.locator(".details :is(h3, .steps li)"), ["In the text"]);
  });

  test("finds no hash in Details unless it is asked for", async () => {
    const hash = "9f86d081884c7d659a2feaa0c55ad015";
    const meta = { title: "Storm", model: hash, counts: [1, 2], note: "A long note. ".repeat(30) };
    const page = await open(await renderPage([{ ...storm, id: hash, meta }]), ALL);
    const shown = () => page.locator(".details").innerText();
    expect(await shown()).toContain("A long note.");
    expect(await shown()).not.toMatch(/9f86|\[1,2\]|characters/);
    await page.getByText("Technical details").click();
    expect(await shown()).toContain(hash);
  });

  test("keeps the focus in sight on a phone, also after Esc and Reset", async () => {
    const page = await open(await renderPage([storm]), { ...ALL, viewport: { width: 390, height: 720 } });
    await page.locator(".text [data-item]").last().press("Enter");
    await page.locator(".details.open").waitFor();
    while ((await page.locator(".tree :focus").count()) === 0) {
      await expectInSight(page, ":focus");
      await page.keyboard.press("Tab");
    }
    await expectInSight(page, ":focus");
    await page.getByLabel("Clear the choice").press("Escape");
    await expectInSight(page, ".tree :focus");
    await page.getByRole("slider").fill("0.5");
    await page.getByRole("button", { name: "Reset" }).press("Enter");
    await expectInSight(page, ".filters :focus");
  });

  test("can read a hypothetical event's box and the timeline's last heading on a small screen", async () => {
    const page = await open(await renderPage([storm]), { ...ALL, viewport: { width: 1366, height: 650 } });
    const name = page.locator(".node.hypothetical .trigger");
    expect(await name.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
    await expectInSight(page, ".timeline h3:last-of-type button");
    expect(await isInSight(page, ".event-row.hypothetical")).toBe(false);
    await page.getByRole("button", { name: "Did not happen" }).click();
    await expectInSight(page, ".event-row.hypothetical");
  });

  test("opens the one matching document with Enter, and drags the graph without choosing", async () => {
    const page = await open(await renderPage([strike, storm]), ALL);
    await page.getByRole("searchbox").fill("tempest");
    await page.getByRole("searchbox").press("Enter");
    await expectTexts(page.locator("h1"), ["storm"]);
    const box = page.locator(".node").first();
    await box.hover({ position: { x: 40, y: 12 } });
    await page.mouse.down();
    await box.hover({ position: { x: 80, y: 12 } });
    await page.mouse.up();
    expect(page.url()).not.toContain("event=");
    await box.click();
    await page.locator(".node.chosen").waitFor();
  });
});
