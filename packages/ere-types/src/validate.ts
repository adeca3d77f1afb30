import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { EreError } from "./error.ts";

/** Text, or a whole number that JSON holds exactly. */
export const idSchema = z
  .union([z.string().min(1), z.int()], { error: "expected text or a whole number of up to 15 digits" })
  .transform(String);

export const kindSchema = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(["event", "time"]));

/** A field that may be left out, or be `null` as data frames write it. */
export const optional = <T extends z.ZodType>(schema: T) =>
  schema.nullish().transform((value) => value ?? undefined);

// Compiled on first use: a closed document has thousands of relations to check.
const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Checks outside data. The error names `place` and the first faulty field. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, place: string): T {
  const fast = (compiled.get(schema) ?? z.compile(schema)) as z.ZodType<T>;
  compiled.set(schema, fast);
  const result = fast.safeParse(value);
  if (result.success) return result.data;
  const [first, ...rest] = result.error.issues;
  const field = first?.path.length ? `${toDotPath(first.path)}: ` : "";
  const fault = first?.message
    .replace(/^Invalid input: /, "")
    .replace("received undefined", "but it is missing");
  const more = rest.length ? ` (and ${rest.length} more)` : "";
  throw new EreError("input", `${place}: ${field}${fault}${more}.`);
}
