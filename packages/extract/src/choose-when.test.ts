import { expect, test } from "vitest";
import { chooseWhen } from "./choose-when.ts";

const VALUES = {
  day: "2024-03-04",
  early: "2024-03-04T14:05",
  late: "2024-03-04T16:00",
  long: "PT2H",
  span: "1914/1918",
};
const choose = (confidences: Record<string, number>, dayOnly = false) =>
  chooseWhen(
    Object.entries(confidences).map(([time, confidence]) => ({ time, dayOnly, confidence })),
    (time) => VALUES[time],
  );

test.each([
  ["the finest likely value", { day: 0.5, early: 0.4 }, "2024-03-04T14:05"],
  ["the day on which unlikely clock times agree", { early: 0.3, late: 0.3 }, "2024-03-04"],
  ["the start of a span", { span: 0.9 }, "1914"],
  ["nothing for a duration", { long: 0.9 }, undefined],
  ["nothing for a time with no value", { unread: 0.9 }, undefined],
  ["nothing if no date is likely", { day: 0.1 }, undefined],
])("it gives %s", (_, confidences, value) => {
  expect(choose(confidences)?.value).toBe(value);
});

test("an event on a clock time's day is not held by that time", () => {
  expect(choose({ early: 0.9 }, true)).toMatchObject({ value: "2024-03-04", time: undefined });
});
