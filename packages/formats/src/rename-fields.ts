import { type Columns, EreError } from "@erekit/ere-types";
import { chooseAmong, inDateOrder, matchingNames, namedColumn, ROLES } from "./columns.ts";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const keyOf = (fields: Fields, name: string): string | undefined =>
  matchingNames(Object.keys(fields), name)[0];

/** The value at a path such as `fields.summary`. */
const dig = (value: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce((parent, name) => (isFields(parent) ? parent[keyOf(parent, name) ?? ""] : undefined), value);

/** A JSON record with its text, id and date under our names. `onAbsent` hears of a named field that it lacks. */
export function renameFields(
  record: unknown,
  place: string,
  columns: Columns,
  onAbsent: (message: string) => void,
): unknown {
  if (!isFields(record)) return record;
  const rest = { ...record };
  const ours: Fields = {};
  const displaced: Fields = {};
  for (const role of ROLES) {
    const named = namedColumn(columns, role);
    const name = named ?? role;
    const key = Object.hasOwn(record, name) ? name : keyOf(record, name);
    const value = key === undefined ? dig(record, name) : record[key];
    if (value === undefined && (named !== undefined || role === "text")) {
      const message = `${place}: there is no field "${name}". ${chooseAmong(Object.keys(record), role)}`;
      if (role === "text") throw new EreError("input", message);
      onAbsent(message);
    }
    if (key !== undefined) delete rest[key];
    for (const own of named === undefined ? [] : matchingNames(Object.keys(rest), role)) {
      displaced[own] = rest[own];
      delete rest[own];
    }
    ours[role] = role === "id" && value === "" ? undefined : value;
  }
  if (typeof ours.date === "string") ours.date = inDateOrder(ours.date, columns);
  if (Object.keys(displaced).length === 0) return { ...rest, ...ours };
  const meta = rest.meta ?? {};
  return { ...rest, ...ours, meta: isFields(meta) ? { ...displaced, ...meta } : meta };
}
