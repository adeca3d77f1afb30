import type { Markdown } from "@erekit/ere-types";
import { h } from "hastscript";
import PostalMime, { type Email } from "postal-mime";
import { parseHtml } from "./html/parse-html.ts";
import { writeMarkdown } from "./html/write-markdown.ts";
import { Refusal } from "./refusal.ts";

const ENCRYPTED = /^(?:multipart\/encrypted|application\/(?:x-)?pkcs7-mime)/i;
/** The names that RFC 5322 allows in the place of an offset. */
const ZONES: Readonly<Record<string, string>> = {
  EDT: "-04",
  EST: "-05",
  CDT: "-05",
  CST: "-06",
  MDT: "-06",
  MST: "-07",
  PDT: "-07",
  PST: "-08",
};

export async function convertEmail(bytes: Uint8Array): Promise<Markdown> {
  // The library would take a message whose lines end in CR alone for one long header.
  const lines = bytes.includes(0x0a) ? bytes : bytes.map((byte) => (byte === 0x0d ? 0x0a : byte));
  const email = await PostalMime.parse(lines);
  if (!email.from && !email.date && !email.subject && !header(email, "content-type"))
    throw new Error("no From, Date or Subject header");
  if (ENCRYPTED.test(header(email, "content-type")) || email.text?.startsWith("-----BEGIN PGP MESSAGE"))
    throw new Refusal(
      "is encrypted, or sealed with S/MIME. Open it in your mail program, and save its text.",
    );

  const subject = writeMarkdown(h(null, email.subject ? h("h1", email.subject) : []));
  // People indent a list in a mail, and Markdown would take it for code.
  const plain = email.text?.replace(/^[ \t]+/gm, "").trim();
  // Only the HTML part keeps a table's rows.
  const body = (email.html && writeMarkdown(parseHtml(email.html))) || plain;
  const attached = email.attachments.filter(({ related }) => !related);
  const names = attached.map(({ filename, mimeType }) => JSON.stringify(filename ?? mimeType)).join(", ");
  return {
    text: [subject, body && `${body.trimEnd()}\n`].filter(Boolean).join("\n"),
    date: sentAt(email),
    omissions: names ? [`Its attachments were not read: ${names}. Save them, and give them as files.`] : [],
  };
}

const header = ({ headers }: Email, name: string): string =>
  headers.find(({ key }) => key === name)?.value ?? "";

/** On the sender's clock. The library gives UTC, in which "yesterday" may be another day. */
function sentAt(email: Email): string | undefined {
  if (!email.date?.endsWith(".000Z")) return email.date;
  const [, clockZone] = /:\d\d\s+([+-]\d{4}|[A-Z]+)/.exec(header(email, "date")) ?? [];
  // With no zone, the library took the clock for this machine's.
  if (!clockZone) {
    const local = Temporal.Instant.from(email.date).toZonedDateTimeISO(Temporal.Now.timeZoneId());
    return local.toPlainDateTime().toString();
  }
  const timeZone = ZONES[clockZone] ?? (/^[+-]/.test(clockZone) ? clockZone : "UTC");
  return Temporal.Instant.from(email.date).toString({ timeZone });
}
