import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Reporter } from "@erekit/ere-types";
import { cachePath } from "./cache.ts";

/** Results that are looked for together, such as the answers about one document. Keys and values are JSON. */
export interface Bucket {
  get<T>(key: unknown): T | undefined;
  set(key: unknown, value: unknown): void;
}

/** Finished work, kept on disk. It gives the bucket of a topic, which is any JSON. */
export type WorkCache = (topic: unknown) => Bucket;

/** A bucket is one file, to spare inodes. Past this size each result gets its own, so that no read grows. */
const BUCKET_BYTES = 256 * 1024;
const DAY_MS = 24 * 3600_000;
const UNUSED_DAYS = 30;
/** A bucket, or a job's folder. */
const OURS = /^[0-9a-f]{32}(?:\.log)?$/;
const WHOLE = { recursive: true, force: true };

/** `true` is the folder that `ERE_ANSWER_CACHE` names, or else the user's cache. */
export function openWorkCache(where: boolean | string, reporter: Reporter): WorkCache | undefined {
  const root = chooseFolder(where);
  return root === undefined ? undefined : openFolder(root, reporter);
}

/** A part of the cache that only one job, named by any JSON, reads. `remove` is for when that job is done. */
export function openJobCache(
  where: boolean | string,
  job: unknown,
  reporter: Reporter,
): { readonly cache: WorkCache; remove(): Promise<void> } | undefined {
  const root = chooseFolder(where);
  if (root === undefined) return undefined;
  const [jobs, name] = [join(root, "jobs"), hash(job)];
  try {
    if (existsSync(join(jobs, name))) utimesSync(join(jobs, name), new Date(), new Date());
    sweep(jobs);
  } catch {}
  return {
    cache: openFolder(join(jobs, name), reporter),
    remove: () => rm(join(jobs, name), WHOLE).catch(() => {}),
  };
}

function chooseFolder(where: boolean | string): string | undefined {
  const chosen = where === true ? process.env.ERE_ANSWER_CACHE || cachePath("answers") : where;
  return chosen && chosen !== "off" ? resolve(chosen) : undefined;
}

function openFolder(root: string, reporter: Reporter): WorkCache {
  const folderOf = (name: string): string => join(root, name.slice(0, 2));
  const pathOf = (name: string): string => join(folderOf(name), `${name}.log`);
  const sweptAt = new Map<string, number>();
  let hasWarned = false;

  function append(name: string, line: string): void {
    const folder = folderOf(name);
    try {
      // It holds users' words.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      // One appending write, so writers need no lock. The first line break ends a line that a kill has torn.
      appendFileSync(pathOf(name), `\n${line}\n`, { mode: 0o600 });
      if (Date.now() - (sweptAt.get(folder) ?? 0) < DAY_MS) return;
      sweptAt.set(folder, Date.now());
      sweep(folder);
    } catch (error) {
      if (!hasWarned) {
        const cause = (error as Error).message;
        reporter.note(`The cache in ${root} cannot be written (${cause}), so a rerun will repeat this work.`);
      }
      hasWarned = true;
    }
  }

  return (topic) => {
    const name = hash(topic);
    const held = read(pathOf(name));
    const wasFull = held.length >= BUCKET_BYTES;
    let size = held.length;
    return {
      get(key) {
        const id = hash([name, key]);
        return find(held, id) ?? (wasFull ? find(read(pathOf(id)), id) : undefined);
      },
      set(key, value) {
        const id = hash([name, key]);
        const line = `${id} ${JSON.stringify(value)}`;
        append(size < BUCKET_BYTES ? name : id, line);
        size += line.length;
      },
    };
  };
}

function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

/** What cannot be read was never kept. Reading a file keeps it from the sweep. */
function read(path: string): string {
  let text = "";
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found) text = readFileSync(path, "utf8");
    if (found && Date.now() - found.mtimeMs > DAY_MS) utimesSync(path, new Date(), new Date());
  } catch {}
  return text;
}

/** The first whole line for the id, so that all readers agree when two writers raced. */
function find<T>(text: string, id: string): T | undefined {
  const mark = `\n${id} `;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    try {
      return JSON.parse(text.slice(at + mark.length, text.indexOf("\n", at + 1)));
    } catch {}
  }
  return undefined;
}

function sweep(folder: string): void {
  for (const name of readdirSync(folder).filter((entry) => OURS.test(entry))) {
    const used = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - used > UNUSED_DAYS * DAY_MS) rmSync(join(folder, name), WHOLE);
  }
}
