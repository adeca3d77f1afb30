import type { InputFile } from "@erekit/ere-types";
import type { Input } from "../plan-reading.ts";
import { folderOf } from "./files.ts";

/** A folder that is held in memory, from each file's path and text. */
export function textInput(texts: Readonly<Record<string, string>>): Input {
  const files = Object.entries(texts).map(
    ([path, text]): InputFile => ({
      path,
      async *chunks() {
        yield text;
      },
      async nearby(relative) {
        const target = resolve(folderOf(path) + relative);
        return files.filter((file) => `${file.path}/`.startsWith(target));
      },
    }),
  );
  return { folder: "The input", files };
}

/** The path without `.` and `..`, and with `/` after each name. */
function resolve(path: string): string {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "..") names.pop();
    else if (name !== ".") names.push(`${name}/`);
  }
  return names.join("");
}
