import type { Mention } from "@erekit/ere-types";
import { describe, expect, it } from "vitest";
import { marked } from "../marked.fixture.ts";
import { addTimes } from "./add-times.ts";
import { resolveTimes } from "./resolve-times.ts";

const values = (text: string, date?: string, tagged: readonly Mention[] = []): string =>
  resolveTimes({ version: 1, id: "d", text, date, mentions: addTimes(text, tagged) })
    .times.toSorted((a, b) => a.mention.start - b.mention.start)
    .map(({ value }) => value ?? "-")
    .join(" ");

describe("times found by the rules", () => {
  it.each([
    [
      "On 07MAR2021, 8-Mar-2021, 2021/03/09 and 10. March 2021",
      "2021-03-07 2021-03-08 2021-03-09 2021-03-10",
    ],
    ["In 2021 Oct, in 1904-05, in AD 79, on Christmas Eve 1524", "2021-10 1904/1905 0079 1524-12-24"],
    ["At 0745 local time, at 09.15 hrs, at 14h30, at 1647:33", "T07:45 T09:15 T14:30 T16:47:33"],
    ["At 4 in the afternoon, at quarter to five, at half past seven", "T16:00 T16:45 T19:30"],
    ["At 0610 it left. It flew until 1315 at 1500 feet.", "T06:10 T13:15"],
    ["[29/Jun/2022:03:28:53 +0000] and 20240305T142210Z", "2022-06-29T03:28:53Z 2024-03-05T14:22:10Z"],
    ["It failed on 5\nMarch 2024 at\n14:05.", "2024-03-05 2024-03-05T14:05"],
  ])("reads the spellings of %j", (text, expected) => expect(values(text)).toBe(expected));

  it.each([
    ["On 3 June 2020, about 1247 Pacific daylight time", "2020-06-03 2020-06-03T12:47-07:00"],
    ["At 2020-01-03 09:00 PT and 2020-07-03 09:00 PT", "2020-01-03T09:00-08:00 2020-07-03T09:00-07:00"],
    [
      "At 09:00. All times are in GMT+2. At 10:00, 11:00 UTC and 12:00 local time",
      "T09:00 T10:00+02:00 T11:00Z T12:00",
    ],
    ["At 10:39 a.m. CST (1639 UTC), and ten minutes later", "T10:39-06:00 T10:49-06:00"],
  ])("keeps the zones of %j", (text, expected) => expect(values(text)).toBe(expected));

  it.each([
    ["From 1:30 to 3:10 pm", "T13:30 T15:10"],
    ["Between 11 and 1 pm EST", "T11:00-05:00 T13:00-05:00"],
    ["From 3 to 5 June 2021, and 48 hours later", "2021-06-03 2021-06-05 2021-06-07"],
    ["At 8-9 PM", "T20:00/T21:00"],
    ["From 23:00 to 01:00 on 5 May 2020", "2020-05-04T23:00 2020-05-05T01:00 2020-05-05"],
    ["On 5 May 2020 from 22:00 to 14:00", "2020-05-05 2020-05-05T22:00 2020-05-06T14:00"],
  ])("lets the ends of %j complete each other", (text, expected) => expect(values(text)).toBe(expected));

  it.each([
    ["It leaked two weeks after 20 February 2020.", "2020-03-05"],
    [
      "The fire began on 3 May 2020. He left on 9 May. She came two days after the fire.",
      "2020-05-03 2020-05-09 2020-05-05",
    ],
    ["He left on 9 May 2020, two days after the wedding.", "2020-05-09 -"],
    [
      "It sank on 2 May 2020. It had been sold on 1 June 2011. It rose the next day.",
      "2020-05-02 2011-06-01 2020-05-03",
    ],
    [
      "He spoke on 3 July. He left on 4 August 2006, and came back on the 20th.",
      "2006-07-03 2006-08-04 2006-08-20",
    ],
  ])("counts from the right time in %j", (text, expected) => expect(values(text)).toBe(expected));

  it.each([
    ["She arrives on Friday. It sank on Friday.", "2024-01-05 2023-12-29"],
    ["The trial was adjourned until 20 October.", "2024-10-20"],
    ["It will be done in two days. It was done in two days.", "2024-01-05"],
    ["Sales fell in the second quarter.", "2023-Q2"],
    ["It failed on 01/02/2024.", "2024-01-02"],
    ["It failed this morning at 7.", "2024-01-03TMO 2024-01-03T07:00"],
    ["It failed at eleven last night.", "2024-01-02T23:00 2024-01-02TNI"],
    ["It failed this morning at 7 sites.", "2024-01-03TMO"],
    [
      "The engine would not start on Friday. He would fly to the United States on Friday.",
      "2023-12-29 2024-01-05",
    ],
    ["On Friday, the national union of drivers plans to strike.", "2024-01-05"],
    ["It opened in February. It is to be sold in February.", "2023-02 2024-02"],
  ])("reads %j on Wednesday 3 January 2024", (text, expected) =>
    expect(values(text, "2024-01-03")).toBe(expected),
  );

  it.each([
    "We moved to version [2.10.21] and build [2019].",
    "Flight [1549] carried [1800] passengers.",
    "A [45-year-old] man, [3 years] old, met [June], and [April] smiled.",
    "A 1:10 dilution cost $2000 at 10.25 percent. See CVE-2021-44228 and host:2020.",
  ])("finds none in %j, whatever a tagger says", (markup) => {
    const { text, mentions } = marked(markup);
    expect(values(text, "2024-01-03", mentions)).toBe("");
  });
});
