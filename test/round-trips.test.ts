import { type EventDocument, judgedPairs, parseScheme, tasksByLabel } from "@erekit/ere-types";
import { mavenEreScheme } from "@erekit/formats";
import { closure } from "@erekit/transitivity";
import { readDocuments } from "erekit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convert, links, read, submit } from "./support/annotator.ts";
import { anyDocument } from "./support/any-document.ts";
import { dataPath, describeWithData } from "./support/corpora.ts";
import { chainOf, marked, storm } from "./support/documents.ts";

const TASKS = tasksByLabel(mavenEreScheme.tasks);
const markedDocument = anyDocument.filter(({ mentions }) => mentions.length > 0);
const closed = ({ relations = [], clusters }: EventDocument) => closure(relations, { clusters });
const isNegative = (document: EventDocument, { source, label, target }) =>
  judgedPairs(document, TASKS.get(label))(source, target) &&
  !document.relations.some(
    (one) =>
      TASKS.get(one.label) === TASKS.get(label) &&
      [source, target].every((id) => id === one.source || id === one.target),
  );

/** Sends documents through a tool. The annotator deletes the `deleted`th arrow, and `forgets` loses our record. */
const TOOLS = {
  async brat(documents, { deleted = -1, forgets = false, scheme = undefined } = {}) {
    const { files } = await convert(documents, { to: "brat", scheme });
    for (const name of Object.keys(files)) {
      if (name.endsWith(".ann"))
        files[name] = files[name].replace(new RegExp(`^R${deleted + 1}\t.*\n`, "m"), "");
      if (name.endsWith(".erekit") && forgets) delete files[name];
    }
    return (await read(files)).documents;
  },
  async "label-studio"(documents, { deleted = -1, forgets = false, scheme = undefined } = {}) {
    const { files } = await convert(documents, { to: "label-studio", scheme });
    const exported = submit(files["tasks.json"], (results, data) => {
      if (forgets) delete data.erekit;
      const gone = results.filter(({ type }) => type === "relation")[deleted];
      return results.filter((result) => result !== gone);
    });
    return (await read({ "export.json": exported })).documents;
  },
};

describe.each(Object.entries(TOOLS))("through %s", (tool, send) => {
  test("a document survives whole, and what follows from its links is never a negative", () =>
    fc.assert(
      fc.asyncProperty(fc.array(anyDocument, { minLength: 1, maxLength: 2 }), async (documents) => {
        const back = await send(documents);
        expect(back.map(({ annotated: _, ...rest }) => rest)).toEqual(documents);
        for (const document of back)
          expect(closed(document).filter((edge) => isNegative(document, edge))).toEqual([]);
      }),
      { numRuns: 100 },
    ));

  test("the tool's own files hold the text, the mentions and the graph, without our record", () =>
    fc.assert(
      fc.asyncProperty(markedDocument, async (document) => {
        const [back] = await send([document], { forgets: true });
        const outline = (one: EventDocument) => {
          const at = (id: string) => one.mentions.findIndex((mention) => mention.id === id);
          return {
            text: one.text,
            mentions: one.mentions.map(({ id: _id, parts: _parts, value: _value, ...shown }) => shown),
            links: new Set(
              closed(one).map(({ source, label, target }) => `${at(source)} ${label} ${at(target)}`),
            ),
            clusters: new Set(
              one.clusters?.filter(({ length }) => length > 1).map((ids) => ids.map(at).join()),
            ),
          };
        };
        expect(outline(back)).toEqual(outline(document));
      }),
      { numRuns: 100 },
    ));

  test("when an arrow is deleted, a hidden link stays just if it still follows, and is otherwise unknown", () =>
    fc.assert(
      fc.asyncProperty(markedDocument, fc.nat(3), async (document, deleted) => {
        const [[back], [drawn], [shown]] = await Promise.all([
          send([document], { deleted }),
          send([document], { deleted, forgets: true }),
          send([document], { forgets: true }),
        ]);
        const inOurIds = (edges) => {
          const id = (region: string) => document.mentions[Number(region.slice(1)) - 1].id;
          return edges.map(({ source, label, target }) => `${id(source)} ${label} ${id(target)}`);
        };
        const [follows, seen] = [inOurIds(closed(drawn)), inOurIds(shown.relations ?? [])];
        expect(links(back)).toEqual(
          links(document).filter((link) =>
            seen.includes(link) ? inOurIds(drawn.relations ?? []).includes(link) : follows.includes(link),
          ),
        );
        const hidden = document.relations.filter((_, at) => !seen.includes(links(document)[at]));
        expect(hidden.filter((edge) => isNegative(back, edge))).toEqual([]);
      }),
      { numRuns: 100 },
    ));

  test("a deleted link is a negative", async () => {
    const [back] = await send([storm], { deleted: 1 });
    expect(links(back)).toEqual(["storm CAUSE flooded", "ruined PRECONDITION sold"]);
    expect(back.annotated).toEqual({ tasks: ["causal"], unknownPairs: { causal: [["storm", "ruined"]] } });
  });

  test("a scheme of one's own travels along, whatever its labels are called", async () => {
    const labels = ["fixes it", "fixes_it", "Event", "修复 <&>"];
    const scheme = parseScheme({
      name: "own",
      tasks: [
        { name: "response", description: "x", labels: labels.map((name) => ({ name, description: "y" })) },
      ],
    });
    const relations = labels.map((label) => ({ source: "a", label, target: "b" }));
    const document = marked("own", "[a] [b]", "", {
      scheme: "own",
      relations,
      annotated: { tasks: ["response"] },
    });
    expect(await send([document], { scheme })).toEqual([document]);
  });

  test("a document too long to list what follows teaches no negatives, and says so", async () => {
    const long = chainOf(1100);
    const far = { source: "step0", label: "CAUSE", target: "step9" };
    const [back] = await send([{ ...long, relations: [...long.relations, far] }]);
    expect(back.relations).toHaveLength(1100);
    expect(back.annotated.pairs.causal).toHaveLength(1100);
    expect(back.problems.map(({ code }) => code)).toEqual(["no-negatives"]);
  });

  test("what cannot be marked is counted", async () => {
    const { losses } = await convert(
      [marked("a", "[x][ ][y]", "", { relations: [{ source: "x", label: "CAUSE", target: " " }] })],
      { to: tool },
    );
    expect(Object.values(losses)).toEqual([1, 1]);
  });

  describeWithData("real corpora", () => {
    test.each(["hieve", "matres"])("%s's test split survives", async (corpus) => {
      const documents: EventDocument[] = [];
      for await (const one of readDocuments([dataPath(corpus)], { split: "test" })) documents.push(one);
      const back = await send(documents);
      expect(back.map((one) => ({ ...one, annotated: undefined }))).toEqual(
        documents.map((one) => ({ ...one, annotated: undefined })),
      );
      for (const [at, { annotated }] of documents.entries())
        expect(back[at].annotated).toMatchObject(annotated);
    });
  });
});
