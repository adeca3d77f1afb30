import { describe, expect, it } from "vitest";
import { parseDate } from "./parse-date.ts";

describe("parseDate", () => {
  it.each([
    " 2024-03-25 ",
    "20240325",
    "2024/3/25",
    "25/03/2024",
    "3/25/2024",
    "25.3.2024",
    "March 25th, 2024",
    "Monday, 25 March 2024",
    "25-Mar-2024",
    "1711324800000",
    "1711324800",
  ])("reads %j", (written) => expect(parseDate(written)).toBe("2024-03-25"));

  it.each([
    ["2024-03-25T23:30:00.000Z", "2024-03-25T23:30:00"],
    ["Mon, 25 Mar 2024 23:10:00 -0500", "2024-03-25T23:10:00"],
    ["March 25, 2024 at 3pm", "2024-03-25T15:00"],
    ["March 2024", "2024-03"],
    ["02/02/2024", "2024-02-02"],
  ])("reads %j as %s", (written, iso) => expect(parseDate(written)).toBe(iso));

  it.each(["01/02/2024", "1.2.2024 10:00"])("refuses %j as ambiguous", (written) =>
    expect(() => parseDate(written)).toThrow(/day or its month first\. Write it as/),
  );

  it("names a spreadsheet's serial number", () => expect(() => parseDate("45376")).toThrow(/count of days/));

  it.each([
    "",
    "today",
    "Monday",
    "5 March",
    "25/03/24",
    "2023-02-29",
    "2024-13-01",
    "the 1990s",
    "1939-1945",
  ])("refuses %j", (written) => expect(() => parseDate(written)).toThrow(/full year\. Write it as/));
});
