import type { WriteContext } from "@erekit/ere-types";
import type { Offer } from "../markup/present.ts";
import { escapeXml } from "../text/escape-xml.ts";
import { KEY_CHOICE, REGION_LABELS } from "./write-task.ts";

const COLOURS = { event: "#2563eb", time: "#ca8a04", negated: "#dc2626", hypothetical: "#7e22ce" } as const;

const field = (name: string, hint: string): string =>
  `  <TextArea name="${name}" toName="text" perRegion="true" editable="true" maxSubmissions="1" placeholder="${hint}"/>`;
/** They appear when a region is selected. */
const DETAILS = [
  field("phrase", "Phrase: the words around the event that say who or what"),
  field("when", "When it started, as 2024-01-31 or 2024-01-31T14:05"),
  `  <Choices name="key" toName="text" perRegion="true" choice="multiple"><Choice value="${KEY_CHOICE}"/></Choices>`,
];

/** The labelling config, with room for arrows between the lines, and what each label means below them. */
export function writeConfig({ tasks, withDetails }: Offer, context: WriteContext): string {
  const labels = tasks.flatMap((task) => task.labels);
  // The editor reads $name as a field of the task, and a word joiner after the sign prevents that.
  const note = (text: string): string =>
    `  <Header size="5" style="font-size: 13px; font-weight: 400; margin: 0" value="${escapeXml(text.replaceAll("$", "$\u2060"), context)}"/>`;
  const lines = [
    "<View>",
    "  <Style>.lsf-richtext__container { line-height: 3.6 !important; }</Style>",
    '  <Labels name="mention" toName="text">',
    ...Object.entries(COLOURS).map(
      ([type, colour]) =>
        `    <Label value="${REGION_LABELS[type as keyof typeof COLOURS]}" background="${colour}"/>`,
    ),
    "  </Labels>",
    '  <Text name="text" value="$text"/>',
    ...(withDetails ? DETAILS : []),
    '  <Relations choice="multiple">',
    ...labels.map(({ name }) => `    <Relation value="${escapeXml(name, context)}"/>`),
    "  </Relations>",
    note("An arrow points from A to B. Do not draw one that follows from the others."),
    ...labels.map(({ name, description }) => note(`${name}: ${description}`)),
    "</View>",
  ];
  return `${lines.join("\n")}\n`;
}
