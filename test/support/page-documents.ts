import type { EventDocument } from "@erekit/ere-types";
import { edges, marked } from "../../packages/extract/src/marked.fixture.ts";
import { graph } from "../../packages/questions/src/graph.fixture.ts";

export { edges, marked };

const STORM =
  "A [storm|storm] came on [4 March|t1]. Its [gusts|gusts] [felled|felled] a tree, so the road [closed|closed]. " +
  "No one was [hurt|hurt|negated]. The [tempest|gale] may bring [floods|floods|hypothetical]. " +
  "A dog [barked|barked]. The sea [rose|rose].";
const plain = marked(STORM);

export const storm: EventDocument = {
  ...plain,
  id: "storm",
  meta: { source: "coastguard" },
  mentions: plain.mentions?.map((one) => (one.id === "t1" ? { ...one, value: "2024-03-04" } : one)),
  clusters: [["storm", "gale"]],
  relations: [
    ...edges(
      "t1 CONTAINS storm 0.9",
      "storm BEFORE rose 0.7",
      "storm SUBEVENT gusts 0.8",
      "storm SUBEVENT hurt 0.6",
      "gusts CAUSE felled 0.4",
      "gusts CAUSE closed 0.7",
      "gale PRECONDITION floods 0.6",
    ),
    {
      source: "felled",
      label: "CAUSE",
      target: "closed",
      confidence: 0.95,
      rationale: { text: "It blocked both lanes.", verified: false },
    },
  ],
};

/** Gold for `storm`. It lacks one of its events, and has one more. */
export const stormGold: EventDocument = {
  ...marked(STORM.replace("[barked|barked]", "barked").replace("came", "[came|came]")),
  id: "storm",
  clusters: [["storm", "came"]],
  relations: edges("felled CAUSE closed", "gusts CAUSE felled", "storm CAUSE rose", "storm SUBEVENT gusts"),
};

export const strike: EventDocument = {
  ...marked("The cafe\u0301 [strike|a] [ended|b] after the road\nreopened."),
  id: "strike",
  relations: [],
  problems: [{ code: "no-answer", message: "The server timed out.", failed: true }],
};

/** As a model that finds phrases writes it. */
export const outage = graph(
  "outage & more",
  "{The certificate [expired]|key 2024-03-04T14:05Z}, so {the gateway [refused] connections}. " +
    "{Customers could not [log] in|key}. {An engineer [renewed] the certificate|key}. " +
    "{The refusals could [overload] the standby gateway|hypothetical}.",
  "1>2:0.9 2>3:0.8 2>5:0.6 3<4",
);
