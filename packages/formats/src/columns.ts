import type { Columns } from "@erekit/ere-types";

/** The parts of a document that the user's own columns can hold. */
export const ROLES = ["text", "id", "date"] as const;
export type Role = (typeof ROLES)[number];

export const namedColumn = (columns: Columns, role: Role): string | undefined => columns[`${role}Column`];

const plain = (name: string): string => name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();

/** The names that are `wanted` in some letter case and spacing. One that is spelled exactly so comes first. */
export function matchingNames(names: readonly string[], wanted: string): string[] {
  const key = plain(wanted);
  return names
    .filter((name) => plain(name) === key)
    .sort((a, b) => Number(b === wanted) - Number(a === wanted));
}

/** For a message: which names there are, and how to choose one. */
export function chooseAmong(names: readonly string[], role: Role): string {
  const listed = names.slice(0, 20).map((name) => JSON.stringify(name.slice(0, 40)));
  return `There is: ${listed.join(", ")}${names.length > 20 ? ", …" : ""}. Name the right one with \`${role}Column\`.`;
}

/** With a known order, 01/02/2024 or 1.2.24 starts as ISO 8601. Any other spelling stays as it was written. */
export function inDateOrder(written: string, { dateOrder }: Columns): string {
  if (!dateOrder) return written;
  return written.replace(
    /^\s*(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?!\d)/,
    (whole, first, _, second, digits) => {
      const [day, month] = dateOrder === "day-first" ? [first, second] : [second, first];
      // As dates within a text are read.
      const century = digits.length > 2 ? "" : Number(digits) > 50 ? "19" : "20";
      return Number(month) > 12
        ? whole
        : `${century}${digits}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
    },
  );
}

/** A second "note" is "note (2)", and a third column with no name is "column 3". */
export function distinctNames(written: readonly string[]): string[] {
  const taken = new Set<string>();
  return written.map((given, at) => {
    const base = given || `column ${at + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base} (${copy})`;
    taken.add(name);
    return name;
  });
}
