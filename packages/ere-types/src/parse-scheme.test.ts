import { expect, it } from "vitest";
import { parseScheme } from "./parse-scheme.ts";

const label = (name: string) => ({ name, description: "A puts B right" });
const task = { name: "response", description: "what was done", labels: [label("FIXES")] };

it("fills in the kinds and the rules' labels", () => {
  expect(parseScheme({ name: "mine", tasks: [task] })).toEqual({
    name: "mine",
    tasks: [{ ...task, kinds: ["event"] }],
    rules: { labels: ["FIXES"] },
  });
});

it.each<[object, RegExp]>([
  [{ tasks: [{ ...task, lables: [] }] }, /^mine.yaml: tasks\[0\]: .*"lables"/],
  [{ tasks: [task, { ...task, name: "other", labels: [label("fixes")] }] }, /label "fixes" is there twice/],
  [{ tasks: [{ ...task, clusters: true, labels: [label("A"), label("B")] }] }, /has one label/],
  [{ rules: { labels: [] } }, /rules.labels lacks "FIXES"/],
])("refuses faulty scheme %#", (fields, message) => {
  expect(() => parseScheme({ name: "mine", tasks: [task], ...fields }, "mine.yaml")).toThrow(message);
});
