import { inflect, type Verb } from "./inflect.ts";
import { readTable } from "./read-table.ts";

export interface Clause {
  /** `@` stands for a person. */
  readonly subject: string;
  readonly isPassive: boolean;
  readonly verb: Verb;
  readonly rest: string;
}

export interface Entry {
  readonly domain: string;
  readonly clause?: Clause;
  /** A singular noun phrase with its trigger in brackets. */
  readonly noun?: string;
  /** Its triggers, by which two events in one text are kept distinct. */
  readonly words: readonly string[];
  /** The event after it on its line. Each file says what that means. */
  readonly next?: Entry;
}

const CLAUSE = /^(.+?)( be)? \[(.+)\](.*)$/;

/** For each line of a lexicon file, its events. One is written `clause`, `clause = noun` or `= noun`. */
export function readLexicon(name: string): Entry[][] {
  return readTable(name).flatMap(({ heading: domain, line }) =>
    line.split(" ; ").map((chain) => parseChain(chain.split(" > "), domain)),
  );
}

function parseChain([first, ...rest]: readonly string[], domain: string): Entry[] {
  if (first === undefined) return [];
  const later = parseChain(rest, domain);
  return [{ ...parseEntry(first, domain), next: later[0] }, ...later];
}

function parseEntry(written: string, domain: string): Entry {
  const [clause, noun] = written.split("=").map((part) => part.trim());
  const words = written.match(/(?<=\[)\w+/g) ?? [];
  if (!clause) return { domain, noun, words };
  const [, subject, be, verb, rest = ""] = CLAUSE.exec(clause) ?? [];
  if (!subject || !verb) throw new Error(`"${written}" is not "subject [verb] rest".`);
  return { domain, clause: { subject, isPassive: Boolean(be), verb: inflect(verb), rest }, noun, words };
}
