import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";

/** A field for each option, so that the compiler refuses a schema that lacks one. */
export type FieldsFor<Options> = { readonly [Key in keyof Required<Options>]: z.ZodType<Options[Key]> };

export const count = z.int().positive();
export const text = z.string().trim().min(1);

/** Names go into file names and comma-separated flags. A bare number would lose its place in a mapping. */
export const name = z
  .string()
  .regex(
    /^(?!\d+$)\w[\w.+-]*$/,
    'a name has letters, digits, "-", "_", "." and "+" only, and not digits alone',
  );

/** A list, of which one item may be written without brackets. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (value) => (value === undefined || Array.isArray(value) ? value : [value]),
    z.array(item).min(1, "the list is empty"),
  );

/** What to write in place of a name that is not among the known ones. */
export function suggest(written: string, known: readonly string[]): string {
  const bare = (word: string): string => word.toLowerCase().replace(/[-_ ]/g, "");
  const nearest = closest(bare(written), known.map(bare)) ?? "";
  const meant = known.find((word) => bare(word) === nearest);
  return meant !== undefined && distance(bare(written), nearest) <= Math.ceil(written.length / 4)
    ? `Did you mean "${meant}"?`
    : `Choose from: ${known.join(", ")}.`;
}

/** A mapping with these keys alone. `hints` answer the likely keys that belong elsewhere. */
export const section = <Shape extends z.ZodRawShape>(shape: Shape, hints: Record<string, string> = {}) =>
  z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      const fix = Object.hasOwn(hints, key) ? hints[key] : suggest(key, Object.keys(shape));
      return `there is no such key. ${fix}`;
    },
  });
