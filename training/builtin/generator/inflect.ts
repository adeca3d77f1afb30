import { readLists } from "./read-table.ts";

export interface Verb {
  readonly base: string;
  readonly present: string;
  readonly past: string;
  readonly participle: string;
  readonly ing: string;
}

const verbs = readLists("verbs");
const irregular = new Map(verbs("irregular").map((forms) => [forms.split(" ")[0], forms.split(" ")]));
const doubling = new Set(verbs("doubling").flatMap((line) => line.split(" ")));
const SHORT_SYLLABLE = /^(?:qu|[^aeiou])+[aeiou][^aeiouwxy]$/;

/** The forms of a verb, which may have a particle. */
export function inflect(base: string): Verb {
  const [head = "", ...particle] = base.split(" ");
  const whole = (form: string): string => [form, ...particle].join(" ");
  const stem = SHORT_SYLLABLE.test(head) || doubling.has(head) ? head + head.slice(-1) : head;
  const withI = (word: string): string => word.replace(/(?<=[^aeiou])y$/, "ie");
  const [, past = `${withI(stem).replace(/e$/, "")}ed`, participle = past] = irregular.get(head) ?? [];
  return {
    base,
    present: whole(/(s|x|z|ch|sh|o)$/.test(head) ? `${head}es` : `${withI(head)}s`),
    past: whole(past),
    participle: whole(participle),
    ing: whole(`${stem.replace(/ie$/, "y").replace(/(?<!e)e$/, "")}ing`),
  };
}
