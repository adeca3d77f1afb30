import { EreError, type InputFile } from "@erekit/ere-types";
import { matchingNames } from "../columns.ts";
import { type Line, lines } from "../text/lines.ts";
import { filled, guessHeader, HEADER_LINES } from "./find-header.ts";
import { createRowParser } from "./row-parser.ts";

export interface SheetRow<Name extends string> {
  /** Trimmed, and empty where the row is short. */
  readonly cells: Readonly<Record<Name, string>>;
  readonly place: string;
}

/** The named columns of a small table, found as a table of documents has its own found. */
export async function readSheet<const Name extends string>(
  file: InputFile,
  names: readonly [Name, Name, Name],
): Promise<SheetRow<Name>[]> {
  const all: Line[] = [];
  for await (const line of lines(file)) all.push(line);
  const [textColumn, idColumn, dateColumn] = names;
  const header = guessHeader(all.slice(0, HEADER_LINES), { textColumn, idColumn, dateColumn });
  const written = header?.row.cells ?? [];
  const refuse = (fault: string): never => {
    const place = header?.row.line.place ?? file.path;
    throw new EreError(
      "input",
      `${place}: ${fault}. It needs a header row with one each of: ${names.join(", ")}.`,
    );
  };
  if (!header) return refuse("the sheet is empty");
  const columns = names.map((name) => {
    const [found, second] = matchingNames(written, name);
    if (second !== undefined) refuse(`the sheet has more than one column "${name}"`);
    return [name, written.indexOf(found ?? refuse(`the sheet has no column "${name}"`))] as const;
  });

  const { line: top, lineCount } = header.row;
  const parser = createRowParser(header.dialect);
  const rows = [
    ...all.slice(top.number - 1 + lineCount).flatMap((line) => [...parser.push(line)]),
    ...parser.end(),
  ];
  return rows.flatMap((row) => {
    const { cells, line, fault } = row;
    if (fault) throw fault;
    if (filled(row) === 0 || line.text.trim() === top.text.trim()) return [];
    const named = Object.fromEntries(columns.map(([name, at]) => [name, cells[at]?.trim() ?? ""]));
    return { cells: named as Record<Name, string>, place: line.place };
  });
}
