import { causes, openEncoder, timeline, why } from "erekit";
import { afterAll, describe, expect, test } from "vitest";
import { findNeighbours } from "../packages/erekit/src/questions/find-neighbours.ts";
import { graph } from "../packages/questions/src/graph.fixture.ts";

// The real sentence encoder, which the first run downloads.
const encoder = openEncoder();
afterAll(() => encoder[Symbol.asyncDispose]());
const options = { encoder };
const phrases = (events) => events.map(({ phrase }) => phrase);

const plant = graph(
  "plant",
  "{The substation was [flooded]} on the river bank. {The plant lost [power]}, and {a fuse had [blown]} too. " +
    "{The reactor [shut down]|key}. {The manager [resigned]}.",
  "1>2:0.9 2>4:0.9 3>4:0.5",
);
const storm = graph(
  "storm",
  "{A storm [burst] the dam} by the river. So {the substation [flooded]}, next to the plant.",
  "1>2:0.8",
);

describe("why", () => {
  test("finds the event in other words, and gives the most confident chain first", async () => {
    const { event, chains } = await why("Why did the reactor stop working?", [plant], options);
    expect(event.phrase).toBe("The reactor shut down");
    expect(chains.map(phrases)).toEqual([
      ["The substation was flooded", "The plant lost power", "The reactor shut down"],
      ["a fuse had blown", "The reactor shut down"],
    ]);
    expect(chains[0].map(({ confidence }) => confidence)).toEqual([undefined, 0.9, 0.9]);
  });

  test("follows a chain into another document of the same story", async () => {
    const { chains } = await why("what caused the reactor shutdown", [plant, storm], options);
    expect(chains[0].map(({ document, mention }) => `${document} ${mention}`)).toEqual([
      "storm 1",
      "plant 1",
      "plant 2",
      "plant 4",
    ]);
  });

  test("tells no match from no known cause", async () => {
    expect(await why("Why did the singer cancel her tour?", [plant], options)).toEqual({
      chains: [],
      alternatives: [],
      incomplete: [],
    });
    expect(await why("Why did the manager quit?", [plant], options)).toMatchObject({
      event: { phrase: "The manager resigned" },
      chains: [],
    });
  });

  test("names the documents with work missing, and refuses a question with no words", async () => {
    const failed = { ...plant, problems: [{ code: "cut-off", message: "Cut off.", failed: true }] };
    expect((await why("Why did the manager quit?", [failed], options)).incomplete).toEqual(["plant"]);
    await expect(why(" ? ", [plant], options)).rejects.toThrow("Ask in words");
  });
});

describe("timeline", () => {
  const rowsOf = async (...texts) =>
    (
      await timeline(
        texts.map((text, at) => graph(`d${at + 1}`, text)),
        options,
      )
    ).events;
  const sourcesOf = (events) =>
    events.map(({ sources }) => sources.map(({ document }) => document).join("+"));

  test("merges the reports of one event, and shows where their dates disagree", async () => {
    const events = await rowsOf(
      "{Norvik [filed] for bankruptcy|2024-03-04} after {Norvik [lost] its largest contract|2024-01}.",
      "{Norvik has [filed] for bankruptcy protection|2024-03-05}. {Norvik [closed] its shipyard|2024-04-02}.",
      "{The bankruptcy [filing] by Norvik|2024-03-05} shocked the shipyard.",
    );
    expect(events.map(({ when, disputed }) => [when, disputed])).toEqual([
      ["2024-01", undefined],
      ["2024-03-05", true],
      ["2024-04-02", undefined],
    ]);
    expect(events[1].sources.map(({ document, when }) => [document, when])).toEqual([
      ["d1", "2024-03-04"],
      ["d2", "2024-03-05"],
      ["d3", "2024-03-05"],
    ]);
  });

  test.each([
    ["a day and a time on it", "2024-03-04", "2024-03-04T14:05", "2024-03-04T14:05"],
    ["one moment in two zones", "2024-03-04T14:05+02:00", "2024-03-04T12:05Z", "2024-03-04T14:05+02:00"],
    ["a date with no year", "XXXX-03-04", "2024-03-04", "2024-03-04"],
  ])("sees no disagreement in %s", async (_, one, other, when) => {
    const events = await rowsOf(`{The server [crashed]|${one}}.`, `{The server [crashed]|${other}}.`);
    expect(events).toEqual([{ phrase: "The server crashed", when, key: true, sources: expect.any(Array) }]);
  });

  test.each([
    ["{The server [crashed]|2024-03-04}.", "{The server [crashed]|2024-03-06}."],
    ["{Norvik [raised] its prices|2024-03-04}.", "{Norvik [raised] its prices|2024-09-04}."],
    ["{Norvik [restarted] it|2024-03-04T09:00}.", "{Norvik [restarted] it|2024-03-04T15:00}."],
    ["{Alice Moreau [resigned] from the board}.", "{Tom Okafor [resigned] from the board}."],
    ["{Acme [filed] for bankruptcy}.", "{Norvik [filed] for bankruptcy}."],
    ["{The north pump [failed]} at the plant.", "{The south pump [failed]} at the plant."],
    ["At the plant {pump 1 [failed]}.", "At the plant {pump 2 [failed]}."],
  ])("keeps %s apart from %s", async (one, other) => {
    expect(sourcesOf(await rowsOf(one, other))).toEqual(["d1", "d2"]);
  });

  test("keeps an undated event behind the one that it follows, and leaves out what did not happen", async () => {
    const { events } = await timeline(
      [
        graph("late", "{The bridge [opened]|2024-06}. {It did not [sway]|negated}."),
        graph("early", "{Crops were [sold]}, after {the [harvest] ended|2023-09-01}.", "2<1"),
      ],
      options,
    );
    expect(phrases(events)).toEqual(["the harvest ended", "Crops were sold", "The bridge opened"]);
  });

  test("orders undated documents through the event that they share", async () => {
    const order = phrases((await timeline([plant, storm], options)).events);
    expect(order.slice(0, 2)).toEqual(["A storm burst the dam", "The substation was flooded"]);
  });
});

test("causes groups by meaning, counts documents, and leaves out the response to a fault", async () => {
  const report = (id, cause) =>
    graph(
      id,
      `{${cause}}, so {the site went [down]}. {We [investigated] the logs} and {[fixed] it}.`,
      "1>2 3>4",
    );
  const found = await causes(
    [
      report("a", "The disk [filled] up"),
      report("b", "The certificate [expired]"),
      report("c", "A certificate had [lapsed]"),
      report("d", "Our TLS certificate [expired]"),
      report("e", "The disk was [full]"),
      report("f", "A digger [cut] the cable"),
    ],
    options,
  );
  expect(found.causes.map(({ sources }) => sources.map(({ document }) => document).sort())).toEqual([
    ["b", "c", "d"],
    ["a", "e"],
  ]);
  expect(found.causes[0]).toMatchObject({ phrase: "The certificate expired", documents: 3 });
  expect(found.causes[0].sources[0].effect).toBe("the site went down");
});

test("the index finds each vector's nearest", async () => {
  const vectors = await encoder.encode([
    "a dog barked",
    "the disk is full",
    "a puppy barks",
    "no disk space",
  ]);
  expect(await findNeighbours(vectors, 2)).toEqual([
    [0, 2],
    [1, 3],
    [2, 0],
    [3, 1],
  ]);
});
