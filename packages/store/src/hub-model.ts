import { createHash } from "node:crypto";
import { join } from "node:path";
import { EreError, type Reporter } from "@erekit/ere-types";
import * as z from "zod";
import type { BaseModel, BaseReference } from "./base-reference.ts";
import { cachePath, ensureFile } from "./cache.ts";
import { hubAccess } from "./hub-access.ts";
import { readJson } from "./read-json.ts";
import { rememberCommit } from "./remember-commit.ts";
import { writeOutput } from "./write-output.ts";

const REFERENCE = /^hf:(?<repo>\w[\w.-]*\/\w[\w.-]*)(?:@(?<revision>.+))?$/;
const COMMIT = /^[0-9a-f]{40}$/;
/** Top-level files only, so that no name from the server leads out of the cache. */
const PLAIN_NAME = /^\w[\w.-]*$/;

const listingSchema = z.array(
  z.object({
    path: z.string(),
    size: z.number(),
    oid: z.string(),
    lfs: z.object({ oid: z.string() }).optional(),
  }),
);
type ListedFile = z.infer<typeof listingSchema>[number];

/** Given a commit whose files are in the cache, this makes no request. */
export async function openHubModel(reference: BaseReference, reporter: Reporter): Promise<BaseModel> {
  const { repo, revision: asked = reference.revision ?? "main" } =
    REFERENCE.exec(reference.name)?.groups ?? {};
  if (!repo) throw new EreError("usage", `"${reference.name}" is not of the form hf:owner/name.`);
  const access = await hubAccess(reporter);
  const explain = (error: unknown): never => {
    throw explainFailure(repo, Boolean(access.accessToken), error);
  };

  async function resolveCommit(name: string): Promise<string> {
    const { modelInfo } = await import("@huggingface/hub");
    const { sha } = await modelInfo({ name, revision: asked, additionalFields: ["sha"], ...access });
    return z.string().regex(COMMIT).parse(sha);
  }
  const revision = COMMIT.test(asked)
    ? asked
    : await rememberCommit(repo, asked, () => resolveCommit(repo), reporter).catch(explain);
  const folder = cachePath("models", ...repo.split("/"), revision);

  const { subfolder } = reference;
  const prefix = subfolder ? `${subfolder}/` : "";
  const source = { repo, revision, ...(subfolder && { path: subfolder }), ...access };
  async function* list(): AsyncIterable<string> {
    const { listFiles } = await import("@huggingface/hub");
    const entries = [];
    for await (const entry of listFiles(source)) {
      if (
        entry.type === "file" &&
        entry.path.startsWith(prefix) &&
        PLAIN_NAME.test(entry.path.slice(prefix.length))
      )
        entries.push(entry);
    }
    yield JSON.stringify(entries);
  }
  const listingPath = await ensureFile(join(folder, prefix, ".files.json"), list).catch(explain);
  let listing = await readJson(listingPath, listingSchema);
  // To someone without access, a gated model's hashes are stars, against which every download would seem damaged.
  if (listing.some(({ lfs }) => lfs?.oid.startsWith("*"))) {
    await writeOutput(listingPath, list()).catch(explain);
    listing = await readJson(listingPath, listingSchema);
  }

  async function* download(file: ListedFile): AsyncIterable<Uint8Array> {
    // Not the library's downloadFile, which needs an ETag that some mirrors leave out.
    const response = await access.fetch(`${access.hubUrl}/${repo}/resolve/${revision}/${file.path}`, {
      headers: access.accessToken ? { authorization: `Bearer ${access.accessToken}` } : {},
    });
    if (!response.ok) {
      throw Object.assign(new Error(`status ${response.status} for ${file.path}`), {
        statusCode: response.status,
      });
    }
    const megabytes = Math.round(file.size / 1e6);
    if (megabytes >= 10)
      reporter.note(`Downloading ${file.path} of ${repo} (${megabytes} MB) into ${folder}`);

    // Large files are listed with their SHA-256, and the rest with Git's hash of the blob.
    const hash = file.lfs ? createHash("sha256") : createHash("sha1").update(`blob ${file.size}\0`);
    let received = 0;
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      hash.update(chunk);
      received += chunk.length;
      if (megabytes >= 10)
        reporter.progress(`${file.path}: ${Math.round(received / 1e6)} of ${megabytes} MB`);
      yield chunk;
    }
    if (hash.digest("hex") !== (file.lfs ?? file).oid) throw new Error(`${file.path} arrived damaged`);
  }

  return {
    reference: { name: `hf:${repo}`, revision },
    folder,
    files: listing.map((file) => file.path),
    async file(name) {
      const file = listing.find(({ path }) => path === name);
      if (!file)
        throw new EreError("input", `${repo} has no ${name}, which erekit needs. Choose another model.`);
      return ensureFile(join(folder, name), () => download(file)).catch(explain);
    },
  };
}

function explainFailure(repo: string, hasToken: boolean, cause: unknown): EreError {
  const { statusCode, message } = cause as { statusCode?: number; message: string };
  if (statusCode === 401 || statusCode === 403 || statusCode === 404) {
    return new EreError(
      "input",
      `Hugging Face refused ${repo} (${statusCode}). Check the name. If the model is gated, as Llama is, or private, ` +
        (hasToken
          ? `the account of your token needs access: ask for it at https://huggingface.co/${repo}.`
          : `ask for access at https://huggingface.co/${repo}, and set HF_TOKEN to a token from https://huggingface.co/settings/tokens.`),
      { cause },
    );
  }
  return new EreError(
    "failed",
    `Could not fetch ${repo} from Hugging Face: ${message}. No broken file was kept; check the connection and run again.`,
    { cause },
  );
}
