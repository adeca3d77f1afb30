import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { silentReporter } from "@erekit/ere-types";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/ere.ts";
import { hubAccess } from "./hub-access.ts";
import { openHubModel } from "./hub-model.ts";

const COMMIT = "a".repeat(40);
const WEIGHTS = "0123456789";
const oid = createHash("sha256").update(WEIGHTS).digest("hex");
const scratch = scratchFolder();
let fault: "none" | "wrong bytes" | "dropped" | "busy" = "none";
let requests = 0;
let isDown = false;

const server = createServer(({ url = "", headers }, response) => {
  requests++;
  if (isDown) return response.destroy();
  const json = (status: number, body: unknown) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  if (fault === "busy") {
    fault = "none";
    return response.writeHead(429, { ratelimit: '"api";r=0;t=0' }).end();
  }
  if (url.includes("lab/gated")) return json(401, { error: "restricted" });
  if (url.includes("/revision/")) return json(200, { id: "lab/tiny", sha: COMMIT });
  const lfs = { oid: url.includes("lab/masked") && !headers.authorization ? "*".repeat(64) : oid };
  const file = (path: string) => ({ type: "file", path, size: 10, oid: "", lfs });
  if (url.includes("/tree/")) return json(200, [file("model.safetensors"), file("../escape.json")]);
  response.writeHead(200, { "content-length": 10 });
  if (fault === "dropped") return response.write("01234", () => response.destroy());
  return response.end(fault === "none" ? WEIGHTS : "9876543210");
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv("HF_TOKEN", "");
  vi.stubEnv("ERE_CACHE", scratch.path());
});
afterAll(() => server.close());

test("a broken download is never cached, and a whole one needs no further request", async () => {
  const model = await openHubModel({ name: "hf:lab/tiny" }, silentReporter);
  expect(model).toMatchObject({ reference: { revision: COMMIT }, files: ["model.safetensors"] });
  for (fault of ["wrong bytes", "dropped"] as const) {
    await expect(model.file("model.safetensors")).rejects.toThrow("No broken file was kept");
    expect(readdirSync(model.folder)).toEqual([".files.json"]);
  }
  fault = "none";
  await model.file("model.safetensors");

  requests = 0;
  const again = await openHubModel(model.reference, silentReporter);
  expect(readFileSync(await again.file("model.safetensors"), "utf8")).toBe(WEIGHTS);
  expect(requests).toBe(0);
});

test("a gated model that was first tried without a token downloads with one", async () => {
  await openHubModel({ name: "hf:lab/masked" }, silentReporter);
  vi.stubEnv("HF_TOKEN", "hf_made_up");
  const model = await openHubModel({ name: "hf:lab/masked" }, silentReporter);
  vi.stubEnv("HF_TOKEN", "");
  expect(readFileSync(await model.file("model.safetensors"), "utf8")).toBe(WEIGHTS);
});

test("a refusal explains HF_TOKEN, and a bad name its form", async () => {
  await expect(openHubModel({ name: "hf:lab/gated" }, silentReporter)).rejects.toThrow("set HF_TOKEN");
  await expect(openHubModel({ name: "hf:../up" }, silentReporter)).rejects.toThrow("hf:owner/name");
});

test("a cached model opens by its name when the Hub cannot be reached", async () => {
  await (await openHubModel({ name: "hf:lab/offline" }, silentReporter)).file("model.safetensors");
  isDown = true;
  const note = vi.fn();
  const model = await openHubModel({ name: "hf:lab/offline" }, { ...silentReporter, note });
  expect(readFileSync(await model.file("model.safetensors"), "utf8")).toBe(WEIGHTS);
  expect(note).toHaveBeenCalledWith(expect.stringContaining("cached commit aaaaaaaa"));
  for (const name of ["hf:lab/offline@other", "hf:lab/unseen"])
    await expect(openHubModel({ name }, silentReporter)).rejects.toThrow("Could not fetch");
  isDown = false;
});

test("a request that is over the rate limit is made again, when the Hub says", async () => {
  const notes = [];
  fault = "busy";
  const model = await openHubModel(
    { name: "hf:lab/busy" },
    { ...silentReporter, note: (one) => notes.push(one) },
  );
  fault = "busy";
  expect(readFileSync(await model.file("model.safetensors"), "utf8")).toBe(WEIGHTS);
  expect(notes).toEqual(new Array(2).fill(expect.stringContaining("again in 0 s")));
});

test("a saved login is for the Hub alone, and gives way to HF_TOKEN", async () => {
  const mirror = process.env.HF_ENDPOINT;
  const token = async () => (await hubAccess(silentReporter)).accessToken;
  vi.stubEnv("HF_TOKEN_PATH", scratch.write("token", "hf_saved\n"));
  expect(await token()).toBeUndefined();
  vi.stubEnv("HF_ENDPOINT", "");
  expect(await token()).toBe("hf_saved");
  vi.stubEnv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
  expect(await token()).toBeUndefined();
  vi.stubEnv("HF_TOKEN", "hf_given");
  expect(await token()).toBe("hf_given");
  vi.stubEnv("HF_ENDPOINT", mirror);
});
