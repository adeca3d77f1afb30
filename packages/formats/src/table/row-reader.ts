import { type Columns, checkLimits, EreError, type EventDocument, type Problem } from "@erekit/ere-types";
import {
  chooseAmong,
  distinctNames,
  inDateOrder,
  matchingNames,
  namedColumn,
  ROLES,
  type Role,
} from "../columns.ts";
import { checkDecoded } from "../text/files.ts";
import type { Row } from "./row-parser.ts";

/** Makes a document of each row under a header. A row with no id is named by `fileName` and its line. */
export function createRowReader(
  header: Row,
  fileName: string,
  columns: Columns,
): (row: Row) => EventDocument {
  const written = header.cells.map((cell) => checkDecoded(cell, header.line.place).trim());
  const names = distinctNames(written);
  const [textAt = 0, idAt = -1, dateAt = -1] = ROLES.map((role) =>
    locate(role, written, names, header, columns),
  );
  const named = written.findLastIndex(Boolean) + 1;
  // What follows a text in the last column is more likely a piece of it than a column with no name.
  const width = textAt === named - 1 ? named : written.length;
  const others = [...names.keys()].filter((at) => ![textAt, idAt, dateAt].includes(at));

  return ({ cells, line: { place, number }, fault }) => {
    if (fault) throw fault;
    const text = cells[textAt];
    const ragged = `the row has ${cells.length} of the header's ${named} cells`;
    if (text === undefined) throw new EreError("input", `${place}: ${ragged}, and no text. ${QUOTE_IT}`);
    if (cells.slice(width).some((cell) => cell.trim())) {
      throw new EreError(
        "input",
        `${place}: the row has ${cells.length} cells, and the header names ${named}. ${QUOTE_IT}`,
      );
    }
    checkLimits({ characters: text.length }, place);
    for (const cell of cells) checkDecoded(cell, place);

    const date = inDateOrder(cells[dateAt]?.trim() ?? "", columns);
    const meta = others
      .filter((at) => written[at] || cells[at]?.trim())
      .map((at) => [names[at], cells[at] ?? ""]);
    const problems: Problem[] = [];
    const note = (code: string, message: string) => problems.push({ code, message: `${place}: ${message}` });
    if (cells.length < named) note("short-row", `${ragged}, and the rest were taken as empty. ${QUOTE_IT}`);
    if (!text.trim()) note("empty-text", "the row has no text, as a row of totals or units has none.");
    return {
      version: 1,
      id: cells[idAt]?.trim() || `${fileName}:${number}`,
      text,
      ...(date && { date }),
      ...(problems.length > 0 && { problems }),
      ...(meta.length > 0 && { meta: Object.fromEntries(meta) }),
    };
  };
}

const QUOTE_IT = "A cell that holds the separator or a line break must be in double quotes.";

function locate(
  role: Role,
  written: readonly string[],
  names: readonly string[],
  { line }: Row,
  columns: Columns,
): number | undefined {
  const named = namedColumn(columns, role);
  const [found] = matchingNames(names, named ?? role);
  const refuse = (fault: string): never => {
    throw new EreError("input", `${line.place}: the table has ${fault}. ${chooseAmong(names, role)}`);
  };
  if (named !== undefined && found === undefined) refuse(`no column "${named}"`);
  if (named === undefined && matchingNames(written, role).length > 1)
    refuse(`more than one column "${role}"`);
  return found === undefined ? undefined : names.indexOf(found);
}
