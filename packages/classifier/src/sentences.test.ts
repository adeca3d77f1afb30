import { expect, it } from "vitest";
import { sentenceStarts } from "./sentences.ts";
import { splitWords } from "./words.ts";

const startsOf = (text: string) => sentenceStarts(text, splitWords(text));

it("splits a text the same however it is wrapped", () => {
  const text =
    "The pump that the crew had fitted in March 2019. Then it failed at 14:05 - a seal had burst - and the alarm rang until the night shift came with spares.";
  expect(startsOf(text)).toHaveLength(2);
  for (let width = 20; width <= 90; width++) {
    const wrapped = text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\r\n");
    expect(startsOf(wrapped), wrapped).toEqual(startsOf(text));
  }
});

it("starts a sentence at each list item and log entry, in a wrapped text too", () => {
  expect(
    startsOf("Log\n14:05 the pump failed and\nthen it stopped for the day\n14:10 it rang\n- done"),
  ).toHaveLength(4);
});
