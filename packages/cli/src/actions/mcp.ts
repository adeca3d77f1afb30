import { once } from "node:events";
import { realpath, stat } from "node:fs/promises";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { EreError, type LoadedModel, type ModelOptions, openEncoder, planModel } from "erekit";
import { createServer } from "../mcp/create-server.ts";
import { reporter, warn } from "../print/terminal-reporter.ts";

interface Options extends ModelOptions {
  readonly model?: string | undefined;
  readonly encoder?: string | undefined;
}

/** Serves until the client closes standard input. The models load once, when they are first needed. */
export async function serve(folders: readonly string[], options: Options): Promise<void> {
  const roots = await Promise.all(folders.map(findFolder));
  const plan = await planModel(options.model, { ...options, reporter });
  await using encoder = openEncoder(options.encoder, reporter);
  let loading: Promise<LoadedModel> | undefined;
  const loadModel = (): Promise<LoadedModel> =>
    (loading ??= plan.load().catch((error) => {
      loading = undefined;
      throw error;
    }));

  const connection = serveStdio(() => createServer({ roots, encoder, loadModel }), {
    onerror: ({ message }) => warn(message),
  });
  await once(process.stdin, "end");
  await connection.close();
  await (await loading)?.close();
}

async function findFolder(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isDirectory())
    throw new EreError("usage", `${path} is not a folder. Name the folders to read.`);
  return realpath(path);
}
