import { readdir, readFile, realpath } from "node:fs/promises";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { digestFiles } from "./digest.ts";

const OURS = /^(?:erekit$|@erekit\/)/;
/** It only shows results. */
const PAGE = "@erekit/report";

/**
 * A hash of the code of the package that holds a module, and of all of ours that it depends on. A version number would
 * miss the changes in a checkout.
 */
export async function digestCode(moduleUrl: string): Promise<string> {
  const nearest = findPackageJSON(moduleUrl);
  const manifests = new Set(nearest && OURS.test((await readManifest(nearest)).name ?? "") ? [nearest] : []);
  for (const path of manifests) {
    const { dependencies, peerDependencies, optionalDependencies } = await readManifest(path);
    for (const name of Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies })) {
      const found = OURS.test(name) && name !== PAGE && findInstalled(name, path);
      if (found) manifests.add(await realpath(found));
    }
  }
  // In a bundle, the code is among the module's neighbours.
  const built =
    manifests.size > 0
      ? Array.from(manifests, (path) => join(dirname(path), "dist"))
      : [dirname(fileURLToPath(moduleUrl))];
  const files = await Promise.all(
    built.flatMap((folder) => [codeIn(folder), codeIn(join(folder, "../python"))]),
  );
  return digestFiles([...manifests, ...files.flat()]);
}

const readManifest = async (path: string) => JSON.parse(await readFile(path, "utf8"));

function findInstalled(name: string, from: string): string | undefined {
  try {
    return findPackageJSON(name, from);
  } catch {
    return undefined;
  }
}

async function codeIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.flatMap((name) => (/\.(?:[cm]?js|py)$/.test(name) ? [join(folder, name)] : [])).sort();
}
