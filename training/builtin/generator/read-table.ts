import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Row {
  /** The last `# heading` above it. */
  readonly heading: string;
  readonly line: string;
}

/** The lines of `data/NAME.txt`, less blank ones and `//` comments. */
export function readTable(name: string): Row[] {
  const rows: Row[] = [];
  let heading = "";
  for (const line of readFileSync(join(import.meta.dirname, "data", `${name}.txt`), "utf8").split(/\r?\n/)) {
    if (line.startsWith("# ")) heading = line.slice(2);
    else if (line && !line.startsWith("//")) rows.push({ heading, line });
  }
  return rows;
}

/** A table whose lines are lists, by heading. */
export function readLists(name: string): (heading: string) => readonly string[] {
  const lists = new Map<string, string[]>();
  for (const { heading, line } of readTable(name)) {
    lists.set(heading, [...(lists.get(heading) ?? []), ...line.split(" ; ")]);
  }
  return (heading) => {
    const list = lists.get(heading);
    if (!list) throw new Error(`${name}.txt has no "# ${heading}".`);
    return list;
  };
}
