import { stat } from "node:fs/promises";

/** Whether two paths lead to one file or folder, through a link or in another letter case too. */
export async function isSameFile(first: string, second: string): Promise<boolean> {
  // Windows has file numbers too large for a double.
  const [a, b] = await Promise.all(
    [first, second].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
