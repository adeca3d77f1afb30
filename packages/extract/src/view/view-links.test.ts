import { mavenEreScheme } from "@erekit/formats";
import { expect, it } from "vitest";
import { edges, marked, shown } from "../marked.fixture.ts";
import { viewLinks } from "./view-links.ts";

it("merges the relations of an event's mentions, and says how each link stands", () => {
  const relations = edges(
    "a CAUSE b 0.5",
    "a CAUSE c 0.9",
    "c CAUSE d 0.9",
    "a CAUSE d 0.9",
    "d CAUSE a 0.1",
  );
  const links = viewLinks(
    marked("[a|a] [b|b] [c|c] [d|d]", { relations, clusters: [["b", "c"]] }),
    mavenEreScheme,
  );
  expect(
    links.map((link) => [shown([link])[0], link.confidence, link.standing, shown(link.relations)]),
  ).toEqual([
    ["a CAUSE b", 0.9, "direct", ["a CAUSE c", "a CAUSE b"]],
    ["b CAUSE d", 0.9, "direct", ["c CAUSE d"]],
    ["a CAUSE d", 0.9, "implied", ["a CAUSE d"]],
    ["d CAUSE a", 0.1, "conflicting", ["d CAUSE a"]],
  ]);
});
