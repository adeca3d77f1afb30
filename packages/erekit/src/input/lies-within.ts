import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Whether a path, with its links followed, is in one of the folders. It need not exist. */
export async function liesWithin(path: string, folders: readonly string[]): Promise<boolean> {
  const real = await followLinks(path);
  return (await Promise.all(folders.map(followLinks))).some((folder) => {
    const way = relative(folder, real);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  });
}

function followLinks(path: string): Promise<string> {
  return realpath(path).catch(async () => {
    const folder = dirname(resolve(path));
    return folder === resolve(path) ? folder : join(await followLinks(folder), basename(path));
  });
}
