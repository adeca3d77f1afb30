import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Reporter } from "@erekit/ere-types";
import { digest, digestCode, writeOutput } from "@erekit/store";
import stringify from "safe-stable-stringify";
import { type NamedFiles, watchFiles } from "./watch-files.ts";
import { withLock } from "./with-lock.ts";

/** Written last, so a folder that has it is whole. It holds all that the stage depends on. */
const RECORD = "stage.json";
/** Beside the record, it says that the stage is not to be reused. */
const EXPIRED = "expired";

/** Work whose folder is named by a hash of all its inputs. */
export interface Stage {
  /** Its kind and that hash, which the stages that use it count among their own inputs. */
  readonly name: string;
  readonly folder: string;
  isFinished(): boolean;
  /** Does the work, unless this or another job has. */
  ensure(): Promise<void>;
}

export interface StageWork {
  readonly kind: "teach" | "train" | "fuse" | "extract";
  readonly inputs: unknown;
  /** Its model is known only by a name on a server, so it is kept only until the experiment is whole. */
  readonly isProvisional?: boolean;
  /** The options that the work runs with, whose method, wording and scheme may be files. */
  readonly options: NamedFiles;
  /** The stages whose folders the work reads. */
  readonly needs: readonly (Stage | undefined)[];
  /**
   * `cache` is a folder for a model's answers, from which an interrupted stage resumes.
   * If it gives `unfinished`, its files can be used, but the next run should try again.
   */
  work(folder: string, cache: string): Promise<unknown>;
}

export interface Workspace {
  readonly folder: string;
  readonly isSmoke: boolean;
  readonly reporter: Reporter;
  stage(work: StageWork): Stage;
  /** Has the next run make the provisional stages again. Their files stay until then. */
  expire(): Promise<void>;
  /** What `find` gave when this key was first asked for, even if that was a failure. */
  once<T>(key: unknown, find: () => Promise<T>): Promise<T>;
}

/** The folder of stages that all experiments share. */
export async function openWorkspace(root: string, isSmoke: boolean, reporter: Reporter): Promise<Workspace> {
  const code = await digestCode(import.meta.url);
  const provisional: string[] = [];
  const folder = resolve(root, "stages");
  const known = new Map<string | undefined, Promise<unknown>>();
  function once<T>(key: unknown, find: () => Promise<T>): Promise<T> {
    const written = stringify(key);
    if (!known.has(written)) known.set(written, find());
    return known.get(written) as Promise<T>;
  }

  function stage({ kind, inputs, isProvisional, options, needs, work }: StageWork): Stage {
    const record = stringify({ erekit: code, smoke: isSmoke, inputs }, null, 2) as string;
    const name = `${isSmoke ? "smoke-" : ""}${kind}-${digest(record)}`;
    const own = join(folder, name);
    if (isProvisional) provisional.push(own);
    const isFinished = (): boolean => existsSync(join(own, RECORD)) && !existsSync(join(own, EXPIRED));
    const requireUnchanged = watchFiles(options);
    async function ensure(): Promise<void> {
      if (isFinished()) return reporter.note(`Reusing ${name}.`);
      for (const needed of needs) await needed?.ensure();
      await withLock(own, reporter, async () => {
        if (isFinished()) return reporter.note(`Reusing ${name}, which another job made.`);
        requireUnchanged();
        reporter.note(`Making ${name}.`);
        for (const file of [RECORD, EXPIRED]) await rm(join(own, file), { force: true });
        const cache = join(own, "answers");
        if ((await work(own, cache)) === "unfinished") return;
        await writeOutput(join(own, RECORD), [record, "\n"]);
        await rm(cache, { recursive: true, force: true });
      });
    }
    return { name, folder: own, isFinished, ensure: () => once(name, ensure) };
  }
  async function expire(): Promise<void> {
    for (const own of provisional) await writeOutput(join(own, EXPIRED), []);
  }
  return { folder, isSmoke, reporter, stage, expire, once };
}
