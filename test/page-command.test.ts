import { existsSync, readdirSync, readFileSync } from "node:fs";
import { renderPage, reportFiles, withPage } from "erekit";
import { describe, expect, test, vi } from "vitest";
import { runEre, scratchFolder } from "./support/ere.ts";
import { storm, stormGold, strike } from "./support/page-documents.ts";

const scratch = scratchFolder();
const read = (name: string) => readFileSync(scratch.path(name), "utf8");

describe("ere report", () => {
  test("writes a page of its inputs", () => {
    const input = JSON.stringify(storm);
    const { status, stderr } = runEre(["report", "-", "-o", scratch.path("one.html")], { input });
    expect([status, stderr]).toEqual([0, ""]);
    expect(read("one.html")).toMatch(/^<!doctype html>.*default-src 'none'.*"id":"storm".*<\/html>\n$/s);
  });

  test("with gold, names incomplete predictions and exits with 3", () => {
    const gold = scratch.write("gold.jsonl", [stormGold]);
    const predicted = scratch.write("predicted.jsonl", [{ ...storm, problems: strike.problems }]);
    const { status, stderr } = runEre(["report", predicted, "--gold", gold, "-o", scratch.path("gold.html")]);
    expect([status, stderr]).toEqual([3, expect.stringContaining('"storm" is incomplete')]);
    expect(read("gold.html")).toContain('data-kind="scores"');
  });

  test("still writes the page, with a warning, if the sentence encoder cannot be opened", async () => {
    const [output, onWarning] = [scratch.path("plain.html"), vi.fn()];
    const input = scratch.write("two.jsonl", [storm, { ...storm, id: "gale" }]);
    await reportFiles([input], { output, onWarning, encoder: scratch.path("no-encoder") });
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/no merged timeline.*no-encoder/)]]);
    expect(read("plain.html")).toMatch(/data-kind="entry".*data-kind="across">null<.*<\/html>\n$/s);
  });

  test("replaces no input, and leaves no half page", async () => {
    const gold = scratch.write("kept.jsonl", [stormGold]);
    await expect(reportFiles([scratch.write("a.jsonl", [storm])], { gold, output: gold })).rejects.toThrow(
      "also an input",
    );
    const output = scratch.path("half.html");
    const odd = scratch.write("odd.jsonl", [storm, { ...storm, id: "odd", scheme: "mine" }]);
    await expect(reportFiles([odd], { output })).rejects.toThrow("`scheme`");
    await expect(reportFiles([gold], { output, protocol: "paper" })).rejects.toThrow("Give `gold`");
    expect(existsSync(output)).toBe(false);
  });
});

describe("withPage", () => {
  test("writes the page of what the work shows", async () => {
    await withPage(scratch.path("beside.html"), async (show) => [storm, strike].forEach(show), {
      across: false,
    });
    expect(read("beside.html")).toBe(await renderPage([storm, strike]));
  });

  test("refuses a bad path before the work begins", async () => {
    const work = vi.fn();
    const file = scratch.write("input.txt", "text");
    await expect(withPage(file, work, { inputs: [file] })).rejects.toThrow("also an input");
    await expect(withPage(file, work, { output: file })).rejects.toThrow("its own file");
    await expect(withPage(scratch.path(), work)).rejects.toThrow("is a folder");
    // Too long a name fails only when the file is opened.
    await expect(withPage(scratch.path("x".repeat(300)), work)).rejects.toThrow();
    expect(work).not.toHaveBeenCalled();
  });

  test("lets the work finish if the page fails, and leaves no file if either does", async () => {
    const before = readdirSync(scratch.path());
    const finish = vi.fn();
    const misfit = async (show) => {
      show({ ...storm, scheme: "mine" });
      await new Promise((done) => setTimeout(done, 50));
      show(storm);
      finish();
    };
    await expect(withPage(scratch.path("no.html"), misfit)).rejects.toThrow("`scheme`");
    expect(finish).toHaveBeenCalled();
    await expect(withPage(scratch.path("no.html"), () => Promise.reject(new Error("model")))).rejects.toThrow(
      "model",
    );
    expect(readdirSync(scratch.path())).toEqual(before);
  });
});
