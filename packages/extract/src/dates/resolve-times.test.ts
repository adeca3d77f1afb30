import * as fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { marked } from "../marked.fixture.ts";
import { resolveTimes } from "./resolve-times.ts";

const values = (markup: string, date?: string): string =>
  resolveTimes(marked(markup, date ? { date } : {}))
    .times.toSorted((a, b) => a.mention.start - b.mention.start)
    .map(({ value }) => value ?? "-")
    .join(" ");

describe("resolveTimes", () => {
  afterEach(() => {
    vi.unstubAllEnvs();
  });

  it.each([
    [
      "[Sept. 3rd, 1939] [July 1997] [12 May 793] [1066] [44 BC]",
      "1939-09-03 1997-07 0793-05-12 1066 BC0044",
    ],
    ["[the 1960s] [the 19th century] [summer of 2019] [Q3 2020]", "196X 18XX 2019-SU 2020-Q3"],
    ["[5–7 March 2020]; [two days later]; [1939–45]", "2020-03-05/2020-03-07 2020-03-09 1939/1945"],
    ["[twenty-one days]; [half an hour]; [several weeks]; [two decades]; [daily]", "P21D PT30M PXW P20Y P1D"],
    [
      "[28 February 2024]; [the next day]; at [14:05]; [an hour later]",
      "2024-02-28 2024-02-29 2024-02-29T14:05 2024-02-29T15:05",
    ],
    ["[3 June 2022]; at [23:50]; at [00:10]", "2022-06-03 2022-06-03T23:50 2022-06-04T00:10"],
    [
      "[3 June 2022]; at [11:45]; at [2:30]; at [1615]",
      "2022-06-03 2022-06-03T11:45 2022-06-03T14:30 2022-06-03T16:15",
    ],
    ["[1 May 2020]; at [2 p.m.] on [3 June 2022]", "2020-05-01 2022-06-03T14:00 2022-06-03"],
    [
      "[20 December 1941]; on [5 March]; [that night]; [two days] later",
      "1941-12-20 1942-03-05 1942-03-05TNI 1942-03-07",
    ],
    ["[January 1942]; in [November]; [the year before]", "1942-01 1942-11 1941"],
    ["from [November] to [March 2021]", "2020-11 2021-03"],
    ["[3 June 2022]; [two days] before the fire", "2022-06-03 P2D"],
    ["[3 June 2022]; [weeks later]; [the next day]", "2022-06-03 - -"],
    ["[2015]; [the next day]; at [14:05]", "2015 - T14:05"],
    ["[5 March]; [two days later]; [Monday]", "XXXX-03-05 XXXX-03-07 XXXX-WXX-1"],
    ["[28 February]; [the next day]", "XXXX-02-28 -"],
    ["[yesterday]; [last year]; [three days ago]", "- - -"],
    ["[31 February 2020]; [25:61]; [teatime]", "- - -"],
    ["On [May 3 , 2013 at 4 : 05 p . m .]; [the following Monday]", "2013-05-03T16:05 2013-05-06"],
    ["[the third of May 1999]; [the nineties]; [every Friday]", "1999-05-03 199X XXXX-WXX-5"],
    ["[2 1/2 years]; [two hours and ten minutes]; [a quarter-century]", "P2Y6M PT2H10M P25Y"],
    ["[a day or two]; [five business days]; [three quarters]; [a while]", "PXD P5D P3Q PXX"],
    ["[Mondays]; [every night]; [every other week]", "XXXX-WXX-1 XXXX-XX-XXTNI P2W"],
    ["[01/02/2024]; [25/02/2024]", "2024-02-01 2024-02-25"],
  ])("reads %s", (markup, expected) => expect(values(markup)).toBe(expected));

  it.each([
    [
      "[yesterday]; [last night]; [tomorrow morning]; [last week]; [two years ago]",
      "2024-01-02 2024-01-02TNI 2024-01-04TMO 2023-W52 2022",
    ],
    ["In [the latest quarter]; [the year-ago third quarter]; [Thanksgiving]", "2023-Q4 2022-Q3 2023-11-23"],
    ["[the second half of last year]; [the summer of last year]; [the coming year]", "2023-H2 2023-SU 2025"],
    ["[Tuesday of last week]; [the week before last]; [a week from today]", "2023-12-26 2023-W51 2024-01-10"],
    ["In [the third quarter] it earned $3, against $2 [a year earlier].", "2023-Q3 2022-Q3"],
    ["Sales rose 3% from [a year earlier], and costs 2% from [a year earlier].", "2023 2023"],
    ["It will grow over [the next year], from later in [the week].", "P1Y 2024-W01"],
    ["It sank on [Friday]. It will be raised on [Friday].", "2023-12-29 2024-01-05"],
    ["It sank on [20 December]. [Last January] it leaked.", "2023-12-20 2023-01"],
    ["On [4 July 1910] it sank. On [9 July] it rose. [Today] it rusts.", "1910-07-04 1910-07-09 2024-01-03"],
  ])("reads %s on Wednesday 3 January 2024", (markup, expected) =>
    expect(values(markup, "3 Jan 2024")).toBe(expected),
  );

  it.each(["America/New_York", "Pacific/Kiritimati"])("gives the same on a machine in %s", (zone) => {
    vi.stubEnv("TZ", zone);
    expect(values("On [10 March 2024 at 2:30 am]; [yesterday]", "2024-01-01T00:10+14:00")).toBe(
      "2024-03-10T02:30 2023-12-31",
    );
  });

  it("names an ambiguous date, and counts nothing from it", () => {
    const markup = "[3 June 2022]; [01/02/2024]; [the next day]";
    expect(values(markup)).toBe("2022-06-03 2024-XX-XX -");
    expect(resolveTimes(marked(markup)).problems).toMatchObject([{ code: "ambiguous-date" }]);
  });

  it("reports a document's date that cannot be read", () => {
    const { times, problems } = resolveTimes(marked("[today]", { date: "01/02/2024" }));
    expect([times[0]?.value, problems[0]?.code]).toEqual([undefined, "unreadable-date"]);
  });

  it("keeps a given value, and counts from it", () => {
    const document = marked("[Easter]; [the next day]");
    const mentions =
      document.mentions?.map((time, index) => (index ? time : { ...time, value: "2024-03-31" })) ?? [];
    expect(resolveTimes({ ...document, mentions }).times.map(({ value }) => value)).toEqual([
      "2024-03-31",
      "2024-04-01",
    ]);
  });

  it("gives a well-formed value or none for any jumble of words", async () => {
    const word = fc.constantFrom(
      ..."the next last 0 3 31 0000 9999 99999999999999999999 years days hours ago later May Friday night 14:05 pm early weekend winter constructor - 1/2".split(
        " ",
      ),
    );
    const time = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => `[${words.join(" ")}]`);
    const wellFormed = (times: string[]): void => {
      expect(values(times.join("; "), "2024-01-03")).toMatch(/^[\dA-Z_:./ -]+$/);
    };
    await fc.assert(fc.property(fc.array(time, { minLength: 1, maxLength: 5 }), wellFormed), {
      numRuns: 600,
    });
  });
});
