import type { Mention, Problem } from "@erekit/ere-types";
import type { LinkLine } from "./link-lines.ts";

export interface WrittenEvent {
  readonly number: string;
  /** With its head in square brackets. */
  readonly quotation: string;
  /** The number of the event that it mentions again. */
  readonly same?: string;
  readonly notes: Pick<Mention, "status" | "when" | "key">;
}

export interface WrittenChain {
  readonly line: LinkLine;
  /** Each is linked to the next. */
  readonly ids: readonly string[];
}

export interface Markup {
  readonly events: readonly WrittenEvent[];
  readonly chains: readonly WrittenChain[];
  /** Whether it says that there is nothing, as opposed to saying nothing that can be read. */
  readonly saysNone: boolean;
  readonly problems: readonly Problem[];
}

const EVENT = /^(?:[-*•]\s+)?(\d+)[.):]?\s+(\S.*)$/;
const HEADING = /^[-*•#`\s]*([^:：]*[^:：*`\s])[*`\s]*[:：][*`\s]*(.*)$/;
const NONE = /^\W*none\W*$/i;
const DAY = /(?:BC)?[\dX]{4}(?:-(?:0[1-9]|1[0-2]|XX)(?:-(?:0[1-9]|[12]\d|3[01]|XX))?)?/.source;
const CLOCK = /T(?:[01]\d|2[0-4]):[0-5]\d(?::[0-5]\d)?(?:Z|[+-]\d\d:\d\d)?/.source;
const WHEN = new RegExp(`^(?:${DAY}(?:${CLOCK})?|${CLOCK})$`);
const STATUSES = new Map([
  ["not", "negated"],
  ["maybe", "hypothetical"],
] as const);

/** Reads an answer's lines of events and of links. Prose around them is passed over. */
export function parseMarkup(text: string, lines: readonly LinkLine[]): Markup {
  const events: WrittenEvent[] = [];
  const chains: WrittenChain[] = [];
  const problems: Problem[] = [];
  const complain = (message: string): void => void problems.push({ code: "unreadable-line", message });
  let saysNone = false;
  // A model may write a kind's links on the lines below its name.
  let open: LinkLine | undefined;

  for (const row of text.split(/[\r\n]+/).map((one) => one.trim())) {
    const [, heading, rest = row] = HEADING.exec(row) ?? [];
    const line = lines.find((one) => one.heading === heading?.toLowerCase());
    const [, number, body = ""] = EVENT.exec(row) ?? [];
    const isLinks = /^\W*[et]?\d+\s*(?:[<>→]|->)/i.test(rest);
    if (line || (open && isLinks && heading === undefined)) {
      open = line ?? (open as LinkLine);
      if (NONE.test(rest)) saysNone = true;
      else chains.push(...parseChains(rest, open, complain));
    } else if (isLinks) {
      open = undefined;
      complain(`"${row}" is no kind of link that was asked for`);
    } else if (number) events.push(parseEvent(number, body, complain));
    else if (NONE.test(row)) saysNone = true;
    else if (/\[.+\].*\|/.test(row)) complain(`"${row}" has no number`);
  }
  return { events, chains, saysNone, problems };
}

function parseEvent(number: string, body: string, complain: (message: string) => void): WrittenEvent {
  // A quotation from a table has bars of its own, but those before its head cannot open the notes.
  const bar = body.indexOf("|", body.lastIndexOf("]") + 1);
  const written = bar < 0 ? "" : body.slice(bar).replace(/=\s+/g, "=");
  let same: string | undefined;
  let notes: WrittenEvent["notes"] = {};
  for (const note of written.match(/[^\s|,;]+/g) ?? []) {
    const status = STATUSES.get(note.toLowerCase() as "not");
    if (status) notes = { ...notes, status };
    else if (note.toLowerCase() === "key") notes = { ...notes, key: true };
    else if (/^=\d+$/.test(note)) same = note.slice(1);
    else if (WHEN.test(note)) notes = { ...notes, when: note };
    else complain(`"${note}" is no note, in "${number} ${body}"`);
  }
  return { number, quotation: (bar < 0 ? body : body.slice(0, bar)).trim(), ...(same && { same }), notes };
}

/** `1>2>3` is a chain, and `1>2,3` links 1 to both. The other sign could mean either direction, so it is refused. */
function parseChains(text: string, line: LinkLine, complain: (message: string) => void): WrittenChain[] {
  const sign = line.ordersStarts ? "<" : ">";
  const chain = new RegExp(`\\b([et]?\\d+(?:${sign}[et]?\\d+)+)((?:, ?[et]?\\d+\\b(?![<>]))*)`, "g");
  const chains: WrittenChain[] = [];
  const left = text
    .toLowerCase()
    .replace(/->|→/g, sign)
    .replace(/\s+/g, " ")
    .replace(/ ?([<>]) ?/g, "$1")
    .replace(chain, (_, linked: string, more: string) => {
      const ids = linked.split(sign);
      chains.push({ line, ids });
      for (const id of more.match(/\w+/g) ?? []) chains.push({ line, ids: [ids.at(-2) as string, id] });
      return " ";
    });
  if (/[\p{L}\p{N}]/u.test(left)) complain(`"${left.trim()}" is no link, after "${line.heading}:"`);
  return chains;
}
