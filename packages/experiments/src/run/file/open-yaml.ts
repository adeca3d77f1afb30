import { EreError } from "@erekit/ere-types";
import { readYamlText } from "erekit";
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { suggest } from "./fields.ts";

/** The keys and indices that lead to a value. */
export type Place = readonly PropertyKey[];

export interface YamlFile {
  readonly value: unknown;
  /** Throws, with the line and the keys of the place. */
  refuse(place: Place, fault: string): never;
  /** `placeOf` says where a part of the value was written. */
  check<T>(schema: z.ZodType<T>, value: unknown, placeOf?: (inner: Place) => Place): T;
}

/** A YAML file that can say where each of its values was written. */
export async function openYaml(path: string): Promise<YamlFile> {
  const lineCounter = new LineCounter();
  const document = parseDocument(await readYamlText(path), { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number): string => `${path}:${lineCounter.linePos(offset).line}`;
  const [fault] = document.errors;
  if (fault) {
    const fix =
      fault.code === "DUPLICATE_KEY"
        ? "Remove one."
        : "Check its indentation, and quote text with : or { in it.";
    throw new EreError("input", `${at(fault.pos[0])}: ${fault.message}. ${fix}`);
  }

  /** As far along the place as the file goes. */
  function follow(place: Place): { offset: number; written: string } {
    let node: unknown = document.contents;
    let [offset, written] = [0, ""];
    for (const step of place) {
      if (isAlias(node)) node = node.resolve(document);
      // One item may stand for a list.
      if (typeof step === "number" && !isSeq(node)) continue;
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && key.value === step)
        : undefined;
      node = isSeq(node) ? node.items[step as number] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
      written += typeof step === "number" ? `[${step}]` : `${written && "."}${String(step)}`;
    }
    return { offset, written };
  }
  function describe(place: Place, message: string): string {
    const { offset, written } = follow(place);
    return `${at(offset)}: ${written && `${written}: `}${message.replace(/(?<![.?])$/, ".")}`;
  }

  return {
    value: toValue(() => document.toJS(), path),
    refuse(place, message) {
      throw new EreError("input", describe(place, message));
    },
    check(schema, value, placeOf = (inner) => inner) {
      const result = schema.safeParse(value, { error: reword });
      if (result.success) return result.data;
      const lines = result.error.issues.map((issue) => {
        const place = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0] ?? ""] : issue.path;
        const { message } = issue.code === "invalid_key" ? (issue.issues[0] ?? issue) : issue;
        return describe(placeOf(place), message.replace(/^Invalid input: /, ""));
      });
      throw new EreError("input", lines.join("\n"));
    },
  };
}

/** An alias with no anchor is found only now. */
function toValue(read: () => unknown, path: string): unknown {
  try {
    return read();
  } catch (cause) {
    throw new EreError("input", `${path}: ${(cause as Error).message}.`, { cause });
  }
}

const KINDS: Readonly<Record<string, string>> = {
  object: "keys with values",
  record: "keys with values",
  array: "a list",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

function reword(issue: z.core.$ZodRawIssue): string | undefined {
  const written = JSON.stringify(issue.input)?.slice(0, 60);
  if (issue.code === "invalid_value")
    return `it cannot be ${written}. ${suggest(String(issue.input), issue.values.map(String))}`;
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "it is missing. Add it.";
  return `expected ${KINDS[issue.expected] ?? issue.expected}, not ${issue.input === null ? "nothing" : written}`;
}
