import type { EventDocument, Pair } from "@erekit/ere-types";
import { fingerprint } from "@erekit/store";
import { parseMarkup } from "../markup/parse-markup.ts";
import { countWords } from "../summarize.ts";
import { createDice, type Dice } from "./dice.ts";
import { drawCast } from "./draw-cast.ts";
import { choose, FIRST_FRAME_ID, fillPattern } from "./fill-pattern.ts";
import { type Row, readTable } from "./read-table.ts";

export interface GenerateOptions {
  readonly seed: string;
  /** It stops at the first document that reaches this total. */
  readonly words: number;
  /** Fingerprints of texts not to make. */
  readonly exclude?: readonly string[];
}

const DRAWS = 5_000;

const patterns = readTable("patterns").flatMap((row) =>
  Array<Row>(Number.parseInt(row.heading, 10)).fill(row),
);

/** Short documents, no two alike, in which the wording alone decides the labels. */
export function generateDocuments({ seed, words, exclude = [] }: GenerateOptions): EventDocument[] {
  const seen = new Set(exclude);
  const generated: EventDocument[] = [];
  for (let index = 0, total = 0; total < words; index++) {
    const dice = createDice([seed, index]);
    const markup = `# generated-${seed}-${index}\n${writeMarkup(dice.pick(patterns), dice)}`;
    const { documents, faults } = parseMarkup(markup);
    if (faults.length > 0) throw new Error(`${faults.join("\n")}\n${markup}`);
    for (const document of documents.filter(({ text }) => !seen.has(fingerprint(text)))) {
      seen.add(fingerprint(document.text));
      generated.push(leaveFramesUntimed(document));
      total += countWords(document.text);
    }
  }
  return generated;
}

function writeMarkup({ heading, line }: Row, dice: Dice): string {
  const pattern = choose(line, dice);
  for (let draw = 0; draw < DRAWS; draw++) {
    const cast = drawCast(heading.split(" ").slice(1), dice);
    const markup = cast && fillPattern(pattern, cast, dice);
    if (markup) return markup;
  }
  throw new Error(`No events in the lexicon fit "${pattern}" under "# ${heading}".`);
}

/** MAVEN-ERE marks "caused" and "occurred", and seldom links them causally. Patterns do not place them in time. */
function leaveFramesUntimed(document: EventDocument): EventDocument {
  const real = (document.mentions ?? []).filter(({ status }) => !status).map(({ id }) => id);
  const isFrame = (id: string): boolean => id.startsWith("e") && Number(id.slice(1)) >= FIRST_FRAME_ID;
  const temporal = real
    .flatMap((a, at) => real.slice(at + 1).map((b): Pair => [a, b]))
    .filter((pair) => pair.some(isFrame));
  if (temporal.length === 0) return document;
  return { ...document, annotated: { tasks: [], ...document.annotated, unknownPairs: { temporal } } };
}
