import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { EreError } from "@erekit/ere-types";
import { readSheet } from "@erekit/formats";
import { type RatingSummary, summarizeRatings } from "@erekit/scoring";
import { diskFile, type ReadOptions } from "erekit";
import { KEY_FILE, SCALES, type Scale } from "./scales.ts";

export interface ReadRatingsOptions extends Pick<ReadOptions, "encoding" | "onWarning"> {
  /** Default: `key.csv` beside the first sheet. */
  readonly key?: string | undefined;
}

export interface RatingReport extends Readonly<Record<Scale, RatingSummary>> {
  readonly raters: number;
}

type Ratings = Partial<Record<Scale, number>>;

const ITEM = /^r[\da-f]{4}-\d+$/;
const RATING = /^([1-5])(?:[.,]0+)?(?:e\+?0+)?$/i;
const NO_RATING = /^(?:|-|–|\?|n\/?a|#n\/a|nan|null|none)$/i;

/** Means by system, and the raters' agreement, from one filled sheet for each rater. */
export async function readRatings(
  sheets: readonly string[],
  options: ReadRatingsOptions = {},
): Promise<RatingReport> {
  const { key = join(dirname(sheets[0] ?? "."), KEY_FILE) } = options;
  if (!existsSync(key))
    throw new EreError("usage", `${key} does not exist. Name the sample's key with \`key\`.`);
  const rows = await readSheet(diskFile(key), ["item", "system", "document"]);
  const systems = new Map(rows.map(({ cells }) => [cells.item.toLowerCase(), cells.system]));

  const raters: Map<string, Ratings>[] = [];
  const seen = new Set([resolve(key)]);
  for (const sheet of sheets) {
    if (seen.size === seen.add(resolve(sheet)).size)
      throw new EreError("usage", `${sheet} is the key, or is named twice. Give one sheet for each rater.`);
    raters.push(await readRater(sheet, systems, { ...options, key }));
  }
  const summarize = (scale: Scale): RatingSummary =>
    summarizeRatings(
      [...systems].map(([item, system]) => ({
        system,
        ratings: raters.flatMap((rater) => rater.get(item)?.[scale] ?? []),
      })),
    );
  return { raters: raters.length, coherence: summarize("coherence"), relevance: summarize("relevance") };
}

async function readRater(
  sheet: string,
  items: ReadonlyMap<string, unknown>,
  options: ReadRatingsOptions,
): Promise<Map<string, Ratings>> {
  const rater = new Map<string, Ratings>();
  let given = 0;
  for (const { cells, place } of await readSheet(diskFile(sheet, options), ["item", ...SCALES])) {
    const refuse = (fault: string): never => {
      throw new EreError("input", `${place}: ${fault}`);
    };
    const item = cells.item.toLowerCase();
    if (!ITEM.test(item)) {
      options.onWarning?.(`${place} is not read: ${JSON.stringify(cells.item)} is no item's id.`);
      continue;
    }
    if (!items.has(item))
      refuse(`${options.key} has no item ${item}. Name the key of this sheet's sample with \`key\`.`);
    if (rater.has(item)) refuse(`${item} is there twice. Keep one row, and one sheet for each rater.`);
    const ratings: Ratings = {};
    for (const scale of SCALES.filter((one) => !NO_RATING.test(cells[one]))) {
      const fault = `${scale} is ${JSON.stringify(cells[scale].slice(0, 40))}. Write a whole number from 1 to 5, or leave it empty.`;
      ratings[scale] = Number(RATING.exec(cells[scale].normalize("NFKC"))?.[1] ?? refuse(fault));
      given++;
    }
    rater.set(item, ratings);
  }
  const wanted = items.size * SCALES.length;
  if (given === 0)
    throw new EreError("input", `${sheet} has no ratings. Give only the sheets that were filled in.`);
  if (given < wanted) options.onWarning?.(`${sheet} lacks ${wanted - given} of its ${wanted} ratings.`);
  return rater;
}
