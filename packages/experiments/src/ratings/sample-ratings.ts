import { DEFAULT_SEED, EreError, type Reporter, silentReporter } from "@erekit/ere-types";
import { csvHeader, csvRow } from "@erekit/formats";
import { shuffle } from "@erekit/partition";
import { digest } from "@erekit/store";
import { loadScheme, type ReadOptions, readDocuments, writeFolder } from "erekit";
import { drawItems, type Item } from "./draw-items.ts";
import { INSTRUCTIONS, KEY_FILE, SCALES } from "./scales.ts";

export interface SampleRatingsOptions {
  /** A new folder. */
  readonly output: string;
  /** The rows of the sheet, shared equally among the predictions. Default: 100. */
  readonly size?: number | undefined;
  readonly seed?: number | undefined;
  readonly tasks?: readonly string[] | undefined;
  readonly scheme?: string | undefined;
  readonly read?: ReadOptions | undefined;
  readonly reporter?: Reporter | undefined;
}

/** Writes a shuffled sheet of rationales to rate, and the key that says which prediction each is from. */
export async function sampleRatings(
  predictions: readonly string[],
  options: SampleRatingsOptions,
): Promise<void> {
  const { output, size = 100, seed = DEFAULT_SEED, tasks, reporter = silentReporter } = options;
  const systems = [...new Set(predictions)];
  if (size < systems.length)
    throw new EreError("usage", `\`size: ${size}\` leaves a prediction with no row. Raise it.`);
  const scheme = options.scheme === undefined ? undefined : await loadScheme(options.scheme);

  const drawn: (Item & { system: string })[] = [];
  for (const [at, system] of systems.entries()) {
    const share = Math.ceil((size - at) / systems.length);
    const { items, found } = await drawItems(readDocuments([system], options.read), {
      size: share,
      seed,
      tasks,
      scheme,
    });
    if (found === 0) {
      throw new EreError(
        "input",
        `${system} has no ${tasks ? `${tasks.join(" or ")} ` : ""}relation with a rationale. A language model writes them with "ere extract --explain".`,
      );
    }
    const shortfall = found < share ? `, short of its ${share} rows` : "";
    reporter.note(`${system}: drew ${items.length} of ${found} rationales${shortfall}.`);
    for (const item of items) drawn.push({ ...item, system });
  }

  // Ids that belong to this sample alone keep a sheet from being read with another's key.
  const stamp = digest(JSON.stringify([seed, drawn])).slice(0, 4);
  const ids = new Map(shuffle(drawn, [seed, "sheet"]).map((item, at) => [item, `r${stamp}-${at + 1}`]));
  const sheet = [...ids].map(([{ evidence, claim, rationale }, id]) =>
    csvRow([id, evidence, claim, rationale, "", ""]),
  );
  const key = drawn.map((item) => {
    const { source, label, target, confidence, rationale } = item.relation;
    return csvRow([
      ids.get(item),
      item.system,
      item.document,
      source,
      label,
      target,
      confidence,
      rationale?.verified,
    ]);
  });
  await writeFolder(output, [
    {
      file: "sheet.csv",
      text: csvHeader(["item", "evidence", "claim", "rationale", ...SCALES]) + sheet.join(""),
    },
    { file: "instructions.txt", text: INSTRUCTIONS },
    {
      file: KEY_FILE,
      text:
        csvHeader(["item", "system", "document", "source", "label", "target", "confidence", "verified"]) +
        key.join(""),
    },
  ]);
}
